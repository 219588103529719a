//! The types of `stablehlo`, and the bounds that a tensor type can carry.

use regiolect::interfaces::TensorEncoding;

use super::common::*;

/// Carries no data, and orders the ops that take and give it.
#[derive(Clone, Debug, PartialEq, Eq, Type)]
#[ty(dialect = StableHlo)]
pub struct Token;

/// Tensors that an op is still computing: `!stablehlo.future<tensor<4xf32>>`.
#[derive(Clone, Debug, PartialEq, Eq, Type)]
#[ty(dialect = StableHlo, verify, format("<" $types ">"))]
pub struct Future {
    /// Their types.
    #[field(ty(Ranked<AnyTensor>))]
    pub types: Vec<Type>,
}

impl Validate for Future {
    fn validate(&self, _: &Context) -> Result {
        ensure!(!self.types.is_empty(), "needs at least one type");
        Ok(())
    }
}

/// The largest size that each dynamic dimension of a tensor can have: `tensor<?x3xf32, #stablehlo.bounds<8, ?>>`.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, implements(TensorEncoding), format("<" custom<Sizes>($bounds) ">"))]
pub struct Bounds {
    /// One for each dimension; [`DYNAMIC`] where there is none.
    pub bounds: Vec<i64>,
}

impl TensorEncoding for Bounds {
    fn for_tensor(&self, context: &Context, shape: &[i64], _: Type) -> Result<Attribute> {
        let (rank, count) = (shape.len(), self.bounds.len());
        ensure!(rank == count, "a tensor of rank {rank} needs {}, but has {count}", counted(rank, "bound"));
        for (dimension, (&size, &bound)) in shape.iter().zip(&self.bounds).enumerate() {
            ensure!(size == DYNAMIC || bound == DYNAMIC, "dimension {dimension} is static, so its bound must be `?`");
        }
        context.try_attr(self.clone())
    }
}

/// The long spelling of [`Bounds`], which a tensor type turns into the short one.
#[derive(Clone, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = StableHlo, implements(TensorEncoding), format("<" "bounds" "=" "[" custom<Sizes>($bounds) "]" ">"))]
pub struct TypeExtensions {
    /// One for each dimension; [`DYNAMIC`] where there is none.
    pub bounds: Vec<i64>,
}

impl TensorEncoding for TypeExtensions {
    fn for_tensor(&self, context: &Context, shape: &[i64], element: Type) -> Result<Attribute> {
        Bounds { bounds: self.bounds.clone() }.for_tensor(context, shape, element)
    }
}

/// `8, ?`.
struct Sizes;

impl ParameterDirective<(Vec<i64>,)> for Sizes {
    fn parse(parser: &mut Parser, (): ()) -> Result<(Vec<i64>,)> {
        let is_empty = !parser.is_at("?") && !parser.is_at_number();
        Ok((if is_empty { Vec::new() } else { parser.separated(Parser::integer_or_dynamic)? },))
    }

    fn print(printer: &mut Printer, (sizes,): (Vec<i64>,), (): ()) {
        printer.separated(sizes, Printer::integer_or_dynamic);
    }
}
