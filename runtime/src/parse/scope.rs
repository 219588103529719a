//! The names of values, and uses that come before their definitions.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Parser;
use crate::ir::{Handle, Shift, StandIns};
use crate::scoped_table::ScopedTable;
use crate::{Block, Diagnostic, Ir, Location, OperandUse, Result, Type, Value, words};

#[derive(Default)]
pub(super) struct Scope<'a> {
    /// The names in reach, those of outer regions first.
    definitions: ScopedTable<Definition>,
    /// A stand-in for each value that is used and not yet defined, and its first use.
    forward: FxHashMap<(&'a [u8], u32), (Value, u32)>,
    /// A bit for the hash of each name that ever was in `forward`, which spares most definitions a look there.
    awaited: [u64; 16],
    /// The stand-ins are arguments of this block, so that they are values like any other.
    stand_ins: Option<Block>,
    /// The labels of the open regions, and how many of them the outer ones have.
    pub labels: ScopedTable<Label<'a>>,
    pub outer_labels: usize,
    /// While reading ahead, the keys of the names that are no longer in reach.
    closed: Vec<Key>,
}

/// What a run that was read ahead defines and needs.
pub(super) struct LooseNames {
    definitions: ScopedTable<Definition>,
    closed: Vec<Key>,
    /// The first use of each name that it does not define, in order, and the stand-in.
    needed: Vec<(OperandUse, Value)>,
    stand_ins: Option<Block>,
}

impl Scope<'_> {
    #[inline(always)]
    fn definition(&self, text: &[u8], key: Key, name: OperandUse) -> Option<&Definition> {
        let is_named =
            |it: &Definition| it.key == key && (key.0 < Key::IS_HASHED || it.is_spelled(text, name.start, name.len));
        self.definitions.find(key.hash(), is_named)
    }

    /// The value that `name` means, if it is defined already.
    #[inline(always)]
    pub fn value(&self, text: &[u8], name: OperandUse) -> Option<Value> {
        let definition = self.definition(text, Key::of(text, name), name).filter(|it| name.number < it.count)?;
        Some(Value::at(definition.first.id() + name.number as usize))
    }

    #[inline(always)]
    fn might_await(&self, key: Key) -> bool {
        let (word, bit) = key.place_in_filter();
        !self.forward.is_empty() && self.awaited[word] & bit != 0
    }

    pub fn into_loose(self) -> LooseNames {
        let first_use = |((name, number), (value, start)): ((&[u8], _), _)| {
            (OperandUse { start, len: name.len() as u32, number }, value)
        };
        let mut needed: Vec<_> = self.forward.into_iter().map(first_use).collect();
        crate::sort::sort_by_key(&mut needed, |(name, _)| name.start);
        LooseNames { definitions: self.definitions, closed: self.closed, needed, stand_ins: self.stand_ins }
    }
}

pub(super) struct Label<'a> {
    pub name: &'a [u8],
    pub block: Block,
    pub position: usize,
    pub is_defined: bool,
}

/// A name for `count` consecutive values.
struct Definition {
    key: Key,
    start: u32,
    first: Value,
    count: u32,
}

impl Definition {
    #[inline(never)]
    fn is_spelled(&self, text: &[u8], start: u32, len: u32) -> bool {
        let own = self.start as usize;
        text[own..super::scanner::prefixed_end(text, own)] == text[start as usize..][..len as usize]
    }
}

/// A name of up to eight bytes is its own key, with its last byte highest, so most comparisons never look at the text.
#[derive(Clone, Copy, PartialEq)]
#[repr(Rust, packed(4))]
struct Key(u64);

impl Key {
    const IS_HASHED: u64 = 1 << 63;

    #[inline(always)]
    fn of(text: &[u8], name: OperandUse) -> Self {
        match name.len - 1 {
            len @ 1..=8 => Self(words::load(text, name.start as usize + 1) << (64 - 8 * len)),
            _ => Self::hashed(&text[name.start as usize..][..name.len as usize]),
        }
    }

    #[inline(never)]
    fn hashed(name: &[u8]) -> Self {
        Self(std::hash::BuildHasher::hash_one(&FxBuildHasher, name) | Self::IS_HASHED)
    }

    /// Names that are numbered in a row get neighbouring hashes.
    #[inline(always)]
    fn hash(self) -> u32 {
        let [.., tens, ones] = self.0.to_le_bytes().map(u32::from);
        (words::mix(0, u128::from(self.0 << 16)) as u32).wrapping_add(10 * tens + ones)
    }

    #[inline(always)]
    fn place_in_filter(self) -> (usize, u64) {
        (self.hash() as usize / 64 % 16, 1 << (self.hash() % 64))
    }
}

impl<'a> Parser<'a> {
    fn value_name(&self, name: OperandUse) -> &'a [u8] {
        &self.text[name.start as usize..][..name.len as usize]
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

