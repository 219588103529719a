//! Sums of products whose indexing maps are an attribute.

use std::sync::LazyLock;

use regiolect::directives::ResultTypes;
use regiolect::interfaces::DestinationStyle;
use regiolect::opdsl;
use regiolect::prelude::*;

use super::structured::{Loops, LoopsOverLists, check_counts, plain_dim, projection};
use super::syntax::MoreAttributes;
use super::{HasRecipe, ImpliedBody, IteratorType, Linalg, LoopNest, Recipe, Structured, TypeFn, ValidStructure};
use crate::{arith, complex};

#[op_shape(like = LoopsOverLists, traits(ImpliedBody), implements(HasRecipe), verify = check_multiplies_and_adds, format(
    ("indexing_maps" "=" $indexing_maps^)? "" custom<MoreAttributes>() attr-dict
    ("ins" "(" $inputs^ ":" type($inputs) ")")? ("outs" "(" $outputs^ ":" type($outputs) ")")?
    "" custom<MoreAttributes>() ("->" custom<ResultTypes>(type($result_tensors))^)? "" custom<ImpliedBody>($region)
))]
struct SumOfProducts {
    /// How the inputs become elements of the output's type; by default, as signed.
    cast: Option<Attr<TypeFn>>,
    #[field(default)]
    indexing_maps: Attr<ArrayOf<AffineMap>>,
}

type Maps = LazyLock<[AffineMap; 3]>;

fn maps(loops: usize, dims: [&[usize]; 3]) -> [AffineMap; 3] {
    dims.map(|dims| projection(loops, dims.iter().copied()))
}

static MATMUL: Maps = LazyLock::new(|| maps(3, [&[0, 2], &[2, 1], &[0, 1]]));
static BATCH_MATMUL: Maps = LazyLock::new(|| maps(4, [&[0, 1, 3], &[0, 3, 2], &[0, 1, 2]]));
static BATCH_REDUCE_MATMUL: Maps = LazyLock::new(|| maps(4, [&[0, 1, 3], &[0, 3, 2], &[1, 2]]));

/// `C[m, n] += A[m, k] * B[k, n]`. Other indexing maps can transpose or repeat an input.
#[op(like = SumOfProducts)]
pub struct Matmul {
    #[field(default = MATMUL.iter().collect())]
    indexing_maps: Attr<ArrayOf<AffineMap>>,
}

/// `C[b, m, n] += A[b, m, k] * B[b, k, n]`. Other indexing maps can transpose or repeat an input.
#[op(like = SumOfProducts)]
pub struct BatchMatmul {
    #[field(default = BATCH_MATMUL.iter().collect())]
    indexing_maps: Attr<ArrayOf<AffineMap>>,
}

/// `C[m, n] += A[b, m, k] * B[b, k, n]`. Other indexing maps can transpose or repeat an input.
#[op(like = SumOfProducts)]
pub struct BatchReduceMatmul {
    #[field(default = BATCH_REDUCE_MATMUL.iter().collect())]
    indexing_maps: Attr<ArrayOf<AffineMap>>,
}

/// Adds the products of two inputs to the output, summing over the dimensions that the output's map lacks.
#[op(like = SumOfProducts, format(
    "indexing_maps" "=" $indexing_maps "" custom<MoreAttributes>() attr-dict
    ("ins" "(" $inputs^ ":" type($inputs) ")")? ("outs" "(" $outputs^ ":" type($outputs) ")")?
    "" custom<MoreAttributes>() ("->" custom<ResultTypes>(type($result_tensors))^)? "" custom<ImpliedBody>($region)
))]
pub struct Contract {
    indexing_maps: Attr<ArrayOf<AffineMap>>,
}

/// The subscripts of the two inputs and of the output, which must be dimensions that each map lists at most once.
fn subscripts(op: Op, ir: &Ir, maps: &[&AffineMap]) -> Result<[Vec<usize>; 3]> {
    check_counts(op, ir, 2, 1)?;
    ensure!(maps.len() == 3, "needs 3 indexing maps, but has {}", maps.len());
    let dims = |index: usize| {
        let dims: Option<Vec<_>> = maps[index].results.iter().map(plain_dim).collect();
        dims.filter(|dims| (0..dims.len()).all(|at| !dims[..at].contains(&dims[at])))
            .ok_or_else(|| Diagnostic::new(format!("indexing map #{index} must give different dimensions and no more")))
    };
    Ok([dims(0)?, dims(1)?, dims(2)?])
}

/// The loops, of which those reduce that the output's map lacks.
fn reducing<'a>(maps: Vec<&'a AffineMap>, output: &AffineMap) -> LoopNest<'a> {
    let is_kept = |dim| output.results.contains(&AffineExpr::dim(dim));
    let iterator = |dim| if is_kept(dim) { IteratorType::Parallel } else { IteratorType::Reduction };
    LoopNest::of(maps, (0..output.dims).map(iterator).collect())
}

