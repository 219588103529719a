//! Prints MLIR text, byte for byte as mlir-opt does.

mod aliases;
mod attributes;
mod dialect;
mod display;
mod elements;
mod file;
mod format;
mod forms;
mod memo;
mod names;
mod ops;
mod put;
mod regions;
mod resources;
mod slots;
mod spelling;
mod template;
mod threads;
mod types;

use std::fmt::NumBuffer;
use std::{fmt, io};

pub use names::NameHints;
use put::Put;
use rustc_hash::FxHashMap;
pub use spelling::Spelling;

use crate::limits::descend;
use crate::link::OpInfo;
use crate::{Context, Int, Ir, Op, SharedText};

/// How to print. The default is mlir-opt's.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    /// Print every op in generic form.
    pub generic: bool,
    /// Print the location of each op and block argument.
    pub debug_info: bool,
    /// Print types and attributes in place, with no aliases.
    pub local_scope: bool,
    /// Skip verifying before printing. Otherwise IR that does not verify prints in generic form, which is always safe.
    pub assume_verified: bool,
    /// Print every op in generic form, and what this knows in its own way. The text is for another tool to read.
    pub spelling: Option<&'static dyn Spelling>,
}

/// What is settled before any text is printed.
#[derive(Default)]
struct Plan {
    names: names::ValueNames,
    aliases: aliases::Aliases,
    /// The outermost op around what is printed.
    root: Option<Op>,
    /// Whether an op in `root` keeps `i1` data out of hex; found out when there is such data.
    lists_booleans: std::sync::OnceLock<bool>,
}

/// Text is handed on in pieces of about this size.
const PIECE_SIZE: usize = 128 << 10;

/// Prints MLIR text. Hand-written syntax gets one.
///
/// A hook runs twice, first to find the aliases, so it must not depend on how often it has run.
pub struct Printer<'a> {
    context: &'a Context,
    ir: Option<&'a Ir>,
    options: PrintOptions,
    plan: &'a Plan,
    names: names::Naming<'a>,
    /// Present in the first run, whose text is thrown away.
    collector: Option<aliases::Collector>,

    out: Vec<u8>,
    /// Long texts, each with its position in `out`.
    insertions: Vec<(usize, SharedText)>,
    sink: Option<&'a mut (dyn io::Write + Send)>,
    failure: Option<io::Error>,
    /// While this is above 0, positions in `out` are in use and nothing is handed on.
    pins: u32,
    depth: u32,
    indent: usize,
    threads: usize,

    /// The op whose custom form is being printed.
    current: Option<(Op, &'a OpInfo)>,
    default_dialect: &'static str,
    memo: memo::Memo,
    templates: template::Templates,
    forms: Option<Box<forms::Forms>>,
    distinct: FxHashMap<u64, usize>,
    resources: resources::UsedResources,
}

impl<'a> Printer<'a> {
    fn new(context: &'a Context, ir: Option<&'a Ir>, options: PrintOptions, plan: &'a Plan) -> Self {
        Self {
            context,
            ir,
            options,
            plan,
            names: names::Naming::new(&plan.names),
            collector: None,
            out: Vec::new(),
            insertions: Vec::new(),
            sink: None,
            failure: None,
            pins: 0,
            depth: 0,
            indent: 0,
            threads: 1,
            current: None,
            default_dialect: "builtin",
            memo: memo::Memo::default(),
            templates: template::Templates::default(),
            forms: None,
            distinct: FxHashMap::default(),
            resources: resources::UsedResources::default(),
        }
    }

