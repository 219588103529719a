//! `regiolect export`, and the files of definitions that commands load.

use regiolect::{Context, Source};
use regiolect_definitions::{markdown, yaml};

use crate::arguments::{DefinitionFiles, ExportFormat, ExportOptions};
use crate::console::{Console, Failure};
use crate::report;

pub(crate) fn export(options: &ExportOptions, console: &mut Console) -> Result<(), Failure> {
    let context = Context::new();
    load(&options.files, &context, console)?;
    let dialect = options.dialect.as_deref().unwrap_or_default();
    let text = match options.format {
        _ if options.schema => yaml::SCHEMA.into(),
        ExportFormat::Yaml => yaml::export(&context, dialect)?,
        ExportFormat::Markdown => markdown::export(&context, dialect)?,
    };
    console.write(options.output.as_deref(), |output, _| output.write_all(text.as_bytes()).map(|()| true))
}

/// Adds the dialects of each file to `context`.
pub(crate) fn load(files: &DefinitionFiles, context: &Context, console: &Console) -> Result<(), Failure> {
    for path in &files.definitions {
        let (name, text) = console.read(path)?;
        let source = Source::new(&name, &*text);
        let loaded = yaml::load(context, source);
        loaded.map_err(|error| Failure::Message(report::render(&error, source).trim_end().into()))?;
    }
    Ok(())
}
