//! The `regiolect` program with this dialect in it: `myint-opt opt FILE`.

use myint as _;

fn main() -> std::process::ExitCode {
    regiolect_cli::main()
}
