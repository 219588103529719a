//! The region that frees stack memory when control leaves it.

use regiolect::directives::ResultTypeList;
use regiolect::interfaces::{RegionBranch, ValidRegionBranch};
use regiolect::prelude::*;

use super::MemRef;

/// Runs its body, and then frees the stack memory that the body allocated.
#[op(
    dialect = MemRef,
    traits(AutomaticAllocationScope, RecursiveMemoryEffects, NoRegionArguments, ValidRegionBranch),
    implements(RegionBranch),
    format(" " (" " "->" custom<ResultTypeList>(type($results))^)? $body attr-dict)
)]
pub struct AllocaScope {
    results: Vec<OpResult>,
    #[field(name = "bodyRegion", blocks = 1, implicit_terminator = AllocaScopeReturn)]
    body: Region,
}

impl AllocaScope {
    /// Builds a scope. `body` builds its ops, and gives the values that become its results.
    #[track_caller]
    pub fn of<Values: AsRef<[Value]>>(builder: &mut Builder, body: impl FnOnce(&mut Builder) -> Values) -> Self {
        let region = builder.new_region();
        let types = builder.fill(region, &[], |builder, _| {
            let results = body(builder);
            AllocaScopeReturn::build(builder, results.as_ref());
            builder.types_of(results.as_ref())
        });
        let scope = Self::build(builder, &types);
        let target = scope.body(builder);
        builder.move_blocks(region, target, None);
        scope
    }
}

impl RegionBranch for AllocaScope {}

/// Ends a `memref.alloca_scope`, and gives it its results.
#[op(
    dialect = MemRef,
    name = "alloca_scope.return",
    traits(Pure, ReturnLike, HasParent<AllocaScope>),
    format(attr-dict ($results^ ":" type($results))?)
)]
pub struct AllocaScopeReturn {
    results: Vec<Operand>,
}
