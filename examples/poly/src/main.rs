//! The `regiolect` program with `poly` in it: `cargo run -p poly -- opt FILE --canonicalize --lower-poly`.

use poly as _;

fn main() -> std::process::ExitCode {
    regiolect_cli::main()
}
