//! Where the sizes of shaped values come from.

use crate::prelude::*;

/// An op that gives the size of one dimension of a shaped value.
#[interface]
pub trait DimLike {
    /// The shaped value.
    fn measured(self, ir: &Ir) -> Value {
        self.op().operands(ir)[0]
    }

    /// The number of the dimension.
    fn dimension(self, ir: &Ir) -> Value {
        self.op().operands(ir)[1]
    }
}

/// What decides the size of a dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeSource {
    /// It is the same in every run.
    Fixed,
    /// It is this index.
    Value(Value),
    /// It is the size of the same dimension of this shaped value.
    SameAs(Value),
}

impl SizeSource {
    /// The source for a dimension of `shape`, whose dynamic sizes are `dynamic_sizes` in order.
    pub fn in_shape(shape: &[i64], dynamic_sizes: &[Value], dimension: usize) -> Option<Self> {
        if *shape.get(dimension)? != DYNAMIC {
            return Some(Self::Fixed);
        }
        dynamic_sizes.get(shape[..dimension].iter().filter(|&&size| size == DYNAMIC).count()).copied().map(Self::Value)
    }
}

/// An op that can say what decides the sizes of its shaped result.
#[interface]
pub trait KnownSizes {
    /// The source of one size; `None` if the op cannot tell, or the result has no such dimension.
    fn size_source(self, ir: &Ir, dimension: usize) -> Option<SizeSource>;
}
