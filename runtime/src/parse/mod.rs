//! Reads MLIR text. There is no token stream: each rule looks at the bytes, which keeps `4x8xf32` simple and all fast.

mod affine;
mod ahead;
mod aliases;
mod attributes;
mod dialect;
mod elements;
mod file;
mod format;
mod locations;
mod lookahead;
mod memo;
mod number_ops;
mod numbers;
mod opaque;
mod ops;
mod parameters;
mod regions;
mod resources;
mod scanner;
mod scope;
mod slots;
mod template;
mod types;

use std::sync::Arc;

pub(crate) use locations::PendingLocation;
use rustc_hash::FxHashMap;

use crate::build::Draft;
use crate::context::SourceFile;
use crate::limits::{MAX_NESTING, MAX_SOURCE_SIZE, descend};
use crate::link::OpInfo;
use crate::{Attribute, Context, Diagnostic, Ir, Name, Op, Place, ResourceHandle, Result, Source, ensure};

/// Reads MLIR text. Hand-written syntax gets one, standing at the first token that it should read.
///
/// A method that reads something optional reads nothing when it returns `None` or `false`.
pub struct Parser<'a> {
    context: &'a Context,
    ir: &'a mut Ir,
    text: &'a [u8],
    file: Arc<SourceFile>,
    /// The start of the next token.
    at: usize,
    /// The end of the last one.
    last_end: usize,
    depth: u32,

    /// The op whose custom form is being read.
    info: Option<&'a OpInfo>,
    draft: Box<Draft>,
    #[allow(clippy::vec_box)]
    spare_drafts: Vec<Box<Draft>>,
    default_dialect: &'static str,
    scope: scope::Scope<'a>,
    result_names: Vec<ops::ResultName>,

    aliases: aliases::Aliases<'a>,
    has_large_alias: bool,
    /// Whether an attribute inside the text of an unknown dialect is being read.
    is_in_reference: bool,
    wide_data: std::cell::Cell<usize>,
    distinct: FxHashMap<u64, Attribute>,
    resources: FxHashMap<Name, ResourceHandle>,
    late_locations: Vec<locations::LateLocation>,
    /// Where in the text each op with a location of its own stands.
    op_offsets: Vec<(Op, u32)>,

    kinds: FxHashMap<&'a [u8], &'a OpInfo>,
    memo: memo::Memo<'a>,
    templates: Box<template::Templates>,
    number_ops: number_ops::NumberOps,
    ahead: ahead::Ahead,
}

impl<'a> Parser<'a> {
    fn new(context: &'a Context, ir: &'a mut Ir, source: Source<'a>) -> Result<Self> {
        let source @ Source { text, .. } = source.without_byte_order_mark();
        ensure!(text.len() <= MAX_SOURCE_SIZE, "'{}' is larger than the limit of 4 GiB", source.name);
        let file = context.0.sources.add(context, source);
        let mut parser = Self::in_file(context, ir, text, file);
        parser.check_encoding()?;
        parser.advance(0);
        Ok(parser)
    }

    fn in_file(context: &'a Context, ir: &'a mut Ir, text: &'a [u8], file: Arc<SourceFile>) -> Self {
        Self {
            context,
            ir,
            text,
            file,
            at: 0,
            last_end: 0,
            depth: 0,
            info: None,
            draft: Box::default(),
            spare_drafts: Vec::new(),
            default_dialect: "builtin",
            scope: scope::Scope::default(),
            result_names: Vec::new(),
            aliases: aliases::Aliases::default(),
            has_large_alias: false,
            is_in_reference: false,
            wide_data: 0.into(),
            distinct: FxHashMap::default(),
            resources: FxHashMap::default(),
            late_locations: Vec::new(),
            op_offsets: Vec::new(),
            kinds: FxHashMap::default(),
            memo: memo::Memo::default(),
            templates: Box::default(),
            number_ops: number_ops::NumberOps::default(),
            ahead: ahead::Ahead::default(),
        }
    }

    fn check_encoding(&self) -> Result {
        match self.text {
            [b'M', b'L', 0xEF, b'R', ..] => {
                Err(self.error("this is MLIR bytecode; convert it to text with `mlir-opt`"))
            }
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
                Err(self.error("this file is in UTF-16; save it as UTF-8"))
            }
            _ => Ok(()),
        }
    }

    /// The context that types and attributes go to.
    pub fn context(&self) -> &'a Context {
        self.context
    }

    /// The offset of the next token, for [`error_at`](Self::error_at).
    pub fn position(&self) -> usize {
        self.at
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.error_at(self.at, message)
    }

    /// An error at an earlier [position](Self::position).
    #[cold]
    pub fn error_at(&self, position: usize, message: impl Into<String>) -> Diagnostic {
        self.place(position, Diagnostic::new(message))
    }

    /// Gives `error` a place, unless it has one.
    #[cold]
    pub fn place(&self, position: usize, error: Diagnostic) -> Diagnostic {
        error.at(self.place_of(position))
    }

    /// Nobody sees the errors of reading ahead, so those need not make the context find the lines of the text.
    fn place_of(&self, position: usize) -> Option<Place> {
        (!self.ahead.is_guessing).then(|| self.file.place(self.context, position))
    }

    /// Reads one level further in.
    #[inline]
    fn nested<T: Send>(&mut self, read: impl FnOnce(&mut Self) -> Result<T> + Send) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(self.error(format!("this is nested deeper than the limit of {MAX_NESTING} levels")));
        }
        if self.depth == ahead::DEEPEST_RUN {
            self.only_in_order()?;
        }
        self.depth += 1;
        let outcome = descend(self.depth, || read(self));
        self.depth -= 1;
        outcome
    }
}
