//! The enums of the dialect.

use regiolect::prelude::*;

use super::Linalg;

/// How the iterations of a loop relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(dialect = Linalg)]
pub enum IteratorType {
    /// Each writes other elements.
    Parallel,
    /// All combine into the same elements.
    Reduction,
}

/// The `m` by `m` outputs that Winograd's method computes at once from an `r` by `r` filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
#[attr(storage = i32)]
pub enum WinogradTile {
    /// `m` is 2 and `r` is 3.
    #[attr(name = "F_2_3")]
    F2x3,
    /// `m` is 4 and `r` is 3.
    #[attr(name = "F_4_3")]
    F4x3,
    /// `m` is 2 and `r` is 5.
    #[attr(name = "F_2_5")]
    F2x5,
}

/// The cases are in the order of [`regiolect::opdsl::Function::ALL`], which says what each means.
macro_rules! functions {
    ($unary:tt $binary:tt $ternary:tt $casts:tt) => {
        functions!(@enum "A function of one float." UnaryFn $unary);
        functions!(@enum "A function of two numbers." BinaryFn $binary);
        functions!(@enum "A function of three values." TernaryFn $ternary);
        functions!(@enum "A conversion from one type of number to another." TypeFn $casts);
        functions!(@enum "A function of one, two or three values." ElementwiseKind $unary $binary $ternary);
    };
    (@enum $docs:literal $name:ident $([$($case:ident $text:literal)*])*) => {
        #[doc = $docs]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Attribute)]
        #[attr(dialect = Linalg)]
        pub enum $name { $($(#[doc = $text] #[attr(name = $text)] $case,)*)* }
    };
}

functions! {
    [
        Exp "exp" Log "log" Abs "abs" Ceil "ceil" Floor "floor" NegF "negf" Reciprocal "reciprocal" Round "round"
        Sqrt "sqrt" Rsqrt "rsqrt" Square "square" Tanh "tanh" Erf "erf"
    ]
    [
        Add "add" Sub "sub" Mul "mul" Div "div" DivUnsigned "div_unsigned" MaxSigned "max_signed"
        MinSigned "min_signed" MaxUnsigned "max_unsigned" MinUnsigned "min_unsigned" PowF "powf"
    ]
    [Select "select"]
    [CastSigned "cast_signed" CastUnsigned "cast_unsigned"]
}
