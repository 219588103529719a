//! What the fuzz targets share.

mod definitions;
#[path = "../../tests/support/invariants.rs"]
mod invariants;
mod mutate;

pub use definitions::exercise;
pub use invariants::{check_passes, check_round_trip, check_shortcuts, check_shortcuts_on_copies, lenient_context};
pub use mutate::mutate_tokens;
use regiolect_dialects as _;
