//! JSON with a line for each field of the top object, and for each entry of a table in it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

#[derive(Default)]
struct Lines {
    /// How many objects are open.
    depth: usize,
    /// Whether a list in the top object is open.
    is_in_list: bool,
}

impl Formatter for Lines {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(if self.depth == 2 && self.is_in_list { b"\n    {" } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.is_in_list |= self.depth == 1;
        out.write_all(b"[")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        self.is_in_list &= self.depth > 1;
        out.write_all(if is_first { b"" } else { b"," })?;
        out.write_all(match self.depth {
            1 => b"\n  ",
            2 if !self.is_in_list => b"\n    ",
            _ if is_first => b"",
            _ => b" ",
        })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

pub(crate) fn to_text(value: &impl Serialize) -> String {
    let mut text = Vec::new();
    value.serialize(&mut Serializer::with_formatter(&mut text, Lines::default())).expect("all keys are strings");
    String::from_utf8(text).expect("JSON is UTF-8")
}