/// The loops of a product of matrices, whose maps can differ from `usual` only in a few ways.
fn matrix_nest<'a>(op: Op, ir: &Ir, maps: Vec<&'a AffineMap>, usual: &[AffineMap; 3]) -> Result<LoopNest<'a>> {
    if maps.iter().copied().eq(usual) {
        return check_counts(op, ir, 2, 1).map(|()| reducing(maps, &usual[2]));
    }
    let (given, plain) = (subscripts(op, ir, &maps)?, subscripts(op, ir, &usual.each_ref())?);
    let (is_batched, summed) = (usual[2].dims == 4, usual[2].dims as usize - 1);
    for (index, (given, plain)) in given.iter().zip(&plain).enumerate() {
        let is_allowed = given.iter().all(|dim| plain.contains(dim))
            && match (index, &given[..]) {
                (2, _) => !is_batched || given == plain,
                (_, [] | [_]) => given == &[summed],
                (_, [_, _]) if is_batched => given[..] == plain[1..] || given == &[0, summed],
                _ => !is_batched || given[0] == 0,
            };
        ensure!(
            is_allowed,
            "indexing map #{index} must be {}, or that transposed or repeated",
            ir.attr(usual[index].clone()).display(ir)
        );
    }
    Ok(reducing(maps, &usual[2]))
}

impl Structured for Matmul {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        matrix_nest(self.op(), ir, self.indexing_maps(ir), &MATMUL)
    }
}

impl Structured for BatchMatmul {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        matrix_nest(self.op(), ir, self.indexing_maps(ir), &BATCH_MATMUL)
    }
}

impl Structured for BatchReduceMatmul {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        matrix_nest(self.op(), ir, self.indexing_maps(ir), &BATCH_REDUCE_MATMUL)
    }
}

impl Structured for Contract {
    fn loop_nest(self, ir: &Ir) -> Result<LoopNest<'_>> {
        let maps = self.indexing_maps(ir);
        let ([lhs, rhs, output], written) = (subscripts(self.op(), ir, &maps)?, maps[2]);
        for dim in 0..written.dims as usize {
            let uses = [&lhs, &rhs, &output].into_iter().filter(|dims| dims.contains(&dim)).count();
            ensure!(uses >= 2, "dimension d{dim} must be in both inputs, or in an input and the output");
        }
        ensure!(output.len() < written.dims as usize, "needs a dimension to sum over");
        Ok(reducing(maps, written))
    }
}

macro_rules! sums_of_products {
    ($($op:ident)*) => {$(
        super::writes_second_field!($op);

        impl HasRecipe for $op {
            fn write_recipe(self, ir: &Ir, recipe: &mut Recipe) -> Result {
                check_counts(self.op(), ir, 2, 1).and_then(|()| multiply_and_add(recipe, self.cast(ir)))
            }
        }
    )*};
}

sums_of_products!(Matmul BatchMatmul BatchReduceMatmul Contract);

fn multiply_and_add(recipe: &mut Recipe, cast: Option<TypeFn>) -> Result {
    let cast = if cast == Some(TypeFn::CastUnsigned) { opdsl::TypeFn::CastUnsigned } else { opdsl::TypeFn::CastSigned };
    let ([lhs, rhs, sum], ty) = ([0, 1, 2].map(|at| recipe.argument(at)), recipe.ty(recipe.argument(2)));
    let factors = [recipe.cast(cast, ty, lhs)?, recipe.cast(cast, ty, rhs)?];
    let product = recipe.apply(&opdsl::BinaryFn::Mul.into(), &factors)?;
    recipe.apply(&opdsl::BinaryFn::Add.into(), &[sum, product]).and_then(|sum| recipe.give(sum))
}

/// Checks that the body adds the product of its first two arguments to the third, conversions aside.
pub(super) fn check_multiplies_and_adds(op: Op, ir: &Verifier) -> Result {
    let body = op.regions(ir)[0];
    // An op in a body of one block can use only earlier ones, so this ends.
    let source = |mut value: Value| loop {
        match value.defining_op(ir).filter(|inner| inner.parent(ir) == Some(op)).map(|inner| inner.operands(ir)) {
            Some(&[converted]) => value = converted,
            _ => break value,
        }
    };
    let halves = |value| match source(value).defining_op(ir).map(|inner| (inner, inner.operands(ir))) {
        Some((inner, &[lhs, rhs])) => Some((inner, [source(lhs), source(rhs)])),
        _ => None,
    };
    let is_sum_of_products = || {
        let &[lhs, rhs, init] = body.arguments(ir) else { return None };
        let (sum, terms) = halves(*body.last_op(ir)?.operands(ir).first()?)?;
        let (product, factors) = halves(terms[1 - terms.iter().position(|&term| term == init)?])?;
        let is_pair = product.is::<arith::MulF>(ir) && sum.is::<arith::AddF>(ir)
            || product.is::<arith::MulI>(ir) && sum.is::<arith::AddI>(ir)
            || product.is::<arith::AndI>(ir) && sum.is::<arith::OrI>(ir)
            || product.is::<complex::Mul>(ir) && sum.is::<complex::Add>(ir);
        Some(is_pair && (factors == [lhs, rhs] || factors == [rhs, lhs]))
    };
    ensure!(is_sum_of_products() == Some(true), "needs a body that adds the product of its inputs to its output");
    Ok(())
}
