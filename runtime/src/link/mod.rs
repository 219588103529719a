//! Turns descriptors into the tables that hot paths read, once for each context and only for what is used.

mod layout;
mod op_kind;
mod parametrized;
mod program;

pub(crate) use layout::{Group, Layout, Slot};
pub use op_kind::OpKind;
pub(crate) use op_kind::{OnlyNumber, OpInfo, OpKinds};
pub(crate) use parametrized::Parametrized;
pub(crate) use program::{AttrSyntax, Condition, Instruction, Program, Step};

use regiolect_model::Mistake;

use crate::Diagnostic;

fn invalid_format(mistakes: Vec<Mistake>) -> Diagnostic {
    let messages: Vec<_> = mistakes.into_iter().map(|mistake| mistake.message).collect();
    Diagnostic::new(format!("has an invalid format: {}", messages.join("; ")))
}
