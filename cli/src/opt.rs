//! `regiolect opt`: read, verify, run passes, print.

use std::io;
use std::time::Instant;

use regiolect::pass::Pipeline;
use regiolect::{Context, Diagnostic, Ir, Message, Place, PrintOptions, Source, Spelling};

use crate::arguments::{OptOptions, SPLIT_MARKER, Verification};
use crate::console::{Console, Failure, Sink};
use crate::expected::{self, Seen, Severity};
use crate::passes::{self, Watcher};
use crate::timing::Timing;
use crate::{definitions, leftovers, list, report, split};

struct Job<'a> {
    options: &'a OptOptions,
    pipeline: Pipeline,
    spelling: Option<&'static dyn Spelling>,
    timing: Timing,
}

pub(crate) fn run(options: &OptOptions, console: &mut Console) -> Result<(), Failure> {
    let mut job = Job { options, pipeline: passes::pipeline(options)?, spelling: None, timing: Timing::start() };
    let mut ir = Ir::new(&Context::new());
    ir.allow_unregistered_dialects(options.allow_unregistered_dialect);
    ir.allow_threads(!options.mlir_disable_threading);
    definitions::load(&options.files, &ir, console)?;
    job.spelling = definitions::spelling(&options.print_for_irdl, &ir)?;
    if options.show_dialects {
        return list::dialects(&ir, console);
    }
    let (name, text) = job.timing.measure("Input", || console.read(&options.input))?;
    let ends_process = console.is_process();
    let outcome = console.write(options.output.as_deref(), |output, errors| {
        let source = Source::shared(&name, &text);
        let pieces = match options.split_input_file.as_deref() {
            Some(marker) => split::split(source, if marker.is_empty() { SPLIT_MARKER } else { marker }),
            None => vec![source],
        };
        let mut is_all_well = true;
        for (index, &piece) in pieces.iter().enumerate() {
            if index > 0 {
                output.write_all(format!("{SPLIT_MARKER}\n").as_bytes())?;
                ir = Ir::new(&ir);
            }
            is_all_well &= job.process(&mut ir, piece, output, errors)?;
        }
        leftovers::discard(ir, text, ends_process);
        Ok(is_all_well)
    });
    if options.mlir_timing {
        console.complain(&job.timing.to_string());
    }
    outcome
}

impl Job<'_> {
    /// Returns whether all went as it should.
    fn process(&mut self, ir: &mut Ir, source: Source, output: Sink, errors: Sink) -> io::Result<bool> {
        let options = self.options;
        let parsed = self.timing.measure("Parser", || ir.parse(source)).and_then(|module| {
            let mut watcher =
                Watcher { options, timing: &mut self.timing, errors: &mut *errors, started: Instant::now() };
            self.pipeline.run_observed(ir, *module, &mut watcher).map(|()| module)
        });
        let complaints = match options.verify_diagnostics {
            Some(verification) => mismatches(source, parsed.as_ref().err(), verification),
            None => parsed.as_ref().err().cloned().into_iter().collect(),
        };
        for complaint in &complaints {
            _ = errors.write_all(report::render(complaint, source).as_bytes());
        }
        if let Ok(module) = parsed {
            let print = PrintOptions { spelling: self.spelling, ..options.printing() };
            self.timing.measure("Output", || module.write(ir, print, output))?;
            // mlir-opt ends with an empty line, but not in local scope.
            output.write_all(if print.local_scope { b"" } else { b"\n" })?;
        }
        Ok(complaints.is_empty())
    }
}

/// Where the `expected-error` comments and what happened disagree. Advice without a place needs no comment.
fn mismatches(source: Source, error: Option<&Diagnostic>, verification: Verification) -> Vec<Diagnostic> {
    let see = |severity, message: &Message| {
        let place = message.place.as_ref().filter(|place| place.file == source.name);
        Seen {
            severity,
            line: place.map(|it| it.line),
            column: place.map_or(0, |it| it.column),
            message: message.text.clone(),
        }
    };
    let notes = error.into_iter().flat_map(Diagnostic::notes).filter(|note| note.place.is_some());
    let errors = error.map(|error| see(Severity::Error, error.error()));
    let seen: Vec<_> = errors.into_iter().chain(notes.map(|note| see(Severity::Note, note))).collect();
    let found = expected::check(&source, &seen, verification == Verification::OnlyExpected).into_iter();
    let place = |line, column| (line > 0).then(|| Place { file: source.name.into(), line, column });
    found.map(|mismatch| Diagnostic::new(mismatch.message).at(place(mismatch.line, mismatch.column))).collect()
}
