//! What builders and setters say of a value that breaks a constraint.

use std::panic::{AssertUnwindSafe, catch_unwind};

use regiolect::prelude::*;

use super::builds;

#[derive(Dialect)]
struct Strict;

#[op(dialect = Strict, format($lhs "," $rhs attr-dict ":" type($sum)))]
struct Add<T: AnyInteger> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    sum: OpResult<T>,
    lanes: Option<Attr<Bounded<i64, 1, 8>>>,
}

fn panic_of<T>(run: impl FnOnce() -> T) -> String {
    *catch_unwind(AssertUnwindSafe(run)).err().unwrap().downcast().unwrap()
}

#[test]
fn a_builder_names_the_op_the_field_both_types_and_the_line() {
    builds("", |b, [i, _, f, .., flag]| {
        let (error, line) = (Add::builder(b, i, flag).try_build().unwrap_err(), line!());
        assert_eq!(error.error().text, "'strict.add' op operand `rhs` must be 'i32' like `lhs`, but is 'i1'");
        let place = error.error().place.as_ref().unwrap();
        assert_eq!((&*place.file, place.line), (file!(), line));
        assert_eq!(panic_of(|| Add::build(b, f, f)), "'strict.add' op operand `lhs` must be an integer, but is 'f32'");
        assert!(panic_of(|| Add::builder(b, i, i).lanes(9).build()).contains("from 1 to 8, but is 9"));
        assert!(!i.is_used(b) && !f.is_used(b));
    });
}

#[test]
fn a_setter_refuses_at_once_and_changes_nothing() {
    builds("%0 = strict.add %arg0, %arg0 : i32", |b, [i, _, f, ..]| {
        let op = Add::build(b, i, i);
        assert_eq!(panic_of(|| op.set_rhs(b, f)), "'strict.add' op operand `rhs` must be an integer, but is 'f32'");
        assert!(panic_of(|| op.set_lanes(b, Some(0))).starts_with("'strict.add' op attribute `lanes` must be"));
    });
}

#[test]
fn tied_fields_can_change_one_after_the_other() {
    builds("%0 = strict.add %arg5, %arg5 : i1", |b, [i, .., flag]| {
        let op = Add::build(b, i, i);
        op.set_lhs(b, flag);
        assert!(b.verify(op).is_err());
        op.set_rhs(b, flag);
        let sum = op.sum(b);
        b.set_type(sum, Type::I1);
    });
}
