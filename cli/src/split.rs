//! `--split-input-file`: one file read as several inputs.

use memchr::{memchr_iter, memmem};

/// A stretch of a file that is read as an input of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chunk<'a> {
    /// The bytes between two markers, from the very end of the first.
    pub text: &'a [u8],
    /// The line of the whole file that holds the first byte, counted from 1.
    pub first_line: u32,
}

/// Cuts `text` at each `marker`, wherever on a line it stands. There is always at least one chunk, and an empty
/// marker cuts nothing.
pub(crate) fn split<'a>(text: &'a [u8], marker: &str) -> Vec<Chunk<'a>> {
    if marker.is_empty() {
        return vec![Chunk { text, first_line: 1 }];
    }
    let mut chunks = Vec::new();
    let (mut start, mut first_line) = (0, 1u32);
    for at in memmem::find_iter(text, marker) {
        let end = at + marker.len();
        // mlir-opt does not cut at a marker that ends the file or has a `0` after it.
        if matches!(text.get(end), None | Some(b'0')) {
            continue;
        }
        chunks.push(Chunk { text: &text[start..at], first_line });
        let lines = memchr_iter(b'\n', &text[start..end]).count();
        first_line = first_line.saturating_add(lines.try_into().unwrap_or(u32::MAX));
        start = end;
    }
    chunks.push(Chunk { text: &text[start..], first_line });
    chunks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, marker: &str, expected: &[(u32, &str)]) {
        let chunks = split(text.as_bytes(), marker);
        let chunks: Vec<_> = chunks.iter().map(|it| (it.first_line, str::from_utf8(it.text).unwrap())).collect();
        assert_eq!(chunks, expected);
    }

    #[test]
    fn cuts_at_markers() {
        check("a\n// -----\nb\n\n// -----\nc", "// -----", &[(1, "a\n"), (2, "\nb\n\n"), (5, "\nc")]);
        check("a\r\n// -----\r\nb", "// -----", &[(1, "a\r\n"), (2, "\r\nb")]);
        check("a // ----- b", "// -----", &[(1, "a "), (1, " b")]);
        check("a\n// -------\nb", "// -----", &[(1, "a\n"), (2, "--\nb")]);
        check("// -----\na", "// -----", &[(1, ""), (1, "\na")]);
        check("a\n@\nb", "@", &[(1, "a\n"), (2, "\nb")]);
    }

    #[test]
    fn leaves_near_misses_whole() {
        for text in ["", "a\n// ----\nb", "a\n//-----\nb", "a\n// -----0\nb", "a\n// -----"] {
            check(text, "// -----", &[(1, text)]);
        }
        check("a\nb", "", &[(1, "a\nb")]);
    }
}
