//! Dialects as YAML, out and in.

#[cfg(feature = "linalg")]
pub mod comprehensions;
mod emit;
mod node;
mod parse;
mod read;
mod words;
mod write;

use parse::Flavour;
use regiolect::define::Definitions;
use regiolect::{Context, Result, Source};

/// The version of the format, which each document states.
pub const VERSION: u32 = 1;

/// The JSON Schema of a document.
pub const SCHEMA: &str = include_str!("../../schema.json");

/// The largest file that can be read, in bytes, with its YAML aliases written out.
pub const MAX_FILE_SIZE: usize = 4 << 20;

/// How deep the lists and maps of a file can nest.
pub const MAX_DEPTH: usize = 64;

/// The longest name or key, in bytes.
pub const MAX_NAME_LENGTH: usize = 200;

/// The dialect as a YAML document.
pub fn export(context: &Context, dialect: &str) -> Result<String> {
    write::dialect(context, &context.definitions(dialect)?).map(|root| emit::document(&root))
}

/// Adds the dialects of a YAML file to `context`, one for each document. See [`Context::define`].
pub fn load<'s>(context: &Context, source: impl Into<Source<'s>>) -> Result {
    context.define(&read(context, source)?)
}

/// The dialects of a YAML file, for [`Context::define`]. They can mention those that `context` has. A file of
/// `!LinalgOpConfig` documents gives one dialect with those ops added.
pub fn read<'s>(context: &Context, source: impl Into<Source<'s>>) -> Result<Vec<Definitions>> {
    let source = source.into();
    match Flavour::of(source) {
        Flavour::Dialects => read::dialects(context, &parse::documents(source, Flavour::Dialects)?),
        #[cfg(feature = "linalg")]
        Flavour::Comprehensions => comprehensions::definitions(source).map(|dialect| vec![dialect]),
        #[cfg(not(feature = "linalg"))]
        Flavour::Comprehensions => regiolect::bail!("reading comprehensions needs the Cargo feature `linalg`"),
    }
}

/// The format of a type or attribute that states none.
fn usual_format(shown_parameters: usize) -> &'static str {
    if shown_parameters == 0 { "" } else { "`<` params `>`" }
}
