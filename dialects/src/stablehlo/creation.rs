//! Ops that make a tensor out of no other: constants, counting, and random numbers.

use super::common::*;
use super::{RngAlgorithm, RngDistribution};

/// Gives a tensor of known elements.
#[op(dialect = StableHlo, traits(Pure, ConstantLike), infer, names, syntax)]
pub struct Constant {
    value: Attr<ElementsOf<AnyTensor>>,
    output: OpResult<Static<Tensor>>,
}

impl InferResults for Constant {
    fn infer_results(self, ir: &Ir) -> Result<Vec<Type>> {
        Ok(Vec::from_iter(self.value(ir).ty(ir)))
    }
}

impl Names for Constant {
    fn names(self, ir: &Ir, hints: &mut NameHints) {
        let output = self.output(ir);
        hints.set_str(output, if output.ty(ir).element(ir).is::<IntegerType>(ir) { "c" } else { "cst" });
    }
}

/// A quantized result has another type than its value, which takes a form much like the generic one.
impl Syntax for Constant {
    fn parse(parser: &mut Parser) -> Result {
        if !parser.eat("(") {
            parser.read_attr_dict()?;
            return parser.read_attribute(Self::VALUE);
        }
        parser.expect(")")?;
        if parser.is_at("<") {
            let value = parser.enclosed("<", ">", Parser::dictionary)?.entry(parser.context(), "value");
            value.map_or(Ok(()), |value| parser.set(Self::VALUE, value))?;
        }
        parser.read_attr_dict()?;
        [":", "(", ")", "->"].into_iter().try_for_each(|token| parser.expect(token))?;
        parser.read_types(Self::OUTPUT)
    }

    fn print(self, printer: &mut Printer) {
        printer.write_attr_dict(&[Self::VALUE]);
        printer.text(" ");
        printer.write_attribute(Self::VALUE);
    }

    fn is_lossless(self, ir: &Ir) -> bool {
        self.value(ir).ty(ir) == Some(self.output(ir).ty(ir))
    }
}

/// Gives a tensor in which each element is its own index along one dimension.
#[op(dialect = StableHlo, traits(Pure), verify, format("dim" "=" $iota_dimension attr-dict ":" type($output)))]
pub struct Iota {
    iota_dimension: Attr<NonNegative>,
    output: OpResult<Static<Tensor<Number>>>,
}

impl Verify for Iota {
    fn verify(self, ir: &Verifier) -> Result {
        check_dimension("`iota_dimension`", self.iota_dimension(ir), Shape::of(ir, self.output(ir)).rank()).map(drop)
    }
}

/// As `iota`, with a shape that is a value.
#[op(like = Partial, verify, format(
    $output_shape "," "dim" "=" $iota_dimension attr-dict ":" functional-type(operands, results)
))]
pub struct DynamicIota {
    output_shape: Operand<Extents>,
    iota_dimension: Attr<NonNegative>,
    result: OpResult<Tensor>,
}

impl Verify for DynamicIota {
    fn verify(self, ir: &Verifier) -> Result {
        let result = Shape::of(ir, self.result(ir));
        check_dimension("`iota_dimension`", self.iota_dimension(ir), result.rank())?;
        result_sizes_in(ir, "`output_shape`", self.output_shape(ir), result).map(drop)
    }
}

/// Draws random numbers from a distribution, using state that the device keeps.
#[op(dialect = StableHlo, verify, format(
    $a "," $b "," $shape "," "distribution" "=" custom<Keyword>($rng_distribution)
    attr-dict ":" functional-type(operands, results)
))]
pub struct Rng<E: RandomElement> {
    a: Operand<ScalarTensor<E>>,
    b: Operand<ScalarTensor<E>>,
    shape: Operand<Extents>,
    rng_distribution: Attr<RngDistribution>,
    result: OpResult<Tensor<E>>,
}

type RandomElement = AnyOf<(I1, Integer, Floating)>;

impl Verify for Rng {
    fn verify(self, ir: &Verifier) -> Result {
        let result = Shape::of(ir, self.result(ir));
        let is_normal = self.rng_distribution(ir) == RngDistribution::Normal;
        ensure!(!is_normal || floating(ir, result.element), "can draw only floats from the normal distribution");
        check_shape("the result", &result, &sizes_in(ir, "`shape`", self.shape(ir), result.rank())?)
    }
}

/// Makes random bits from a state, and gives the next state.
#[op(like = Computation, verify, format(
    $initial_state "," "algorithm" "=" custom<Keyword>($rng_algorithm) attr-dict ":" functional-type(operands, results)
))]
pub struct RngBitGenerator {
    rng_algorithm: Attr<RngAlgorithm>,
    initial_state: Operand<Tensor<AnyOf<(Integer, Floating)>>>,
    output_state: OpResult<Tensor<AnyOf<(Integer, Floating)>>>,
    output: OpResult<Static<Tensor<AnyOf<(Integer, Floating)>>>>,
}

impl Verify for RngBitGenerator {
    fn verify(self, ir: &Verifier) -> Result {
        check_same_shape(ir, "the two states", &[self.initial_state(ir), self.output_state(ir)])
    }
}
