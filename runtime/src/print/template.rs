//! Prints an op by filling its operands into the text of an earlier one with the same signature.

use super::Printer;
use crate::ir::Signature;
use crate::link::OpInfo;
use crate::{Op, words};

const LONGEST: usize = 1024;

#[derive(Default)]
pub(super) struct Templates {
    cache: Vec<Template>,
    /// While a template is being made: where in the output each operand starts and ends, and its index.
    recording: Option<Vec<(usize, usize, usize)>>,
}

#[derive(Clone, Default)]
struct Template {
    signature: Signature,
    /// It decides whether the op's name has its prefix.
    default_dialect: &'static str,
    /// Empty until a second op has the signature, so that ops that are all different cost little.
    text: Vec<u8>,
    /// Each operand's offset in `text`, and its index.
    holes: Vec<(usize, usize)>,
}

impl Printer<'_> {
    /// Runs `print`, or repeats what it printed for a like op. It prints operands with [`operand`](Self::operand).
    #[inline]
    pub(super) fn by_template(&mut self, op: Op, info: &OpInfo, print: impl FnOnce(&mut Self)) {
        let ir = self.ir();
        let is_eligible = op.is_flat(ir) && (self.options.generic || info.has_fixed_text());
        let Some((signature, place)) = is_eligible.then(|| Signature::of(op, ir, info)).flatten() else {
            return print(self);
        };
        if self.templates.cache.is_empty() {
            self.templates.cache.resize(Signature::CACHE_SIZE, Template::default());
        }
        let template = &mut self.templates.cache[place];
        if template.signature != signature || !std::ptr::eq(template.default_dialect, self.default_dialect) {
            (template.signature, template.default_dialect) = (signature, self.default_dialect);
            template.text.clear();
            return print(self);
        } else if template.text.is_empty() {
            return self.record(place, print);
        }
        let (operands, mut printed) = (op.operands(ir), 0);
        for &(offset, index) in &template.holes {
            words::append(&mut self.out, &template.text, printed..offset);
            self.names.current().write(operands[index], &mut self.out);
            printed = offset;
        }
        words::append(&mut self.out, &template.text, printed..template.text.len() - words::SPARE);
    }

    fn record(&mut self, place: usize, print: impl FnOnce(&mut Self)) {
        let mut copied = self.out.len();
        self.templates.recording = Some(Vec::new());
        self.pins += 1;
        print(self);
        self.pins -= 1;
        let (operands, template) =
            (self.templates.recording.take().unwrap_or_default(), &mut self.templates.cache[place]);
        if self.out.len() - copied > LONGEST {
            return;
        }
        template.holes.clear();
        for (start, end, index) in operands {
            template.text.extend_from_slice(&self.out[std::mem::replace(&mut copied, end)..start]);
            template.holes.push((template.text.len(), index));
        }
        template.text.extend(self.out[copied..].iter().chain(&[0; words::SPARE]));
    }

    /// Prints the operand of `op` at `index`.
    #[inline]
    pub(super) fn operand(&mut self, op: Op, index: usize) {
        let start = self.out.len();
        self.value(op.operands(self.ir())[index]);
        if let Some(operands) = &mut self.templates.recording {
            operands.push((start, self.out.len(), index));
        }
    }
}
