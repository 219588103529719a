//! Whole texts: the top level of a file, and the library's entry points.

use super::Parser;
use crate::builtin::Module;
use crate::define::Registered;
use crate::limits::MAX_ALIAS_EXPANSION;
use crate::{Attribute, Context, Diagnostic, Ir, Location, NewOp, OpHandle, Result, Source, Type};

impl Parser<'_> {
    fn module(&mut self) -> Result<Module> {
        self.ir.postpone_use_lists();
        let body = self.ir.new_region();
        let block = self.ir.append_block(body, &[]);
        self.definitions()?;
        self.with_threads_ahead(|parser| {
            while parser.at < parser.text.len() {
                parser.operation_or_run(block)?;
                parser.definitions()?;
            }
            Ok(())
        })?;
        self.settle_number();
        self.check_labels_defined()?;
        self.check_all_defined()?;
        self.resolve_late_locations()?;
        let only = block.first_op(self.ir).filter(|&first| block.last_op(self.ir) == Some(first));
        if let Some(module) = only.and_then(|op| op.cast::<Module>(self.ir)) {
            self.ir.detach(*module);
            return Ok(module);
        }
        let (line, column) = if self.file.start == (1, 1) { (0, 0) } else { self.file.start };
        let (kind, location) =
            (self.ir.kind_of(Module::def())?, Location::file(self.context, self.file.name, line, column));
        self.ir.create(NewOp { location, regions: &[body], ..NewOp::of(kind) }).map(Module::wrap)
    }

    /// Reads the aliases and resources that come next.
    fn definitions(&mut self) -> Result {
        loop {
            match self.peek() {
                b'#' | b'!' => self.alias_definition()?,
                b'{' if self.is_at("{-#") => self.resource_section()?,
                _ => return Ok(()),
            }
        }
    }

    fn check_expansion(&self, module: Module) -> Result {
        if self.has_large_alias && self.context.explodes(module.spelled_items(self.ir, false), |it| it.size) {
            let limit = format!("the limit of {MAX_ALIAS_EXPANSION} types and attributes");
            return Err(self.error_at(0, format!("the uses of aliases in this text expand to more than {limit}")));
        }
        Ok(())
    }

    /// Points a verifier's error at the text, where the op has a location of its own that may be anywhere.
    fn point_at_text(&self, mut error: Diagnostic) -> Diagnostic {
        let Some(&(_, offset)) = self.op_offsets.iter().find(|(op, _)| Some(*op) == error.op()) else { return error };
        error.relocate(self.file.place(self.context, offset as usize));
        error
    }
}

impl Ir {
    /// Reads and verifies MLIR text. Unless the text is one module, its ops are put in a new one.
    ///
    /// ```
    /// # use regiolect::prelude::*;
    /// let mut ir = Ir::new(&Context::new());
    /// let module = ir.parse("module @empty {}")?;
    /// assert_eq!(module.sym_name(&ir), Some("empty"));
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn parse<'s>(&mut self, source: impl Into<Source<'s>>) -> Result<Module> {
        self.read(source.into(), true)
    }

    /// Reads MLIR text without verifying it. Accessors can panic on an op that does not verify.
    pub fn parse_unverified<'s>(&mut self, source: impl Into<Source<'s>>) -> Result<Module> {
        self.read(source.into(), false)
    }

    fn read(&mut self, source: Source, verifies: bool) -> Result<Module> {
        let context = Context::clone(self);
        let mut parser = Parser::new(&context, self, source)?;
        let module = parser.module()?;
        parser.scope = Default::default();
        parser.check_expansion(module)?;
        if verifies {
            parser.ir.verify(module).map_err(|error| parser.point_at_text(error))?;
        }
        Ok(module)
    }
}

impl Context {
    fn parse_whole<T>(&self, text: &str, read: fn(&mut Parser) -> Result<T>) -> Result<T> {
        let mut ir = Ir::new(self);
        let mut parser = Parser::new(self, &mut ir, text.into())?;
        let parsed = read(&mut parser)?;
        if parser.at < parser.text.len() { Err(parser.expected("the end of the text")) } else { Ok(parsed) }
    }

    /// Whatever looks like a reference to a symbol in `text`, which need not be MLIR.
    pub(crate) fn symbols_mentioned(&self, text: &[u8]) -> Vec<Attribute> {
        let Some(first) = memchr::memchr(b'@', text) else { return Vec::new() };
        let (text, mut ir) = (&text[first..], Ir::new(self));
        let Ok(mut parser) = Parser::new(self, &mut ir, text.into()) else { return Vec::new() };
        let read = |at: usize| {
            let is_read_already = at < parser.last_end && text[..at].trim_ascii_end().ends_with(b"::");
            if is_read_already {
                return None;
            }
            parser.advance_to(at);
            parser.attribute().ok()
        };
        memchr::memchr_iter(b'@', text).filter_map(read).collect()
    }

    /// The type that `text` spells: `tensor<4xf32>`.
    pub fn parse_type(&self, text: &str) -> Result<Type> {
        self.parse_whole(text, |parser| parser.ty())
    }

    /// The attribute that `text` spells: `dense<0.0> : tensor<4xf32>`.
    pub fn parse_attribute(&self, text: &str) -> Result<Attribute> {
        self.parse_whole(text, |parser| parser.attribute())
    }
}
