//! The `regiolect` program with this crate's dialect and passes in it.

use starter as _;

fn main() -> std::process::ExitCode {
    regiolect_cli::main()
}
