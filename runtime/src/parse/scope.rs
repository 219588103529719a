//! The names of values, and uses that come before their definitions.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Parser;
use crate::ir::{Handle, Shift};
use crate::{Block, Diagnostic, Ir, Location, OperandUse, Result, Type, Value, words};

#[derive(Default)]
pub(super) struct Scope<'a> {
    /// The names in reach, those of outer regions first.
    definitions: Vec<Definition>,
    /// Indices into `definitions`.
    table: HashTable<u32>,
    /// A stand-in for each value that is used and not yet defined, and its first use.
    forward: FxHashMap<(&'a [u8], u32), (Value, u32)>,
    /// The stand-ins are arguments of this block, so that they are values like any other.
    stand_ins: Option<Block>,
    /// The labels of the innermost region.
    pub labels: FxHashMap<&'a [u8], Label>,
    /// While reading ahead, the keys of the names that are no longer in reach.
    closed: Vec<u64>,
}

/// What a run that was read ahead defines and needs.
pub(super) struct LooseNames {
    definitions: Vec<Definition>,
    closed: Vec<u64>,
    /// The first use of each name that it does not define, in order, and the stand-in.
    needed: Vec<(OperandUse, Value)>,
    stand_ins: Option<Block>,
}

impl Scope<'_> {
    pub fn into_loose(self) -> LooseNames {
        let first_use = |((name, number), (value, start)): ((&[u8], _), _)| {
            (OperandUse { start, len: name.len() as u32, number }, value)
        };
        let mut needed: Vec<_> = self.forward.into_iter().map(first_use).collect();
        crate::sort::sort_by_key(&mut needed, |(name, _)| name.start);
        LooseNames { definitions: self.definitions, closed: self.closed, needed, stand_ins: self.stand_ins }
    }
}

pub(super) struct Label {
    pub block: Block,
    pub position: usize,
    pub is_defined: bool,
}

/// A name for `count` consecutive values.
struct Definition {
    key: u64,
    start: u32,
    first: Value,
    count: u32,
}

const IS_HASHED: u64 = 1 << 63;

