//! Takes the op to MLIR's own tools in each of the three ways.

use regiolect_tests::{opt, run_main, run_tool};

const ROUTES: &str = include_str!("../routes.mlir");

fn program(arguments: &[&str], input: &str) -> String {
    run_tool(env!("CARGO_BIN_EXE_opdsl"), arguments, input).unwrap()
}

#[test]
fn either_pass_gives_a_program_that_finds_the_routes() {
    for pass in ["--convert-linalg-to-loops", "--linalg-generalize-named-ops"] {
        let printed = run_main(&program(&["opt", pass], ROUTES)).unwrap();
        let routes: String = printed.split("data =").nth(1).unwrap().split_whitespace().collect();
        assert_eq!(routes, "[[0,4,5],[3,0,1],[2,6,0]]");
    }
}

#[test]
fn the_export_works_in_llvms_generator_and_in_a_program_that_lacks_the_op() {
    let yaml = program(&["export", "graph", "--format", "linalg-yaml"], "");
    let generated = run_tool("/usr/lib/llvm-22/bin/mlir-linalg-ods-yaml-gen", &["--o-impl=-"], &yaml).unwrap();
    assert!(generated.contains("MinPlusOp::regionBuilder") && generated.contains("BinaryFn::min_signed"));
    let (path, pass) = (concat!(env!("CARGO_TARGET_TMPDIR"), "/graph.yaml"), "--convert-linalg-to-loops");
    std::fs::write(path, yaml).unwrap();
    assert_eq!(opt(&["--definitions", path, pass], ROUTES).unwrap(), program(&["opt", pass], ROUTES));
}
