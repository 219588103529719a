//! Parallel loops.

use regiolect::directives::{AffineBound, AffineInputs, InductionVariables, ResultTypeList};
use regiolect::interfaces::LoopLike;
use regiolect::prelude::*;
use regiolect::{DenseElements, Signedness, counted};

use super::control::YieldsResults;
use super::validity::{check_count, check_roles, input_count};
use super::{Affine, Yield};
use crate::arith::AtomicRmwKind;

type Groups = Where<DenseElements, ElementsOf<ShapedOf<I32>>>;

/// Runs its body for each point of a grid, in any order, and combines what the iterations yield into its results.
#[op(
    dialect = Affine,
    traits(YieldsResults, RecursiveMemoryEffects, RecursivelySpeculatable, AutomaticAllocationScope, UsesAffineScope),
    implements(LoopLike),
    verify,
    format(
        custom<InductionVariables>(arguments($body))
        "=" custom<Bounds>($lower_map, $lower_groups, $upper_map, $upper_groups, $operands)
        "" custom<Steps>($steps, arguments($body)) "" custom<Reductions>($reductions)
        ("->" custom<ResultTypeList>(type($results))^)? $body attr-dict
    )
)]
pub struct Parallel {
    /// Each counter starts at the greatest result in its group.
    #[field(name = "lowerBoundsMap")]
    lower_map: Attr<AffineMap>,
    /// How many results of the lower map belong to each counter.
    #[field(name = "lowerBoundsGroups")]
    lower_groups: Attr<Groups>,
    /// Each counter stays below the least result in its group.
    #[field(name = "upperBoundsMap")]
    upper_map: Attr<AffineMap>,
    /// How many results of the upper map belong to each counter.
    #[field(name = "upperBoundsGroups")]
    upper_groups: Attr<Groups>,
    steps: Attr<ArrayOf<i64>>,
    /// The inputs of the lower map, then those of the upper map.
    #[field(name = "mapOperands")]
    operands: Vec<Operand<Index>>,
    /// How each result is combined.
    reductions: Attr<ArrayOf<AtomicRmwKind>>,
    results: Vec<OpResult>,
    #[field(name = "region", blocks = 1..=1, implicit_terminator = Yield)]
    body: Region,
}

impl LoopLike for Parallel {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir)
    }
}

impl Verify for Parallel {
    fn verify(self, ir: &Verifier) -> Result {
        let (counters, steps) = (self.induction_variables(ir), self.steps(ir).len());
        ensure!(counters.iter().all(|counter| counter.ty(ir) == Type::INDEX), "counters must be of type 'index'");
        ensure!(steps == counters.len(), "has {}, but {}", counted(counters.len(), "counter"), counted(steps, "step"));
        let (lower, upper, operands) = (self.lower_map(ir), self.upper_map(ir), self.operands(ir));
        check_groups(ir, "lower", lower, self.lower_groups(ir), steps)?;
        check_groups(ir, "upper", upper, self.upper_groups(ir), steps)?;

        let (reductions, results) = (self.reductions(ir), self.results(ir));
        let found = counted(reductions.len(), "reduction");
        ensure!(reductions.len() == results.len(), "has {}, but {found}", counted(results.len(), "result"));
        for (kind, ty) in reductions.into_iter().zip(results.map(|result| result.ty(ir))) {
            ensure!(can_reduce(ir, kind, ty), "cannot reduce '{}' with \"{}\"", ty.display(ir), kind.keyword());
        }

        check_count("mapOperands", input_count(lower) + input_count(upper), operands)?;
        let (lower_inputs, upper_inputs) = operands.split_at(input_count(lower));
        check_roles(self.op(), ir, "lowerBoundsMap", lower.dims as usize, lower_inputs)?;
        check_roles(self.op(), ir, "upperBoundsMap", upper.dims as usize, upper_inputs)
    }
}

fn group_sizes(context: &Context, groups: &DenseElements) -> impl Iterator<Item = usize> {
    groups.values(context).map(|size| match size {
        regiolect::Scalar::Int(size) => size.to_i64().and_then(|size| size.try_into().ok()).unwrap_or(0),
        _ => 0,
    })
}

fn check_groups(context: &Context, side: &str, map: &AffineMap, groups: &DenseElements, counters: usize) -> Result {
    let is_one_each = group_sizes(context, groups).take(counters + 1).count() == counters;
    ensure!(is_one_each, "has {}, and needs one {side} bound for each", counted(counters, "counter"));
    ensure!(group_sizes(context, groups).all(|size| size > 0), "each {side} bound needs at least one expression");
    let (expected, found) = (group_sizes(context, groups).sum(), map.results.len());
    ensure!(expected == found, "the {side} groups call for {}, but the map has {found}", counted(expected, "result"));
    Ok(())
}

fn can_reduce(context: &Context, kind: AtomicRmwKind, ty: Type) -> bool {
    use AtomicRmwKind::*;
    let signedness = ty.get::<IntegerType>(context).map(|integer| integer.signedness);
    match kind {
        Assign => true,
        Addf | Mulf | Maximumf | Minimumf => matches!(ty.data(context), regiolect::TypeData::Float(_)),
        Addi | Muli | Andi | Ori => signedness.is_some(),
        Maxs | Mins => signedness == Some(Signedness::Signed),
        Maxu | Minu => signedness == Some(Signedness::Unsigned),
        Maxnumf | Minnumf | Xori => false,
    }
}

/// `(0, max(%i, 1)) to (min(%n, 8), 4)`.
struct Bounds;

type BoundSlots = (AttrSlot, AttrSlot, AttrSlot, AttrSlot, OperandSlot);

