//! `regiolect list`, and `--show-dialects`.

use regiolect::Context;

use crate::arguments::DefinitionFiles;
use crate::console::{Console, Failure};
use crate::definitions;

fn dialect_names(context: &Context, separator: &str) -> Result<String, Failure> {
    Ok(context.dialects()?.iter().map(|dialect| dialect.name).collect::<Vec<_>>().join(separator))
}

pub(crate) fn dialects(context: &Context, console: &mut Console) -> Result<(), Failure> {
    console.print(&format!("Available Dialects: {}\n", dialect_names(context, ",")?))
}

pub(crate) fn ops(only: Option<&str>, files: &DefinitionFiles, console: &mut Console) -> Result<(), Failure> {
    let context = Context::new();
    definitions::load(files, &context, console)?;
    let mut dialects = context.dialects()?;
    dialects.retain(|dialect| only.is_none_or(|name| name == dialect.name));
    if let Some(name) = only.filter(|_| dialects.is_empty()) {
        let known = dialect_names(&context, ", ")?;
        return Err(Failure::Message(format!("error: unknown dialect '{name}'; this program has {known}")));
    }
    let mut lines = String::new();
    for dialect in dialects {
        lines.extend(context.ops_of(dialect)?.iter().map(|op| op.name() + "\n"));
    }
    console.print(&lines)
}
