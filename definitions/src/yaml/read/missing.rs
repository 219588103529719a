//! The Rust code that a file names and the program lacks.

use std::cell::RefCell;

use regiolect::define::InterfaceDef;
use regiolect::{Diagnostic, Place, Result};

use super::{Node, each};

/// Collects it, so that one error lists all.
#[derive(Default)]
pub(super) struct Missing(RefCell<Vec<(Place, String)>>);

impl Missing {
    pub fn add(&self, node: &Node, what: String) {
        self.0.borrow_mut().push((node.place(), what));
    }

    /// The hooks that `node` lists, out of those that are `possible`.
    pub fn hooks<'n>(&self, node: &'n Node, owner: &str, possible: &[&str], linked: &[&str]) -> Result<Vec<&'n str>> {
        let read = |hook: &'n Node| match hook.name()? {
            name if linked.contains(&name) => Ok(name),
            name if possible.contains(&name) => {
                self.add(hook, format!("the hook `{name}` of '{owner}'"));
                Ok(name)
            }
            _ => Err(hook.unknown("hook", possible.iter().copied())),
        };
        node.list_at("hooks")?.iter().map(read).collect()
    }

    /// The interfaces that `node` lists, out of those of its linked namesake.
    pub fn interfaces(&self, node: &Node, owner: &str, linked: &[fn() -> InterfaceDef]) -> Result<Interfaces> {
        let found = each(node.list_at("interfaces")?, |interface| {
            let name = interface.name()?;
            let found = linked.iter().copied().find(|describe| describe().name == name);
            if found.is_none() {
                self.add(interface, format!("the implementation of `{name}` for '{owner}'"));
            }
            Ok(found)
        })?;
        Ok(found.iter().flatten().copied().collect::<Vec<_>>().leak())
    }

    pub fn report(&self) -> Result {
        let missing = self.0.take();
        let Some((first, what)) = missing.first() else { return Ok(()) };
        let more = if missing.len() > 1 { format!(" and {} more", missing.len() - 1) } else { String::new() };
        let error = Diagnostic::new(format!("this program lacks {what}{more}")).at(first.clone());
        let error = missing
            .iter()
            .skip(1)
            .fold(error, |error, (place, what)| error.note(place.clone(), format!("it lacks {what}")));
        Err(error
            .note(None, "link the crate that has the Rust code, or remove its name from the file to do without it"))
    }
}

type Interfaces = &'static [fn() -> InterfaceDef];
