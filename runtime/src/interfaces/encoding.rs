//! The encodings of tensor types.

use crate::prelude::*;

/// An attribute that fits only some tensor types as their encoding.
#[interface(Attribute)]
pub trait TensorEncoding {
    /// Checks that it fits a tensor of this shape and element type. Returns the encoding that the type keeps: this
    /// attribute, or one that says the same in the usual way.
    fn for_tensor(&self, context: &Context, shape: &[i64], element: Type) -> Result<Attribute>;
}
