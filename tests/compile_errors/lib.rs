//! Every macro, used where generated code can assume nothing: no prelude, the usual names taken, and all lints denied.

#![forbid(unsafe_code)]
#![deny(missing_docs, warnings)]

mod bare;

pub use bare::*;

/// Takes names that careless generated code would use.
macro_rules! take {
    ($($name:ident)*) => {$(
        #[doc = "Not the usual one."]
        pub struct $name;
    )*};
}

take!(Result Option Some None Ok Err Default Vec Box String Into From Sized Op Ir Value Context Builder DEF FIELDS);

/// Takes the name of the standard crate.
pub mod core {}

/// A function that generated variables must not hide.
pub fn context() -> i64 {
    7
}
