//! Ops, in generic and in custom form.

use super::locations::LateLocation;
use super::{Parser, PendingLocation};
use crate::build::FieldDraft;
use crate::define::FieldKind;
use crate::link::{OnlyNumber, OpInfo};
use crate::{Attribute, Block, Diagnostic, Op, OperandUse, Result, counted};

/// `%name` or `%name:2` before an op.
#[derive(Clone, Copy)]
pub(super) struct ResultName {
    name: OperandUse,
    count: u32,
}

impl<'a> Parser<'a> {
    /// Reads one op and puts it at the end of `block`.
    #[inline(always)]
    pub(super) fn operation(&mut self, block: Block) -> Result {
        crate::prefetch(self.text, self.at + 1024);
        let (first_name, only_name) = (self.result_names.len(), self.only_result_name());
        if only_name.is_none() && self.is_at("%") {
            self.result_names()?;
        }
        let start = self.at;
        let op = match self.by_template(block) {
            Ok(op) => op,
            Err(end) => self.op_in_full(block, end)?,
        };
        if self.peek() == b'l' {
            self.op_location(op, start)?;
        }
        let results = op.results(self.ir);
        match only_name.zip(results.get(0)) {
            Some((name, result)) if results.len() == 1 => self.define(name, result, 1),
            _ => {
                self.result_names.extend(only_name.map(|name| ResultName { name, count: 1 }));
                self.name_results(op, first_name)
            }
        }
    }

    /// Reads an op that no template gives, and makes one of it if it ends at `end`.
    #[inline(never)]
    fn op_in_full(&mut self, block: Block, end: Option<usize>) -> Result<Op> {
        self.settle_number();
        self.templates.end.set(end);
        let op = if self.peek() == b'"' { self.generic_op(self.at) } else { self.custom_op(self.at) }?;
        if self.templates.end.take() == Some(self.last_end) {
            self.remember(op);
        }
        self.ir.link(op, block, None);
        Ok(op)
    }

    #[inline(never)]
    fn op_location(&mut self, op: Op, start: usize) -> Result {
        match self.trailing_location()? {
            Some(PendingLocation::Known(location)) => self.ir.set_location(op, location),
            Some(PendingLocation::Later(alias)) => self.late_locations.push(LateLocation::Op(op, alias)),
            None => return Ok(()),
        }
        self.op_offsets.push((op, start as u32));
        Ok(())
    }

    /// Reads `%name = `, if it is spaced just so and the op's name follows.
    #[inline(always)]
    fn only_result_name(&mut self) -> Option<OperandUse> {
        let (start, end) = (self.at, (self.peek() == b'%').then(|| self.prefixed_end(self.at))?);
        let Some([b' ', b'=', b' ', b'"' | b'a'..=b'z']) = self.text.get(end..end + 4).filter(|_| end > start + 1)
        else {
            return None;
        };
        (self.last_end, self.at) = (end + 2, end + 3);
        Some(OperandUse { start: start as u32, len: (end - start) as u32, number: 0 })
    }

    #[inline(never)]
    fn result_names(&mut self) -> Result {
        self.separated(Self::result_name).and_then(|_| self.expect("="))
    }

    fn result_name(&mut self) -> Result {
        let name = self.value_name_token()?;
        let count = if self.eat(":") { self.integer()? } else { 1 };
        if count == 0 {
            return Err(self.error_at(name.start as usize, "a name must stand for at least one result"));
        }
        self.result_names.push(ResultName { name, count });
        Ok(())
    }

    #[inline(never)]
    fn name_results(&mut self, op: Op, first_name: usize) -> Result {
        let (names, results) = (&self.result_names[first_name..], op.results(self.ir));
        let named: usize = names.iter().map(|name| name.count as usize).sum();
        if let Some(first) = names.first().filter(|_| named != results.len()) {
            let problem = format!(
                "'{}' has {} here, but the text names {named}",
                op.name(self.ir),
                counted(results.len(), "result")
            );
            return Err(self.error_at(first.name.start as usize, problem));
        }
        let mut next = 0;
        for index in first_name..self.result_names.len() {
            let ResultName { name, count } = self.result_names[index];
            results.get(next).map_or(Ok(()), |first| self.define(name, first, count))?;
            next += count as usize;
        }
        self.result_names.truncate(first_name);
        Ok(())
    }

