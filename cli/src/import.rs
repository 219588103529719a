//! `regiolect import`.

use std::path::PathBuf;

use crate::console::{Console, Failure};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// What `llvm-tblgen --dump-json` printed; `-` is standard input.
    #[arg(value_name = "FILE")]
    input: PathBuf,
    /// The dialect's name in MLIR.
    #[arg(long, value_name = "NAME")]
    dialect: String,
    /// The file to write, which changes only on success; `-` is standard output.
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(crate) fn run(options: &Options, console: &mut Console) -> Result<(), Failure> {
    let (name, json) = console.read(&options.input)?;
    let imported = regiolect_import::import(json.as_ref(), &options.dialect).map_err(|error| {
        let position = error.position.map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        Failure::Message(format!("{name}{position}: error: {}", error.message))
    })?;
    console.write_text(options.output.as_deref(), &imported.source)?;
    console.complain(&imported.report());
    Ok(())
}
