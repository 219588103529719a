//! The op that computes cells.

use regiolect::prelude::*;

use super::syntax::{Bindings, TypedOperands};
use super::{Bounds, Field, Grid, Return, Stencil, Temp, cell_type};

/// Runs its body once for each cell, in any order. It gives temps, or else writes the cells in `bounds` of `dest`.
#[op(dialect = Stencil, traits(IsolatedFromAbove, RecursiveMemoryEffects), verify, effects, format(
    "" custom<Bindings>(arguments($body), $args, type($args))
    ("outs" " " "(" custom<TypedOperands>($dest, type($dest))^ ")"):("->" "(" qualified(type($results)) ")")?
    attr-dict-with-keyword $body ("to" $bounds^)?
))]
pub struct Apply {
    /// What the body gets as its arguments.
    args: Vec<Operand>,
    dest: Vec<Operand<Field>>,
    results: Vec<OpResult<Temp>>,
    bounds: Option<Attr<Bounds>>,
    #[field(blocks = 1, terminator = Return)]
    body: Region,
}

impl Apply {
    /// Builds a stencil with a temp of rank `rank` for each value that `body` gives.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        rank: usize,
        args: &[Value],
        body: impl FnOnce(&mut Builder, &[Value]) -> Values,
    ) -> Self {
        let region = builder.new_region();
        let cells = builder.fill(region, &builder.types_of(args), |builder, arguments| {
            let values = body(builder, arguments);
            Return::build(builder, values.as_ref());
            builder.types_of(values.as_ref())
        });
        let temps: Vec<_> = cells.iter().map(|&it| builder.ty(Temp::unbounded(rank, cell_type(builder, it)))).collect();
        let apply = Self::build(builder, args, &[], &temps);
        let target = apply.body(builder);
        builder.move_blocks(region, target, None);
        apply
    }

    /// The temps that it gives, or the fields that it writes.
    pub fn outputs(self, ir: &Ir) -> impl Iterator<Item = Value> {
        self.results(ir).chain(self.dest(ir).iter().copied())
    }

    /// The number of dimensions that it runs over.
    pub fn rank(self, ir: &Ir) -> usize {
        self.outputs(ir).next().map_or(0, |output| Grid::of(ir, output).rank)
    }

    /// Gives the arguments of the body the types of the operands.
    pub fn retype_arguments(self, ir: &mut Ir) {
        for (argument, ty) in self.body(ir).arguments(ir).to_vec().into_iter().zip(ir.types_of(self.args(ir))) {
            ir.set_type(argument, ty);
        }
    }

    /// The cells that it runs over, if they are known.
    pub fn domain(self, ir: &Ir) -> Option<&Bounds> {
        self.results(ir).next().and_then(|result| Grid::of(ir, result).bounds).or(self.bounds(ir))
    }
}

impl Effects for Apply {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        let read = self.args(ir).iter().filter(|arg| arg.ty(ir).is::<Field>(ir)).map(|&it| (EffectKind::Read, it));
        let written = self.dest(ir).iter().map(|&it| (EffectKind::Write, it));
        read.chain(written).map(|(kind, field)| Effect { kind, value: Some(field) }).collect()
    }
}

impl Verify for Apply {
    fn verify(self, ir: &Verifier) -> Result {
        let (args, arguments) = (self.args(ir).iter(), self.body(ir).arguments(ir).iter());
        ensure!(args.map(|it| it.ty(ir)).eq(arguments.map(|it| it.ty(ir))), "body must take the types of the operands");
        ensure!(self.results(ir).is_empty() != self.dest(ir).is_empty(), "needs either results or `outs`");
        ensure!(self.dest(ir).is_empty() || self.bounds(ir).is_some(), "needs bounds, since it has `outs`");
        let rank = self.bounds(ir).map_or(self.rank(ir), Bounds::rank);
        ensure!(self.outputs(ir).all(|it| Grid::of(ir, it).rank == rank), "all outputs must have rank {rank}");
        let mut bounds = self.results(ir).map(|result| Grid::of(ir, result).bounds);
        ensure!(
            bounds.next().is_none_or(|first| bounds.all(|it| it == first)),
            "all results must have the same bounds"
        );
        Ok(())
    }
}
