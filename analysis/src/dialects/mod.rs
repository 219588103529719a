//! The [interfaces](crate::interfaces) of the shipped dialects, attached as any user's crate could.

mod communication;
mod control_flow;
mod products;

use regiolect::prelude::*;
use regiolect_dialects::{sdy, stablehlo};

use crate::interfaces::{Annotation, ReduceLike, ScalarRegions, Wrapper};

/// Whether the dialect of `op` is one whose dots and convolutions, if it has any, all state their FLOPs.
pub(crate) fn states_all_flops(ir: &Ir, op: Op) -> bool {
    let dialect = op.name(ir).split_once('.').filter(|_| op.def(ir).is_some());
    matches!(
        dialect.map_or("", |(dialect, _)| dialect),
        "stablehlo" | "chlo" | "sdy" | "builtin" | "func" | "arith" | "math" | "complex" | "tensor" | "shape"
    )
}

/// Whether it takes more than the name of `op` to tell what it does.
pub(crate) fn is_open_ended(ir: &Ir, op: Op) -> bool {
    op.is::<stablehlo::CustomCall>(ir)
}

macro_rules! mark {
    ($marker:ident: $($op:path),*) => {$(
        attach!(op = $op, traits($marker));
    )*};
}

mark!(Wrapper: sdy::ManualComputation, sdy::NamedComputation);
mark!(Annotation: sdy::ShardingConstraint, sdy::ShardingGroup, sdy::DataFlowEdge, sdy::FuncDataFlowEdge);
mark!(ReduceLike: stablehlo::Reduce, stablehlo::ReduceWindow);
mark!(ScalarRegions: stablehlo::Reduce, stablehlo::ReduceWindow, stablehlo::SelectAndScatter, stablehlo::Scatter);
mark!(ScalarRegions: stablehlo::Sort, stablehlo::Map, stablehlo::AllReduce, stablehlo::ReduceScatter);
