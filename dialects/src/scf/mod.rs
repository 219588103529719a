//! The `scf` dialect.

mod build;
mod conditional;
mod fold;
mod forall;
mod loops;
mod parallel;

pub use conditional::*;
pub use forall::*;
pub use loops::*;
pub use parallel::*;
use regiolect::counted;
use regiolect::prelude::*;

/// Control flow as nested regions: loops and conditionals.
#[derive(Dialect)]
pub struct Scf;

/// Ends a region, and hands these values to the op around it.
#[op(
    dialect = Scf,
    traits(Pure, ReturnLike, HasParent<(ExecuteRegion, For, If, IndexSwitch, While)>),
    format(attr-dict ($values^ ":" type($values))?)
)]
pub struct Yield {
    #[field(name = "results")]
    values: Vec<Operand>,
}

/// What the terminator of a single-block region yields.
fn yielded(ir: &Ir, region: Region) -> Option<&[Value]> {
    Some(region.last_op(ir)?.cast::<Yield>(ir)?.values(ir))
}

/// Checks that the arguments of a loop's body are `rank` induction variables of type `counter`, then `carried` more.
fn check_body_arguments(ir: &Ir, body: Region, rank: usize, counter: Type, carried: usize) -> Result {
    let (arguments, expected) = (body.arguments(ir), rank + carried);
    ensure!(
        arguments.len() == expected,
        "body must have {}, but has {}",
        counted(expected, "argument"),
        arguments.len()
    );
    match arguments[..rank].iter().map(|variable| variable.ty(ir)).find(|&ty| ty != counter) {
        Some(ty) => bail!("an induction variable must be '{}', but is '{}'", counter.display(ir), ty.display(ir)),
        None => Ok(()),
    }
}
