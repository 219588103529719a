//! Families of ops that state their fields once.

use regiolect::prelude::*;

use super::{builds, first, rejects, round_trips};

#[derive(Dialect)]
struct Family;

fn check_distinct(op: Op, ir: &Ir) -> Result {
    ensure!(op.operands(ir)[0] != op.operands(ir)[1], "needs two different operands");
    Ok(())
}

#[op_shape(dialect = Family, traits(Pure), verify = check_distinct, format($lhs "," $rhs attr-dict ":" type($result)))]
struct Binary<T: AnyInteger> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<T>,
}

#[op_shape(like = Binary, traits(Commutative))]
struct Symmetric;

#[op(like = Binary)]
struct Sub;

#[op(like = Symmetric, name = "add.checked")]
struct Add {
    is_exact: Flag,
}

#[op(like = Symmetric, verify, format($lhs "*" $rhs attr-dict ":" type($result)))]
struct Mul<T: AnyFloat>;

impl Verify for Mul {
    fn verify(self, ir: &Verifier) -> Result {
        ensure!(self.discardable_attributes(ir).is_empty(), "takes no attributes");
        Ok(())
    }
}

#[test]
fn a_member_has_the_fields_format_traits_and_hooks_of_its_shapes() {
    builds(
        "%0 = family.sub %arg0, %arg1 : i32\n%1 = family.add.checked %0, %arg1 {is_exact} : i32",
        |b, [i, j, ..]| {
            let sub = Sub::build(b, i, j);
            let add = Add::builder(b, sub.result(b), j).is_exact(true).build();
            assert!(sub.is_pure(b) && !sub.has_trait::<Commutative>(b));
            assert!(add.is_pure(b) && add.has_trait::<Commutative>(b));
        },
    );
    rejects("%0 = family.add.checked %arg0, %arg0 : i32", "'family.add.checked' op needs two different operands");
}

#[test]
fn a_member_can_replace_a_bound_the_format_and_a_hook() {
    round_trips("%0 = family.mul %arg2 * %arg2 : f32");
    rejects("%0 = family.mul %arg0 * %arg1 : i32", "must be a float");
    rejects("%0 = family.mul %arg2 * %arg2 {x} : f32", "takes no attributes");
}

#[test]
fn members_are_different_kinds() {
    let (ir, sub) = first::<Sub>("%0 = family.sub %arg0, %arg1 : i32");
    assert!(!sub.is::<Add>(&ir));
}

fn doubled(op: Op, ir: &Ir) -> Result<Vec<Type>> {
    Ok(vec![op.operands(ir)[0].ty(ir); 2])
}

fn halves(op: Op, ir: &Ir, hints: &mut NameHints) {
    op.results(ir).zip(["low", "high"]).for_each(|(value, name)| hints.set(value, name));
}

fn reads_input(op: Op, ir: &Ir) -> Vec<Effect> {
    vec![Effect { kind: EffectKind::Read, value: Some(op.operands(ir)[0]) }]
}

fn is_on_integers(op: Op, ir: &Ir) -> bool {
    op.operands(ir)[0].ty(ir).is::<IntegerType>(ir)
}

#[op_shape(dialect = Family, infer = doubled, names = halves, effects = reads_input, speculation = is_on_integers)]
struct Splitting {
    input: Operand,
    parts: Vec<OpResult>,
}

#[op(like = Splitting, format($input attr-dict ":" type($input)))]
struct Split;

#[test]
fn a_shape_can_give_any_hook_as_a_function() {
    builds("%low, %high = family.split %arg0 : i32", |b, [i, ..]| {
        let op = Split::build(b, i);
        assert_eq!(op.effects(b), Some(vec![Effect { kind: EffectKind::Read, value: Some(i) }]));
        assert!(op.is_speculatable(b));
    });
}

mod inner {
    use super::*;

    #[op(like = Binary, name = "inner.sub")]
    struct Sub;

    #[test]
    fn a_member_can_hide_another_of_the_same_rust_name() {
        #[op(like = Binary, name = "inner.add")]
        struct Add;

        builds("%0 = family.inner.sub %arg0, %arg1 : i32\n%1 = family.inner.add %0, %arg1 : i32", |b, [i, j, ..]| {
            let difference = Sub::build(b, i, j).result(b);
            Add::build(b, difference, j);
        });
    }
}
