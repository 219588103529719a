//! An `affine.apply` can take any value as a symbol but a dimension, and a pass can make a dimension of any value.

use regiolect::rewrite::Repairs;
use regiolect::{AffineKind, AffineOp};

use super::fold::simplified;
use super::validity::{computes_index, counted_by, scope_of};
use super::*;
use crate::arith::{AddI, CeilDivSI, Constant, FloorDivSI, MulI, SubI};

/// How many values are looked at for one symbol.
const LONGEST_SEARCH: usize = 100;

/// Whether `value` is, or affine ops compute it from, the counter of a loop in the scope of `user`.
fn follows_counter(ir: &Ir, value: Value, user: Op) -> bool {
    let mut pending = vec![value];
    for _ in 0..LONGEST_SEARCH {
        let Some(value) = pending.pop() else { break };
        if counted_by(ir, value).is_some_and(|it| scope_of(it, ir) == scope_of(user, ir)) {
            return true;
        }
        let giver = value.defining_op(ir).filter(|&op| computes_index(ir, op));
        pending.extend(giver.into_iter().flat_map(|op| op.operands(ir)).take(LONGEST_SEARCH));
    }
    false
}

/// Makes such a symbol a dimension. No map can have one as a factor or a divisor, so `arith` then takes over.
#[pattern(canonicalize, Repairs)]
fn counter_as_symbol(op: Apply, rewriter: &mut Rewriter) -> Option<()> {
    let ir: &Ir = rewriter;
    let is_broken = |map: &AffineMap, operands: &[Value]| {
        operands[map.dims as usize..].iter().any(|&symbol| follows_counter(ir, symbol, op.op()))
    };
    is_broken(op.map(ir), op.operands(ir)).then_some(())?;
    let (map, operands) = (op.map(ir).clone(), op.operands(ir).to_vec());
    if let Some((map, operands)) = simplified(ir, &map, &operands).filter(|(map, all)| !is_broken(map, all)) {
        op.set_map(rewriter, &map);
        op.set_operands(rewriter, &operands);
        return Some(());
    }
    let result = compute(rewriter, &map.results[0], operands.split_at(map.dims as usize));
    rewriter.replace(op, &[result])
}

fn compute(b: &mut Builder, expr: &AffineExpr, inputs @ (dims, symbols): (&[Value], &[Value])) -> Value {
    let (op, lhs, rhs) = match expr.kind() {
        AffineKind::Constant(value) => return Constant::index(b, value),
        AffineKind::Dim(position) => return dims[position as usize],
        AffineKind::Symbol(position) => return symbols[position as usize],
        AffineKind::Binary(op, lhs, rhs) => (op, compute(b, lhs, inputs), compute(b, rhs, inputs)),
    };
    match op {
        AffineOp::Add => AddI::build(b, lhs, rhs).result(b),
        AffineOp::Mul => MulI::build(b, lhs, rhs).result(b),
        AffineOp::FloorDiv => FloorDivSI::build(b, lhs, rhs).result(b),
        AffineOp::CeilDiv => CeilDivSI::build(b, lhs, rhs).result(b),
        AffineOp::Mod => {
            let quotient = FloorDivSI::build(b, lhs, rhs).result(b);
            let multiple = MulI::build(b, quotient, rhs).result(b);
            SubI::build(b, lhs, multiple).result(b)
        }
    }
}
