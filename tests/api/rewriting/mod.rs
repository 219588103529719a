//! Patterns, the greedy driver, conversions, passes and pipelines, on a dialect that the framework has never seen.

mod conversion;
mod greedy;
mod pipelines;
mod threads;

use regiolect::prelude::*;
use regiolect_tests::{lenient_context, significant_lines};

#[derive(Dialect)]
pub struct Toy;

/// A number in a box.
#[derive(Type)]
#[ty(dialect = Toy, name = "box")]
pub struct Boxed {
    element: Type,
}

#[op_shape(dialect = Toy, traits(Pure), format($input attr-dict ":" functional-type($input, $output)))]
struct Unary {
    input: Operand,
    output: OpResult,
}

#[op(like = Unary)]
pub struct Ping;

#[op(like = Unary)]
pub struct Pong;

#[op(like = Unary)]
pub struct Wrap;

#[op(like = Unary)]
pub struct Unwrap;

#[op(like = Unary, traits(Involution))]
pub struct Mirror;

/// Reads `text`, runs `change` on it, and returns the outcome and the lines that are left, without the module's.
fn rewritten<T>(text: &str, change: impl FnOnce(&mut Ir, Op) -> Result<T>) -> (Result<T>, String) {
    let mut ir = Ir::new(&lenient_context());
    let module = ir.parse(text).unwrap();
    let outcome = change(&mut ir, *module);
    ir.verify(module).unwrap();
    (outcome, significant_lines(&module.display(&ir).to_string()).join("\n"))
}
