//! Runs the `RUN` lines of the files beside this one.

use starter as _;

#[test]
fn files() {
    regiolect_cli::testing::check_folder("tests/files");
}
