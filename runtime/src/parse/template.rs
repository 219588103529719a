//! Reads an op by finding an earlier line that differs only in its operands. Most lines of a program have one.

use rustc_hash::FxHashMap;

use super::Parser;
use crate::ir::OpParts;
use crate::link::OpInfo;
use crate::{Attribute, Op, OperandUse, Result, Type};

/// Shorter texts are read before templates pay for being made.
const SHORTEST_TEXT: usize = 8 << 10;
const LONGEST_LINE: usize = 400;
const MOST_TEMPLATES: usize = 1 << 14;

/// A kind of op is tried until it has missed this many times more than it has hit.
const PATIENCE: i32 = 200;

#[derive(Default)]
pub(super) struct Templates {
    by_key: FxHashMap<Box<[u8]>, Template>,
    /// Misses less hits, by kind.
    misses: Vec<i32>,
    /// The op's kind, its line without the names of values, and the token after it, which reading may look at.
    key: Vec<u8>,
    holes: Vec<OperandUse>,
    /// The operands of the op just read, in its order.
    pub uses: Vec<OperandUse>,
    /// Where the op must end for the key to describe it. Reset by whatever makes reading depend on more than the key.
    pub end: std::cell::Cell<Option<usize>>,
}

struct Template {
    /// For each operand, its hole and its type.
    operands: Box<[(usize, Type)]>,
    result_types: Box<[Type]>,
    slots: Box<[Option<Attribute>]>,
    attributes: Attribute,
}

impl Parser<'_> {
    /// Runs `read` on what follows the name of the op at `start`, unless a template gives the op.
    #[inline]
    pub(super) fn by_template(
        &mut self,
        info: &OpInfo,
        start: usize,
        read: impl FnOnce(&mut Self) -> Result<Op>,
    ) -> Result<Op> {
        let kind = info.kind.0.get() as usize;
        if self.templates.misses.len() <= kind {
            let is_hopeless = self.text.len() < SHORTEST_TEXT;
            self.templates.misses.resize(kind + 1, if is_hopeless { PATIENCE } else { 0 });
        }
        let end = if self.templates.misses[kind] < PATIENCE { self.make_key(kind, start) } else { None };
        let by_key = std::mem::take(&mut self.templates.by_key);
        let found = end.and_then(|end| Some((end, by_key.get(&self.templates.key[..])?)));
        let filled = found.map(|(end, template)| self.fill(template, info, start, end));
        self.templates.by_key = by_key;
        if let Some(op) = filled {
            self.templates.misses[kind] = self.templates.misses[kind].saturating_sub(1);
            return op;
        }
        self.templates.misses[kind] = PATIENCE.min(self.templates.misses[kind] + 1);
        self.templates.end.set(end);
        self.templates.uses.clear();
        let op = read(self)?;
        if self.templates.end.take() == Some(self.last_end) {
            self.remember(op, info);
        }
        Ok(op)
    }

    /// Returns where the line ends, or its location starts.
    #[inline]
    fn make_key(&mut self, kind: usize, start: usize) -> Option<usize> {
        let (mut key, mut at) = (std::mem::take(&mut self.templates.key), self.last_end);
        let text = &self.text[..self.text.len().min(at + LONGEST_LINE)];
        key.clear();
        key.extend_from_slice(&(kind as u32 * 2 + u32::from(text[start] == b'"')).to_le_bytes());
        self.templates.holes.clear();
        let end = loop {
            let Some(stop) =
                text.get(at..).and_then(|rest| memchr::memchr3(b'%', b'\n', b'(', rest)).map(|len| at + len)
            else {
                break None;
            };
            key.extend_from_slice(&text[at..=stop]);
            match text[stop] {
                b'%' if let Some((hole, end)) = self.operand_at(stop) => {
                    self.templates.holes.push(hole);
                    at = end;
                }
                b'(' if text[..stop].ends_with(b" loc") => break Some(stop - 4),
                b'(' => at = stop + 1,
                b'\n' => break self.add_next_token(stop, &mut key).then(|| text[..stop].trim_ascii_end().len()),
                _ => break None,
            }
        };
        self.templates.key = key;
        end
    }

    /// The operand that starts at `start`, and its end.
    #[inline]
    fn operand_at(&self, start: usize) -> Option<(OperandUse, usize)> {
        let end = Some(self.prefixed_end(start)).filter(|&end| end > start + 1)?;
        let operand = OperandUse { start: start as u32, len: (end - start) as u32, number: 0 };
        if self.byte_at(end) != b'#' {
            return Some((operand, end));
        }
        let number_end = self.prefixed_end(end);
        let number = str::from_utf8(&self.text[end + 1..number_end]).ok()?.parse().ok()?;
        (!self.byte_at(number_end).is_ascii_alphabetic() && self.byte_at(number_end) != b'.')
            .then_some((OperandUse { number, ..operand }, number_end))
    }

    /// Adds as much of the next line's first token as tells it from any other, and returns whether that worked.
    #[inline]
    fn add_next_token(&self, newline: usize, key: &mut Vec<u8>) -> bool {
        let start = self.scan(newline + 1, |byte| byte <= b' ');
        match self.byte_at(start) {
            mark @ (b'%' | b'}' | b'^') => key.push(mark),
            b'"' | b'a'..=b'z' => {
                let end = self.scan(start + 1, regiolect_model::is_identifier_tail);
                key.extend_from_slice(&self.text[start..self.text.len().min(end + 1)]);
            }
            _ => return false,
        }
        true
    }

    #[inline]
    fn fill(&mut self, template: &Template, info: &OpInfo, start: usize, end: usize) -> Result<Op> {
        self.draft.operands.clear();
        for &(hole, ty) in &template.operands {
            let value = self.resolve(self.templates.holes[hole], ty)?;
            self.draft.operands.push(value);
        }
        self.advance_to(end);
        Ok(self.ir.push_op(OpParts {
            kind: info.kind,
            location: self.file.location(self.context, start),
            operands: &self.draft.operands,
            result_types: &template.result_types,
            slots: &template.slots,
            attributes: template.attributes,
            regions: &[],
            successors: &[],
        }))
    }

    /// Makes a template of the op just read, if each `%` of its line was one of its operands.
    fn remember(&mut self, op: Op, info: &OpInfo) {
        let (ir, Templates { by_key, key, holes, uses, .. }) = (&*self.ir, &mut self.templates);
        let infers = info.def.is_some_and(|def| def.hooks.infer.is_some());
        if infers || !op.is_flat(ir) || by_key.len() == MOST_TEMPLATES {
            return;
        }
        let hole_of = |operand: &OperandUse| {
            holes.iter().position(|hole| (hole.start, hole.number) == (operand.start, operand.number))
        };
        let typed = uses.iter().zip(op.operands(ir)).map(|(operand, value)| Some((hole_of(operand)?, value.ty(ir))));
        let Some(operands) = typed.collect::<Option<Box<[_]>>>() else { return };
        if (0..holes.len()).all(|hole| operands.iter().any(|&(used, _)| used == hole)) {
            let (result_types, slots) = (ir.types_of(op.results(ir)).into(), op.slots(ir, info).into());
            by_key.insert(key[..].into(), Template { operands, result_types, slots, attributes: op.dictionary(ir) });
        }
    }
}
