//! `Display` for handles, which need their context.

use std::fmt::{self, Display};
use std::iter::once;

use super::{Plan, PrintOptions, Printer};
use crate::{Attribute, Context, Ir, Item, Location, Op, Type};

fn display(context: &Context, items: impl Iterator<Item = Item> + Clone, print: impl Fn(&mut Printer)) -> impl Display {
    fmt::from_fn(move |f| {
        if context.explodes(items.clone(), |it| it.full_size) {
            return f.pad("<<too large to write out>>");
        }
        let plan = Plan::default();
        let mut printer = Printer::new(context, None, PrintOptions::default(), &plan);
        print(&mut printer);
        f.pad(&String::from_utf8_lossy(&printer.out))
    })
}

impl Type {
    /// Its text, to use with `format!`.
    pub fn display(self, context: &Context) -> impl Display {
        display(context, once(self.into()), move |printer| printer.ty(self))
    }
}

impl Attribute {
    /// Its text, to use with `format!`.
    pub fn display(self, context: &Context) -> impl Display {
        display(context, once(self.into()), move |printer| printer.attribute(self))
    }

    /// Its text, cut short if it is long, for messages.
    pub fn brief(self, context: &Context) -> impl Display {
        fmt::from_fn(move |f| {
            let text = self.display(context).to_string();
            if text.len() > 160 { write!(f, "{text:.150}...") } else { f.write_str(&text) }
        })
    }
}

impl Location {
    /// Its text, to use with `format!`.
    pub fn display(self, context: &Context) -> impl Display {
        self.attribute(context).display(context)
    }
}

impl Op {
    /// Its text with the default options, to use with `format!`; see [`write`](Self::write).
    pub fn display(self, ir: &Ir) -> impl Display {
        fmt::from_fn(move |f| f.write_str(&self.to_text(ir, PrintOptions::default())))
    }
}

impl Context {
    /// The text of some types with commas between them, to use with `format!`.
    pub fn display_types(&self, types: &[Type]) -> impl Display {
        display(self, types.iter().map(|&ty| ty.into()), move |printer| printer.types(types.iter().copied()))
    }
}
