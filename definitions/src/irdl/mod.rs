//! Dialects as IRDL, out and in, as `mlir-opt --irdl-file` reads them.

mod builtin;
mod constraints;
mod evaluate;
mod export;
mod load;
mod namer;
mod spelling;

pub use export::{Export, Loss, export};
pub use load::{MAX_DEPTH, MAX_SIZE, load};
pub use spelling::IrdlSpelling;