    /// A hash that is equal if the operands [are the same](Self::is_same_operand).
    pub(crate) fn operand_hash(&self, name: OperandUse) -> u32 {
        Key::of(self.text, name).hash().wrapping_add(name.number)
    }

    #[inline(always)]
    pub(super) fn define(&mut self, name: OperandUse, first: Value, count: u32) -> Result {
        let key = Key::of(self.text, name);
        if let Some(earlier) = self.scope.definition(self.text, key, name) {
            return Err(self.redefinition(name, earlier.start));
        }
        self.scope.definitions.push(key.hash(), Definition { key, start: name.start, first, count });
        if self.scope.might_await(key) { self.replace_stand_ins(name, first, count) } else { Ok(()) }
    }

    #[cold]
    fn redefinition(&self, name: OperandUse, earlier: u32) -> Diagnostic {
        self.with_note(self.value_error(name, "redefinition of", ""), earlier, "it was first defined here")
    }

    #[inline(never)]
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

    fn definition(&self, name: OperandUse) -> Option<&Definition> {
        self.scope.definition(self.text, Key::of(self.text, name), name)
    }

    /// The value that `name` means, which must have the type `ty`.
    #[inline]
    pub(super) fn resolve(&mut self, name: OperandUse, ty: Type) -> Result<Value> {
        match self.scope.value(self.text, name) {
            Some(value) if value.ty(self.ir) == ty => Ok(value),
            defined => self.resolve_unusual(name, ty, defined),
        }
    }

    #[inline(never)]
    fn resolve_unusual(&mut self, name: OperandUse, ty: Type, defined: Option<Value>) -> Result<Value> {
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
        let (word, bit) = Key::of(self.text, name).place_in_filter();
        self.scope.awaited[word] |= bit;
        let (key, ir) = ((self.value_name(name), name.number), &mut *self.ir);
        let block = *self.scope.stand_ins.get_or_insert_with(|| ir.new_block());
        *self.scope.forward.entry(key).or_insert_with(|| (ir.add_argument(block, ty, Location::UNKNOWN), name.start))
    }

    #[cold]
    fn value_error(&self, name: OperandUse, before: &str, after: &str) -> Diagnostic {
        self.error_at(name.start as usize, format!("{before} '{}'{after}", self.value_name(name).escape_ascii()))
    }

    pub(super) fn with_note(&self, error: Diagnostic, position: u32, note: &str) -> Diagnostic {
        error.note(self.place_of(position as usize), note)
    }

    pub(super) fn scope_mark(&self) -> usize {
        self.scope.definitions.len()
    }

    /// Forgets the names that were defined since `mark`.
    pub(super) fn close_scope(&mut self, mark: usize) {
        let Scope { definitions, closed, .. } = &mut self.scope;
        if self.ahead.is_guessing {
            closed.extend(definitions.items(mark).map(|definition| definition.key));
        }
        definitions.truncate(mark);
    }

    pub(super) fn has_stand_ins(&self) -> bool {
        !self.scope.forward.is_empty()
    }

    /// Whether the names of a run, which is in `ir`, mean here what it took them to.
    pub(super) fn can_join(&self, names: &LooseNames, ir: &Ir) -> bool {
        let definitions = &self.scope.definitions;
        let is_taken = |&key: &Key| definitions.find(key.hash(), |it| it.key == key).is_some();
        let fits = |&(name, stand_in): &(OperandUse, Value)| {
            self.definition(name).is_none()
                || self.scope.value(self.text, name).is_some_and(|it| it.ty(self.ir) == stand_in.ty(ir))
        };
        !self.has_stand_ins()
            && (definitions.len() == 0 || !names.closed.iter().any(is_taken))
            && names.needed.iter().all(fits)
    }

    /// The values that a run needs, which is in `ir`.
    pub(super) fn supply(&mut self, names: &LooseNames, ir: &Ir) -> Result<StandIns> {
        let meaning = |&(name, stand_in): &(OperandUse, Value)| Ok((stand_in, self.resolve(name, stand_in.ty(ir))?));
        Ok(StandIns { block: names.stand_ins, meanings: names.needed.iter().map(meaning).collect::<Result<_>>()? })
    }

    /// Defines the names of a run that was appended.
    pub(super) fn join(&mut self, names: LooseNames, shift: Shift) -> Result {
        self.scope.definitions.reserve(names.definitions.len());
        let mut later = names.definitions.items(names.definitions.len().min(64));
        names.definitions.items(0).try_for_each(|&Definition { key, start, first, count }| {
            let (is_awaited, definitions) = (self.scope.might_await(key), &mut self.scope.definitions);
            later.next().into_iter().for_each(|later| definitions.prefetch(later.key.hash()));
            let first = shift.value(first);
            if !is_awaited && definitions.find(key.hash(), |it| it.key == key).is_none() {
                definitions.push(key.hash(), Definition { key, start, first, count });
                return Ok(());
            }
            let len = self.prefixed_end(start as usize) as u32 - start;
            self.define(OperandUse { start, len, number: 0 }, first, count)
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
