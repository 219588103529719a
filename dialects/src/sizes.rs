//! Sizes, strides and offsets, which can be [`DYNAMIC`].

use regiolect::DYNAMIC;

/// Whether the two could be equal at run time.
pub(crate) fn could_be_equal(left: i64, right: i64) -> bool {
    left == right || left == DYNAMIC || right == DYNAMIC
}

/// Shows one in a message, as types spell it.
pub(crate) fn show_size(size: i64) -> String {
    if size == DYNAMIC { "?".into() } else { size.to_string() }
}

/// Shows some in a message: `[2, ?]`.
pub(crate) fn show_sizes(sizes: &[i64]) -> String {
    format!("[{}]", sizes.iter().copied().map(show_size).collect::<Vec<_>>().join(", "))
}
