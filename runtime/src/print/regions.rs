//! Regions and blocks.

use super::Printer;
use crate::{Block, NamedAttribute, Op, Region, Value};

/// What a region's text includes.
#[derive(Clone, Copy)]
pub(super) struct RegionStyle {
    pub shows_arguments: bool,
    /// Whether an empty entry block gets a label, so that it is read back.
    pub labels_empty_block: bool,
    /// A terminator that reading will add.
    pub implied: Option<Op>,
}

impl RegionStyle {
    pub const GENERIC: Self = Self { shows_arguments: true, labels_empty_block: true, implied: None };
}

impl Printer<'_> {
    pub(super) fn region(&mut self, region: Region, style: RegionStyle) {
        let ir = self.local_ir();
        // Only an op's custom form makes its default dialect known to the parser.
        let owner = self.current.filter(|&(op, _)| region.op(ir) == Some(op));
        let dialect = owner.and_then(|(_, info)| info.def?.default_dialect).unwrap_or_default();
        let outer_dialect = std::mem::replace(&mut self.default_dialect, dialect);
        self.text("{");
        self.nested(|printer| printer.blocks(region, style));
        self.newline();
        self.text("}");
        self.default_dialect = outer_dialect;
    }

    fn blocks(&mut self, region: Region, style: RegionStyle) {
        let ir = self.local_ir();
        // Each branch, as the numbers of its target and its source.
        let mut branches = Vec::new();
        for block in region.blocks(ir).filter(|block| !block.successors(ir).is_empty()) {
            branches.extend(
                block.successors(ir).iter().map(|&target| (self.block_number(target), self.block_number(block))),
            );
        }
        branches.sort_unstable();
        let mut branches = &branches[..];
        for (number, block) in (0..).zip(region.blocks(ir)) {
            let count = branches.iter().take_while(|&&(target, _)| target <= number).count();
            let sources = branches.split_off(..count).unwrap_or_default();
            let has_arguments = !block.arguments(ir).is_empty();
            let is_bare_and_empty = !has_arguments && block.first_op(ir).is_none();
            if number > 0
                || !sources.is_empty()
                || has_arguments && style.shows_arguments
                || is_bare_and_empty && style.labels_empty_block
            {
                self.block_header(block, number, sources);
            }
            self.indent += 2;
            self.lines(block, style.implied);
            if let Some(line) = self.options.spelling.and_then(|spelling| spelling.last_line(block, ir)) {
                self.newline();
                self.text(line);
            }
            self.indent -= 2;
        }
    }

    fn block_header(&mut self, block: Block, number: u32, sources: &[(u32, u32)]) {
        self.newline();
        self.successor(block);
        if let arguments @ [_, ..] = block.arguments(self.local_ir()) {
            self.list("(", ")", arguments, |printer, &argument| printer.typed_argument(argument, &[]));
        }
        match sources.len() {
            0 if number == 0 => self.text(":"),
            0 => self.text(":  // no predecessors"),
            1 => self.text(":  // pred: "),
            count => write!(self, ":  // {count} preds: "),
        }
        self.separated(sources, |printer, (_, source)| printer.list("^bb", "", [*source], Self::integer));
    }

    /// Prints `%name`, and the location if those are wanted.
    pub fn untyped_argument(&mut self, argument: Value) {
        self.value(argument);
        self.trailing_location(argument.location(self.local_ir()), false);
    }

    /// Prints `%name: type`, then any attributes, and the location if those are wanted.
    pub fn typed_argument(&mut self, argument: Value, attributes: &[NamedAttribute]) {
        self.value(argument);
        self.text(": ");
        self.ty(argument.ty(self.local_ir()));
        self.dictionary_after(" ", attributes);
        self.trailing_location(argument.location(self.local_ir()), false);
    }
}
