//! The functions that a comprehension computes with.

use super::{Affine, Expr, ReduceUse, TypeVar};

/// What a function takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionKind {
    /// One value.
    Unary,
    /// Two values of one type.
    Binary,
    /// Three values.
    Ternary,
    /// A type, and a value to convert to it.
    Type,
}

impl FunctionKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Unary, Self::Binary, Self::Ternary, Self::Type];

    /// Its name in YAML: `unary`.
    pub fn name(self) -> &'static str {
        ["unary", "binary", "ternary", "type"][self as usize]
    }

    /// The name of the enum of such functions: `UnaryFn`.
    pub fn enum_name(self) -> &'static str {
        ["UnaryFn", "BinaryFn", "TernaryFn", "TypeFn"][self as usize]
    }

    /// How many values such a function takes.
    pub fn arity(self) -> usize {
        [1, 2, 3, 1][self as usize]
    }
}

/// A function, or the attribute that chooses one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Function {
    /// A function of one value.
    Unary(UnaryFn),
    /// A function of two values.
    Binary(BinaryFn),
    /// A function of three values.
    Ternary(TernaryFn),
    /// A conversion.
    Type(TypeFn),
    /// The function that the attribute of this name holds.
    Attribute(FunctionKind, String),
}

macro_rules! functions {
    ($($(#[$docs:meta])* $kind:ident $name:ident { $($case:ident $text:literal $meaning:literal,)* })*) => {
        $(
            $(#[$docs])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $name { $(#[doc = $meaning] $case),* }

            impl From<$name> for Function {
                fn from(function: $name) -> Self {
                    Self::$kind(function)
                }
            }
        )*

        impl Function {
            /// Every function that is not an attribute: the unary ones first, in MLIR's order.
            pub const ALL: &[Self] = &[$($(Self::$kind($name::$case),)*)*];

            /// Its name, or that of the attribute.
            pub fn name(&self) -> &str {
                match self {
                    $($(Self::$kind($name::$case) => $text,)*)*
                    Self::Attribute(_, name) => name,
                }
            }

            /// What it takes.
            pub fn kind(&self) -> FunctionKind {
                match self {
                    $(Self::$kind(_) => FunctionKind::$kind,)*
                    Self::Attribute(kind, _) => *kind,
                }
            }
        }
    };
}

functions! {
    /// A function of one float.
    Unary UnaryFn {
        Exp "exp" "`e` to the power of it.",
        Log "log" "Its natural logarithm.",
        Abs "abs" "Its magnitude.",
        Ceil "ceil" "Rounds up.",
        Floor "floor" "Rounds down.",
        NegF "negf" "Flips the sign.",
        Reciprocal "reciprocal" "One over it.",
        Round "round" "Rounds to the nearest, and halves away from zero.",
        Sqrt "sqrt" "Its square root.",
        Rsqrt "rsqrt" "One over its square root.",
        Square "square" "It times itself.",
        Tanh "tanh" "Its hyperbolic tangent.",
        Erf "erf" "The error function.",
    }
    /// A function of two numbers of one type.
    Binary BinaryFn {
        Add "add" "The sum; for booleans, either.",
        Sub "sub" "The difference.",
        Mul "mul" "The product; for booleans, both.",
        Div "div" "The quotient, with integers taken as signed.",
        DivUnsigned "div_unsigned" "The quotient of unsigned integers.",
        MaxSigned "max_signed" "The greater, with integers taken as signed.",
        MinSigned "min_signed" "The lesser, with integers taken as signed.",
        MaxUnsigned "max_unsigned" "The greater, with integers taken as unsigned.",
        MinUnsigned "min_unsigned" "The lesser, with integers taken as unsigned.",
        PowF "powf" "The first float to the power of the second.",
    }
    /// A function of three values.
    Ternary TernaryFn {
        Select "select" "The second if the first is true, or else the third.",
    }
    /// A conversion from one type of number to another.
    Type TypeFn {
        CastSigned "cast_signed" "Takes integers as signed.",
        CastUnsigned "cast_unsigned" "Takes integers as unsigned.",
    }
}

impl Function {
    /// The function of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|function| function.name() == name).cloned()
    }

    /// The function applied to values.
    pub fn of(&self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::Call { function: self.clone(), ty: None, arguments: arguments.into_iter().collect() }
    }

    /// The conversion applied to a value.
    pub fn to(&self, ty: impl Into<TypeVar>, value: impl Into<Expr>) -> Expr {
        Expr::Call { function: self.clone(), ty: Some(ty.into()), arguments: vec![value.into()] }
    }

    /// The binary function as a reduction over these dimensions.
    pub fn over(&self, dims: impl IntoIterator<Item = impl Into<Affine>>) -> ReduceUse {
        ReduceUse { function: self.clone(), dims: Some(Affine::list(dims)) }
    }
}

impl UnaryFn {
    /// The function applied to a value.
    pub fn of(self, value: impl Into<Expr>) -> Expr {
        Function::from(self).of([value.into()])
    }
}

impl BinaryFn {
    /// The function applied to two values.
    pub fn of(self, lhs: impl Into<Expr>, rhs: impl Into<Expr>) -> Expr {
        Function::from(self).of([lhs.into(), rhs.into()])
    }
}

impl TernaryFn {
    /// The function applied to three values.
    pub fn of(self, first: impl Into<Expr>, second: impl Into<Expr>, third: impl Into<Expr>) -> Expr {
        Function::from(self).of([first.into(), second.into(), third.into()])
    }
}

impl TypeFn {
    /// `value`, converted to `ty`.
    pub fn to(self, ty: impl Into<TypeVar>, value: impl Into<Expr>) -> Expr {
        Function::from(self).to(ty, value)
    }
}

/// A binary function that gives the same in any order, and so can reduce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReduceFn(BinaryFn);

impl ReduceFn {
    /// The sum.
    pub const ADD: Self = Self(BinaryFn::Add);
    /// The product.
    pub const MUL: Self = Self(BinaryFn::Mul);
    /// The greatest, with integers taken as signed.
    pub const MAX_SIGNED: Self = Self(BinaryFn::MaxSigned);
    /// The least, with integers taken as signed.
    pub const MIN_SIGNED: Self = Self(BinaryFn::MinSigned);
    /// The greatest, with integers taken as unsigned.
    pub const MAX_UNSIGNED: Self = Self(BinaryFn::MaxUnsigned);
    /// The least, with integers taken as unsigned.
    pub const MIN_UNSIGNED: Self = Self(BinaryFn::MinUnsigned);

    /// The reduction that `function` makes, if it can make one.
    pub fn new(function: BinaryFn) -> Option<Self> {
        let all = [Self::ADD, Self::MUL, Self::MAX_SIGNED, Self::MIN_SIGNED, Self::MAX_UNSIGNED, Self::MIN_UNSIGNED];
        all.into_iter().find(|reduction| reduction.0 == function)
    }

    /// The reduction over these dimensions.
    pub fn over(self, dims: impl IntoIterator<Item = impl Into<Affine>>) -> ReduceUse {
        Function::from(self.0).over(dims)
    }

    /// The reduction of `value` over every dimension that the output lacks, as `+=` is.
    pub fn of(self, value: impl Into<Expr>) -> Expr {
        ReduceUse { function: self.0.into(), dims: None }.of(value)
    }
}
