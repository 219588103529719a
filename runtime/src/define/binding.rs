//! Hooks for definitions that are built without the macros: plain functions, or those of a linked definition by name.

use std::any::Any;

use super::{Instance, OpDef, OpHooks, ParametricDef, ParametricHooks};
use crate::{Context, Effect, Ir, Op, Result, Verifier};

/// Each hook is its option's name, then the fields that hold it.
macro_rules! bindings {
    ($hooks:ident of $def:ident, $verify:ty, $($name:literal $first:ident $($second:ident)?),*) => {
        impl $hooks {
            /// No hooks.
            pub const NONE: Self =
                Self { $($first: None, $($second: None,)?)* stands_for: None, checks_linked: false, data: None };

            /// The options that announce hooks.
            pub const OPTIONS: &[&str] = &[$($name),*];

            /// The options that would announce these hooks.
            pub fn listed(&self) -> Vec<&'static str> {
                [$(self.$first.map(|_| $name)),*].into_iter().flatten().collect()
            }

            /// The hooks of `linked` that have these names, for a definition that Rust code is to see as `linked`.
            /// The two must have the same fields. Unless their constraints are the same too, `checks_linked` must be
            /// set: then those of `linked` are checked as well, since its Rust code relies on them.
            pub fn standing_for(linked: &'static $def, names: &[&str], checks_linked: bool) -> Self {
                let mut hooks = Self { stands_for: Some(linked), checks_linked, ..Self::NONE };
                $(if names.contains(&$name) {
                    hooks.$first = linked.hooks.$first;
                    $(hooks.$second = linked.hooks.$second;)?
                })*
                hooks
            }

            /// The linked definition that Rust code sees this one as.
            pub fn stands_for(&self) -> Option<&'static $def> {
                self.stands_for
            }

            /// The same with a `verify` hook.
            pub const fn verified_by(self, verify: $verify) -> Self {
                Self { verify: Some(verify), ..self }
            }

            /// The same with a value for the hooks to find by [`data`](Self::data).
            pub const fn with_data(self, data: &'static (dyn Any + Send + Sync)) -> Self {
                Self { data: Some(data), ..self }
            }

            /// The value from [`with_data`](Self::with_data), here or on what this stands for, if it is a `T`.
            pub fn data<T: Any>(&self) -> Option<&'static T> {
                self.data.or(self.stands_for.and_then(|linked| linked.hooks.data))?.downcast_ref()
            }
        }
    };
}

bindings!(OpHooks of OpDef, fn(Op, &Verifier) -> Result,
    "verify" verify, "syntax" syntax, "infer" infer, "names" names, "effects" effects, "speculation" speculation,
    "fold" fold);
bindings!(ParametricHooks of ParametricDef, fn(&Instance, &Context) -> Result,
    "verify" verify, "syntax" parse print, "alias" alias);

impl OpHooks {
    /// The same with an `effects` hook.
    pub const fn with_effects(self, own_effects: fn(Op, &Ir) -> Vec<Effect>) -> Self {
        Self { effects: Some(own_effects), ..self }
    }

    /// The same with a `speculation` hook.
    pub const fn with_speculation(self, is_speculatable: fn(Op, &Ir) -> bool) -> Self {
        Self { speculation: Some(is_speculatable), ..self }
    }
}
