//! The `cf` dialect.

mod fold;
mod switch;

use std::ops::Range;

use regiolect::directives::Destination;
use regiolect::interfaces::{BranchLike, ValidBranch};
use regiolect::prelude::*;
pub use switch::*;

/// Control flow as branches between blocks.
#[derive(Dialect)]
pub struct Cf;

/// Stops the program with a message unless its operand is true.
#[op(dialect = Cf, traits(WritesMemory), format($arg "," $msg attr-dict))]
pub struct Assert {
    arg: Operand<I1>,
    msg: Attr<str>,
}

/// Goes to a block, with these values for its arguments.
#[op(dialect = Cf, name = "br", traits(Pure, Terminator, ValidBranch), implements(BranchLike), format(
    custom<Destination>($dest, $dest_operands, type($dest_operands)) attr-dict
))]
pub struct Branch {
    dest: Successor,
    #[field(name = "destOperands")]
    dest_operands: Vec<Operand>,
}

impl BranchLike for Branch {
    fn forwarded_range(self, ir: &Ir, _: usize) -> Range<usize> {
        0..self.dest_operands(ir).len()
    }

    fn set_forwarded(self, ir: &mut Ir, _: usize, values: &[Value]) {
        self.set_dest_operands(ir, values);
    }
}

/// Goes to one of two blocks, as the condition is true or false.
#[op(dialect = Cf, name = "cond_br", traits(Pure, Terminator, ValidBranch), implements(BranchLike), verify, format(
    $condition ("weights" "(" $branch_weights^ ")")?
    "," custom<Destination>($true_dest, $true_operands, type($true_operands))
    "," custom<Destination>($false_dest, $false_operands, type($false_operands)) attr-dict
))]
pub struct CondBranch {
    condition: Operand<I1>,
    #[field(name = "trueDest")]
    true_dest: Successor,
    #[field(name = "trueDestOperands")]
    true_operands: Vec<Operand>,
    #[field(name = "falseDest")]
    false_dest: Successor,
    #[field(name = "falseDestOperands")]
    false_operands: Vec<Operand>,
    /// How often each way is taken, relative to the other.
    branch_weights: Option<Attr<[i32]>>,
}

impl BranchLike for CondBranch {
    fn forwarded_range(self, ir: &Ir, successor: usize) -> Range<usize> {
        let middle = 1 + self.true_operands(ir).len();
        if successor == 0 { 1..middle } else { middle..self.operands(ir).len() }
    }

    fn set_forwarded(self, ir: &mut Ir, successor: usize, values: &[Value]) {
        if successor == 0 { self.set_true_operands(ir, values) } else { self.set_false_operands(ir, values) }
    }
}

impl Verify for CondBranch {
    fn verify(self, ir: &Verifier) -> Result {
        let weights = self.branch_weights(ir).unwrap_or_default();
        ensure!(
            matches!(weights.len(), 0 | 2),
            "needs a weight for each of its 2 successors, but has {}",
            weights.len()
        );
        ensure!(weights != [0, 0], "needs a weight that is not zero");
        Ok(())
    }
}
