//! Views and slices of shaped values.

use crate::prelude::*;

/// An op whose first result refers to the same memory as one of its operands.
#[interface]
pub trait ViewLike {
    /// The memory that it views.
    fn view_source(self, ir: &Ir) -> Value {
        self.op().operands(ir)[0]
    }

    /// The view.
    fn view(self, ir: &Ir) -> Value {
        self.op().results(ir).next().expect("a view is the op's first result, or else it overrides `view`")
    }
}

/// A regular part of a tensor or memref: `[offsets] [sizes] [strides]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice<'a> {
    /// Where it starts in each dimension.
    pub offsets: MixedList<'a>,
    /// How many elements it has in each dimension.
    pub sizes: MixedList<'a>,
    /// The step between its elements in each dimension.
    pub strides: MixedList<'a>,
}

impl Slice<'_> {
    /// Checks that there are `offsets` offsets and `rank` sizes and strides, and that no offset or size is negative.
    pub fn check(self, offsets: usize, rank: usize) -> Result {
        self.offsets.check("offset", offsets)?;
        self.sizes.check("size", rank)?;
        self.strides.check("stride", rank)?;
        for (list, noun) in [(self.offsets, "offset"), (self.sizes, "size")] {
            if let Some(negative) = list.constants.iter().find(|&&it| it < 0 && it != DYNAMIC) {
                bail!("cannot have the negative {noun} {negative}");
            }
        }
        Ok(())
    }

    /// Checks that it is a slice of something of this shape, and stays inside it as far as the constants tell.
    pub fn check_within(self, shape: &[i64]) -> Result {
        self.check(shape.len(), shape.len())?;
        for (dimension, &extent) in shape.iter().enumerate() {
            let [offset, size, stride] = [self.offsets, self.sizes, self.strides].map(|it| it.constants[dimension]);
            if extent == DYNAMIC || offset == DYNAMIC {
                continue;
            }
            ensure!(offset < extent, "starts at {offset} in dimension {dimension}, whose size is {extent}");
            let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
            ensure!(
                size == DYNAMIC || stride == DYNAMIC || last < extent.into(),
                "reaches {last} in dimension {dimension}, whose size is {extent}"
            );
        }
        Ok(())
    }
}

/// An op that names a part of a tensor or memref by offsets, sizes and strides.
#[interface]
pub trait SliceLike {
    /// That part.
    fn slice(self, ir: &Ir) -> Slice<'_>;
}
