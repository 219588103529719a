//! The ops of `dmp`.

use regiolect::prelude::*;

use super::{DecompositionStrategy, Dmp, Exchange, Topo};
use crate::stencil::{AnyGrid, Bounds, Grid, Offset, Temp};

/// Fills the halo of a grid with the cells that other ranks own. It changes a field in place, or gives a new temp.
#[op(dialect = Dmp, verify, effects)]
pub struct Swap {
    input_stencil: Operand<AnyGrid>,
    strategy: Attr<Implements<dyn DecompositionStrategy>>,
    swaps: Attr<ArrayOf<Exchange>>,
    /// The cells that a rank owns. Without it, each exchange needs an opposite one to say what is sent.
    #[field(in_dictionary)]
    core: Option<Attr<Bounds>>,
    /// For a grid of lower rank than the exchanges, the dimension of theirs that each of its own lies along.
    #[field(in_dictionary)]
    axes: Option<Attr<Offset>>,
    swapped_values: Option<OpResult<Temp>>,
}

impl Swap {
    /// Builds a swap that has a result if `input` is a temp. Shape inference can fill in `swaps`.
    #[track_caller]
    pub fn get(builder: &mut Builder, input: Value, strategy: Attribute, swaps: &[Exchange]) -> Self {
        let (ty, is_temp) = (input.ty(builder), input.ty(builder).is::<Temp>(builder));
        let swap = Self::builder(builder, input, strategy, swaps.iter().collect());
        if is_temp { swap.swapped_values(ty).build() } else { swap.build() }
    }

    /// The strategy, as its interface.
    pub fn decomposition(self, ir: &Ir) -> &dyn DecompositionStrategy {
        self.strategy(ir).interface::<dyn DecompositionStrategy>(ir).expect("the field's constraint says so")
    }
}

impl Verify for Swap {
    fn verify(self, ir: &Verifier) -> Result {
        let input = self.input_stencil(ir);
        let Some(result) = self.swapped_values(ir) else {
            ensure!(!input.ty(ir).is::<Temp>(ir), "needs a result, since its input is a temp");
            return Ok(());
        };
        ensure!(input.ty(ir).is::<Temp>(ir), "cannot have a result, since its input is a field");
        let [input, result] = [input, result].map(|it| Grid::of(ir, it)).map(|it| (it.rank, it.element));
        ensure!(input == result, "result must have the input's rank and type of cell");
        Ok(())
    }
}

impl Effects for Swap {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        let on_field =
            [EffectKind::Read, EffectKind::Write].map(|kind| Effect { kind, value: Some(self.input_stencil(ir)) });
        if self.swapped_values(ir).is_some() { Vec::new() } else { on_field.into() }
    }
}

/// Gives the position of the running rank along one dimension of a grid of ranks.
#[op(dialect = Dmp, traits(NoMemoryEffect))]
pub struct Coordinate {
    topology: Attr<Topo>,
    dim: Attr<Bounded<IndexAttr, 0>>,
    result: OpResult<Index>,
}
