//! Prints an op by filling its values into the text of an earlier one with the same signature and the same small body.

use std::cell::Cell;

use super::Printer;
use super::forms::Forms;
use super::names::ValueNames;
use super::put::Put;
use crate::ir::{Body, OpData, Signature};
use crate::{Op, Value};

const LONGEST: usize = 2 << 10;
const PIECE_SIZE: usize = 32;
const NO_VALUE: u8 = u8::MAX;

/// After this many ops of a kind in a row were new, only one in `SAMPLE` is looked up.
const PATIENCE: u8 = 32;
const SAMPLE: u8 = 8;
const KINDS: usize = 256;

#[derive(Default)]
pub(super) struct Templates {
    cache: Vec<Template>,
    /// For each place, the hash of its template, and that of the last op that had none. An op without a body is recorded
    /// when its hash comes again, so that ops that are all different cost little.
    hashes: Vec<[u32; 2]>,
    /// By kind, how many ops in a row were new.
    misses: Vec<u8>,
    /// The operands of an op that has a body, and then the values of that.
    values: Vec<Value>,
    /// While a template is being made: where in the output each value starts and ends.
    recording: Option<Vec<(usize, usize, Hole)>>,
    recorded: Option<Op>,
    prefetched: usize,
    /// Whether the text that is being recorded may depend on more than the op.
    pub is_spoiled: Cell<bool>,
    /// Whether its syntax could have compared the operands.
    pub has_shown_operands: Cell<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Hole {
    /// The operand at this index, whichever value that is.
    Operand(usize),
    Chosen(Value),
}

#[derive(Default)]
struct Template {
    signature: Signature,
    body: Option<Box<Body>>,
    /// It decides whether the op's name has its prefix.
    default_dialect: &'static str,
    state: State,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Unrecorded,
    Unfit,
    /// It is one line, and fits every op of its signature.
    Plain,
    /// It fits ops at this indentation whose operands all differ.
    Particular(usize),
}

/// Text, and the position of the value that follows it.
#[derive(Clone)]
pub(super) struct Piece {
    text: [u8; PIECE_SIZE],
    len: u8,
    value: u8,
}

fn are_distinct(values: &[Value]) -> bool {
    values.iter().enumerate().all(|(index, value)| !values[..index].contains(value))
}

impl Templates {
    #[inline(always)]
    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }
}

