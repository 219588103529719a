//! The passes that a command line asks for, and watching them run.

use std::time::Instant;

use regiolect::pass::{Observer, PassDef, Pipeline};
use regiolect::{Ir, Op, PrintOptions, Result};

use crate::arguments::OptOptions;
use crate::console::Sink;
use crate::timing::Timing;

pub(crate) fn pipeline(options: &OptOptions) -> Result<Pipeline> {
    match &options.pass_pipeline {
        Some(text) => Pipeline::parse(text),
        None => {
            options.passes.iter().try_fold(Pipeline::new(), |so_far, (name, options)| so_far.then_named(name, options))
        }
    }
}

/// Times each pass, and prints the IR around it if asked to.
pub(crate) struct Watcher<'a> {
    pub options: &'a OptOptions,
    pub timing: &'a mut Timing,
    pub errors: Sink<'a>,
    pub started: Instant,
}

impl Watcher<'_> {
    /// The heading is mlir-opt's, so that tools that cut up its dumps can cut up these.
    fn dump(&mut self, when: &str, pass: &PassDef, ir: &Ir, ops: &[Op]) {
        for op in ops {
            _ = writeln!(self.errors, "// -----// IR Dump {when} {} ({}) //----- //", pass.title, pass.name);
            _ = op.write(ir, self.options.printing(), self.errors);
            _ = self.errors.write_all(if op.block(ir).is_some() { b"\n\n" } else { b"\n" });
        }
    }
}

impl Observer for Watcher<'_> {
    fn before(&mut self, pass: &'static PassDef, ir: &Ir, ops: &[Op]) {
        if self.options.mlir_print_ir_before_all {
            self.dump("Before", pass, ir, ops);
        }
        self.started = Instant::now();
    }

    fn after(&mut self, pass: &'static PassDef, ir: &Ir, ops: &[Op]) {
        self.timing.add(pass.title, self.started.elapsed());
        if self.options.mlir_print_ir_after_all {
            self.dump("After", pass, ir, ops);
        }
    }
}

impl OptOptions {
    /// For IR that is known to verify.
    pub(crate) fn printing(&self) -> PrintOptions {
        PrintOptions {
            generic: self.mlir_print_op_generic,
            debug_info: self.mlir_print_debuginfo,
            local_scope: self.mlir_print_local_scope,
            assume_verified: true,
            spelling: None,
        }
    }
}