#[inline]
fn spread(key: u64) -> u64 {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

impl<'a> Parser<'a> {
    fn value_name(&self, name: OperandUse) -> &'a [u8] {
        &self.text[name.start as usize..][..name.len as usize]
    }

    /// A name of up to eight bytes is its own key, so most comparisons never look at the text.
    #[inline(always)]
    fn key(&self, name: OperandUse) -> u64 {
        match name.len as usize - 1 {
            len @ ..=8 => words::prefix(words::load(self.text, name.start as usize + 1), len),
            _ => std::hash::BuildHasher::hash_one(&FxBuildHasher, self.value_name(name)) | IS_HASHED,
        }
    }

    #[inline]
    fn is_named(&self, definition: &Definition, key: u64, name: OperandUse) -> bool {
        let start = definition.start as usize;
        definition.key == key
            && (key & IS_HASHED == 0 || &self.text[start..self.prefixed_end(start)] == self.value_name(name))
    }

    /// Reads `%name`, with no result number.
    #[inline]
    pub fn value_name_token(&mut self) -> Result<OperandUse> {
        let start = self.at as u32;
        Ok(OperandUse { start, len: self.prefixed(b'%', "a value such as `%x`")?.len() as u32, number: 0 })
    }

    /// Reads `%name` or `%name#1`.
    #[inline]
    pub fn operand(&mut self) -> Result<OperandUse> {
        let mut operand = self.value_name_token()?;
        if self.peek() == b'#' && self.byte_at(self.at + 1).is_ascii_digit() {
            self.at += 1;
            operand.number = self.integer()?;
        }
        Ok(operand)
    }

    /// Whether the two name the same value.
    pub fn is_same_operand(&self, left: OperandUse, right: OperandUse) -> bool {
        self.templates.end.set(None);
        left.number == right.number && self.value_name(left) == self.value_name(right)
    }

    #[inline]
    pub(super) fn define(&mut self, name: OperandUse, first: Value, count: u32) -> Result {
        let (key, mut table) = (self.key(name), std::mem::take(&mut self.scope.table));
        let definitions = &self.scope.definitions;
        let is_same = |&index: &u32| self.is_named(&definitions[index as usize], key, name);
        match table.entry(spread(key), is_same, |&index| spread(definitions[index as usize].key)) {
            Entry::Occupied(earlier) => {
                let error = self.value_error(name, "redefinition of", "");
                return Err(self.with_note(
                    error,
                    definitions[*earlier.get() as usize].start,
                    "it was first defined here",
                ));
            }
            Entry::Vacant(vacancy) => vacancy.insert(definitions.len() as u32),
        };
        self.scope.table = table;
        self.scope.definitions.push(Definition { key, start: name.start, first, count });
        if self.scope.forward.is_empty() { Ok(()) } else { self.replace_stand_ins(name, first, count) }
    }

    fn replace_stand_ins(&mut self, name: OperandUse, first: Value, count: u32) -> Result {
        for number in 0..count {
            let Some((stand_in, used_at)) = self.scope.forward.remove(&(self.value_name(name), number)) else {
                continue;
            };
            let value = Value::at(first.id() + number as usize);
            let (defined, used) = (value.ty(self.ir), stand_in.ty(self.ir));
            if defined != used {
                let types = format!(
                    " has the type '{}', but was used as '{}'",
                    defined.display(self.context),
                    used.display(self.context)
                );
                return Err(self.with_note(self.value_error(name, "the value", &types), used_at, "it was used here"));
            }
            self.ir.replace_all_uses(stand_in, value);
        }
        Ok(())
    }

    #[inline(always)]
    fn definition(&self, name: OperandUse) -> Option<&Definition> {
        let (key, definitions) = (self.key(name), &self.scope.definitions);
        let is_named = |&index: &u32| self.is_named(&definitions[index as usize], key, name);
        self.scope.table.find(spread(key), is_named).map(|&index| &definitions[index as usize])
    }

    /// The value that `name` means, if it is defined already.
    #[inline(always)]
    pub(super) fn defined_value(&self, name: OperandUse) -> Option<Value> {
        self.definition(name)
            .filter(|it| name.number < it.count)
            .map(|it| Value::at(it.first.id() + name.number as usize))
    }

    /// The value that `name` means, which must have the type `ty`.
    #[inline]
    pub(super) fn resolve(&mut self, name: OperandUse, ty: Type) -> Result<Value> {
        let defined = self.defined_value(name);
        if let Some(value) = defined.filter(|value| value.ty(self.ir) == ty) {
            return Ok(value);
        }
        let (value, seen_at) = match (defined, self.definition(name)) {
            (Some(value), Some(definition)) => (value, definition.start),
            (None, Some(Definition { count, .. })) => {
                let problem =
                    format!(" has no result #{}; it names {}", name.number, crate::counted(*count as usize, "value"));
                return Err(self.value_error(name, "the name", &problem));
            }
            _ => self.stand_in(name, ty),
        };
        if value.ty(self.ir) == ty { Ok(value) } else { Err(self.type_mismatch(name, ty, value, seen_at)) }
    }

    #[cold]
    fn type_mismatch(&self, name: OperandUse, ty: Type, value: Value, seen_at: u32) -> Diagnostic {
        let (expected, actual) = (ty.display(self.context), value.ty(self.ir).display(self.context));
        let error =
            self.value_error(name, "the value", &format!(" is used as '{expected}', but has the type '{actual}'"));
        self.with_note(error, seen_at, "it got that type here")
    }

    fn stand_in(&mut self, name: OperandUse, ty: Type) -> (Value, u32) {
        let (key, ir) = ((self.value_name(name), name.number), &mut *self.ir);
        let block = *self.scope.stand_ins.get_or_insert_with(|| ir.new_block());
        *self.scope.forward.entry(key).or_insert_with(|| (ir.add_argument(block, ty, Location::UNKNOWN), name.start))
    }

    #[cold]
    fn value_error(&self, name: OperandUse, before: &str, after: &str) -> Diagnostic {
        self.error_at(name.start as usize, format!("{before} '{}'{after}", self.value_name(name).escape_ascii()))
    }

    pub(super) fn with_note(&self, error: Diagnostic, position: u32, note: &str) -> Diagnostic {
        error.note(self.file.place(self.context, position as usize), note)
    }

    pub(super) fn scope_mark(&self) -> usize {
        self.scope.definitions.len()
    }

    /// Forgets the names that were defined since `mark`.
    pub(super) fn close_scope(&mut self, mark: usize) {
        let Scope { definitions, table, closed, .. } = &mut self.scope;
        if self.ahead.is_guessing {
            closed.extend(definitions[mark..].iter().map(|definition| definition.key));
        }
        // Clearing takes time for the whole table, which an earlier, larger region may have grown.
        if mark == 0 && table.capacity() <= 64 * definitions.len() {
            table.clear();
            return definitions.clear();
        }
        for (index, definition) in (mark as u32..).zip(definitions.drain(mark..)) {
            if let Ok(entry) = table.find_entry(spread(definition.key), |&other| other == index) {
                entry.remove();
            }
        }
    }

    pub(super) fn has_stand_ins(&self) -> bool {
        !self.scope.forward.is_empty()
    }

    /// Whether the names of a run, which is in `ir`, mean here what it took them to.
    pub(super) fn can_join(&self, names: &LooseNames, ir: &Ir) -> bool {
        let Scope { definitions, table, .. } = &self.scope;
        let is_taken = |&key: &u64| table.find(spread(key), |&index| definitions[index as usize].key == key).is_some();
        let fits = |&(name, stand_in): &(OperandUse, Value)| {
            self.definition(name).is_none()
                || self.defined_value(name).is_some_and(|it| it.ty(self.ir) == stand_in.ty(ir))
        };
        !self.has_stand_ins()
            && (definitions.is_empty() || !names.closed.iter().any(is_taken))
            && names.needed.iter().all(fits)
    }

    /// Gives a run that was appended the values that it needs, and defines its names.
    pub(super) fn join(&mut self, names: LooseNames, shift: Shift) -> Result {
        for (name, stand_in) in names.needed.into_iter().map(|(name, value)| (name, shift.value(value))) {
            let value = self.resolve(name, stand_in.ty(self.ir))?;
            self.ir.replace_all_uses(stand_in, value);
        }
        self.ir.erase_blocks(names.stand_ins.map(|block| shift.block(block)).as_slice());
        names.definitions.into_iter().try_for_each(|Definition { start, first, count, .. }| {
            let len = self.prefixed_end(start as usize) as u32 - start;
            self.define(OperandUse { start, len, number: 0 }, shift.value(first), count)
        })
    }

    pub(super) fn check_all_defined(&mut self) -> Result {
        if let Some((&(name, number), &(_, start))) = self.scope.forward.iter().min_by_key(|(_, (_, start))| *start) {
            let number = if number > 0 { format!("#{number}") } else { String::new() };
            return Err(
                self.error_at(start as usize, format!("use of the undeclared value '{}{number}'", name.escape_ascii()))
            );
        }
        self.ir.erase_blocks(self.scope.stand_ins.take().as_slice());
        Ok(())
    }
}
