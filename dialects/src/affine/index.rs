//! Computing indices.

use regiolect::counted;
use regiolect::directives::{AppliedMap, MapInputs, ParenthesizedIndexList};
use regiolect::prelude::*;

use super::Affine;
use super::validity::{Scope, check_count, input_count};

/// Evaluates a map that has one result.
#[op(dialect = Affine, traits(Pure, UsesAffineScope), verify, fold, format(
    custom<AppliedMap>($map, $operands) attr-dict
))]
pub struct Apply {
    map: Attr<AffineMap>,
    /// The dimensions and symbols of the map. They need to be valid ones only if the result is used as one.
    operands: Vec<Operand<Index>>,
    result: OpResult<Index>,
}

impl Verify for Apply {
    fn verify(self, ir: &Verifier) -> Result {
        let (map, operands) = (self.map(ir), self.operands(ir));
        check_count("map", input_count(map), operands)?;
        ensure!(map.results.len() == 1, "`map` must have 1 result, but has {}", map.results.len());
        let is_dimension = |&symbol: &Value| Scope::around(self.op(), ir).is_only_dimension(symbol);
        match operands[map.dims as usize..].iter().position(is_dimension) {
            Some(position) => {
                let message = format!("symbol #{position} of `map` changes with a loop; pass it as a dimension");
                Err(Diagnostic::new(message).of_kind(regiolect::ErrorKind::Repairable))
            }
            None => Ok(()),
        }
    }
}

#[op_shape(
    dialect = Affine,
    traits(Pure),
    verify = check_extremum,
    fold,
    format($map "" custom<MapInputs>(ref($map), $operands) attr-dict)
)]
struct Extremum {
    map: Attr<Where<AffineMap, HasResults>>,
    /// The dimensions and symbols of the map.
    operands: Vec<Operand<Index>>,
    result: OpResult<Index>,
}

/// The least result of a map.
#[op(like = Extremum)]
pub struct Min;

/// The greatest result of a map.
#[op(like = Extremum)]
pub struct Max;

fn check_extremum(op: Op, ir: &Ir) -> Result {
    let map = op.attribute(ir, "map").and_then(|map| map.get::<AffineMap>(ir));
    check_count("map", map.map_or(0, input_count), op.operands(ir))
}

/// The maps that have a least and a greatest result.
#[constraint("a map with at least one result")]
pub fn has_results(context: &Context, map: Attribute) -> bool {
    map.get::<AffineMap>(context).is_some_and(|map| !map.results.is_empty())
}

/// Splits an index into its digits in a mixed basis, the most significant first.
///
/// The basis can leave out the first size, which only promises a limit on the first digit.
#[op(
    dialect = Affine,
    traits(Pure),
    verify,
    format(
        $linear_index "into" custom<ParenthesizedIndexList>($dynamic_basis, $static_basis)
        attr-dict ":" type($multi_index)
    )
)]
pub struct DelinearizeIndex {
    linear_index: Operand<Index>,
    dynamic_basis: Vec<Operand<Index>>,
    static_basis: Attr<[i64]>,
    multi_index: Vec<OpResult<Index>>,
}

impl Verify for DelinearizeIndex {
    fn verify(self, ir: &Verifier) -> Result {
        check_basis(self.multi_index(ir).len(), self.dynamic_basis(ir), self.static_basis(ir))?;
        match self.static_basis(ir).iter().find(|&&size| size <= 0 && size != DYNAMIC) {
            Some(size) => bail!("the sizes of the basis must be positive, but one is {size}"),
            None => Ok(()),
        }
    }
}

/// Joins digits in a mixed basis into one index. It undoes [`DelinearizeIndex`].
#[op(
    dialect = Affine,
    traits(Pure),
    verify,
    format(
        (custom<Disjoint>($disjoint)^)? " " "[" $multi_index "]"
        "by" custom<ParenthesizedIndexList>($dynamic_basis, $static_basis) attr-dict ":" type($linear_index)
    )
)]
pub struct LinearizeIndex {
    multi_index: Vec<Operand<Index>>,
    dynamic_basis: Vec<Operand<Index>>,
    static_basis: Attr<[i64]>,
    /// Promises that each digit is at least 0 and below its size.
    #[field(default = false)]
    disjoint: Attr<Disjoint>,
    linear_index: OpResult<Index>,
}

impl Verify for LinearizeIndex {
    fn verify(self, ir: &Verifier) -> Result {
        check_basis(self.multi_index(ir).len(), self.dynamic_basis(ir), self.static_basis(ir))
    }
}

fn check_basis(digits: usize, values: &[Value], constants: &[i64]) -> Result {
    ensure!(
        digits == constants.len() || digits == constants.len() + 1,
        "needs a size for each digit, or for each but the first, but has {} for {}",
        counted(constants.len(), "size"),
        counted(digits, "digit")
    );
    MixedList::new(values, constants).check("size", constants.len())
}

/// The keyword `disjoint`, and the `bool` that it sets. Unlike a flag, it is stored as `false` when it is not set.
pub struct Disjoint;

impl AttrConstraint for Disjoint {
    const RULE: AttrRule = AnyOf::<((), bool)>::RULE;
}

impl AttrKind for Disjoint {
    type Value<'a> = bool;

    fn read(_: &Context, attribute: Attribute) -> Option<bool> {
        Some(attribute != Attribute::FALSE)
    }

    fn write(_: &Context, is_set: bool) -> Result<Attribute> {
        Ok(if is_set { Attribute::UNIT } else { Attribute::FALSE })
    }
}

impl Directive<(AttrSlot,)> for Disjoint {
    fn parse(parser: &mut Parser, (flag,): (AttrSlot,)) -> Result {
        if parser.eat("disjoint") { parser.set(flag, ()) } else { Ok(()) }
    }

    fn print(printer: &mut Printer, _: (AttrSlot,)) {
        printer.text("disjoint");
    }
}
