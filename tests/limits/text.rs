//! Making long texts, and what can be expected of one.

use regiolect::prelude::*;
use regiolect_tests::{check_passes, check_round_trip, lenient_context, opt};

/// One line for each number below `count`.
pub fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// One item for each number below `count`, with commas between them.
pub fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(", ")
}

/// `count` times the same item, with commas between them.
pub fn repeated(count: usize, item: &str) -> String {
    vec![item; count].join(", ")
}

pub fn nest(depth: usize, open: &str, inside: &str, close: &str) -> String {
    format!("{}{inside}{}", open.repeat(depth), close.repeat(depth))
}

/// A function with a value of each common type in reach.
pub fn function(body: &str) -> String {
    format!("func.func @f(%x: i32, %c: i1, %i: index, %m: memref<?xi32>) {{\n{body}\nreturn\n}}\n")
}

/// An op that keeps an `i32` alive.
pub fn keep(value: impl std::fmt::Display) -> String {
    format!("memref.store {value}, %m[%i] : memref<?xi32>\n")
}

pub fn op_with(attribute: &str) -> String {
    format!("\"my.op\"() {{a = {attribute}}} : () -> ()\n")
}

/// The text reads, verifies, prints and reads back in every form, goes through every pass, and is dropped.
pub fn works(text: &str) {
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(text).unwrap_or_else(|error| panic!("{error}"));
    check_round_trip(&ir, *module, lenient_context);
    check_passes(&ir, *module);
}

/// The program fails with a short message that holds `reason`.
#[track_caller]
pub fn is_refused(flags: &[&str], text: &str, reason: &str) {
    is_short_error(opt(flags, text), reason);
}

/// It is an error with a short message that holds `reason`.
#[track_caller]
pub fn is_short_error<T>(outcome: Result<T, impl std::fmt::Display>, reason: &str) {
    let errors = outcome.err().expect("it is accepted").to_string();
    assert!(errors.contains(reason) && errors.len() < 20_000, "{errors:.1000}");
}
