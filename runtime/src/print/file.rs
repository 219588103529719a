//! Printing a whole op: aliases before it, and more aliases and resources after it.

use std::io;
use std::sync::atomic::Ordering;

use super::aliases::Collector;
use super::names::ValueNames;
use super::{Plan, PrintOptions, Printer};
use crate::context::Summary;
use crate::limits::MAX_ALIAS_EXPANSION;
use crate::traits::IsolatedFromAbove;
use crate::{Ir, Op};

impl Plan {
    fn new(ir: &Ir, op: Op, options: PrintOptions) -> Self {
        // Values from outside the op keep the names that they have in the function around it.
        let outward = || std::iter::once(op).chain(op.ancestors(ir));
        let scope = outward()
            .find(|op| op.has_trait::<IsolatedFromAbove>(ir) && op.operands(ir).is_empty())
            .or(outward().last());
        let mut plan = Self { root: outward().last(), ..Self::default() };
        if !options.local_scope && op.block(ir).is_none() && (options.debug_info || ir.might_need_aliases()) {
            let mut dry_run = Printer {
                collector: Some(Collector::default()),
                threads: ir.useful_threads(),
                ..Printer::new(ir, Some(ir), options, &plan)
            };
            dry_run.op(op);
            plan.aliases = dry_run.collector.unwrap_or_default().finish(ir);
        }
        plan.names = ValueNames::new(ir, scope.unwrap_or(op), options.generic, scope == Some(op));
        plan
    }
}

impl Op {
    /// Prints the op to `out`, which needs no buffering. An op that is in no block prints as a whole file, with its
    /// aliases and resources and a final newline. Text that would explode for lack of aliases is an error.
    pub fn write(self, ir: &Ir, mut options: PrintOptions, out: &mut (dyn io::Write + Send)) -> io::Result<()> {
        let root = self.ancestors(ir).last().unwrap_or(self);
        options.generic |= options.spelling.is_some();
        options.generic = options.generic || !options.assume_verified && ir.verify(root).is_err();
        let has_aliases = !options.local_scope && self.block(ir).is_none();
        let full_size = |it: Summary| if it.has_alias { it.full_size } else { 0 };
        if !has_aliases && ir.explodes(self.spelled_items(ir, options.debug_info), full_size) {
            return Err(io::Error::other(format!(
                "with no aliases, the text would hold more than the limit of {MAX_ALIAS_EXPANSION} types and \
                 attributes; print the whole module, without local scope"
            )));
        }
        let plan = Plan::new(ir, self, options);
        // Distinct attributes and resources are numbered in the order they print.
        let is_ordered = ir.0.distinct_count.load(Ordering::Relaxed) > 0 || !ir.0.resources.is_empty();
        let threads = match is_ordered {
            true => 1,
            false if ir.has_large_data() => ir.thread_count(),
            false => ir.useful_threads(),
        };
        let mut printer = Printer { sink: Some(out), threads, ..Printer::new(ir, Some(ir), options, &plan) };
        printer.alias_definitions(false);
        printer.op(self);
        if self.block(ir).is_none() {
            printer.text("\n");
            printer.alias_definitions(true);
            printer.resource_section();
        }
        printer.flush();
        printer.failure.map_or(Ok(()), Err)
    }

    /// The op's text, or else the reason in `<<..>>`; see [`write`](Self::write).
    pub fn to_text(self, ir: &Ir, options: PrintOptions) -> String {
        let mut text = Vec::new();
        match self.write(ir, options, &mut text) {
            Ok(()) => String::from_utf8_lossy_owned(text),
            Err(refusal) => format!("<<{refusal}>>"),
        }
    }
}
