//! What every reader builds definitions from.

use regiolect::define::{DialectDef, Origin};

/// Definitions are `'static`, so what they are built from is never freed.
pub(crate) fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub(crate) fn kept(text: &str) -> &'static str {
    String::from(text).leak()
}

/// A dialect of a format that says nothing of it but its name.
pub(crate) fn plain_dialect(name: &str, origin: Origin) -> &'static DialectDef {
    leak(DialectDef {
        name: kept(name),
        docs: "",
        origin,
        dependencies: &[],
        constants: None,
        compatible: None,
        lists_booleans: false,
        keeps_unknown: false,
    })
}
