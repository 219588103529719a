//! Chooses the names of values and blocks.

use std::fmt::NumBuffer;
use std::fmt::{Display, Write};
use std::ops::Range;

use super::{Spelled, Tag, ValueNames};
use crate::context::hash_of_name;
use crate::define::{FieldKind, TypeSlot};
use crate::print::threads::LARGEST_SHARED;
use crate::scoped_table::ScopedTable;
use crate::traits::IsolatedFromAbove;
use crate::{Ir, Op, Region, Value};

const PADDING: &str = "                                ";

/// Collects the names that a [`Names`](crate::Names) hook suggests.
#[derive(Default)]
pub struct NameHints {
    text: String,
    hints: Vec<(Value, Range<usize>)>,
}

impl NameHints {
    /// Suggests a name for `value`. One that is taken gets a suffix, and an empty one asks for a number.
    ///
    /// Naming a result starts a group, which the unnamed results after it belong to.
    pub fn set(&mut self, value: Value, name: impl Display) {
        let start = self.text.len();
        _ = write!(self.text, "{name}");
        self.hints.push((value, start..self.text.len()));
    }

    /// As [`set`](Self::set), and faster, for a name that needs no formatting.
    #[inline]
    pub fn set_str(&mut self, value: Value, name: &str) {
        self.hints.push((value, self.text.len()..self.text.len() + name.len()));
        self.text += name;
    }
}

