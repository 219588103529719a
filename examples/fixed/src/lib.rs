//! A whole dialect in one short file: a type, an attribute with its own syntax, an enum and six ops.

use regiolect::interfaces::check_symbol_call;
use regiolect::prelude::*;

/// Fixed-point arithmetic.
#[derive(Dialect)]
pub struct Fixed;

/// A number held in an integer: `!fixed.num<i16, 8>`.
#[derive(Type)]
#[ty(dialect = Fixed)]
pub struct Num {
    /// The integer that holds it.
    #[field(ty(AnySignlessInteger))]
    pub storage: Type,
    /// How many of its bits follow the point.
    pub fraction: u8,
}

/// An exact fraction: `#fixed.ratio<3 over 4>`, or `#fixed.ratio<3>`.
#[derive(Attribute)]
#[attr(dialect = Fixed, format("<" $numerator ("over" $denominator^)? ">"))]
pub struct Ratio {
    /// The number above the line.
    pub numerator: i64,
    /// The number below it.
    #[field(default = 1)]
    pub denominator: u32,
}

/// Which neighbour a result becomes when it cannot be held exactly.
#[derive(Clone, Copy, Attribute)]
pub enum Rounding {
    /// The lower one.
    Floor,
    /// The closer one.
    Nearest,
}

/// Gives the number that is closest to a fraction.
#[op(dialect = Fixed, traits(Pure, ConstantLike), format($value attr-dict ":" type($result)))]
pub struct Constant {
    value: Attr<Ratio>,
    result: OpResult<Num>,
}

/// Adds two numbers of one type.
#[op(dialect = Fixed, traits(Pure, Commutative), format($lhs "," $rhs attr-dict ":" type($sum)))]
pub struct Add<T: Num> {
    lhs: Operand<T>,
    rhs: Operand<T>,
    sum: OpResult<T>,
}

/// Divides the product of some numbers by the product of others, and rounds once.
#[op(dialect = Fixed, traits(NoMemoryEffect), format(
    "[" $factors "]" "over" " " "[" $divisors "]" ("round" $rounding^)? attr-dict ":" type($result)
))]
pub struct Scale<T: Num> {
    factors: Vec<Operand<T>>,
    divisors: Vec<Operand<T>>,
    rounding: Option<Attr<Rounding>>,
    result: OpResult<T>,
}

/// Runs its body, in which results saturate rather than wrap.
#[op(dialect = Fixed, traits(RecursiveMemoryEffects), format(("->" type($results)^)? $body attr-dict))]
pub struct Saturate {
    results: Vec<OpResult<Num>>,
    #[field(blocks = 1, arguments(), implicit_terminator = Yield)]
    body: Region,
}

/// Ends the body of a `fixed.saturate`, and gives its results.
#[op(dialect = Fixed, traits(Pure, ReturnLike, HasParent<Saturate>), verify, format(
    attr-dict ($values^ ":" type($values))?
))]
pub struct Yield {
    values: Vec<Operand<Num>>,
}

impl Verify for Yield {
    fn verify(self, ir: &Verifier) -> Result {
        let expected = ir.types_of(self.parent(ir).into_iter().flat_map(|parent| parent.results(ir)));
        ensure!(ir.types_of(self.values(ir)) == expected, "must yield ({})", ir.display_types(&expected));
        Ok(())
    }
}

/// Calls a function by its name.
#[op(dialect = Fixed, verify = check_symbol_call, format(
    $callee "(" $inputs ")" attr-dict ":" functional-type($inputs, $outputs)
))]
pub struct Call {
    callee: Attr<FlatSymbolRef>,
    inputs: Vec<Operand<Num>>,
    outputs: Vec<OpResult<Num>>,
}
