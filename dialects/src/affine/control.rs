//! Sequential loops and conditionals.

use regiolect::directives::{AppliedMap, Assignments, InductionVariable, LowerBound, ResultTypes, UpperBound};
use regiolect::interfaces::{FlowPoint, LoopLike, RegionBranch, ValidRegionBranch};
use regiolect::prelude::*;
use regiolect::{IntegerSet, counted};

use super::validity::{check_count, check_inputs, check_roles};
use super::{Affine, HasResults, Parallel};

/// Runs its body for each step from the lower bound up to, but not including, the upper bound.
///
/// Each iteration gets the values that the last one yielded, starting with `inits`. The final ones are the results.
#[op(
    dialect = Affine,
    traits(
        YieldsResults,
        ValidRegionBranch,
        RecursiveMemoryEffects,
        RecursivelySpeculatable,
        AutomaticAllocationScope,
        UsesAffineScope,
    ),
    implements(LoopLike, RegionBranch),
    verify,
    speculation,
    format(
        custom<Counter>(arguments($body)) "=" custom<LowerBound>($lower_map, $lower_operands)
        "to" custom<UpperBound>($upper_map, $upper_operands) ("step" $step^)?
        ("iter_args" "" custom<Assignments>(arguments($body), $inits, type($inits), type($results))^)?
        "" custom<CheckTypes>(ref($inits)) $body attr-dict
    )
)]
pub struct For {
    /// Its greatest result is the lower bound.
    #[field(name = "lowerBoundMap")]
    lower_map: Attr<Where<AffineMap, HasResults>>,
    #[field(name = "lowerBoundOperands")]
    lower_operands: Vec<Operand<Index>>,
    /// Its least result is the upper bound.
    #[field(name = "upperBoundMap")]
    upper_map: Attr<Where<AffineMap, HasResults>>,
    #[field(name = "upperBoundOperands")]
    upper_operands: Vec<Operand<Index>>,
    #[field(default = 1)]
    step: Attr<Bounded<IndexAttr, 0>>,
    inits: Vec<Operand>,
    results: Vec<OpResult>,
    #[field(name = "region", blocks = 1..=1, implicit_terminator = Yield)]
    body: Region,
}

/// A bound of a [`For`]: a map and its operands. A number or a symbol converts to one.
#[derive(Clone, Debug)]
pub struct Bound(pub AffineMap, pub Vec<Value>);

impl From<i64> for Bound {
    fn from(constant: i64) -> Self {
        Self(AffineMap::constant(constant), Vec::new())
    }
}

impl From<Value> for Bound {
    fn from(symbol: Value) -> Self {
        Self(AffineMap { dims: 0, symbols: 1, results: vec![AffineExpr::symbol(0)] }, vec![symbol])
    }
}

impl For {
    /// Builds a loop. `body` gets the counter and the carried values, builds the ops, and gives the values to carry on.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        lower: impl Into<Bound>,
        upper: impl Into<Bound>,
        step: i64,
        inits: &[Value],
        body: impl FnOnce(&mut Builder, Value, &[Value]) -> Values,
    ) -> Self {
        let (lower, upper, mut types) = (lower.into(), upper.into(), builder.types_of(inits));
        types.insert(0, Type::INDEX);
        let (block, _) = yielding_block(builder, &types, |builder, all| body(builder, all[0], &all[1..]));
        let op = Self::builder(builder, &lower.0, &lower.1, &upper.0, &upper.1, inits, &types[1..]).step(step).build();
        op.with_blocks(builder, &[block])
    }
}

/// A new block that yields what `build` gives, and the types of those values.
#[track_caller]
fn yielding_block<Values: AsRef<[Value]>>(
    builder: &mut Builder,
    arguments: &[Type],
    build: impl FnOnce(&mut Builder, &[Value]) -> Values,
) -> (Block, Vec<Type>) {
    let (block, values) = builder.open_block(arguments, build);
    Yield::builder(builder, values.as_ref()).inserted_at(InsertPoint::End(block)).build();
    (block, builder.types_of(values.as_ref()))
}

impl Verify for For {
    fn verify(self, ir: &Verifier) -> Result {
        let has_counter = self.induction_variables(ir).first().is_some_and(|counter| counter.ty(ir) == Type::INDEX);
        ensure!(has_counter, "needs a counter of type 'index' as the first argument of its body");
        check_inputs(self.op(), ir, "lowerBoundMap", self.lower_map(ir), self.lower_operands(ir))?;
        check_inputs(self.op(), ir, "upperBoundMap", self.upper_map(ir), self.upper_operands(ir))
    }
}

impl Speculation for For {
    /// With another step, the counter could jump over the bound by wrapping.
    fn is_speculatable(self, ir: &Ir) -> bool {
        self.step(ir) == 1
    }
}

impl LoopLike for For {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(..1).unwrap_or_default()
    }

    fn loop_inits(self, ir: &Ir) -> &[Value] {
        self.inits(ir)
    }

    fn iter_args(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(1..).unwrap_or_default()
    }

    fn yielded_values(self, ir: &Ir) -> Option<&[Value]> {
        Some(self.body(ir).last_op(ir)?.operands(ir))
    }
}

