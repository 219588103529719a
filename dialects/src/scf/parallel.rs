//! The parallel loop that reduces.

use regiolect::counted;
use regiolect::directives::{InductionVariables, ResultTypes, WithTerminator};
use regiolect::interfaces::LoopLike;
use regiolect::prelude::*;

use super::{Scf, check_body_arguments};

/// Runs its body for each point of a grid, in any order or all at once. Each result is an init combined with one value
/// from every iteration.
#[op(dialect = Scf, traits(RecursiveMemoryEffects, AutomaticAllocationScope), implements(LoopLike), verify, format(
    custom<InductionVariables>(arguments($body))
    "=" custom<PerDimension>(arguments($body), $lower_bounds) "to" custom<PerDimension>(arguments($body), $upper_bounds)
    "step" custom<PerDimension>(arguments($body), $steps) ("init" " " "(" $inits^ ")")?
    ("->" custom<ReducedTypes>(type($inits), type($results))^)? custom<WithTerminator>($body) attr-dict
))]
pub struct Parallel {
    #[field(name = "lowerBound")]
    lower_bounds: Vec<Operand<Index>>,
    #[field(name = "upperBound")]
    upper_bounds: Vec<Operand<Index>>,
    #[field(name = "step")]
    steps: Vec<Operand<Index>>,
    #[field(name = "initVals")]
    inits: Vec<Operand>,
    results: Vec<OpResult>,
    #[field(name = "region", blocks = 1, implicit_terminator = Reduce)]
    body: Region,
}

impl LoopLike for Parallel {
    fn induction_variables(self, ir: &Ir) -> &[Value] {
        self.body(ir).arguments(ir)
    }
}

impl Verify for Parallel {
    fn verify(self, ir: &Verifier) -> Result {
        let (steps, results) = (self.steps(ir), self.results(ir));
        ensure!(!steps.is_empty(), "needs at least one dimension");
        if let Some(step) = steps.iter().filter_map(|&step| step.constant_i64(ir)).find(|&step| step <= 0) {
            bail!("a step must be positive, but is {step}");
        }
        check_body_arguments(ir, self.body(ir), steps.len(), Type::INDEX, 0)?;
        let Some(reduce) = self.body(ir).last_op(ir) else { return Ok(()) };
        for (noun, op, values) in [("init", self.op(), self.inits(ir)), ("reduced value", reduce, reduce.operands(ir))]
        {
            let count = results.len();
            ensure!(values.len() == count, "has {}, but {}", counted(count, "result"), counted(values.len(), noun));
            for (index, (value, result)) in values.iter().zip(results.clone()).enumerate() {
                let (must, is) = (result.ty(ir).display(ir), value.ty(ir).display(ir));
                if value.ty(ir) != result.ty(ir) {
                    return Err(
                        op.error(ir, format!("{noun} #{index} must be '{must}' like its result, but is '{is}'"))
                    );
                }
            }
        }
        Ok(())
    }
}

/// `(%a, %b)`, a value for each induction variable. As in MLIR, only this syntax checks the number of bounds.
struct PerDimension;

impl Directive<(ArgumentSlot, OperandSlot)> for PerDimension {
    fn parse(parser: &mut Parser, (body, values): (ArgumentSlot, OperandSlot)) -> Result {
        parser.enclosed("(", ")", |parser| parser.read_operands(values))?;
        let (rank, count) = (parser.arguments_in(body).len(), parser.operands_in(values).len());
        ensure!(count == rank, "has {}, but a list of {}", counted(rank, "dimension"), counted(count, "value"));
        Ok(())
    }

    fn print(printer: &mut Printer, (_, values): (ArgumentSlot, OperandSlot)) {
        printer.list("(", ")", printer.operands_in(values).iter().copied(), Printer::value);
    }
}

/// The types of the results, which are also those of the inits.
struct ReducedTypes;

impl Directive<(TypeSlot, TypeSlot)> for ReducedTypes {
    fn parse(parser: &mut Parser, (inits, results): (TypeSlot, TypeSlot)) -> Result {
        parser.result_types().map(|types| [inits, results].into_iter().for_each(|slot| parser.push_types(slot, &types)))
    }

    fn print(printer: &mut Printer, (_, results): (TypeSlot, TypeSlot)) {
        ResultTypes::print(printer, (results,));
    }
}

/// Ends the body of a `parallel` with this iteration's values. Each has a region that combines two values of its type.
#[op(dialect = Scf, traits(Terminator, RecursiveMemoryEffects, HasParent<Parallel>), verify, format(
    ("(" $operands^ ":" type($operands) ")")? $reductions attr-dict
))]
pub struct Reduce {
    operands: Vec<Operand>,
    #[field(blocks = 1, terminator = ReduceReturn)]
    reductions: Vec<Region>,
}

impl Verify for Reduce {
    fn verify(self, ir: &Verifier) -> Result {
        let (values, regions) = (self.operands(ir), self.reductions(ir));
        let count = values.len();
        ensure!(count == regions.len(), "has {}, but {}", counted(count, "operand"), counted(regions.len(), "region"));
        for (index, (value, region)) in values.iter().zip(regions).enumerate() {
            let ty = value.ty(ir);
            let is_right = region.arguments(ir).iter().map(|argument| argument.ty(ir)).eq([ty, ty]);
            ensure!(is_right, "region #{index} must have two arguments of type '{}'", ty.display(ir));
        }
        Ok(())
    }
}

/// Ends a region of a `reduce` with the combination of its two arguments.
#[op(dialect = Scf, name = "reduce.return", traits(Pure, Terminator, HasParent<Reduce>), verify, format(
    $result attr-dict ":" type($result)
))]
pub struct ReduceReturn {
    result: Operand,
}

impl Verify for ReduceReturn {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(argument) = self.block(ir).and_then(|block| block.arguments(ir).first()) else { return Ok(()) };
        let (must, is) = (argument.ty(ir), self.result(ir).ty(ir));
        ensure!(must == is, "must return '{}' like the values it combines, not '{}'", must.display(ir), is.display(ir));
        Ok(())
    }
}
