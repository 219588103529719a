//! Loops whose iterations run in order.

use std::ops::Range;

use regiolect::directives::{Assignments, InductionVariable};
use regiolect::interfaces::{FlowPoint, LoopLike, RegionBranch, RegionExit, ValidRegionBranch};
use regiolect::prelude::*;

use super::{Scf, Yield, check_body_arguments, yielded};

/// Counts from the lower bound to below the upper one, by a positive step. The values that it carries start as the
/// `init_args`, become what each iteration yields, and end as its results.
#[op(
    dialect = Scf,
    traits(RecursiveMemoryEffects, RecursivelySpeculatable, AutomaticAllocationScope, ValidRegionBranch),
    implements(RegionBranch, LoopLike),
    verify,
    speculation,
    format(
        ("unsigned" $is_unsigned^)? custom<InductionVariable>(arguments($body))
        "=" $lower_bound "to" $upper_bound "step" $step
        ("iter_args" "" custom<Assignments>(arguments($body), $init_args, type($init_args), type($results))^)?
        "" custom<CounterType>(arguments($body), type($step)) $body attr-dict
    )
)]
pub struct For<T: SignlessIntegerOrIndex> {
    #[field(name = "lowerBound")]
    lower_bound: Operand<T>,
    #[field(name = "upperBound")]
    upper_bound: Operand<T>,
    step: Operand<T>,
    #[field(name = "initArgs")]
    init_args: Vec<Operand>,
    results: Vec<OpResult>,
    /// Compares the counter with the upper bound as unsigned.
    #[field(name = "unsignedCmp")]
    is_unsigned: Flag,
    #[field(name = "region", blocks = 1, implicit_terminator = Yield)]
    body: Region,
}

impl Verify for For {
    fn verify(self, ir: &Verifier) -> Result {
        check_body_arguments(ir, self.body(ir), 1, self.step(ir).ty(ir), self.init_args(ir).len())
    }
}

impl Speculation for For {
    /// With any other step, the counter could wrap around and the loop never end.
    fn is_speculatable(self, ir: &Ir) -> bool {
        self.step(ir).constant_i64(ir) == Some(1)
    }
}

impl RegionBranch for For {
    fn targets(self, ir: &Ir, _: FlowPoint) -> Vec<FlowPoint> {
        vec![FlowPoint::Region(self.body(ir)), FlowPoint::Parent]
    }

    fn entry_operands(self, ir: &Ir) -> &[Value] {
        self.init_args(ir)
    }

    fn region_inputs(self, ir: &Ir, _: Region) -> &[Value] {
        self.iter_args(ir)
    }
}

impl LoopLike for For {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(..1).unwrap_or_default()
    }

    fn loop_inits(self, ir: &Ir) -> &[Value] {
        self.init_args(ir)
    }

    fn iter_args(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir).get(1..).unwrap_or_default()
    }

    fn yielded_values(self, ir: &Ir) -> Option<&[Value]> {
        yielded(ir, self.body(ir))
    }
}

/// `: i32`, the type of the bounds and the induction variable, unless it is `index`.
struct CounterType;

impl Directive<(ArgumentSlot, TypeSlot)> for CounterType {
    fn parse(parser: &mut Parser, (body, bounds): (ArgumentSlot, TypeSlot)) -> Result {
        let ty = if parser.eat(":") { parser.ty()? } else { Type::INDEX };
        parser.arguments_in(body)[0].ty = ty;
        parser.push_type(bounds, ty);
        Ok(())
    }

    fn print(printer: &mut Printer, (_, bounds): (ArgumentSlot, TypeSlot)) {
        for ty in printer.types_in(bounds).filter(|&ty| ty != Type::INDEX) {
            printer.text("  : ");
            printer.ty(ty);
        }
    }
}

/// Runs `before`, and for as long as its condition holds, `after` and then `before` again.
#[op(dialect = Scf, traits(RecursiveMemoryEffects, ValidRegionBranch), implements(RegionBranch, LoopLike), format(
    (custom<Assignments>(arguments($before), $inits)^)?
    ":" custom<WhileType>(arguments($before), ref($inits), type($inits), type($results))
    $before "do" $after attr-dict-with-keyword
))]
pub struct While {
    inits: Vec<Operand>,
    results: Vec<OpResult>,
    #[field(blocks = 1, terminator = Condition)]
    before: Region,
    #[field(blocks = 1, terminator = Yield)]
    after: Region,
}

impl RegionBranch for While {
    fn targets(self, ir: &Ir, from: FlowPoint) -> Vec<FlowPoint> {
        let [before, after] = [self.before(ir), self.after(ir)].map(FlowPoint::Region);
        if from == before { vec![after, FlowPoint::Parent] } else { vec![before] }
    }

    fn entry_operands(self, ir: &Ir) -> &[Value] {
        self.inits(ir)
    }
}

impl LoopLike for While {
    fn loop_inits(self, ir: &Ir) -> &[Value] {
        self.inits(ir)
    }

    fn iter_args(self, ir: &Ir) -> &[Value] {
        self.before(ir).arguments(ir)
    }

    fn yielded_values(self, ir: &Ir) -> Option<&[Value]> {
        yielded(ir, self.after(ir))
    }
}

/// `(i32) -> f32`, from the inits to the results.
struct WhileType;

type WhileSlots = (ArgumentSlot, OperandSlot, TypeSlot, TypeSlot);

impl Directive<WhileSlots> for WhileType {
    fn parse(parser: &mut Parser, (before, inits, _, results): WhileSlots) -> Result {
        let (start, ty) = (parser.position(), parser.ty()?);
        let Some(signature) = ty.get::<FunctionType>(parser.context()) else {
            return Err(parser.error_at(start, "expected a function type, from the inits to the results"));
        };
        parser.push_types(results, &signature.results);
        Assignments::set_types(parser, before, inits, &signature.inputs)
    }

    fn print(printer: &mut Printer, (_, _, inits, results): WhileSlots) {
        printer.functional_type(printer.types_in(inits), printer.types_in(results));
    }
}

/// Ends the first region of a `while`. Its `args` go to the second if the condition is true, and else are the results.
#[op(dialect = Scf, traits(Pure, Terminator, HasParent<While>), implements(RegionExit), format(
    "(" $condition ")" attr-dict ($args^ ":" type($args))?
))]
pub struct Condition {
    condition: Operand<I1>,
    args: Vec<Operand>,
}

impl RegionExit for Condition {
    fn exit_range(self, ir: &Ir) -> Range<usize> {
        1..self.operands(ir).len()
    }
}
