//! Printing for a reader that knows some dialects only in a plainer form.

use super::Printer;
use crate::{Attribute, Block, Context, Instance, Ir, NamedAttribute, Op};

/// Writes some ops, types and attributes differently; see [`PrintOptions::spelling`](super::PrintOptions::spelling).
pub trait Spelling: std::fmt::Debug + Sync {
    /// For an op that is to print with its properties among its attributes: its name, and any further attributes.
    fn op(&self, op: Op, ir: &Ir) -> Option<(String, Vec<NamedAttribute>)>;

    /// For a type or attribute that is to print as `dialect.name<attribute, ..>`: that name and those attributes.
    fn instance(&self, instance: &Instance, context: &Context) -> Option<(String, Vec<Attribute>)>;

    /// The text of an op to print after those of `block`.
    fn last_line(&self, block: Block, ir: &Ir) -> Option<&str>;
}

impl Printer<'_> {
    /// Prints the type or attribute if the spelling has it.
    pub(super) fn respelled(&mut self, instance: &Instance) -> bool {
        let Some((name, parameters)) = self.options.spelling.and_then(|it| it.instance(instance, self.context)) else {
            return false;
        };
        write!(self, "{}{name}", char::from(instance.def().sort.sigil()));
        if !parameters.is_empty() {
            self.list("<", ">", parameters, Self::attribute);
        }
        true
    }
}
