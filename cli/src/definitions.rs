//! `regiolect export`, and the files of definitions that commands load.

use regiolect::{Context, Source, Spelling};
use regiolect_definitions::{irdl, markdown, yaml};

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
        ExportFormat::Irdl => {
            let irdl::Export { text, losses } = irdl::export(&context, dialect)?;
            console.complain(&losses.iter().map(|loss| format!("not in IRDL: {loss}\n")).collect::<String>());
            text
        }
        #[cfg(feature = "linalg")]
        ExportFormat::LinalgYaml => yaml::comprehensions::export(&context, dialect)?,
        ExportFormat::Markdown => markdown::export(&context, dialect)?,
    };
    console.write_text(options.output.as_deref(), &text)
}

/// Adds the dialects of each file to `context`.
pub(crate) fn load(files: &DefinitionFiles, context: &Context, console: &Console) -> Result<(), Failure> {
    let yaml_files = files.definitions.iter().map(|path| (path, false));
    for (path, is_irdl) in yaml_files.chain(files.irdl_file.iter().map(|path| (path, true))) {
        let (name, text) = console.read(path)?;
        let source = Source::new(&name, &text);
        let loaded = if is_irdl { irdl::load(context, source) } else { yaml::load(context, source) };
        loaded.map_err(|error| report::failure(&error, source))?;
    }
    Ok(())
}

/// How `--print-for-irdl` writes these dialects, if there are any.
pub(crate) fn spelling(dialects: &[String], context: &Context) -> Result<Option<&'static dyn Spelling>, Failure> {
    if dialects.is_empty() {
        return Ok(None);
    }
    Ok(Some(Box::leak(Box::new(irdl::IrdlSpelling::new(context, dialects)?))))
}
