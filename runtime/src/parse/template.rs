//! Reads an op by finding an earlier line that differs only in its operands. Most lines of a program have one.

use std::cell::Cell;

use smallvec::SmallVec;

use super::Parser;
use super::scope::Scope;
use crate::ir::{Body, Form, KeptAttributes, OpParts};
use crate::scoped_table::ScopedTable;
use crate::words::{self, CHUNK, Class};
use crate::{Block, Op, OpKind, OperandUse, Type, Value};

/// Shorter texts are read before templates pay for being made.
const SHORTEST_TEXT: usize = 8 << 10;
const LONGEST_KEY: usize = 32;
const MOST_OPERANDS: usize = 16;

/// At this many, all are forgotten, so that those no longer in use do not crowd the processor's cache.
const MOST_TEMPLATES: usize = 2 << 10;
const MOST_SEEN: usize = 1 << 10;

/// Lines that start alike share a count of misses. Past this many in a row, only one in `SAMPLE` is tried.
const PATIENCE: u8 = 32;
const SAMPLE: u8 = 32;
const STARTS: usize = 1 << 10;

pub(super) struct Templates {
    all: ScopedTable<Template>,
    /// The keys of `all`, one after the other.
    keys: Vec<u128>,
    /// By a hash of the first bytes of a line.
    misses: [u8; STARTS],
    /// The hashes of recent lines. One becomes a template when it comes again, so that those that never do stay out.
    seen: [u32; MOST_SEEN],
    line: Line,
    /// Where the op must end for the key to describe it. Reset by whatever makes reading depend on more than the key.
    pub end: Cell<Option<usize>>,
}

/// The line that is being read.
struct Line {
    /// The op's text without the names of values, and the next token, which reading may look at. Each stretch of text
    /// starts a new chunk.
    key: [u128; LONGEST_KEY],
    key_len: usize,
    hash: u32,
    holes: [Value; MOST_OPERANDS],
    hole_count: usize,
}

struct Template {
    key: std::ops::Range<usize>,
    default_dialect: &'static str,
    kind: OpKind,
    /// Given out when it is first used, since many never are.
    form: Cell<Option<Form>>,
    /// For each operand, its hole and its type.
    operands: Box<[(u8, Type)]>,
    result_types: Box<[Type]>,
    attributes: KeptAttributes,
    /// The region that reading supplied.
    body: Option<Box<Body>>,
}

impl Default for Templates {
    fn default() -> Self {
        let line = Line { key: [0; _], key_len: 0, hash: 0, holes: [Value::PLACEHOLDER; _], hole_count: 0 };
        Self {
            all: ScopedTable::default(),
            keys: Vec::new(),
            misses: [0; STARTS],
            seen: [0; _],
            line,
            end: None.into(),
        }
    }
}

impl Templates {
    /// Whether the line that is being read has come before, and so is to become a template.
    #[inline]
    pub fn is_line_repeated(&self) -> bool {
        self.end.get().is_some() && self.seen[self.line.hash as usize % MOST_SEEN] == self.line.hash
    }
}

impl Parser<'_> {
    /// Reads the op that comes next into `block`, if a template gives it. If not, tells where it must end to become one.
    #[inline(always)]
    pub(super) fn by_template(&mut self, block: Block) -> Result<Op, Option<usize>> {
        // Ten bytes tell most names of ops apart, and seldom reach an operand.
        let first = words::chunk(self.text, self.at).filter(|_| self.text.len() >= SHORTEST_TEXT).ok_or(None)?;
        let start = words::mix(0, words::through(first, 9)) as usize % STARTS;
        let misses = self.templates.misses[start];
        let ends = if misses <= PATIENCE { self.templates.line.read(self.text, self.at, &self.scope) } else { None };
        if let Some((end, next)) = ends
            && let Some(op) = self.fill(block)
        {
            (self.templates.misses[start], self.last_end, self.at) = (0, end, next);
            return Ok(op);
        }
        self.templates.misses[start] = if misses == PATIENCE + SAMPLE { PATIENCE } else { misses + 1 };
        Err(ends.map(|(end, _)| end))
    }

    /// Anything unusual about the operands is left to the ordinary way of reading, which explains it.
    #[inline(always)]
    fn fill(&mut self, block: Block) -> Option<Op> {
        let Templates { all, keys, line, .. } = &*self.templates;
        let is_same = |it: &Template| {
            let (known, key) = (&keys[it.key.clone()], &line.key[..line.key_len]);
            known.len() == key.len()
                && words::are_equal(known, key)
                && std::ptr::eq(it.default_dialect, self.default_dialect)
        };
        let template = all.find(line.hash, is_same)?;
        let (mut operands, values) = ([Value::PLACEHOLDER; MOST_OPERANDS], self.ir.values.all());
        for (operand, &(hole, ty)) in operands.iter_mut().zip(&*template.operands) {
            *operand = line.holes[usize::from(hole) % MOST_OPERANDS];
            values.get(operand.id()).filter(|value| value.ty == ty)?;
        }
        let location = self.file.location(self.context, self.at);
        let region = template.body.as_ref().map(|body| self.ir.push_body(body, location));
        if template.form.get().is_none() {
            template.form.set(Form::new(self.context));
        }
        let parts = OpParts {
            kind: template.kind,
            location,
            operands: &operands[..template.operands.len()],
            result_types: &template.result_types,
            attributes: template.attributes.get(),
            regions: region.as_slice(),
            successors: &[],
        };
        Some(self.ir.push_op_inline(parts, template.form.get(), Some(block)))
    }

    /// Makes a template of the op just read, if the values in its line all differ and are its operands.
    pub(super) fn remember(&mut self, op: Op) -> Option<()> {
        let (ir, Templates { all, keys, line, seen, .. }) = (&*self.ir, &mut *self.templates);
        let (data, holes) = (&ir.ops[op], &line.holes[..line.hole_count]);
        if std::mem::replace(&mut seen[line.hash as usize % MOST_SEEN], line.hash) != line.hash && data.is_flat() {
            return None;
        }
        let info = data.info(ir);
        let (mut operands, mut used) = (SmallVec::<_, MOST_OPERANDS>::new(), 0u32);
        for operand in data.operands(ir) {
            let hole = holes.iter().position(|hole| hole == operand)?;
            operands.push((hole as u8, operand.ty(ir)));
            used |= 1 << hole;
        }
        if used.count_ones() as usize != holes.len() || operands.len() > MOST_OPERANDS || !info.completes_from_types {
            return None;
        }
        let body = if data.is_flat() { None } else { Some(Box::new(Body::of(op, ir)?)) };
        if all.len() == MOST_TEMPLATES {
            all.truncate(0);
            keys.clear();
        }
        let key = keys.len()..keys.len() + line.key_len;
        keys.extend_from_slice(&line.key[..line.key_len]);
        let result_types = data.result_types(ir).collect();
        let (default_dialect, kind, attributes) = (self.default_dialect, info.kind, KeptAttributes::of(data, ir));
        let (form, operands) = (None.into(), operands[..].into());
        all.push(line.hash, Template { key, default_dialect, kind, form, operands, result_types, attributes, body });
        Some(())
    }
}