    /// The context of what is being printed.
    pub fn context(&self) -> &'a Context {
        self.context
    }

    /// The IR that is being printed.
    ///
    /// # Panics
    /// If only a type or an attribute is.
    #[inline]
    pub fn ir(&self) -> &'a Ir {
        self.templates.is_spoiled.set(true);
        self.local_ir()
    }

    /// As [`ir`](Self::ir), for syntax that looks only at the op's types and attributes, and at what is in its regions.
    /// The printer can then repeat the text for an op that is alike in those.
    #[inline]
    pub fn local_ir(&self) -> &'a Ir {
        self.ir.expect("only the syntax of an op can look at the IR")
    }

    /// Prints `text` as it is.
    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    /// Lets `write!(printer, ..)` print, with no result to handle.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        _ = io::Write::write_fmt(&mut self.out, arguments);
    }

    /// Prints an integer.
    #[inline]
    pub fn integer(&mut self, value: impl Into<Int>) {
        self.int(&value.into());
    }

    #[inline]
    fn int(&mut self, value: &Int) {
        match value.to_i64() {
            Some(small) => self.text(small.format_into(&mut NumBuffer::new())),
            None => write!(self, "{value}"),
        }
    }

    /// Prints each item with `print`, with `, ` between them.
    #[inline]
    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        let mut is_first = true;
        for item in items {
            if !std::mem::take(&mut is_first) {
                self.text(", ");
            }
            print(self, item);
        }
    }

    /// Prints `open`, the items with `, ` between them, and `close`.
    #[inline]
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        items: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T),
    ) {
        self.text(open);
        self.separated(items, print);
        self.text(close);
    }

    /// Prints `bytes` in quotes, escaped.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
        let mut rest = bytes.as_ref();
        self.out.push(b'"');
        while let Some(special) = rest.iter().position(|&byte| !is_plain(byte)) {
            self.out.extend_from_slice(&rest[..special]);
            match rest[special] {
                b'\\' => self.text("\\\\"),
                byte => write!(self, "\\{byte:02X}"),
            }
            rest = &rest[special + 1..];
        }
        self.out.extend_from_slice(rest);
        self.out.push(b'"');
    }

    /// Prints `name` as a keyword if it can be one, or else in quotes.
    pub fn keyword_or_string(&mut self, name: impl AsRef<[u8]>) {
        match name.as_ref() {
            keyword if regiolect_model::is_bare_identifier(keyword) => self.out.extend_from_slice(keyword),
            other => self.string(other),
        }
    }

    /// Prints `@name`.
    pub fn symbol_name(&mut self, name: impl AsRef<[u8]>) {
        self.text("@");
        self.keyword_or_string(name);
    }

    /// Starts a new line at the current indentation.
    #[inline]
    pub fn newline(&mut self) {
        self.out.put_newline(self.indent);
    }

    /// Runs `print` with new lines indented one level more.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) {
        self.indent += 2;
        print(self);
        self.indent -= 2;
    }

    /// Prints one level further in.
    #[inline]
    fn nested(&mut self, print: impl FnOnce(&mut Self) + Send) {
        self.depth += 1;
        descend(self.depth, || print(self));
        self.depth -= 1;
    }

    /// How much text is kept before it is handed on.
    #[inline]
    fn flushes_at(&self) -> usize {
        if self.pins == 0 && (self.sink.is_some() || self.collector.is_some()) { PIECE_SIZE } else { usize::MAX }
    }

    #[inline]
    fn flush_if_full(&mut self) {
        if self.out.len() >= self.flushes_at() {
            self.flush();
        }
    }

    /// Prints `text`, without copying it if it is going to be handed on.
    fn shared_text(&mut self, text: &SharedText) {
        if self.pins > 0 || self.ir.is_none() {
            return self.out.extend_from_slice(text.as_ref());
        }
        self.insertions.push((self.out.len(), text.clone()));
    }

    fn flush(&mut self) {
        if let Some(sink) = self.sink.as_mut().filter(|_| self.failure.is_none()) {
            let write_up_to = |start, &(end, ref text): &(usize, SharedText)| {
                sink.write_all(&self.out[start..end]).and_then(|()| sink.write_all(text.as_ref())).map(|()| end)
            };
            let rest = self.insertions.iter().try_fold(0, write_up_to);
            self.failure = rest.and_then(|start| sink.write_all(&self.out[start..])).err();
        }
        if self.sink.is_some() || self.collector.is_some() {
            self.out.clear();
            self.insertions.clear();
        }
    }
}
