//! The keywords of prefetch ops.

use crate::prelude::*;

macro_rules! keyword_pairs {
    ($($(#[$docs:meta])* $name:ident $no:literal $yes:literal)*) => {$(
        $(#[$docs])*
        pub struct $name;

        impl Directive<(AttrSlot,)> for $name {
            fn parse(parser: &mut Parser, (slot,): (AttrSlot,)) -> Result {
                let is_set = parser.eat($yes);
                if !is_set && !parser.eat($no) {
                    return Err(parser.expected(concat!("`", $no, "` or `", $yes, "`")));
                }
                parser.set(slot, is_set)
            }

            fn print(printer: &mut Printer, (slot,): (AttrSlot,)) {
                printer.text(if printer.get::<bool>(slot) == Some(true) { $yes } else { $no });
            }
        }
    )*};
}

keyword_pairs! {
    /// `read` or `write`: `custom<ReadOrWrite>($is_write)`.
    ReadOrWrite "read" "write"
    /// `instr` or `data`: `custom<InstrOrData>($is_data_cache)`.
    InstrOrData "instr" "data"
}
