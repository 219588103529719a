//! Memory effects, speculation, and traits of one's own.

use regiolect::prelude::*;

use super::{first, read, rejects};

#[derive(Dialect)]
struct Fx;

#[op(dialect = Fx, traits(Pure), format(attr-dict))]
struct Calm;

#[op(dialect = Fx, traits(NoMemoryEffect), format(attr-dict))]
struct Trap;

#[op(dialect = Fx, traits(AlwaysSpeculatable, ReadsMemory), format(attr-dict))]
struct Peek;

#[op(dialect = Fx, format(attr-dict))]
struct Silent;

#[op(dialect = Fx, traits(RecursiveMemoryEffects, RecursivelySpeculatable, NoTerminator), format($body attr-dict))]
struct Nest {
    body: Region,
}

/// The kinds of effect of the first op, and whether it is speculatable.
fn summary(text: &str) -> (Option<Vec<EffectKind>>, bool) {
    let (ir, scope) = read(text);
    let op = scope.walk(&ir).nth(1).unwrap();
    (op.effects(&ir).map(|effects| effects.iter().map(|effect| effect.kind).collect()), op.is_speculatable(&ir))
}

#[test]
fn pure_is_exactly_no_effect_and_speculatable() {
    let (ir, calm) = first::<Calm>("fx.calm");
    assert!(calm.has_trait::<NoMemoryEffect>(&ir) && calm.has_trait::<AlwaysSpeculatable>(&ir) && calm.is_pure(&ir));
    assert_eq!(summary("fx.trap"), (Some(vec![]), false));
    assert_eq!(summary("fx.peek"), (Some(vec![EffectKind::Read]), true));
    assert_eq!(summary("fx.silent"), (None, false));
}

#[test]
fn recursive_traits_look_at_every_nested_op() {
    assert_eq!(summary("fx.nest { fx.calm fx.nest {} }"), (Some(vec![]), true));
    assert_eq!(summary("fx.nest { fx.nest { fx.peek } fx.trap }"), (Some(vec![EffectKind::Read]), false));
    assert_eq!(summary("fx.nest { \"test.unknown\"() : () -> () }"), (None, false));
}

#[op(dialect = Fx, format($source "," $targets attr-dict))]
struct Spread {
    #[field(effects(Read, Free))]
    source: Operand<Index>,
    #[field(effects(Write))]
    targets: Vec<Operand<I32>>,
    #[field(effects(Allocate))]
    fresh: OpResult<Index>,
}

#[test]
fn effects_name_their_values() {
    let (ir, op) = first::<Spread>("%0 = fx.spread %arg3, %arg0, %arg1");
    let (source, targets) = (op.source(&ir), op.targets(&ir));
    let expected = [
        (EffectKind::Read, source),
        (EffectKind::Free, source),
        (EffectKind::Write, targets[0]),
        (EffectKind::Write, targets[1]),
        (EffectKind::Allocate, op.fresh(&ir)),
    ];
    assert_eq!(op.effects(&ir).unwrap(), expected.map(|(kind, value)| Effect { kind, value: Some(value) }));
}

#[op(dialect = Fx, effects, speculation, format($divisor ("loud" $is_loud^)? attr-dict))]
struct Divide {
    divisor: Attr<i64>,
    is_loud: Flag,
}

impl Effects for Divide {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        Vec::from_iter(self.is_loud(ir).then_some(Effect { kind: EffectKind::Write, value: None }))
    }
}

impl Speculation for Divide {
    fn is_speculatable(self, ir: &Ir) -> bool {
        self.divisor(ir) != 0
    }
}

#[test]
fn hooks_decide_for_each_op() {
    assert_eq!(summary("fx.divide 2"), (Some(vec![]), true));
    assert_eq!(summary("fx.nest { fx.divide 0 loud }"), (Some(vec![EffectKind::Write]), false));
}

struct AtMost<const N: usize>;

impl<const N: usize> OpTrait for AtMost<N> {
    const IMPLIES: &'static [TraitDef] = &[TraitDef::of::<Pure>("Pure")];

    fn verify(op: Op, ir: &Verifier) -> Result {
        ensure!(op.operands(ir).len() <= N, "takes at most {N} operands");
        Ok(())
    }
}

#[op(dialect = Fx, traits(AtMost<2>), format($inputs attr-dict))]
struct Few {
    inputs: Vec<Operand<I32>>,
}

#[test]
fn a_trait_of_ones_own_verifies_and_implies_others() {
    let (ir, op) = first::<Few>("fx.few %arg0, %arg1");
    assert!(op.has_trait::<AtMost<2>>(&ir) && !op.has_trait::<AtMost<3>>(&ir) && op.is_pure(&ir));
    rejects("fx.few %arg0, %arg1, %arg1", "'fx.few' op takes at most 2 operands");
}
