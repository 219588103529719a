//! The `regiolect` program, with one more op.
//!
//! ```sh
//! cargo run -p opdsl -- export graph --format linalg-yaml
//! cargo run -p opdsl -- opt examples/opdsl/routes.mlir --convert-linalg-to-loops
//! ```

use opdsl as _;

fn main() -> std::process::ExitCode {
    regiolect_cli::main()
}
