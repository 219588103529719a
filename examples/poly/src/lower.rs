//! Lowers each polynomial to a tensor of its coefficients.

use regiolect::DenseElements;
use regiolect::prelude::*;
use regiolect_dialects::{arith, scf, tensor};

use crate::{Add, Constant, Eval, Mul, Poly, Polynomial, size};

/// Lowers `poly` to `arith`, `tensor` and `scf`.
#[derive(Pass)]
pub struct LowerPoly;

impl Pass for LowerPoly {
    fn run(&self, ir: &mut Ir, root: Op) -> Result {
        Conversion::new(Patterns::of::<Self>())
            .convert_type(|context, it: &Polynomial| context.ty(TensorType::new([i64::from(it.degree) + 1], Type::I32)))
            .illegal_dialect::<Poly>()
            .apply(ir, root)
    }
}

/// A tensor with these coefficients, for the polynomial type `ty`.
fn constant(b: &mut Rewriter, ty: Type, mut coefficients: Vec<i32>) -> Option<Value> {
    coefficients.resize(size(b, ty), 0);
    let elements = DenseElements::new(b, b.converted(ty), coefficients).ok()?;
    Some(arith::Constant::of(b, elements))
}

#[pattern(LowerPoly)]
fn lower_constant(op: Constant, b: &mut Rewriter) -> Option<()> {
    let tensor = constant(b, op.result(b).ty(b), op.coefficients(b).to_vec())?;
    b.replace(op, &[tensor])
}

#[pattern(LowerPoly)]
fn lower_add(op: Add, b: &mut Rewriter) -> Option<()> {
    let sum = arith::AddI::build(b, op.lhs(b), op.rhs(b));
    b.replace_with(op, sum)
}

/// `product[i + j] += lhs[i] * rhs[j]`.
#[pattern(LowerPoly)]
fn lower_mul(op: Mul, b: &mut Rewriter) -> Option<()> {
    let (lhs, rhs, ty) = (op.lhs(b), op.rhs(b), op.result(b).ty(b));
    let [zero, one, end] = [0, 1, size(b, ty) as i64].map(|index| arith::Constant::index(b, index));
    let empty = constant(b, ty, Vec::new())?;
    let product = scf::For::define(b, zero..end, one, &[empty], |b, i, carried| {
        let (left, room) = (tensor::Extract::build(b, lhs, &[i]).result(b), arith::SubI::build(b, end, i).result(b));
        let row = scf::For::define(b, zero..room, one, carried, |b, j, carried| {
            let power = arith::AddI::build(b, i, j).result(b);
            let right = tensor::Extract::build(b, rhs, &[j]).result(b);
            let so_far = tensor::Extract::build(b, carried[0], &[power]).result(b);
            let sum = multiply_add(b, left, right, so_far);
            [tensor::Insert::build(b, sum, carried[0], &[power]).result(b)]
        });
        row.results(b).to_vec()
    });
    b.replace_with(op, product)
}

/// Horner's rule, from the highest coefficient down.
#[pattern(LowerPoly)]
fn lower_eval(op: Eval, b: &mut Rewriter) -> Option<()> {
    let (input, point) = (op.input(b), op.point(b));
    let size = size(b, b.original_type(input)) as i64;
    let [zero, one, last, end] = [0, 1, size - 1, size].map(|index| arith::Constant::index(b, index));
    let start = arith::Constant::of(b, 0i32);
    let horner = scf::For::define(b, zero..end, one, &[start], |b, step, carried| {
        let power = arith::SubI::build(b, last, step).result(b);
        let coefficient = tensor::Extract::build(b, input, &[power]).result(b);
        [multiply_add(b, carried[0], point, coefficient)]
    });
    let Some(modulus) = op.modulus(b) else { return b.replace_with(op, horner) };
    let modulus = arith::Constant::of(b, modulus);
    let remainder = arith::RemUI::build(b, horner.results(b).next()?, modulus);
    b.replace_with(op, remainder)
}

fn multiply_add(b: &mut Builder, left: Value, right: Value, addend: Value) -> Value {
    let product = arith::MulI::build(b, left, right).result(b);
    arith::AddI::build(b, product, addend).result(b)
}