impl RegionBranch for For {
    fn targets(self, ir: &Ir, _: FlowPoint) -> Vec<FlowPoint> {
        vec![FlowPoint::Region(self.body(ir)), FlowPoint::Parent]
    }

    fn entry_operands(self, ir: &Ir) -> &[Value] {
        self.inits(ir)
    }

    fn region_inputs(self, ir: &Ir, _: Region) -> &[Value] {
        self.iter_args(ir)
    }
}

/// An induction variable that shows its location.
struct Counter;

impl Directive<(ArgumentSlot,)> for Counter {
    fn parse(parser: &mut Parser, slots: (ArgumentSlot,)) -> Result {
        InductionVariable::parse(parser, slots)
    }

    fn print(printer: &mut Printer, (body,): (ArgumentSlot,)) {
        printer.separated(printer.arguments_in(body).first().copied(), Printer::untyped_argument);
    }
}

/// No text: it reports an init of the wrong type before the body can trip over that type.
struct CheckTypes;

impl Directive<(OperandSlot,)> for CheckTypes {
    fn parse(parser: &mut Parser, (inits,): (OperandSlot,)) -> Result {
        parser.check_operand_types(inits)
    }

    fn print(_: &mut Printer, _: (OperandSlot,)) {}
}

/// Runs its first region if the operands are in an integer set, and otherwise its second.
#[op(
    dialect = Affine,
    traits(
        YieldsResults,
        ValidRegionBranch,
        NoRegionArguments,
        RecursiveMemoryEffects,
        RecursivelySpeculatable,
        UsesAffineScope,
    ),
    implements(RegionBranch),
    verify,
    format(
        custom<AppliedMap>($condition, $operands) ("->" custom<ResultTypes>(type($results))^)?
        $then_region ("else" $else_region^)? attr-dict
    )
)]
pub struct If {
    condition: Attr<IntegerSet>,
    /// The dimensions and symbols of the set.
    operands: Vec<Operand<Index>>,
    results: Vec<OpResult>,
    #[field(name = "thenRegion", blocks = 1..=1, implicit_terminator = Yield)]
    then_region: Region,
    /// It can be empty if there are no results.
    #[field(name = "elseRegion", blocks = 0..=1, implicit_terminator = Yield)]
    else_region: Region,
}

impl If {
    /// Builds a conditional that has no results and no `else`.
    #[track_caller]
    pub fn when(builder: &mut Builder, set: &IntegerSet, operands: &[Value], then: impl FnOnce(&mut Builder)) -> Self {
        let op = Self::build(builder, set, operands, &[]);
        builder.fill(op.then_region(builder), &[], |builder, _| then(builder));
        op
    }

    /// Builds a conditional. Each closure builds the ops of its branch, and gives the results.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        set: &IntegerSet,
        operands: &[Value],
        then: impl FnOnce(&mut Builder) -> Values,
        otherwise: impl FnOnce(&mut Builder) -> Values,
    ) -> Self {
        let (first, types) = yielding_block(builder, &[], |builder, _| then(builder));
        let (second, _) = yielding_block(builder, &[], |builder, _| otherwise(builder));
        Self::build(builder, set, operands, &types).with_blocks(builder, &[first, second])
    }
}

impl Verify for If {
    fn verify(self, ir: &Verifier) -> Result {
        let (set, operands) = (self.condition(ir), self.operands(ir));
        check_count("condition", set.dims as usize + set.symbols as usize, operands)?;
        check_roles(self.op(), ir, "condition", set.dims as usize, operands)
    }
}

impl RegionBranch for If {}

/// Ends a region, and hands these values to the next iteration, to the reductions, or to the results.
#[op(
    dialect = Affine,
    traits(Pure, ReturnLike, HasParent<(For, If, Parallel)>),
    format(attr-dict ($operands^ ":" type($operands))?)
)]
pub struct Yield {
    operands: Vec<Operand>,
}

/// Each region of the op yields values of the types of its results.
pub(super) struct YieldsResults;

impl OpTrait for YieldsResults {
    fn verify(op: Op, ir: &Verifier) -> Result {
        for end in op.regions(ir).iter().filter_map(|region| region.last_op(ir)) {
            let (yielded, results, parent) = (end.operands(ir), op.results(ir), op.name(ir));
            if yielded.len() != results.len() {
                let (found, expected) = (counted(yielded.len(), "operand"), counted(results.len(), "result"));
                return Err(end.error(ir, format!("has {found}, but the '{parent}' around it has {expected}")));
            }
            let types = yielded.iter().zip(results).map(|(value, result)| (value.ty(ir), result.ty(ir)));
            if let Some((index, (found, expected))) = types.enumerate().find(|(_, (found, expected))| found != expected)
            {
                let (is, must) = (found.display(ir), expected.display(ir));
                return Err(
                    end.error(ir, format!("operand #{index} must be '{must}' to match '{parent}', but is '{is}'"))
                );
            }
        }
        Ok(())
    }
}
