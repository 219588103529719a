//! The declarative format: its tokens, its grammar, and the checks that it reads back what it prints.

mod ambiguity;
mod element;
mod grammar;
mod op_rules;
mod parameter_rules;
mod spacing;
mod token;

pub use element::{Clause, Element, Group, Piece};
pub use op_rules::{OpFormat, TAKES_COLON, check_op_format, read_op_format, type_not_implied};
pub use parameter_rules::{check_lookalikes, check_parameter_format};
pub use token::{Token, spell, tokenize};
