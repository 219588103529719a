//! Prints runs of lines whose ops have a form that was printed before. Most lines of a program do.

use super::Printer;
use super::names::ValueNames;
use super::put::{Put, Stage, StageBuffer};
use super::template::{Piece, write};
use crate::Op;
use crate::ir::{Form, Signature};

/// The pieces of plain templates again, by form.
pub(super) struct Forms {
    lines: [Line; Signature::CACHE_SIZE],
    buffer: StageBuffer,
}

#[derive(Default)]
struct Line {
    form: Option<Form>,
    default_dialect: &'static str,
    pieces: Vec<Piece>,
}

impl Forms {
    /// Inlined, it would add its size to each level of the printer's recursion.
    #[cold]
    #[inline(never)]
    pub fn new() -> Box<Self> {
        Box::new(Self { lines: std::array::from_fn(|_| Line::default()), buffer: [0; _] })
    }

    /// `pieces` must be the whole line of an op of this form, after the name of its only result if it has one.
    pub fn keep(&mut self, form: Form, default_dialect: &'static str, pieces: &[Piece]) {
        if (pieces.len() + 2) * (1 + ValueNames::MOST_PUTS) <= Stage::MOST_PUTS {
            let line = &mut self.lines[form.place(Signature::CACHE_SIZE)];
            (line.form, line.default_dialect) = (Some(form), default_dialect);
            pieces.clone_into(&mut line.pieces);
        }
    }
}

impl Printer<'_> {
    /// Prints the lines from `next` on for as long as each has a form whose text is known, and returns the op after them.
    #[inline(always)]
    pub(super) fn lines_by_form(&mut self, next: Option<Op>, end: Option<Op>) -> Option<Op> {
        let is_worth_trying = self.forms.is_some() && !self.templates.is_recording();
        match next.filter(|&op| is_worth_trying && self.local_ir().ops[op].form().is_some()) {
            Some(first) => self.stage_lines(first, end),
            None => next,
        }
    }

    #[inline(never)]
    fn stage_lines(&mut self, first: Op, end: Option<Op>) -> Option<Op> {
        let (ir, names, limit, mut next) = (self.local_ir(), self.names.current(), self.flushes_at(), Some(first));
        let Some(Forms { lines, buffer }) = self.forms.as_deref_mut().filter(|_| self.out.len() < limit) else {
            return next;
        };
        let mut stage = Stage::new(buffer, &mut self.out);
        // A function that was named just now is in the cache.
        let is_cold = !self.names.is_own();
        while let Some((op, data)) = next.filter(|_| next != end).map(|op| (op, &ir.ops[op])) {
            if is_cold {
                ir.prefetch_after(op, data);
            }
            let Some(form) = data.form() else { break };
            let line = &lines[form.place(Signature::CACHE_SIZE)];
            let is_known = line.form == Some(form) && std::ptr::eq(line.default_dialect, self.default_dialect);
            if !is_known || !stage.make_room(limit) {
                break;
            }
            stage.put_newline(self.indent);
            if let Some(result) = data.results().next() {
                names.write(result, &mut stage);
                stage.put(b" =  ", 3);
            }
            write(&line.pieces, data.operands(ir), names, &mut stage);
            next = data.next();
        }
        stage.hand_on();
        next
    }
}