impl Printer<'_> {
    /// Runs `print`, or repeats what it printed for a like op.
    #[inline]
    pub(super) fn by_template(&mut self, op: Op, print: fn(&mut Self, Op)) {
        let ir = self.local_ir();
        let data = &ir.ops[op];
        if !self.names.is_own() && self.collector.is_none() {
            ir.prefetch_after(op, data);
            ir.prefetch_attributes_after(data, &mut self.templates.prefetched);
        }
        let kind = op.kind(ir).0.get() as usize % KINDS;
        if let Some(misses) = self.templates.misses.get_mut(kind)
            && *misses > PATIENCE
            && data.is_flat()
            && data.form().is_none()
        {
            *misses -= 1;
            return print(self, op);
        }
        self.by_signature(op, data, kind, print);
    }

    #[inline(never)]
    fn by_signature(&mut self, op: Op, data: &OpData, kind: usize, print: fn(&mut Self, Op)) {
        let (ir, mut signature) = (self.local_ir(), Signature::default());
        let Some(hash) = signature.take_from(data, ir, data.info(ir)).filter(|_| !self.templates.is_recording()) else {
            return print(self, op);
        };
        let place = Signature::place(hash);
        if self.templates.cache.is_empty() {
            self.templates.cache.resize_with(Signature::CACHE_SIZE, Template::default);
            self.templates.misses.resize(KINDS, 0);
            self.templates.hashes.resize(Signature::CACHE_SIZE, [0; 2]);
        }
        let [kept, seen] = &mut self.templates.hashes[place];
        if data.is_flat() && *kept != hash && std::mem::replace(seen, hash) != hash {
            let misses = &mut self.templates.misses[kind];
            *misses = if *misses < PATIENCE { *misses + 1 } else { PATIENCE + SAMPLE - 1 };
            return print(self, op);
        }
        self.templates.misses[kind] = 0;
        match self.templates.cache.get(place) {
            Some(template) if template.state == State::Plain && data.is_flat() && template.has(&signature, self) => {
                write(&template.pieces, data.operands(ir), self.names.current(), &mut self.out);
                self.keep_for_form(data, place);
            }
            _ => self.by_other_template(op, &signature, hash, print),
        }
    }

    fn keep_for_form(&mut self, data: &OpData, place: usize) {
        let is_whole_line = self.collector.is_none() && !self.options.debug_info && data.results().len() <= 1;
        if let Some(form) = data.form().filter(|_| is_whole_line) {
            let pieces = &self.templates.cache[place].pieces;
            self.forms.get_or_insert_with(Forms::new).keep(form, self.default_dialect, pieces);
        }
    }

    #[inline(never)]
    fn by_other_template(&mut self, op: Op, signature: &Signature, hash: u32, print: fn(&mut Self, Op)) {
        let ir = self.local_ir();
        // No two symbols are alike.
        if op.has_trait::<crate::traits::Symbol>(ir) {
            return print(self, op);
        }
        let shows_more = self.options.debug_info || self.options.spelling.is_some();
        let hash = if op.is_flat(ir) { Some(hash) } else { Body::hash(op, ir, hash).filter(|_| !shows_more) };
        let Some((hash, place)) = hash.map(|hash| (hash, Signature::place(hash))) else { return print(self, op) };
        let mut values = std::mem::take(&mut self.templates.values);
        let (template, operands) = (&self.templates.cache[place], op.operands(ir));
        values.clear();
        values.extend(operands);
        let is_like = template.has(signature, self)
            && template.body.as_ref().map_or(op.is_flat(ir), |body| body.is_that_of(op, ir, &mut values));
        match template.state {
            State::Particular(_) if is_like && self.collector.is_some() && are_distinct(operands) => {}
            State::Particular(indent) if is_like && indent == self.indent && are_distinct(operands) => {
                write(&template.pieces, &values, self.names.current(), &mut self.out);
            }
            State::Unrecorded if is_like => self.record(op, place, &values, print),
            State::Particular(indent) if is_like && indent != self.indent => self.record(op, place, &values, print),
            _ if is_like => print(self, op),
            _ => {
                let template = &mut self.templates.cache[place];
                (template.signature, template.default_dialect) = (*signature, self.default_dialect);
                (template.state, template.body) = (State::Unrecorded, Body::of(op, ir).map(Box::new));
                self.templates.hashes[place][0] = hash;
                values.truncate(operands.len());
                match template.body.as_ref().map_or(op.is_flat(ir), |body| body.is_that_of(op, ir, &mut values)) {
                    true => self.record(op, place, &values, print),
                    false => print(self, op),
                }
            }
        }
        self.templates.values = values;
    }

    fn record(&mut self, op: Op, place: usize, values: &[Value], print: fn(&mut Self, Op)) {
        let (ir, mut copied) = (self.local_ir(), self.out.len());
        self.templates.recording = Some(Vec::with_capacity(2 * values.len()));
        self.templates.recorded = Some(op);
        self.templates.is_spoiled.set(false);
        self.templates.has_shown_operands.set(false);
        self.pins += 1;
        print(self, op);
        self.pins -= 1;
        let (holes, template) = (self.templates.recording.take().unwrap_or_default(), &mut self.templates.cache[place]);
        let is_plain =
            op.is_flat(ir) && !self.out[copied..].contains(&b'\n') && !self.templates.has_shown_operands.get();
        if !is_plain && !are_distinct(op.operands(ir)) {
            template.state = State::Unrecorded;
            return;
        }
        template.state = State::Unfit;
        if self.templates.is_spoiled.get() || self.out.len() - copied > LONGEST {
            return;
        }
        template.pieces.clear();
        for (start, end, hole) in holes {
            let position = match hole {
                Hole::Operand(index) => Some(index),
                Hole::Chosen(value) => values.iter().position(|&other| other == value),
            };
            let Some(position) = position else { return };
            template.push(&self.out[std::mem::replace(&mut copied, end)..start], position as u8);
        }
        template.push(&self.out[copied..], NO_VALUE);
        template.state = if is_plain { State::Plain } else { State::Particular(self.indent) };
    }

    /// Notes that what was printed from `start` on is the name of a value.
    #[inline]
    pub(super) fn note_hole(&mut self, start: usize, hole: Hole) {
        if let Some(holes) = &mut self.templates.recording {
            holes.push((start, self.out.len(), hole));
        }
    }

    /// Prints the operand of `op` at `index`.
    #[inline]
    pub(super) fn operand(&mut self, op: Op, index: usize) {
        let (start, value) = (self.out.len(), op.operands(self.local_ir())[index]);
        self.names.current().write(value, &mut self.out);
        let is_in_body = self.templates.recorded != Some(op);
        self.note_hole(start, if is_in_body { Hole::Chosen(value) } else { Hole::Operand(index) });
    }
}

impl Template {
    #[inline(always)]
    fn has(&self, signature: &Signature, printer: &Printer) -> bool {
        self.signature == *signature && std::ptr::eq(self.default_dialect, printer.default_dialect)
    }

    fn push(&mut self, text: &[u8], value: u8) {
        let whole = text.len().saturating_sub(1) / PIECE_SIZE * PIECE_SIZE;
        for (part, value) in text[..whole].chunks(PIECE_SIZE).map(|it| (it, NO_VALUE)).chain([(&text[whole..], value)])
        {
            let mut text = [0; PIECE_SIZE];
            text[..part.len()].copy_from_slice(part);
            self.pieces.push(Piece { text, len: part.len() as u8, value });
        }
    }
}

#[inline(always)]
pub(super) fn write(pieces: &[Piece], values: &[Value], names: &ValueNames, out: &mut impl Put) {
    for piece in pieces {
        out.put(&piece.text, piece.len.into());
        if let Some(&value) = values.get(usize::from(piece.value)) {
            names.write(value, out);
        }
    }
}