    fn kind_named(&self, name: &[u8], start: usize) -> Result<&'a OpInfo> {
        self.context.op_kind(name).map(|kind| kind.info(self.context)).map_err(|error| self.place(start, error))
    }

    /// Makes `error` one of the op whose name is at `start`, unless it has a place of its own.
    #[cold]
    fn op_error(&self, info: &OpInfo, start: usize, error: Diagnostic) -> Diagnostic {
        if error.error().place.is_some() {
            return error;
        }
        self.place(start, error.prefixed(format_args!("'{}' op ", info.text)))
    }

    #[inline(never)]
    fn generic_op(&mut self, start: usize) -> Result<Op> {
        let name = self.string()?;
        let spelling = &self.text[start..self.last_end];
        let info = match self.kinds.get(spelling) {
            Some(&info) => info,
            None => self.kind_named(&name, start).inspect(|info| _ = self.kinds.insert(spelling, info))?,
        };
        // Its regions are read while the draft is out, so they use the next one.
        let mut draft = self.spare_drafts.pop().unwrap_or_default();
        draft.reset(info);
        let read = self.generic_parts(info, &mut draft).map_err(|error| self.op_error(info, start, error));
        let op = draft.push(self.ir, info, self.file.location(self.context, start), read?);
        self.spare_drafts.push(draft);
        Ok(op)
    }

    /// Fills the flat lists of `draft`, and returns the discardable attributes.
    fn generic_parts(&mut self, info: &OpInfo, draft: &mut crate::build::Draft) -> Result<Attribute> {
        draft.uses.clear();
        draft.operand_types.clear();
        self.list("(", ")", |parser| parser.operand().map(|operand| draft.uses.push(operand)))?;
        if self.is_at("[") {
            draft.successors = self.enclosed("[", "]", |parser| parser.separated(Self::successor))?;
        }
        if self.is_at("<") {
            let properties = self.enclosed("<", ">", Self::attribute)?;
            info.store_properties(self.context, properties, &mut draft.slots)?;
        }
        if self.is_at("(") {
            draft.regions = self.enclosed("(", ")", |parser| parser.separated(|parser| parser.region_with(&[])))?;
        }
        if self.is_at("{") {
            self.entries(|entry| draft.attributes.push(entry))?;
        }
        self.expect(":")?;
        let types_start = self.at;
        self.signature_into(&mut draft.operand_types, &mut draft.result_types)?;
        if draft.uses.len() != draft.operand_types.len() {
            let (operands, types) = (counted(draft.uses.len(), "operand"), draft.operand_types.len());
            return Err(self.error_at(types_start, format!("the op has {operands}, but its type lists {types}")));
        }
        for (&operand, &ty) in draft.uses.iter().zip(&draft.operand_types) {
            draft.operands.push(self.resolve(operand, ty)?);
        }
        draft.take_attributes(self.context, info)
    }

    #[inline]
    fn custom_kind(&mut self, name: &'a [u8], start: usize) -> Result<&'a OpInfo> {
        // A name without a dot means different ops in different places.
        let is_right_dialect = |info: &&OpInfo| {
            info.text.len() == name.len() || info.def.is_some_and(|it| it.dialect.name == self.default_dialect)
        };
        match self.kinds.get(name).copied().filter(is_right_dialect) {
            Some(info) => Ok(info),
            None => self.find_custom_kind(name, start).inspect(|info| _ = self.kinds.insert(name, info)),
        }
    }

    fn find_custom_kind(&self, name: &[u8], start: usize) -> Result<&'a OpInfo> {
        let name = String::from_utf8_lossy(name);
        let (dialect, mnemonic) = name.split_once('.').unwrap_or((self.default_dialect, &name));
        let Some(loaded) = self.context.dialect_named(dialect).map_err(|error| self.place(start, error))? else {
            return Err(self.place(start, self.unknown_custom_op(&name, dialect)));
        };
        if !name.contains('.') && loaded.op(mnemonic).is_none() {
            return Err(self.error_at(
                start,
                format!("unknown op '{name}', and there is no '{dialect}.{name}'; write its dialect before it"),
            ));
        }
        let info = self.kind_named(format!("{dialect}.{mnemonic}").as_bytes(), start)?;
        if info.program.is_none() && info.def.is_none_or(|def| def.hooks.syntax.is_none()) {
            return Err(self.error_at(
                start,
                format!("'{0}' has no custom form; write it as `\"{0}\"(..) : (..) -> ..`", info.text),
            ));
        }
        Ok(info)
    }

    fn unknown_custom_op(&self, name: &str, dialect: &str) -> Diagnostic {
        if dialect.is_empty() {
            return Diagnostic::new(format!("unknown op '{name}'; write its dialect before it"));
        }
        let message = format!(
            "'{name}' is in custom form, which only its own dialect '{dialect}' could read; produce generic form with \
             the tool that knows it, as in `mlir-opt --mlir-print-op-generic`, and pass --allow-unregistered-dialect here"
        );
        self.context.unknown_dialect(dialect, message)
    }

    #[inline(never)]
    fn custom_op(&mut self, start: usize) -> Result<Op> {
        let name = self.peek_identifier();
        if name.is_empty() {
            // The previous op is complete, so the fault is here even at the start of a line.
            self.last_end = if self.at < self.text.len() { self.at } else { self.last_end };
            return Err(self.expected("an op"));
        }
        let info = self.custom_kind(name, start)?;
        self.advance(name.len());
        if let Some(OnlyNumber { ty }) = info.only_number
            && let Some(op) = self.number_op(info, ty, start).map_err(|error| self.op_error(info, start, error))?
        {
            return Ok(op);
        }
        self.info = Some(info);
        self.draft.reset(info);
        let op = self.custom_parts(info, start).map_err(|error| self.op_error(info, start, error));
        self.info = None;
        op.inspect(|&op| _ = info.only_number.and_then(|_| self.note_number_op(op, info)))
    }

    #[inline]
    fn custom_parts(&mut self, info: &'a OpInfo, start: usize) -> Result<Op> {
        let Some(def) = info.def else { return Err(self.expected("an op")) };
        match (&info.program, def.hooks.syntax) {
            (Some(program), _) => self.run_program(info, program)?,
            (None, hooks) => hooks.map_or(Ok(()), |hooks| (hooks.parse)(self))?,
        }
        let attributes = self.draft.take_attributes(self.context, info)?;
        self.draft.infer_types(self.context, info, def)?;
        for &index in &info.layout.group(FieldKind::Operand).fields {
            let field = self.draft.field(index);
            let (uses, types) = (field.uses.len(), field.types.len());
            if uses != types {
                let (name, uses, types) =
                    (def.fields[usize::from(index)].name, counted(uses, "operand"), counted(types, "type"));
                crate::bail!("has {uses} for `{name}`, but {types}");
            }
            for position in 0..uses {
                let field = self.draft.field(index);
                let (operand, ty) = (field.uses[position], field.types[position]);
                let value = self.resolve(operand, ty)?;
                self.draft.field(index).values.push(value);
            }
        }
        // The hook might look at what defines an operand.
        let has_inputs = |field: &FieldDraft| !field.values.is_empty() || !field.regions.is_empty();
        if self.draft.needs_hook(info, def) && self.draft.fields[..def.fields.len()].iter().any(has_inputs) {
            self.templates.end.set(None);
            if self.has_stand_ins() {
                self.only_in_order()?;
            }
        }
        let op = self.draft.create(self.ir, info, def, self.file.location(self.context, start), attributes)?;
        if !self.draft.regions.is_empty() {
            self.ir.add_implicit_terminators(op)?;
        }
        Ok(op)
    }
}
