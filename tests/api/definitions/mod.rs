//! The definition language. Each module defines a dialect of its own, and uses it from text and from Rust.

mod constraints;
mod containers;
mod dialects;
mod effects;
mod fields;
mod formats;
mod inference;
mod interfaces;
mod mistakes;
mod parameters;
mod regions;
mod run_time;
mod shapes;

use regiolect::prelude::*;
use regiolect_tests::{lenient_context, significant_lines};

/// The values that every piece of text, and every builder, starts with.
const ARGUMENTS: &str = "^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index, %arg4: tensor<2x3xf32>, %arg5: i1):";

fn new_ir() -> Ir {
    Ir::new(&lenient_context())
}

/// Reads `body` into a region with the [`ARGUMENTS`], and gives the op around it.
fn try_read(body: &str) -> Result<(Ir, Op)> {
    let mut ir = new_ir();
    let module = ir.parse(&format!("\"test.scope\"() ({{\n{ARGUMENTS}\n{body}\n}}) : () -> ()"))?;
    let scope = module.block(&ir).first_op(&ir).unwrap();
    Ok((ir, scope))
}

#[track_caller]
fn read(body: &str) -> (Ir, Op) {
    try_read(body).unwrap()
}

/// The first `T` in `body`.
#[track_caller]
fn first<T: OpView>(body: &str) -> (Ir, T) {
    let (ir, scope) = read(body);
    let op = scope.ops_of_type(&ir).next().unwrap();
    (ir, op)
}

fn body_text(ir: &Ir, scope: Op, generic: bool) -> String {
    let text = scope.to_text(ir, PrintOptions { generic, local_scope: true, ..Default::default() });
    let lines: Vec<_> = text.lines().map(|line| line.split("  //").next().unwrap().trim()).collect();
    lines[2..lines.len() - 1].join("\n")
}

/// Asserts that `body` prints as `expected`, and that its generic form does too.
#[track_caller]
fn prints(body: &str, expected: &str) {
    let ((ir, scope), expected) = (read(body), significant_lines(expected).join("\n"));
    assert_eq!(body_text(&ir, scope, false), expected);
    let (ir, scope) = read(&body_text(&ir, scope, true));
    assert_eq!(body_text(&ir, scope, false), expected, "after generic form");
}

#[track_caller]
fn round_trips(body: &str) {
    prints(body, body);
}

#[track_caller]
fn generic(body: &str) -> String {
    let (ir, scope) = read(body);
    body_text(&ir, scope, true)
}

#[track_caller]
fn rejects(body: &str, message: &str) {
    let error = try_read(body).err().unwrap_or_else(|| panic!("accepted: {body}"));
    assert!(error.error().text.contains(message), "{error}");
}

/// Runs `build` after the [`ARGUMENTS`], and asserts that what it builds is valid, prints so, and reads back.
#[track_caller]
fn builds(expected: &str, build: impl FnOnce(&mut Builder, [Value; 6])) {
    let (mut ir, scope) = read("");
    let block = scope.regions(&ir)[0].entry(&ir).unwrap();
    let arguments = block.arguments(&ir).try_into().unwrap();
    build(&mut Builder::at(&mut ir, InsertPoint::End(block)), arguments);
    ir.verify(scope).unwrap();
    assert_eq!(body_text(&ir, scope, false), significant_lines(expected).join("\n"));
    round_trips(expected);
}
