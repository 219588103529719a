//! What the descriptor of a comprehension op carries for the engine.

use std::sync::OnceLock;

use regiolect::opdsl::Comprehension;
use regiolect::prelude::*;

use super::Loops;
use super::expansion::Text;

/// A comprehension, which is read when it is first needed.
pub struct Definition {
    text: Option<Text>,
    loops: OnceLock<Loops>,
}

impl Definition {
    /// One that the macro has checked.
    pub const fn of_text(text: Text) -> Self {
        Self { text: Some(text), loops: OnceLock::new() }
    }

    pub(super) fn new(comprehension: Comprehension) -> Self {
        Self { text: None, loops: Loops::new(comprehension).into() }
    }

    pub(super) fn loops(&self) -> &Loops {
        self.loops.get_or_init(|| Loops::new(self.text.as_ref().expect("it has its text or its loops").read()))
    }
}

pub(super) fn loops_of(op: Op, ir: &Ir) -> &'static Loops {
    let definition = op.def(ir).and_then(|def| def.hooks.data::<Definition>());
    definition.expect("only a comprehension op has this engine's hooks").loops()
}
