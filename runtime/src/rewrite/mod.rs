//! Rewriting: folds, patterns, the greedy driver, and conversion between dialects.

mod casts;
mod constants;
mod conversion;
mod dead_code;
mod elementwise;
mod fold;
mod greedy;
mod marks;
mod pattern;
mod repair;
mod retype;
mod rewriter;
mod survey;
mod type_converter;

pub(crate) use casts::reconcile_casts;
pub use conversion::Conversion;
pub use fold::Folded;
pub use greedy::Greedy;
pub(crate) use greedy::Workspace;
pub use pattern::{Canonicalize, PatternDef, Patterns};
pub use repair::{Repairs, verify_or_repair};
pub(crate) use rewriter::Converting;
pub use rewriter::Rewriter;
use type_converter::TypeConverter;
