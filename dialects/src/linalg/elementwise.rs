//! The op that applies a function that an attribute chooses.

use regiolect::directives::ResultTypes;
use regiolect::interfaces::DestinationStyle;
use regiolect::opdsl::Function;
use regiolect::prelude::*;

use super::structured::{Loops, LoopsOverLists, check_counts, shape_of};
use super::syntax::MoreAttributes;
use super::{
    ElementwiseKind, HasRecipe, ImpliedBody, IteratorType, Linalg, LoopNest, Recipe, Structured, ValidStructure,
};

/// Applies a function to an element of each input. Indexing maps can transpose or repeat the inputs.
#[op(like = LoopsOverLists, traits(ImpliedBody, IdentityMaps), implements(HasRecipe), format(
    "kind" "" "=" "" qualified($kind) "" custom<IdentityMaps>($indexing_maps) "" custom<MoreAttributes>() attr-dict
    ("ins" "(" $inputs^ ":" type($inputs) ")")? ("outs" "(" $outputs^ ":" type($outputs) ")")?
    "" custom<MoreAttributes>() ("->" custom<ResultTypes>(type($result_tensors))^)? "" custom<ImpliedBody>($region)
))]
pub struct Elementwise {
    kind: Attr<ElementwiseKind>,
    /// Text or a builder that gives none gets identity maps.
    indexing_maps: Option<Attr<ArrayOf<AffineMap>>>,
}

super::writes_second_field!(Elementwise);

impl Elementwise {
    /// The function, if the operands are as many as it needs.
    fn function(self, ir: &Ir) -> Result<&'static Function> {
        let function = &Function::ALL[self.kind(ir).to_number() as usize];
        check_counts(self.op(), ir, function.kind().arity(), 1).map(|()| function)
    }

    fn rank(self, ir: &Ir) -> usize {
        self.outputs(ir).first().map_or(0, |&output| shape_of(ir, output).len())
    }
}

impl Structured for Elementwise {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        self.function(ir)?;
        Ok(LoopNest::of(self.indexing_maps(ir).unwrap_or_default(), vec![IteratorType::Parallel; self.rank(ir)]))
    }
}

impl HasRecipe for Elementwise {
    fn write_recipe(self, ir: &Ir, recipe: &mut Recipe) -> Result {
        let (function, arguments) = (self.function(ir)?, [0, 1, 2].map(|position| recipe.argument(position)));
        recipe.apply(function, &arguments[..function.kind().arity()]).and_then(|result| recipe.give(result))
    }
}

/// As a trait, gives the op identity maps if it has none. As a directive, `indexing_maps = [..]` for any others.
struct IdentityMaps;

impl OpTrait for IdentityMaps {
    const VERIFIES: bool = false;
    const COMPLETES_FROM_TYPES: bool = true;
    const COMPLETE: Option<fn(Op, &mut Ir) -> Result> = Some(|op, ir| {
        if let Some(op) = op.cast::<Elementwise>(ir).filter(|op| op.indexing_maps(ir).is_none()) {
            let identity = AffineMap::identity(op.rank(ir) as u32);
            op.set_indexing_maps(ir, Some(vec![&identity; op.operands(ir).len()]));
        }
        Ok(())
    });
}

impl Directive<(AttrSlot,)> for IdentityMaps {
    fn parse(parser: &mut Parser, (maps,): (AttrSlot,)) -> Result {
        if parser.eat("indexing_maps") { parser.expect("=").and_then(|()| parser.read_attribute(maps)) } else { Ok(()) }
    }

    fn print(printer: &mut Printer, (maps,): (AttrSlot,)) {
        if !printer.get::<ArrayOf<AffineMap>>(maps).into_iter().flatten().all(AffineMap::is_identity) {
            printer.text(" indexing_maps = ");
            printer.write_attribute(maps);
        }
    }
}
