//! Which ops compute each function of a comprehension, for each kind of number.

use std::cmp::Ordering;

use regiolect::opdsl::{BinaryFn, Constant, Function, TypeFn, UnaryFn};
use regiolect::prelude::*;
use regiolect::{Signedness, TypeData};

use super::{IndexOf, Node, Recipe};
use crate::{arith, complex, math};

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Integer(u32),
    Float(u32),
    /// With the type of its parts.
    Complex(Type),
    Index,
    None,
}

impl Recipe<'_> {
    fn number(&self, ty: Type) -> Number {
        match ty.data(self.context) {
            TypeData::Integer(integer) if integer.signedness == Signedness::Signless => Number::Integer(integer.width),
            TypeData::Float(_) => ty.bit_width(self.context).map_or(Number::None, Number::Float),
            TypeData::Complex(ComplexType(part)) if matches!(self.number(*part), Number::Float(_)) => {
                Number::Complex(*part)
            }
            TypeData::Index => Number::Index,
            _ => Number::None,
        }
    }

    /// An `i64` or `f64` constant.
    pub fn constant(&mut self, value: Constant) -> Node {
        match value {
            Constant::Integer(value) => self.add_leaf::<arith::Constant>("value", self.context.attr(value), Type::I64),
            Constant::Float(value) => self.add_leaf::<arith::Constant>("value", self.context.attr(value), Type::F64),
        }
    }

    fn float(&mut self, ty: Type, value: f64) -> Result<Node> {
        Ok(self.add_leaf::<arith::Constant>("value", self.context.float(ty, value)?, ty))
    }

    /// The counter of the loop at this position.
    pub fn index(&mut self, dim: usize) -> Node {
        self.add_leaf::<IndexOf>("dim", self.context.attr(dim as i64), Type::INDEX)
    }

    /// A unary, binary or ternary function of these values.
    pub fn apply(&mut self, function: &Function, arguments: &[Node]) -> Result<Node> {
        let applied = match (function, arguments) {
            (&Function::Unary(function), &[value]) => self.unary(function, value)?,
            (&Function::Binary(function), &[lhs, rhs]) if self.ty(lhs) == self.ty(rhs) => {
                self.binary(function, lhs, rhs)
            }
            (Function::Ternary(_), &[test, yes, no]) if self.ty(test) == Type::I1 && self.ty(yes) == self.ty(no) => {
                Some(self.add::<arith::Select>(arguments, self.ty(yes)))
            }
            _ => None,
        };
        applied.ok_or_else(|| {
            let types: Vec<_> = arguments.iter().map(|&node| self.ty(node)).collect();
            Diagnostic::new(format!("cannot compute `{}` of ({})", function.name(), self.context.display_types(&types)))
        })
    }

    fn unary(&mut self, function: UnaryFn, value: Node) -> Result<Option<Node>> {
        let ty = self.ty(value);
        let Number::Float(_) = self.number(ty) else { return Ok(None) };
        let add = match function {
            UnaryFn::Exp => Self::add::<math::Exp>,
            UnaryFn::Log => Self::add::<math::Log>,
            UnaryFn::Abs => Self::add::<math::AbsF>,
            UnaryFn::Ceil => Self::add::<math::Ceil>,
            UnaryFn::Floor => Self::add::<math::Floor>,
            UnaryFn::NegF => Self::add::<arith::NegF>,
            UnaryFn::Round => Self::add::<math::Round>,
            UnaryFn::Sqrt => Self::add::<math::Sqrt>,
            UnaryFn::Rsqrt => Self::add::<math::Rsqrt>,
            UnaryFn::Tanh => Self::add::<math::Tanh>,
            UnaryFn::Erf => Self::add::<math::Erf>,
            UnaryFn::Square => return Ok(self.binary(BinaryFn::Mul, value, value)),
            UnaryFn::Reciprocal => return self.float(ty, 1.0).map(|one| self.binary(BinaryFn::Div, one, value)),
        };
        Ok(Some(add(self, &[value], ty)))
    }

    fn binary(&mut self, function: BinaryFn, lhs: Node, rhs: Node) -> Option<Node> {
        use BinaryFn::{Add, Div, DivUnsigned, MaxSigned, MaxUnsigned, MinSigned, MinUnsigned, Mul, PowF, Sub};
        use Number::{Complex, Float, Integer};
        let ty = self.ty(lhs);
        let add = match (self.number(ty), function) {
            (Integer(1), Add) => Self::add::<arith::OrI>,
            (Integer(1), Mul) => Self::add::<arith::AndI>,
            (Integer(1), Sub | Div | DivUnsigned) => return None,
            (Integer(_), Add) => Self::add::<arith::AddI>,
            (Integer(_), Sub) => Self::add::<arith::SubI>,
            (Integer(_), Mul) => Self::add::<arith::MulI>,
            (Integer(_), Div) => Self::add::<arith::DivSI>,
            (Integer(_), DivUnsigned) => Self::add::<arith::DivUI>,
            (Integer(_), MaxSigned) => Self::add::<arith::MaxSI>,
            (Integer(_), MinSigned) => Self::add::<arith::MinSI>,
            (Integer(_), MaxUnsigned) => Self::add::<arith::MaxUI>,
            (Integer(_), MinUnsigned) => Self::add::<arith::MinUI>,
            (Float(_), Add) => Self::add::<arith::AddF>,
            (Float(_), Sub) => Self::add::<arith::SubF>,
            (Float(_), Mul) => Self::add::<arith::MulF>,
            (Float(_), Div) => Self::add::<arith::DivF>,
            (Float(_), MaxSigned) => Self::add::<arith::MaximumF>,
            (Float(_), MinSigned) => Self::add::<arith::MinimumF>,
            (Float(_), MaxUnsigned) => Self::add::<arith::MaximumF>,
            (Float(_), MinUnsigned) => Self::add::<arith::MinimumF>,
            (Float(_), PowF) => Self::add::<math::PowF>,
            (Complex(_), Add) => Self::add::<complex::Add>,
            (Complex(_), Sub) => Self::add::<complex::Sub>,
            (Complex(_), Mul) => Self::add::<complex::Mul>,
            (Complex(_), Div) => Self::add::<complex::Div>,
            _ => return None,
        };
        Some(add(self, &[lhs, rhs], ty))
    }

    /// `value` as a `ty`.
    pub fn cast(&mut self, function: TypeFn, ty: Type, value: Node) -> Result<Node> {
        use Number::{Complex, Float, Index, Integer};
        let (from, is_signed) = (self.ty(value), function == TypeFn::CastSigned);
        if from == ty {
            return Ok(value);
        }
        let add = match (self.number(from), self.number(ty)) {
            (Integer(from), Integer(to)) => match from.cmp(&to) {
                Ordering::Less if is_signed => Self::add::<arith::ExtSI>,
                Ordering::Less => Self::add::<arith::ExtUI>,
                _ => Self::add::<arith::TruncI>,
            },
            (Index, Integer(_)) => Self::add::<arith::IndexCast>,
            (Float(_), Integer(_)) if is_signed => Self::add::<arith::FPToSI>,
            (Float(_), Integer(_)) => Self::add::<arith::FPToUI>,
            (Integer(_), Float(_)) if is_signed => Self::add::<arith::SIToFP>,
            (Integer(_), Float(_)) => Self::add::<arith::UIToFP>,
            (Float(from), Float(to)) if from < to => Self::add::<arith::ExtF>,
            (Float(from), Float(to)) if from > to => Self::add::<arith::TruncF>,
            (Complex(old), Complex(new)) => {
                let (real, imaginary) =
                    (self.add::<complex::Re>(&[value], old), self.add::<complex::Im>(&[value], old));
                let parts = [self.cast(function, new, real)?, self.cast(function, new, imaginary)?];
                return Ok(self.add::<complex::Create>(&parts, ty));
            }
            (Integer(_) | Float(_), Complex(part)) => {
                let parts = [self.cast(function, part, value)?, self.float(part, 0.0)?];
                return Ok(self.add::<complex::Create>(&parts, ty));
            }
            _ => bail!("cannot convert '{}' to '{}'", from.display(self.context), ty.display(self.context)),
        };
        Ok(add(self, &[value], ty))
    }
}
