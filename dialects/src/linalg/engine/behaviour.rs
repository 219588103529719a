//! The traits, interfaces and hooks that all comprehension ops share.

use regiolect::OpHandle;
use regiolect::define::{Declares, InterfaceDef, OpHooks, option};
use regiolect::interfaces::DestinationStyle;
use regiolect::opdsl::{CONTRACTION, Comprehension, FILL};
use regiolect::prelude::*;

use super::{Definition, Loops, REMEMBERED_MAPS, loops_of};
use crate::linalg::contraction::check_multiplies_and_adds;
use crate::linalg::structured::{is_on_tensors, memory_effects, shape_and_element};
use crate::linalg::{HasRecipe, ImpliedBody, LoopNest, Recipe, Structured, ValidStructure, writes_second_field};

pub(super) const TRAITS: &[TraitDef] = &[
    TraitDef::of::<ValidStructure>("ValidStructure"),
    TraitDef::of::<ImpliedBody>("ImpliedBody"),
    TraitDef::of::<RemembersMaps>("RemembersMaps"),
];

pub(super) const INTERFACES: &[fn() -> InterfaceDef] = &[
    <AnyComprehension as Structured>::__needs_the_interface_attribute,
    <AnyComprehension as DestinationStyle>::__needs_the_interface_attribute,
    <AnyComprehension as HasRecipe>::__needs_the_interface_attribute,
];

pub(super) const HOOKS: OpHooks =
    OpHooks::NONE.verify::<AnyComprehension>().effects::<AnyComprehension>().speculation::<AnyComprehension>();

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

impl Declares<option::verify> for AnyComprehension {}
impl Declares<option::effects> for AnyComprehension {}
impl Declares<option::speculation> for AnyComprehension {}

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

impl Verify for AnyComprehension {
    fn verify(self, ir: &Verifier) -> Result {
        let implements = |name| self.comprehension(ir).metadata.implements.iter().any(|other| other == name);
        if implements(FILL) {
            let value = self.0.operands(ir)[0];
            let ty = value.ty(ir);
            ensure!(shape_and_element(ir, value).1 == ty, "fills with one value, not with '{}'", ty.display(ir));
        }
        // Only MLIR's own contractions are all sums of products.
        if is_upstream(self.0, ir) && implements(CONTRACTION) {
            check_multiplies_and_adds(self.0, ir)?;
        }
        Ok(())
    }
}

impl Effects for AnyComprehension {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        memory_effects(self.0, ir)
    }
}

impl Speculation for AnyComprehension {
    fn is_speculatable(self, ir: &Ir) -> bool {
        is_on_tensors(self.0, ir)
    }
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
        let Some(remembered) = op.read_optional::<ArrayOf<AffineMap>>(ir, REMEMBERED_MAPS) else { return Ok(()) };
        ensure!(
            loops.nest(op, ir)?.maps.iter().map(|map| &**map).eq(remembered),
            "attribute `linalg.memoized_indexing_maps` differs from its indexing maps; remove it"
        );
        Ok(())
    }
}
