//! Mending ops that a correct rewrite of other ops has made invalid.

use super::{Greedy, Patterns};
use crate::{ErrorKind, Ir, OpView, Result};

/// The set of patterns that mend [`ErrorKind::Repairable`] errors: `#[pattern(Repairs)]`.
///
/// It is for a rule that depends on where an operand comes from, which a generic pass can change without knowing.
pub struct Repairs;

/// Verifies `root`, and tries the [`Repairs`] before it gives up. A pipeline does this after each pass.
pub fn verify_or_repair(ir: &mut Ir, root: impl OpView) -> Result {
    match ir.verify(root.op()) {
        Err(error) if error.kind() == ErrorKind::Repairable => {
            Greedy::only(Patterns::of::<Repairs>()).apply(ir, root.op())?;
            ir.verify(root)
        }
        outcome => outcome,
    }
}
