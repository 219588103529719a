//! What the analyses ask of an op. A dialect lists these in `implements(..)` and `traits(..)`, or gets them by `attach!`.

use regiolect::prelude::*;

use crate::{Constants, Transfer};

/// An op that does floating-point work.
///
/// An op without this interface has an unknown cost, unless it is a constant, a terminator, elementwise, a call that
/// can be followed, an [`Exchange`], a [`ControlFlow`], or marked [`NoFlops`].
#[interface]
pub trait Flops {
    /// The multiplications and additions of one run, without those of its regions; `None` if unknown.
    fn flops(self, ir: &Ir) -> Option<u128>;
}

/// An op that can move data between devices, or between a device and its host.
#[interface]
pub trait Exchange {
    /// What one run moves; `None` if this op does not communicate after all.
    fn transfer(self, ir: &Ir) -> Option<Transfer>;
}

/// How often the regions of an op run, each time that the op does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Runs {
    /// Each region runs this many times.
    Exactly(Vec<u128>),
    /// One of the regions runs, once.
    OneOf,
    /// The program does not say.
    Unknown,
}

/// A loop, a conditional, or another op that runs its regions. Without this interface, they run an unknown number of times.
#[interface]
pub trait ControlFlow {
    /// How often each region runs.
    fn runs(self, ir: &Ir, constants: &Constants) -> Runs;

    /// The value from outside that an argument of one of its regions always equals.
    fn fixed_argument(self, ir: &Ir, region: Region, index: usize) -> Option<Value> {
        _ = (ir, region, index);
        None
    }
}

/// An op that computes one integer from others, so that a loop bound that passes through it is still constant.
#[interface]
pub trait Evaluate {
    /// Its result. One that does not fit the result's type counts as unknown.
    fn evaluate(self, ir: &Ir, constants: &Constants) -> Option<i128>;
}

macro_rules! markers {
    ($($(#[$docs:meta])* $name:ident $(: $implied:ident)?;)*) => {$(
        $(#[$docs])*
        pub struct $name;

        impl OpTrait for $name {
            const IMPLIES: &'static [TraitDef] = &[$(TraitDef::of::<$implied>(stringify!($implied)))?];
            const VERIFIES: bool = false;
        }
    )*};
}

markers! {
    /// The op does no work that counts as FLOPs.
    NoFlops;
    /// The op only tells the compiler something, so it keeps no order with effects, whatever it declares.
    Annotation: NoFlops;
    /// The op runs its one block once, on its operands or each device's share of them, and gives what the block's
    /// terminator takes. A split looks through it.
    Wrapper: NoFlops;
    /// The op's regions work on single elements, so the ops in them count as a part of it.
    ScalarRegions;
    /// The op is a matrix product.
    DotLike;
    /// The op is a convolution.
    ConvolutionLike;
    /// The op combines many elements into one, on one device.
    ReduceLike;
}
