//! The names of values and blocks, and printing them.

mod choose;

use std::ops::Range;

pub use choose::NameHints;
use choose::Namer;
pub(super) use choose::sanitize;

use super::Printer;
use super::put::Put;
use super::template::Hole;
use crate::scoped_table::ScopedTable;
use crate::{Block, Ir, Op, Value, Values};

/// A value's name in four bytes: the low bits say how to read the rest. 0 is a value that has no name.
#[derive(Clone, Copy)]
enum Tag {
    Number = 1,
    Argument,
    Spelled,
}

/// A name that is more than a number: `%cst`, or `%0#1`.
#[derive(Clone)]
struct Spelled {
    text: Range<usize>,
    index: u32,
    group_size: u32,
}

#[derive(Default)]
pub(super) struct ValueNames {
    codes: Vec<u32>,
    spelled: Vec<Spelled>,
    text: String,
    /// Each block's position in its region.
    blocks: Vec<u32>,
    /// The functions whose names wait until they are printed, by whichever thread that is.
    postponed: ScopedTable<Op>,
}

impl ValueNames {
    /// The most times that writing a name calls [`Put::put`].
    pub const MOST_PUTS: usize = 4;

    #[inline(always)]
    pub fn write(&self, value: Value, out: &mut impl Put) {
        if let Some(Spelled { index, group_size: 2.., .. }) = self.write_group(value, out) {
            out.put_number(b'#', *index);
        }
    }

    /// Writes the name that `value` shares with its group.
    #[inline(always)]
    fn write_group(&self, value: Value, out: &mut impl Put) -> Option<&Spelled> {
        let code = self.codes.get(value.id()).copied().unwrap_or(0);
        if code & 3 == Tag::Number as u32 {
            out.put_number(b'%', code >> 2);
        } else if code & 3 == Tag::Argument as u32 {
            out.put(b"%ar ", 3);
            out.put_number(b'g', code >> 2);
        } else if let Some(spelled) = self.spelled.get(code as usize >> 2).filter(|_| code != 0) {
            out.put(b"%", 1);
            out.put_start(&self.text.as_bytes()[spelled.text.start..], spelled.text.len());
            return Some(spelled);
        } else {
            out.put_long(b"%<<UNKNOWN SSA VALUE>>");
        }
        None
    }
}

/// The names that a printer uses: the plan's, or inside a postponed function, its own.
pub(super) struct Naming<'a> {
    planned: &'a ValueNames,
    own: Option<Box<Namer<'a>>>,
    spare: Option<Box<Namer<'a>>>,
}

impl<'a> Naming<'a> {
    pub fn new(planned: &'a ValueNames) -> Self {
        Self { planned, own: None, spare: None }
    }

    #[inline(always)]
    pub fn current(&self) -> &ValueNames {
        self.own.as_ref().map_or(self.planned, |own| &own.names)
    }

    /// The names as they are now, for another thread.
    pub fn shared(&self) -> Naming<'_> {
        Naming::new(self.current())
    }

    pub fn is_own(&self) -> bool {
        self.own.is_some()
    }

    /// Names what is in `op`, if that was postponed. Then [`leave`](Self::leave) must follow.
    #[inline(always)]
    pub fn enter(&mut self, ir: &'a Ir, op: Op) -> bool {
        !self.is_own() && !op.is_flat(ir) && self.enter_regions(ir, op)
    }

    #[inline(never)]
    fn enter_regions(&mut self, ir: &'a Ir, op: Op) -> bool {
        let is_postponed = self.planned.postponed.find(op.id() as u32, |&it| it == op).is_some();
        if is_postponed {
            let namer = self.spare.take().unwrap_or_else(|| Box::new(Namer::new(ir, false)));
            self.own.insert(namer).name_all(op, false);
        }
        is_postponed
    }

    pub fn leave(&mut self) {
        self.spare = self.own.take();
    }
}

impl Printer<'_> {
    /// Prints the name of a value.
    pub fn value(&mut self, value: Value) {
        let start = self.out.len();
        self.names.current().write(value, &mut self.out);
        self.templates.has_shown_operands.set(true);
        self.note_hole(start, Hole::Chosen(value));
    }

    /// Prints the names of values with commas between them.
    #[inline]
    pub fn values(&mut self, values: &[Value]) {
        self.separated(values, |printer, &value| printer.value(value));
    }

    /// Prints `%0:2, %name = `.
    #[inline(always)]
    pub(super) fn result_names(&mut self, mut results: Values) {
        while let Some(head) = results.next() {
            let start = self.out.len();
            if let Some(&Spelled { group_size: size @ 2.., .. }) = self.names.current().write_group(head, &mut self.out)
            {
                self.out.put_number(b':', size);
                results.nth(size as usize - 2);
            }
            self.note_hole(start, Hole::Chosen(head));
            if results.is_empty() { self.text(" = ") } else { self.text(", ") }
        }
    }

    pub(super) fn block_number(&self, block: Block) -> u32 {
        self.names.current().blocks.get(block.id()).copied().unwrap_or(0)
    }

    /// Prints the name of a block.
    pub fn successor(&mut self, block: Block) {
        self.text("^bb");
        self.integer(self.block_number(block));
    }
}
