//! The `regiolect` program, with the shipped dialects.

fn main() -> std::process::ExitCode {
    regiolect_cli::main()
}
