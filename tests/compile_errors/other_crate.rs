//! The definitions of `lib.rs` work, and its shape and dialect can be used from this crate.

use regiolect::prelude::*;
use regiolect_compile_errors::{AnyCost, Awkward, AwkwardNamed, Cost, Unary};

#[derive(Dialect)]
struct Near;

#[op(dialect = Near, like = Unary)]
struct Negate;

impl Cost for Negate {}

#[op(dialect = ::regiolect_compile_errors::Bare, like = regiolect_compile_errors::Unary)]
struct Added;

impl Cost for Added {}

const TEXT: &str = "%0 = builtin.unrealized_conversion_cast to i32
%1 = near.negate %0 : i32
%2 = bare.added %1 : i32
%3 = bare.either %2 : i32";

#[test]
fn members_of_a_foreign_shape_get_its_format_constraints_and_interfaces() {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(TEXT).unwrap();
    assert_eq!(module.ops_of_type::<AnyCost>(&ir).map(|op| op.cost(2)).sum::<u32>(), 6);
    let error = ir.parse(&TEXT.replace("i32", "index")).unwrap_err().to_string();
    assert!(error.contains("not an index"), "{error}");
}

#[test]
fn fields_can_have_the_names_of_generated_variables() {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(TEXT).unwrap();
    let negate = module.ops_of_type::<Negate>(&ir).next().unwrap();
    let (first, second) = (negate.input(&ir), negate.result(&ir));
    let named = AwkwardNamed { r#type: Type::I32 };
    let op = Awkward::builder(&mut Builder::new(&mut ir), first, second, &[first], named).cast(true).build();
    assert_eq!((op.ir(&ir), op.value(&ir), op.pending(&ir)), (first, second, &[first][..]));
    assert_eq!((op.context(&ir), op.r#type(&ir), op.cast(&ir)), (7, Type::I32, true));
}
