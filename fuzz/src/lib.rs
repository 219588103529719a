//! What the fuzz targets share.

mod definitions;
#[path = "../../tests/support/invariants.rs"]
mod invariants;
mod mutate;

pub use definitions::exercise;
pub use invariants::{check_passes, check_round_trip, lenient_context};
pub use mutate::mutate_tokens;
use regiolect_dialects as _;
