//! `regiolect stats` and `regiolect split`.

mod folder;
mod progress;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use folder::Folder;
use progress::Progress;
use regiolect::builtin::Module;
use regiolect::extract::Extractor;
use regiolect::{Context, Ir, PrintOptions, Result, Source};
use regiolect_analysis::{Classifiers, Manifest, Split, SplitOptions, Stats, Strategy};

use crate::arguments::DefinitionFiles;
use crate::console::{Console, Failure};
use crate::{definitions, report};

#[derive(Args)]
struct Program {
    /// The file to read; `-` is standard input.
    #[arg(value_name = "FILE")]
    input: PathBuf,
    /// Pass through ops, types and attributes of unknown dialects. Their costs are unknown.
    #[arg(long)]
    allow_unregistered_dialect: bool,
    #[command(flatten)]
    files: DefinitionFiles,
}

#[derive(Args)]
pub(crate) struct StatsArguments {
    #[command(flatten)]
    program: Program,
    /// Print JSON, in which what is unknown is `null`.
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub(crate) struct SplitArguments {
    #[command(flatten)]
    program: Program,
    /// The folder for the parts, `manifest.json` and `graph.dot`. They replace those of an older run, and nothing else.
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Which ops share a part.
    #[arg(long, default_value = "linear")]
    strategy: StrategyName,
    /// The most ops in a part. A call counts as the ops of its function, and an op with regions as one.
    #[arg(long, value_name = "N")]
    max_ops: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum StrategyName {
    /// The ops between two that communicate, in the order of the text.
    Linear,
    /// Ops that wait for the same communication, and that the same communication waits for.
    Dataflow,
}

impl Program {
    /// Reads and verifies it, and hands it to `work`.
    fn with<T>(&self, console: &mut Console, work: impl FnOnce(&mut Ir, Module) -> Result<T>) -> Result<T, Failure> {
        let mut ir = Ir::new(&Context::new());
        ir.allow_unregistered_dialects(self.allow_unregistered_dialect);
        definitions::load(&self.files, &ir, console)?;
        let (name, text) = console.read(&self.input)?;
        let source = Source::shared(&name, &text);
        let outcome = ir.parse(source).and_then(|module| work(&mut ir, module));
        let outcome = outcome.map_err(|error| report::failure(&error, source));
        crate::leftovers::discard(ir, text, console.is_process());
        outcome
    }
}

pub(crate) fn stats(arguments: &StatsArguments, console: &mut Console) -> Result<(), Failure> {
    let progress = Progress::start(console, "reading");
    let stats = arguments.program.with(console, |ir, module| Stats::new(ir, module, &Classifiers::default()))?;
    drop(progress);
    console.print(&if arguments.json { stats.to_json() } else { stats.to_string() })
}

pub(crate) fn split(arguments: &SplitArguments, console: &mut Console) -> Result<(), Failure> {
    let strategy = match arguments.strategy {
        StrategyName::Linear => Strategy::Linear,
        StrategyName::Dataflow => Strategy::Dataflow,
    };
    let progress = Progress::start(console, "reading");
    arguments.program.with(console, |ir, module| {
        let split = Split::new(ir, module, SplitOptions { strategy, max_ops: arguments.max_ops })?;
        let mut folder = Folder::open(&arguments.output, &arguments.program.input)?;
        progress.count("writing parts", split.parts.len());
        let (mut extractor, mut text) = (Extractor::new(ir), Vec::new());
        for (id, part) in split.parts.iter().enumerate() {
            let mut copy = Ir::new(ir);
            let module = part.module(&mut extractor, &mut copy)?;
            copy.verify(module).map_err(|error| error.note(None, format!("so part {id} cannot stand alone")))?;
            text.clear();
            _ = module.write(&copy, PrintOptions { assume_verified: true, ..PrintOptions::default() }, &mut text);
            folder.add(Manifest::part_file(id), &text)?;
            progress.advance();
        }
        folder.add(Manifest::GRAPH_FILE.into(), split.graph(ir).as_bytes())?;
        folder.add(Manifest::FILE.into(), split.manifest(ir).as_bytes())?;
        folder.commit()
    })
}
