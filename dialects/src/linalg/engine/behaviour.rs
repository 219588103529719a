//! The traits, interfaces and hooks that all comprehension ops share.

use regiolect::OpHandle;
use regiolect::define::{InterfaceDef, OpHooks};
use regiolect::interfaces::AnyDestinationStyle;
use regiolect::opdsl::{CONTRACTION, Comprehension, FILL};
use regiolect::prelude::*;

use super::descriptor::REMEMBERED_MAPS;
use super::{Definition, Loops, loops_of};
use crate::linalg::contraction::check_multiplies_and_adds;
use crate::linalg::structured::{is_on_tensors, memory_effects, shape_and_element};
use crate::linalg::{
    AnyHasRecipe, AnyStructured, HasRecipe, ImpliedBody, LoopNest, Recipe, Structured, ValidStructure,
    writes_second_field,
};

pub(super) const TRAITS: &[TraitDef] = &[
    TraitDef::of::<ValidStructure>("ValidStructure"),
    TraitDef::of::<ImpliedBody>("ImpliedBody"),
    TraitDef::of::<RemembersMaps>("RemembersMaps"),
];

pub(super) const INTERFACES: &[fn() -> InterfaceDef] = &[
    AnyStructured::implemented_by::<AnyComprehension>,
    AnyDestinationStyle::implemented_by::<AnyComprehension>,
    AnyHasRecipe::implemented_by::<AnyComprehension>,
];

pub(super) const HOOKS: OpHooks =
    OpHooks::NONE.verified_by(check_interfaces).with_effects(memory_effects).with_speculation(is_on_tensors);

/// Any op that a comprehension defines: `op.cast::<AnyComprehension>(ir)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyComprehension(Op);

impl AnyComprehension {
    /// What defines it.
    pub fn comprehension(self, ir: &Ir) -> &'static Comprehension {
        &loops_of(self.0, ir).comprehension
    }
}

impl OpView for AnyComprehension {
    fn cast(op: Op, ir: &Ir) -> Option<Self> {
        op.def(ir)?.hooks.data::<Definition>().map(|_| Self(op))
    }

    fn op(self) -> Op {
        self.0
    }
}

impl OpHandle for AnyComprehension {
    fn wrap(op: Op) -> Self {
        Self(op)
    }
}

writes_second_field!(AnyComprehension);

impl Structured for AnyComprehension {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        loops_of(self.0, ir).nest(self.0, ir)
    }
}

impl HasRecipe for AnyComprehension {
    fn write_recipe(self, ir: &Ir, recipe: &mut Recipe) -> Result {
        loops_of(self.0, ir).write_recipe(self.0, ir, recipe)
    }
}

fn check_interfaces(op: Op, ir: &Verifier) -> Result {
    let metadata = &loops_of(op, ir).comprehension.metadata;
    if metadata.has_interface(FILL) {
        let value = op.operands(ir)[0];
        let ty = value.ty(ir);
        ensure!(shape_and_element(ir, value).1 == ty, "fills with one value, not with '{}'", ty.display(ir));
    }
    // Only MLIR's own contractions are all sums of products.
    if is_upstream(op, ir) && metadata.has_interface(CONTRACTION) {
        check_multiplies_and_adds(op, ir)?;
    }
    Ok(())
}

fn is_upstream(op: Op, ir: &Ir) -> bool {
    op.def(ir).is_some_and(|def| def.dialect.name == "linalg")
}

/// MLIR shows the maps of its named ops in generic form, and trusts those that it reads there.
struct RemembersMaps;

/// A file of definitions can list the trait on any op.
fn own_loops(op: Op, ir: &Ir) -> Result<&'static Loops> {
    ensure!(op.is::<AnyComprehension>(ir), "needs to be defined by a comprehension");
    Ok(loops_of(op, ir))
}

impl OpTrait for RemembersMaps {
    const CHECKS_ONLY_TYPES: bool = true;
    const COMPLETES_FROM_TYPES: bool = true;
    const COMPLETE: Option<fn(Op, &mut Ir) -> Result> = Some(|op, ir| {
        let loops = own_loops(op, ir)?;
        if is_upstream(op, ir) && !loops.comprehension.is_rank_polymorphic() {
            let maps = ir.array(loops.nest(op, ir)?.maps.into_iter().map(|map| ir.attr(map.into_owned())));
            ir.set_attribute_in(op, REMEMBERED_MAPS, Some(maps));
        }
        Ok(())
    });

    fn verify(op: Op, ir: &Verifier) -> Result {
        let loops = own_loops(op, ir)?;
        let Some(remembered) = op.attribute_in(ir, REMEMBERED_MAPS) else { return Ok(()) };
        ensure!(
            loops
                .nest(op, ir)?
                .maps
                .iter()
                .map(|map| &**map)
                .eq(remembered.get::<ArrayOf<AffineMap>>(ir).unwrap_or_default()),
            "attribute `linalg.memoized_indexing_maps` differs from its indexing maps; remove it"
        );
        Ok(())
    }
}
