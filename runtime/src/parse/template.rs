//! Reads an op by finding an earlier line that differs only in its operands. Most lines of a program have one.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::Parser;
use crate::ir::OpParts;
use crate::{Attribute, Op, OpKind, OperandUse, Result, Type, words};

/// Shorter texts are read before templates pay for being made.
const SHORTEST_TEXT: usize = 8 << 10;
const LONGEST_KEY: usize = 64;

/// Lines that all differ, such as constants, get no more templates than this for each kind of op.
const MOST_OF_A_KIND: u32 = 1 << 10;

/// Lines that start alike share a count of misses. Past this many in a row, only one in `SAMPLE` is tried.
const PATIENCE: u8 = 32;
const SAMPLE: u8 = 32;
const STARTS: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Templates {
    by_key: FxHashMap<Key, Template>,
    counts: FxHashMap<OpKind, u32>,
    /// By a hash of the first bytes of a line.
    misses: Vec<u8>,
    key: Key,
    holes: Vec<OperandUse>,
    /// The operands of the op just read, in its order.
    pub uses: Vec<OperandUse>,
    /// Where the op must end for the key to describe it. Reset by whatever makes reading depend on more than the key.
    pub end: Cell<Option<usize>>,
}

/// The default dialect, the op's line without the names of values, and the next token, which reading may look at.
/// Each stretch of text starts a new word.
#[derive(Clone, Default, Eq)]
struct Key {
    hash: u64,
    words: Vec<u64>,
}

impl Key {
    #[inline(always)]
    fn push(&mut self, word: u64) {
        self.hash = (self.hash.rotate_left(26) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.words.push(word);
    }
}

impl PartialEq for Key {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.words.iter().eq(&other.words)
    }
}

impl std::hash::Hash for Key {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

struct Template {
    kind: OpKind,
    /// For each operand, its hole and its type.
    operands: Box<[(usize, Type)]>,
    result_types: Box<[Type]>,
    slots: Box<[Option<Attribute>]>,
    attributes: Attribute,
}

impl Parser<'_> {
    /// Runs `read` on the op that comes next, unless a template gives it.
    #[inline]
    pub(super) fn by_template(&mut self, read: impl FnOnce(&mut Self) -> Result<Op>) -> Result<Op> {
        let mut end = None;
        if self.text.len() >= SHORTEST_TEXT {
            let start = self.hash_of_start();
            self.templates.misses.resize(STARTS, 0);
            let misses = self.templates.misses[start];
            end = if misses <= PATIENCE { self.make_key() } else { None };
            let op = end.and_then(|end| self.fill(end));
            self.templates.misses[start] = match op {
                Some(_) => 0,
                None if misses == PATIENCE + SAMPLE => PATIENCE,
                None => misses + 1,
            };
            if let Some(op) = op {
                return Ok(op);
            }
        }
        self.templates.end.set(end);
        self.templates.uses.clear();
        let op = read(self)?;
        if self.templates.end.take() == Some(self.last_end) {
            self.remember(op);
        }
        Ok(op)
    }