impl Line {
    /// Takes in the line at `at`. Returns where it ends, or its location starts, and where the next token is.
    #[inline(never)]
    fn read(&mut self, text: &[u8], mut at: usize, scope: &Scope) -> Option<(usize, usize)> {
        const STOPS: Class = &[(b'%', b'%'), (b'\n', b'\n'), (b'(', b'(')];
        // It may give no valid name, but then no value has that name.
        const NAME: Class = &[(b'a', b'z'), (b'-', b'9'), (b'A', b'Z'), (b'_', b'_')];
        let (mut len, mut holes, mut hash) = (0, 0, 0);
        let ends = loop {
            let chunk = words::chunk(text, at)?;
            let plain = words::first(words::marks(chunk, STOPS));
            let words = words::through(chunk, plain);
            *self.key[..LONGEST_KEY - 1].get_mut(len)? = words;
            (len, hash, at) = (len + 1, words::mix(hash, words), at + plain);
            match chunk.get(plain) {
                Some(b'%') => {
                    let end = words::skip(text, at + 1, NAME);
                    let name = OperandUse { start: at as u32, len: (end - at) as u32, number: 0 };
                    (*self.holes.get_mut(holes)?, at) = match text.get(end) {
                        Some(b'#') => with_number(text, name, scope)?,
                        _ => (scope.value(text, name)?, end),
                    };
                    holes += 1;
                }
                None => {}
                Some(b'(') if text[..at].ends_with(b" loc") => break (at - 4, at - 3),
                Some(b'(') => at += 1,
                Some(_) => {
                    let next = words::skip(text, at + 1, &[(b' ', b' '), (b'\t', b'\n'), (b'\r', b'\r')]);
                    let token = next_token(text, next)?;
                    self.key[len] = token;
                    (len, hash) = (len + 1, hash ^ token as u64);
                    break (text[..at].trim_ascii_end().len(), next);
                }
            }
        };
        (self.key_len, self.hole_count, self.hash) = (len, holes, hash as u32);
        Some(ends)
    }
}

/// The value of `%name#1`, and its end.
#[inline(never)]
fn with_number(text: &[u8], name: OperandUse, scope: &Scope) -> Option<(Value, usize)> {
    let start = (name.start + name.len) as usize + 1;
    let end = words::skip(text, start, words::IDENTIFIER_TAIL);
    let number = str::from_utf8(&text[start..end]).ok()?.parse().ok()?;
    Some((scope.value(text, OperandUse { number, ..name })?, end))
}

/// As much of the token at `start` as tells it from any that the op before it could take.
#[inline(always)]
fn next_token(text: &[u8], start: usize) -> Option<u128> {
    let chunk = words::chunk(text, start)?;
    let last = match chunk[0] {
        b'%' | b'}' | b'^' => 0,
        b'"' | b'a'..=b'z' => words::first(!words::marks(chunk, words::IDENTIFIER_TAIL) & !1),
        _ => return None,
    };
    // A dot shows that a long word is the name of an op, so its start is enough.
    (last < CHUNK || chunk.contains(&b'.')).then(|| words::through(chunk, last))
}
