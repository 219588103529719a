//! Branches, loops and barriers.

use regiolect::directives::Assignments;

use super::common::*;

/// Ends a region, and hands these values to the op around it.
#[op(dialect = StableHlo, traits(Pure, ReturnLike), verify, format($values attr-dict (":" type($values)^)?))]
pub struct Return {
    values: Vec<Operand>,
}

/// A hook rather than a constraint, so that the op around it, which knows what it wants, speaks first.
impl Verify for Return {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(other) = self.values(ir).iter().find(|value| !foreign_value(ir, value.ty(ir))) else { return Ok(()) };
        bail!("can return tensors, tokens, buffers and tuples, but not '{}'", other.ty(ir).display(ir))
    }
}

#[op_shape(like = HigherOrder, traits(NoRegionArguments, RecursivelySpeculatable), verify = check_branches)]
struct Conditional {
    outputs: Vec<OpResult<TensorOrToken>>,
}

fn check_branches(op: Op, ir: &Verifier) -> Result {
    let Some((&first, others)) = op.regions(ir).split_first() else { bail!("needs at least one branch") };
    let types = ir.types_of(returned(ir, first));
    others
        .iter()
        .try_for_each(|&other| check_types(ir, "the values that each branch returns", returned(ir, other), &types))?;
    // Branches can differ in their bounds, and a result needs to suit only one.
    let check = |branch| check_types(ir, "the results", op.results(ir), &ir.types_of(returned(ir, branch)));
    others.iter().fold(check(first), |outcome, &other| outcome.or_else(|_| check(other)))
}

/// Runs one of two regions.
#[op(like = Conditional)]
pub struct If {
    pred: Operand<ScalarTensor<I1>>,
    #[field(blocks = 1)]
    true_branch: Region,
    #[field(blocks = 1)]
    false_branch: Region,
}

/// Runs the region with this number, or the last if there is none.
#[op(like = Conditional)]
pub struct Case {
    index: Operand<ScalarTensor<I32>>,
    #[field(blocks = 1)]
    branches: Vec<Region>,
}

/// Runs `body` on its own results for as long as `cond` holds of them.
#[op(like = HigherOrder, verify, names, format(
    "" custom<LoopHeader>($inits, type($inits), type($outputs), arguments($cond), arguments($body)) attr-dict-with-keyword
    "\n" "" "cond" $cond "do" $body
))]
pub struct While {
    #[field(name = "operand")]
    inits: Vec<Operand<AnyOf<(Tensor, Token, Buffer)>>>,
    outputs: Vec<OpResult<AnyOf<(Tensor, Token, Buffer)>>>,
    #[field(blocks = 1)]
    cond: Region,
    #[field(blocks = 1)]
    body: Region,
}

impl Verify for While {
    fn verify(self, ir: &Verifier) -> Result {
        let (types, cond, body) = (ir.types_of(self.inits(ir)), self.cond(ir), self.body(ir));
        check_types(ir, "the arguments of `cond`", cond.arguments(ir), &types)?;
        check_types(ir, "the arguments of `body`", body.arguments(ir), &types)?;
        check_types(ir, "the values that `body` returns", returned(ir, body), &types)?;
        check_predicate(ir, "`cond`", cond)?;
        check_types(ir, "the results", self.outputs(ir), &types)
    }
}

impl Names for While {
    fn names(self, ir: &Ir, hints: &mut NameHints) {
        self.regions(ir).iter().flat_map(|region| region.arguments(ir)).for_each(|&it| hints.set_str(it, "iterArg"));
    }
}

/// `(%a = %x, %b = %y) : i32, f32`. Both regions take these arguments.
struct LoopHeader;

type LoopSlots = (OperandSlot, TypeSlot, TypeSlot, ArgumentSlot, ArgumentSlot);

impl Directive<LoopSlots> for LoopHeader {
    fn parse(parser: &mut Parser, (inits, _, outputs, cond, body): LoopSlots) -> Result {
        Assignments::parse(parser, (cond, inits))?;
        let types = if parser.eat(":") { parser.types()? } else { Vec::new() };
        Assignments::set_types(parser, cond, inits, &types)?;
        parser.push_types(outputs, &types);
        parser.arguments_in(cond).to_vec().into_iter().for_each(|argument| parser.push_argument(body, argument));
        Ok(())
    }

    fn print(printer: &mut Printer, (inits, types, _, _, body): LoopSlots) {
        Assignments::print(printer, (body, inits));
        printer.text(if printer.operands_in(inits).is_empty() { "" } else { " : " });
        printer.write_types(types);
    }

    fn is_lossless(printer: &Printer, (_, types, outputs, cond, body): LoopSlots) -> bool {
        let arguments = |slot| printer.arguments_in(slot).iter().map(|argument| argument.ty(printer.ir()));
        let types = printer.types_in(types);
        types.clone().eq(printer.types_in(outputs)) && types.clone().eq(arguments(cond)) && types.eq(arguments(body))
    }
}

/// Gives its operands back, and keeps the compiler from moving work across it.
#[op(dialect = StableHlo, traits(Pure), verify, format(
    attr-dict ($inputs^ ":" custom<PairwiseTypes>(type($inputs), type($outputs))) : ("(" ")")?
))]
pub struct OptimizationBarrier {
    #[field(name = "operand")]
    inputs: Vec<Operand<TensorOrToken>>,
    outputs: Vec<OpResult<TensorOrToken>>,
}

impl Verify for OptimizationBarrier {
    fn verify(self, ir: &Verifier) -> Result {
        let (inputs, outputs) = (ir.types_of(self.inputs(ir)), ir.types_of(self.outputs(ir)));
        let (expected, found) = (ir.display_types(&inputs), ir.display_types(&outputs));
        ensure!(inputs == outputs, "results must be ({expected}) like the operands, but are ({found})");
        Ok(())
    }
}
