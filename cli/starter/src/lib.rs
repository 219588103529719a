//! The dialect `starter`, and a pass on it.

use regiolect::prelude::*;
use regiolect_dialects::arith;

/// Arithmetic of our own.
#[derive(Dialect)]
#[dialect(name = "starter")]
pub struct StarterDialect;

/// Multiplies an integer by itself.
#[op(dialect = StarterDialect, traits(Pure), format($input attr-dict ":" type($result)))]
pub struct Square<T: AnySignlessInteger> {
    input: Operand<T>,
    result: OpResult<T>,
}

#[pattern(LowerToArith)]
fn lower_square(square: Square, rewriter: &mut Rewriter) -> Option<()> {
    let input = square.input(rewriter);
    let product = arith::MulI::build(rewriter, input, input);
    rewriter.replace_with(square, product)
}

/// Rewrites the ops of this dialect to those of `arith`.
#[derive(Pass)]
#[pass(name = "starter-to-arith")]
pub struct LowerToArith;

impl Pass for LowerToArith {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        Greedy::only(Patterns::of::<Self>()).apply(ir, root).map(drop)
    }
}
