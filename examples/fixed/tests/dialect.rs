//! Runs the `.mlir` files, and keeps the dialect short.

use fixed as _;

#[test]
fn files() {
    regiolect_cli::testing::check_folder("tests/files");
}

#[test]
fn the_dialect_takes_at_most_75_lines() {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("///") && !line.starts_with("//!");
    let count = include_str!("../src/lib.rs").lines().map(str::trim).filter(is_code).count();
    assert!(count <= 75, "it takes {count}");
}
