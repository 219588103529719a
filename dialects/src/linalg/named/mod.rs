//! The ops that comprehensions define.

mod convolution;
mod depthwise;
mod pointwise;
mod pooling;
mod products;

pub use convolution::*;
pub use depthwise::*;
pub use pointwise::*;
pub use pooling::*;
pub use products::*;