/// Appends `name` with only letters, digits and `allowed` in it, and not starting with a digit.
#[inline(always)]
pub(crate) fn sanitize(name: &str, allowed: &str, out: &mut String) {
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        out.push('_');
    }
    let is_kept = |byte: u8| byte.is_ascii_alphanumeric() || allowed.bytes().any(|it| it == byte);
    if name.bytes().all(is_kept) {
        return out.push_str(name);
    }
    for byte in name.bytes() {
        match byte {
            _ if is_kept(byte) => out.push(byte.into()),
            b' ' => out.push('_'),
            _ => _ = write!(out, "{byte:X}"),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Counters {
    value: u32,
    argument: u32,
    suffix: u32,
}

pub(super) struct Namer<'a> {
    ir: &'a Ir,
    is_generic: bool,
    pub names: ValueNames,
    next: Counters,
    /// The names in reach, those of outer regions first.
    taken: ScopedTable<Range<usize>>,
    /// The regions that wait for their turn, with how things stood after the region around them.
    pending: Vec<(Region, Counters, usize)>,
    /// The ops of the current region that have regions of their own.
    inner: Vec<Op>,
    /// Whether a hint looks like the name of an argument, so that those need checking too.
    has_argument_like_hint: bool,
    hints: NameHints,
    prefetched: usize,
}

impl ValueNames {
    pub fn new(ir: &Ir, root: Op, is_generic: bool, may_postpone: bool) -> Self {
        let mut namer = Namer::new(ir, is_generic);
        namer.name_all(root, may_postpone && !is_generic);
        namer.names
    }
}

impl<'a> Namer<'a> {
    pub fn new(ir: &'a Ir, is_generic: bool) -> Self {
        let names =
            ValueNames { codes: vec![0; ir.values.len()], blocks: vec![0; ir.blocks.len()], ..Default::default() };
        let (next, taken, pending, inner, hints) = Default::default();
        Self { ir, is_generic, names, next, taken, pending, inner, has_argument_like_hint: false, hints, prefetched: 0 }
    }

    /// A region is named before those nested in it. Siblings reuse names, except in generic form.
    pub fn name_all(&mut self, root: Op, may_postpone: bool) {
        let ir = self.ir;
        let stands_alone = |op: Op| {
            let has_values = !op.operands(ir).is_empty() || !op.results(ir).is_empty();
            op != root && !has_values && op.has_trait::<IsolatedFromAbove>(ir) && op.estimated_size(ir) < LARGEST_SHARED
        };
        self.taken.truncate(0);
        self.names.spelled.clear();
        self.names.text.clear();
        self.next = Counters::default();
        ir.prefetch_attributes_after(&ir.ops[root], &mut self.prefetched);
        self.name_op(root);
        loop {
            let is_fresh = may_postpone && self.taken.len() == 0 && self.next == Counters::default();
            for op in self.inner.drain(..) {
                if is_fresh && stands_alone(op) {
                    self.names.postponed.push(op.id() as u32, op);
                    continue;
                }
                ir.prefetch_regions_after(op);
                op.regions(ir).iter().for_each(|&region| self.pending.push((region, self.next, self.taken.len())));
            }
            // The spaces let the last names be copied as quickly as the others.
            let Some((region, counters, taken)) = self.pending.pop() else { return self.names.text.push_str(PADDING) };
            self.taken.truncate(taken);
            self.next = if self.is_generic { self.next } else { counters };
            self.name_region(region);
        }
    }

    fn name_region(&mut self, region: Region) {
        let ir = self.ir;
        region.blocks(ir).for_each(|block| self.forget(block.arguments(ir).iter().copied()));
        let has_arguments = || region.blocks(ir).any(|block| !block.arguments(ir).is_empty());
        if let Some(op) = region.op(ir).filter(|op| op.info(ir).has_name_hints && has_arguments()) {
            self.apply_hints(op, |value| value.defining_op(ir).is_none() && value.region(ir) == Some(region));
        }
        for (position, block) in region.blocks(ir).enumerate() {
            self.names.blocks[block.id()] = position as u32;
            for &argument in block.arguments(ir) {
                match self.names.codes[argument.id()] {
                    0 if position == 0 => self.name_entry_argument(argument),
                    0 => self.number(argument),
                    _ => {}
                }
            }
            block.ops(ir).for_each(|op| self.name_op(op));
        }
    }

    #[inline(always)]
    fn name_op(&mut self, op: Op) {
        let (ir, data) = (self.ir, &self.ir.ops[op]);
        let (results, has_hints) = (data.results(), data.info(ir).has_name_hints);
        ir.prefetch_values_after(op, data);
        if !data.is_flat() {
            self.inner.push(op);
        }
        let Some(first) = results.get(0) else { return };
        if has_hints {
            ir.prefetch_attributes_after(data, &mut self.prefetched);
            self.forget(results.clone());
            self.apply_hints(op, |value| results.contains(value));
        }
        if !has_hints || self.names.codes[first.id()] == 0 {
            self.number(first);
        }
        if results.len() > 1 {
            self.group(first.id()..first.id() + results.len());
        }
    }

    /// A fresh page of the table that is read before it is written costs two faults, and stalls the other threads.
    #[inline]
    fn forget(&mut self, values: impl Iterator<Item = Value>) {
        values.for_each(|value| self.names.codes[value.id()] = 0);
    }

    #[inline(never)]
    fn apply_hints(&mut self, op: Op, is_due: impl Fn(Value) -> bool) {
        let Some(def) = op.def(self.ir).filter(|_| !self.is_generic) else { return };
        let mut hints = std::mem::take(&mut self.hints);
        match def.hooks.names {
            Some(hook) => hook(op, self.ir, &mut hints),
            None => {
                let fields = &op.info(self.ir).layout.group(FieldKind::Result).fields;
                for &index in fields {
                    let field = &def.fields[usize::from(index)];
                    let hint = field.hint.or((fields.len() > 1).then_some(field.name)).filter(|hint| !hint.is_empty());
                    op.results_in(self.ir, TypeSlot(index))
                        .take(1)
                        .zip(hint)
                        .for_each(|(first, hint)| hints.set_str(first, hint));
                }
            }
        }
        for (value, range) in hints.hints.drain(..).filter(|(value, _)| is_due(*value)) {
            if range.is_empty() { self.number(value) } else { self.name(value, &hints.text[range]) }
        }
        hints.text.clear();
        self.hints = hints;
    }

    #[inline]
    fn set(&mut self, id: usize, tag: Tag, payload: u32) {
        self.names.codes[id] = payload << 2 | tag as u32;
    }

    #[inline]
    fn number(&mut self, value: Value) {
        self.set(value.id(), Tag::Number, self.next.value);
        self.next.value += 1;
    }

    fn name_entry_argument(&mut self, argument: Value) {
        if self.has_argument_like_hint {
            self.name(argument, &format!("arg{}", self.next.argument));
        } else {
            self.set(argument.id(), Tag::Argument, self.next.argument);
        }
        self.next.argument += 1;
    }

    fn name(&mut self, value: Value, hint: &str) {
        let start = self.names.text.len();
        sanitize(hint, "$._-", &mut self.names.text);
        let base_end = self.names.text.len();
        while !self.take(start..self.names.text.len()) {
            self.names.text.truncate(base_end);
            self.names.text.push('_');
            self.names.text += self.next.suffix.format_into(&mut NumBuffer::new());
            self.next.suffix += 1;
        }
        self.spell(value.id(), Spelled { text: start..self.names.text.len(), index: 0, group_size: 1 });
    }

    fn spell(&mut self, id: usize, spelled: Spelled) {
        self.set(id, Tag::Spelled, self.names.spelled.len() as u32);
        self.names.spelled.push(spelled);
    }

    /// Claims a name, unless it is taken.
    fn take(&mut self, range: Range<usize>) -> bool {
        let (text, taken) = (&self.names.text, &mut self.taken);
        let name = &text[range.clone()];
        let argument = name
            .strip_prefix("arg")
            .and_then(|digits| digits.parse::<u32>().ok().filter(|it| it.to_string() == digits));
        self.has_argument_like_hint |= argument.is_some();
        let hash = hash_of_name(name.as_bytes());
        let is_taken = argument.is_some_and(|number| number < self.next.argument)
            || taken.find(hash, |other| text.as_bytes()[other.clone()].iter().eq(name.as_bytes())).is_some();
        if !is_taken {
            taken.push(hash, range);
        }
        !is_taken
    }

    /// Gives the unnamed ones among these results the name of the last named one, with an index.
    #[inline(never)]
    fn group(&mut self, results: Range<usize>) {
        let mut head = results.start;
        while head < results.end {
            let size = 1 + (head + 1..results.end).take_while(|&id| self.names.codes[id] == 0).count();
            let (code, start) = (self.names.codes[head], self.names.text.len());
            let text = if code & 3 == Tag::Spelled as u32 {
                self.names.spelled[code as usize >> 2].text.clone()
            } else {
                self.names.text += (code >> 2).format_into(&mut NumBuffer::new());
                start..self.names.text.len()
            };
            for index in 0..size {
                self.spell(head + index, Spelled { text: text.clone(), index: index as u32, group_size: size as u32 });
            }
            head += size;
        }
    }
}
