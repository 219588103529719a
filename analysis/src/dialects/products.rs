//! The FLOPs of dots and convolutions: a multiplication and an addition for each term of each sum.

use std::collections::BTreeMap;

use regiolect::prelude::*;
use regiolect_dialects::chlo::RaggedDot;
use regiolect_dialects::stablehlo::*;

use crate::interfaces::{ConvolutionLike, DotLike, Flops};
use crate::transfer::product;

/// Targets that only carry a value or a note to the compiler.
const ANNOTATIONS: &[&str] = &[
    "Sharding",
    "SPMDFullToShardShape",
    "SPMDShardToFullShape",
    "LayoutConstraint",
    "annotate_device_placement",
    "shape_assertion",
];

attach!(op = DotGeneral, traits(DotLike), implements(Flops));
attach!(op = Dot, traits(DotLike), implements(Flops));
attach!(op = Einsum, traits(DotLike), implements(Flops));
attach!(op = RaggedDot, traits(DotLike), implements(Flops));
attach!(op = Convolution, traits(ConvolutionLike), implements(Flops));
attach!(op = DynamicConv, traits(ConvolutionLike), implements(Flops));
attach!(op = CustomCall, implements(Flops));

/// Each element of `whole` meets each element of `other` along all its dimensions but those that are `left_out`.
fn terms(ir: &Ir, whole: Value, other: Value, left_out: &[&[i64]]) -> Option<u128> {
    let is_kept = |at: &i64| !left_out.iter().any(|list| list.contains(at));
    let kept = (0..).zip(other.ty(ir).shape(ir)?).filter(|(at, _)| is_kept(at)).map(|(_, size)| size);
    product(whole.ty(ir).shape(ir)?.iter().chain(kept).chain(&[2]))
}

fn dot_flops(ir: &Ir, lhs: Value, rhs: Value, numbers: &DotDimensions) -> Option<u128> {
    terms(ir, lhs, rhs, &[&numbers.rhs_batching_dimensions, &numbers.rhs_contracting_dimensions])
}

impl Flops for DotGeneral {
    fn flops(self, ir: &Ir) -> Option<u128> {
        dot_flops(ir, self.lhs(ir), self.rhs(ir), self.dot_dimension_numbers(ir))
    }
}

impl Flops for Dot {
    fn flops(self, ir: &Ir) -> Option<u128> {
        dot_flops(ir, self.lhs(ir), self.rhs(ir), &self.dot_dimension_numbers(ir))
    }
}

/// Each element of `lhs` is in one group, whatever their sizes.
impl Flops for RaggedDot {
    fn flops(self, ir: &Ir) -> Option<u128> {
        let it = self.ragged_dot_dimension_numbers(ir);
        let left_out = [&*it.rhs_batching_dimensions, &it.rhs_contracting_dimensions, &it.rhs_group_dimensions];
        terms(ir, self.lhs(ir), self.rhs(ir), &left_out)
    }
}

impl Flops for Einsum {
    fn flops(self, ir: &Ir) -> Option<u128> {
        let (lhs, rhs) = self.einsum_config(ir).split("->").next()?.split_once(',')?;
        let mut sizes = BTreeMap::new();
        for (letters, value) in [(lhs.trim(), self.lhs(ir)), (rhs.trim(), self.rhs(ir))] {
            let is_plain = letters.bytes().all(|letter| letter.is_ascii_alphabetic());
            let shape = value.ty(ir).shape(ir).filter(|shape| is_plain && shape.len() == letters.len())?;
            sizes.extend(letters.bytes().zip(shape));
        }
        product(sizes.into_values().chain(&[2]))
    }
}

impl Flops for Convolution {
    fn flops(self, ir: &Ir) -> Option<u128> {
        terms(ir, self.result(ir), self.rhs(ir), &[&[self.dimension_numbers(ir).kernel_output_feature_dimension]])
    }
}

impl Flops for DynamicConv {
    fn flops(self, ir: &Ir) -> Option<u128> {
        terms(ir, self.result(ir), self.rhs(ir), &[&[self.dimension_numbers(ir).kernel_output_feature_dimension]])
    }
}

/// Any other target could be a whole attention kernel.
impl Flops for CustomCall {
    fn flops(self, ir: &Ir) -> Option<u128> {
        (ANNOTATIONS.contains(&self.call_target_name(ir)) || crate::is_communication(ir, self.op())).then_some(0)
    }
}