    /// Of enough bytes to tell most names of ops apart.
    #[inline]
    fn hash_of_start(&self) -> usize {
        let start = words::load(self.text, self.at) ^ words::prefix(words::load(self.text, self.at + 8), 2) << 20;
        (start.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - STARTS.ilog2())) as usize
    }

    /// Returns where the line ends, or its location starts.
    #[inline]
    fn make_key(&mut self) -> Option<usize> {
        let (text, mut at, Templates { key, holes, .. }) = (self.text, self.at, &mut self.templates);
        holes.clear();
        key.words.clear();
        key.hash = 0;
        key.push(self.default_dialect.as_ptr().addr() as u64 + ((self.default_dialect.len() as u64) << 56));
        while key.words.len() < LONGEST_KEY {
            let word = words::load(text, at);
            let plain = words::first(words::equal(word, b'%') | words::equal(word, b'\n') | words::equal(word, b'('));
            key.push(words::prefix(word, 8.min(plain + 1)));
            at += plain;
            if plain == 8 {
                continue;
            }
            match text[at] {
                b'%' => at = operand_at(text, at).map(|(hole, end)| (holes.push(hole), end))?.1,
                b'(' if text[..at].ends_with(b" loc") => return Some(at - 4),
                b'(' => at += 1,
                _ => return push_next_token(text, at, key).then(|| text[..at].trim_ascii_end().len()),
            }
        }
        None
    }

    /// Anything unusual about the operands is left to the ordinary way of reading, which explains it.
    #[inline]
    fn fill(&mut self, end: usize) -> Option<Op> {
        let template = self.templates.by_key.get(&self.templates.key)?;
        self.draft.operands.clear();
        for &(hole, ty) in &template.operands {
            let value = self.defined_value(self.templates.holes[hole]).filter(|value| value.ty(self.ir) == ty)?;
            self.draft.operands.push(value);
        }
        let op = self.ir.push_op(OpParts {
            kind: template.kind,
            location: self.file.location(self.context, self.at),
            operands: &self.draft.operands,
            result_types: &template.result_types,
            slots: &template.slots,
            attributes: template.attributes,
            regions: &[],
            successors: &[],
        });
        self.advance_to(end);
        Some(op)
    }

    /// Makes a template of the op just read, if each `%` of its line was one of its operands.
    fn remember(&mut self, op: Op) {
        let (ir, Templates { by_key, counts, key, holes, uses, .. }) = (&*self.ir, &mut self.templates);
        let (info, count) = (op.info(ir), counts.entry(op.kind(ir)).or_default());
        if *count == MOST_OF_A_KIND
            || !op.is_flat(ir)
            || !info.completions.is_empty()
            || info.def.is_some_and(|def| def.hooks.infer.is_some())
        {
            return;
        }
        let hole_of =
            |it: &OperandUse| holes.iter().position(|hole| (hole.start, hole.number) == (it.start, it.number));
        let typed = uses.iter().zip(op.operands(ir)).map(|(operand, value)| Some((hole_of(operand)?, value.ty(ir))));
        let Some(operands) = typed.collect::<Option<Box<[_]>>>() else { return };
        if (0..holes.len()).all(|hole| operands.iter().any(|&(used, _)| used == hole)) {
            let (result_types, slots) = (ir.types_of(op.results(ir)).into(), op.slots(ir, info).into());
            let template = Template { kind: info.kind, operands, result_types, slots, attributes: op.dictionary(ir) };
            *count += u32::from(by_key.insert(key.clone(), template).is_none());
        }
    }
}

/// The operand that starts at `start`, and its end.
#[inline(always)]
fn operand_at(text: &[u8], start: usize) -> Option<(OperandUse, usize)> {
    let end = Some(super::scanner::prefixed_end(text, start)).filter(|&end| end > start + 1)?;
    let operand = OperandUse { start: start as u32, len: (end - start) as u32, number: 0 };
    if text.get(end) != Some(&b'#') {
        return Some((operand, end));
    }
    let number_end = words::skip(text, end + 1, words::identifier_tail);
    Some((OperandUse { number: str::from_utf8(&text[end + 1..number_end]).ok()?.parse().ok()?, ..operand }, number_end))
}

/// Adds as much of the next line's first token as tells it from any other, and returns whether that worked.
#[inline(always)]
fn push_next_token(text: &[u8], newline: usize, key: &mut Key) -> bool {
    let start = words::skip(text, newline + 1, |word| words::within(word, 1, b' '));
    let end = match text.get(start) {
        Some(b'%' | b'}' | b'^') => start + 1,
        Some(b'"' | b'a'..=b'z') => words::skip(text, start + 1, words::identifier_tail) + 1,
        _ => return false,
    };
    (start..end).step_by(8).for_each(|at| key.push(words::prefix(words::load(text, at), 8.min(end - at))));
    true
}