impl Directive<BoundSlots> for Bounds {
    fn parse(parser: &mut Parser, (lower_map, lower_groups, upper_map, upper_groups, operands): BoundSlots) -> Result {
        read_bounds(parser, AffineBound::<false>::KEYWORD, (lower_map, lower_groups), operands)?;
        parser.expect("to")?;
        read_bounds(parser, AffineBound::<true>::KEYWORD, (upper_map, upper_groups), operands)
    }

    fn print(printer: &mut Printer, slots @ (_, lower_groups, _, upper_groups, _): BoundSlots) {
        let Some([lower, upper]) = applied_maps(printer, slots) else { return };
        print_bounds(printer, AffineBound::<false>::KEYWORD, lower, lower_groups);
        printer.text(" to ");
        print_bounds(printer, AffineBound::<true>::KEYWORD, upper, upper_groups);
    }

    fn is_lossless(printer: &Printer, slots: BoundSlots) -> bool {
        applied_maps(printer, slots)
            .is_some_and(|all| all.iter().all(|(map, inputs)| AffineInputs::can_print(map, inputs)))
    }
}

type Applied<'a> = (&'a AffineMap, &'a [Value]);

fn applied_maps<'a>(printer: &Printer<'a>, (lower, _, upper, _, operands): BoundSlots) -> Option<[Applied<'a>; 2]> {
    let (lower, upper) = (printer.get::<AffineMap>(lower)?, printer.get::<AffineMap>(upper)?);
    let (lower_inputs, upper_inputs) = printer.operands_in(operands).split_at_checked(input_count(lower))?;
    Some([(lower, lower_inputs), (upper, upper_inputs)])
}

/// Each group has its own inputs while it is read, so a value can be a dimension in one and a symbol in another.
fn read_bounds(
    parser: &mut Parser,
    keyword: &str,
    (map, groups): (AttrSlot, AttrSlot),
    operands: OperandSlot,
) -> Result {
    let (mut all, mut results) = (AffineInputs::default(), Vec::new());
    let sizes = parser.list("(", ")", |parser| {
        let mut own = AffineInputs::default();
        let group = match parser.eat(keyword) {
            true => parser.enclosed("(", ")", |parser| own.read_map(parser))?.results,
            false => vec![own.read_expr(parser)?],
        };
        let dims: Vec<_> = own.dims().map(|name| all.dim(parser, name)).collect();
        let symbols: Vec<_> = own.symbols().map(|name| all.symbol(parser, name)).collect();
        results.extend(group.iter().map(|result| result.replace(&dims, &symbols)));
        Ok(group.len() as i32)
    })?;
    all.push_to(parser, operands);
    parser.set(map, all.map_of(results))?;
    let context = parser.context();
    parser
        .set(groups, DenseElements::new(context, context.ty(TensorType::new([sizes.len() as i64], Type::I32)), sizes)?)
}

fn print_bounds(printer: &mut Printer, keyword: &str, (map, inputs): Applied, groups: AttrSlot) {
    let (context, mut results) = (printer.context(), &map.results[..]);
    let sizes = printer.get::<DenseElements>(groups).into_iter().flat_map(|groups| group_sizes(context, groups));
    printer.list("(", ")", sizes.map_while(|size| results.split_off(..size)), |printer, group| {
        if group.len() == 1 {
            return AffineInputs::print(printer, group, map.dims, inputs);
        }
        write!(printer, "{keyword}(");
        AffineInputs::print(printer, group, map.dims, inputs);
        printer.text(")");
    });
}

/// ` step (1, 2)`, unless every step is 1.
struct Steps;

impl Directive<(AttrSlot, ArgumentSlot)> for Steps {
    fn parse(parser: &mut Parser, (slot, body): (AttrSlot, ArgumentSlot)) -> Result {
        let read = |parser: &mut Parser| {
            let (start, step) = (parser.position(), AffineInputs::default().read_expr(parser)?);
            step.as_constant().ok_or_else(|| parser.error_at(start, "a step must be a constant"))
        };
        let steps =
            if parser.eat("step") { parser.list("(", ")", read)? } else { vec![1; parser.arguments_in(body).len()] };
        parser.set(slot, ArrayOf::<i64>::write(parser.context(), steps)?)
    }

    fn print(printer: &mut Printer, (slot, _): (AttrSlot, ArgumentSlot)) {
        if let Some(steps) = printer.get::<ArrayOf<i64>>(slot).filter(|steps| steps.iter().any(|&step| step != 1)) {
            printer.list(" step (", ")", steps, Printer::integer);
        }
    }
}

/// ` reduce ("addf", "muli")`, unless there are none.
struct Reductions;

impl Directive<(AttrSlot,)> for Reductions {
    fn parse(parser: &mut Parser, (slot,): (AttrSlot,)) -> Result {
        let read = |parser: &mut Parser| match parser.is_at("\"") {
            true => parser.enumeration(),
            false => Err(parser.expected("a reduction in quotes, such as \"addf\"")),
        };
        let kinds = if parser.eat("reduce") { parser.enclosed("(", ")", |it| it.separated(read))? } else { Vec::new() };
        parser.set(slot, ArrayOf::<AtomicRmwKind>::write(parser.context(), kinds)?)
    }

    fn print(printer: &mut Printer, (slot,): (AttrSlot,)) {
        if let Some(kinds) = printer.get::<ArrayOf<AtomicRmwKind>>(slot).filter(|kinds| !kinds.is_empty()) {
            printer.list(" reduce (", ")", kinds, |printer, kind| printer.string(kind.keyword()));
        }
    }
}
