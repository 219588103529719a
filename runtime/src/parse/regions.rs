//! Regions and blocks.

use super::locations::LateLocation;
use super::scope::Label;
use super::{Parser, PendingLocation};
use crate::context::hash_of_name;
use crate::{Block, EntryArgument, OperandUse, Region, Result, Type};

impl<'a> Parser<'a> {
    /// Reads `{ .. }`. With `arguments`, the entry block has those and no label.
    pub(super) fn region_with(&mut self, arguments: &[EntryArgument]) -> Result<Region> {
        self.expect("{")?;
        self.templates.end.set(None);
        let region = self.ir.new_region();
        let (mark, outer_labels) =
            (self.scope_mark(), std::mem::replace(&mut self.scope.outer_labels, self.scope.labels.len()));
        let (outer_info, outer_dialect) = (self.info.take(), self.default_dialect);
        if let Some(def) = outer_info.and_then(|info| info.def) {
            self.default_dialect = def.default_dialect.unwrap_or_default();
        }
        let outer_draft = std::mem::replace(&mut self.draft, self.spare_drafts.pop().unwrap_or_default());
        let read = self.nested(|parser| parser.blocks(region, arguments));
        self.spare_drafts.push(std::mem::replace(&mut self.draft, outer_draft));
        (self.info, self.default_dialect) = (outer_info, outer_dialect);
        self.scope.labels.truncate(std::mem::replace(&mut self.scope.outer_labels, outer_labels));
        self.close_scope(mark);
        read.map(|()| region)
    }

    fn blocks(&mut self, region: Region, arguments: &[EntryArgument]) -> Result {
        if self.is_at("^") && !arguments.is_empty() {
            return Err(self.error("the op names this region's arguments, so its first block takes no label"));
        }
        if !self.is_at("^") && (!self.is_at("}") || !arguments.is_empty()) {
            let entry = self.ir.append_block(region, &[]);
            arguments.iter().try_for_each(|&argument| self.add_argument(entry, argument))?;
            self.block_body(entry)?;
        }
        while !self.eat("}") {
            let block = self.block_header(region)?;
            self.block_body(block)?;
        }
        self.check_labels_defined()
    }

    fn block_body(&mut self, block: Block) -> Result {
        while !matches!(self.peek(), b'^' | b'}') {
            if self.at == self.text.len() {
                return Err(self.expected("'}' to end the region"));
            }
            self.operation_or_run(block)?;
        }
        self.settle_number();
        Ok(())
    }

    fn label(&mut self) -> Result<&mut Label<'a>> {
        let (position, name) = (self.at, self.prefixed(b'^', "a block such as `^bb1`")?);
        let (labels, hash) = (&mut self.scope.labels, hash_of_name(name));
        let index = match labels.find_with_index(hash, |label| label.name == name) {
            Some((index, _)) if index >= self.scope.outer_labels => index,
            _ => {
                labels.push(hash, Label { name, block: self.ir.new_block(), position, is_defined: false });
                labels.len() - 1
            }
        };
        Ok(labels.item_mut(index))
    }

    /// Reads `^name`, a block of the region that the op is in.
    pub fn successor(&mut self) -> Result<Block> {
        self.label().map(|label| label.block)
    }

    fn block_header(&mut self, region: Region) -> Result<Block> {
        let (start, label) = (self.at, self.label()?);
        let (block, earlier) = (label.block, std::mem::replace(&mut label.position, start));
        if std::mem::replace(&mut label.is_defined, true) {
            let error = self.error_at(
                start,
                format!("redefinition of the block '{}'", self.text[start..self.last_end].escape_ascii()),
            );
            return Err(self.with_note(error, earlier as u32, "it was first defined here"));
        }
        self.ir.move_block(block, region, None);
        if self.is_at("(") {
            self.list("(", ")", |parser| {
                parser.typed_argument().and_then(|argument| parser.add_argument(block, argument))
            })?;
        }
        self.expect(":").map(|()| block)
    }

    pub(super) fn check_labels_defined(&self) -> Result {
        let missing = self.scope.labels.items(self.scope.outer_labels).find(|label| !label.is_defined);
        missing.map_or(Ok(()), |&Label { name, position, .. }| {
            Err(self.error_at(position, format!("this region has no block '{}'", name.escape_ascii())))
        })
    }

    /// Reads `%name: type`, and its location if one follows.
    pub fn typed_argument(&mut self) -> Result<EntryArgument> {
        let name = self.value_name_token()?;
        self.expect(":")?;
        let ty = self.ty()?;
        self.argument(name, ty)
    }

    /// Makes an argument of a name that was just read, and reads its location if one follows.
    pub fn argument(&mut self, name: OperandUse, ty: Type) -> Result<EntryArgument> {
        let own = PendingLocation::Known(self.file.location(self.context, name.start as usize));
        Ok(EntryArgument { name, ty, location: self.trailing_location()?.unwrap_or(own) })
    }

    fn add_argument(&mut self, block: Block, argument: EntryArgument) -> Result {
        let value = self.ir.add_argument(block, argument.ty, crate::Location::UNKNOWN);
        match argument.location {
            PendingLocation::Known(location) => self.ir.set_argument_location(value, location),
            PendingLocation::Later(alias) => self.late_locations.push(LateLocation::Argument(value, alias)),
        }
        self.define(argument.name, value, 1)
    }
}
