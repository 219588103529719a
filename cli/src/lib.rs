//! The `regiolect` program as a library: it works on every dialect that is linked in.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     regiolect_cli::main()
//! }
//! ```
//!
//! A dialect in a crate that the program never names needs `use that_crate as _;`, or the linker drops it.
//! [`run_captured`] runs the program inside a test. `docs/program.md` in the repository lists its commands.
//!
//! | Feature | Adds |
//! |---|---|
//! | `all-dialects` (default) | Every shipped dialect and its passes, and the feature `linalg` |
//! | `analysis` (default) | The commands `stats` and `split` |
//! | `linalg` | Export and loading of the YAML of LLVM's OpDSL |
//! | `testing` | The module `testing`, which runs `.mlir` files with `RUN` and `CHECK` lines |

mod allocator;
#[cfg(feature = "analysis")]
mod analysis;
mod arguments;
mod console;
mod definitions;
mod expected;
mod import;
mod leftovers;
mod list;
mod new;
mod opt;
mod output;
mod passes;
mod posix;
mod report;
mod split;
#[cfg(feature = "testing")]
pub mod testing;
mod timing;

use std::ffi::OsString;
use std::process::ExitCode;

use arguments::Command;
use console::{Console, Failure};
use regiolect_dialects as _;

/// Runs the program with the arguments and standard streams of the process.
pub fn main() -> ExitCode {
    allocator::take_memory_in_large_steps();
    run(std::env::args_os().collect(), &mut Console::Process).into()
}

/// What a run of the program left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captured {
    /// The exit status: 0, 1 for bad input, or 2 for bad arguments.
    pub status: u8,
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error.
    pub stderr: Vec<u8>,
}

/// Runs the program in this process. The first argument is the program's name.
///
/// ```
/// let run = regiolect_cli::run_captured(&["regiolect", "opt"], b"module{}");
/// assert_eq!(run.stdout, b"module {\n}\n\n");
/// ```
pub fn run_captured(arguments: &[impl AsRef<str>], stdin: &[u8]) -> Captured {
    let mut captured = Captured::default();
    let arguments = arguments.iter().map(|argument| argument.as_ref().into()).collect();
    captured.status = run(arguments, &mut Console::Captured { stdin, captured: &mut captured });
    captured
}

fn run(arguments: Vec<OsString>, console: &mut Console) -> u8 {
    let program = std::path::PathBuf::from(arguments.first().cloned().unwrap_or_default());
    let outcome = match arguments::parse(arguments) {
        Ok(Command::Opt(options)) => opt::run(&options, console),
        Ok(Command::Export(options)) => definitions::export(&options, console),
        Ok(Command::List { dialect, files }) => list::ops(dialect.as_deref(), &files, console),
        Ok(Command::New(options)) => new::run(&options, console),
        Ok(Command::Completions { shell }) => {
            arguments::completions(shell, &program).map_err(Failure::from).and_then(|script| console.print(&script))
        }
        #[cfg(feature = "analysis")]
        Ok(Command::Stats(options)) => analysis::stats(&options, console),
        #[cfg(feature = "analysis")]
        Ok(Command::Split(options)) => analysis::split(&options, console),
        Ok(Command::Import(options)) => import::run(&options, console),
        Err(help) if !help.use_stderr() => console.print(&help.to_string()),
        Err(misuse) => {
            console.complain(&misuse.to_string());
            return 2;
        }
    };
    match outcome {
        Ok(()) | Err(Failure::ReaderLeft) => 0,
        Err(Failure::Reported) => 1,
        Err(Failure::Message(message)) => {
            console.complain(&format!("{message}\n"));
            1
        }
    }
}
