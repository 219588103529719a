//! Comparing, and choosing by the outcome.

use regiolect::prelude::*;

use super::{Arith, CmpFPredicate, CmpIPredicate, FastMath};

/// Compares two integers.
#[op(dialect = Arith, name = "cmpi", traits(Pure, Elementwise), fold, format(
    $predicate "," $lhs "," $rhs attr-dict ":" type($lhs)
))]
pub struct CmpI<T: IntegerLike> {
    predicate: Attr<CmpIPredicate>,
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<WithElement<T, I1>>,
}

/// Compares two floats.
#[op(dialect = Arith, name = "cmpf", traits(Pure, Elementwise), fold, format(
    $predicate "," $lhs "," $rhs ("fastmath" "" $fastmath^)? attr-dict ":" type($lhs)
))]
pub struct CmpF<T: FloatLike> {
    predicate: Attr<CmpFPredicate>,
    lhs: Operand<T>,
    rhs: Operand<T>,
    result: OpResult<WithElement<T, I1>>,
    #[field(default)]
    fastmath: Attr<FastMath>,
}

type Condition<T> = AllOf<(BoolLike, AnyOf<(I1, WithElement<T, I1>)>)>;

/// Chooses one of two values: as a whole, or element by element if the condition has their shape.
#[op(dialect = Arith, traits(Pure, Elementwise), fold, format(
    $condition "," $true_value "," $false_value attr-dict ":" custom<SelectTypes>(type($condition), type($result))
))]
pub struct Select<T> {
    condition: Operand<Condition<T>>,
    true_value: Operand<T>,
    false_value: Operand<T>,
    result: OpResult<T>,
}

/// The result's type, with the condition's before it unless that is `i1`.
struct SelectTypes;

impl Directive<(TypeSlot, TypeSlot)> for SelectTypes {
    fn parse(parser: &mut Parser, (condition, result): (TypeSlot, TypeSlot)) -> Result {
        let first = parser.ty()?;
        let (condition_type, result_type) = if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) };
        parser.push_type(condition, condition_type);
        parser.push_type(result, result_type);
        Ok(())
    }

    fn print(printer: &mut Printer, (condition, result): (TypeSlot, TypeSlot)) {
        printer.types(printer.types_in(condition).filter(|&ty| ty != Type::I1).chain(printer.types_in(result)));
    }
}
