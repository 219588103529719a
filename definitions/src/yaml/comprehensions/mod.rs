//! Comprehensions in the YAML that LLVM's `mlir-linalg-ods-yaml-gen` reads: one `!LinalgOpConfig` for each op.

mod read;
mod write;

use regiolect::define::{Definitions, Origin};
use regiolect::opdsl::Comprehension;
use regiolect::{Context, Result, Source, ensure};
use regiolect_dialects::linalg::engine;

use super::parse::{self, Flavour};
use crate::building::plain_dialect;

/// LLVM's format has no key for the dialect, and its reader refuses unknown ones.
const DIALECT_COMMENT: &str = "# dialect: ";

/// The ops of `dialect` that comprehensions define.
pub fn export(context: &Context, dialect: &str) -> Result<String> {
    let ops: Vec<_> = context.definitions(dialect)?.ops.into_iter().filter_map(engine::comprehension_of).collect();
    ensure!(!ops.is_empty(), "the dialect '{dialect}' has no op that a comprehension defines");
    Ok(format!("{DIALECT_COMMENT}{dialect}\n") + &ops.into_iter().map(write).collect::<String>())
}

/// One op, as one document.
pub fn write(comprehension: &Comprehension) -> String {
    write::document(&Context::new(), comprehension)
}

/// The ops of a file, checked as the macro checks them.
pub fn read<'s>(source: impl Into<Source<'s>>) -> Result<Vec<Comprehension>> {
    Ok(read_with_origins(source.into())?.into_iter().map(|(comprehension, _)| comprehension).collect())
}

fn read_with_origins(source: Source) -> Result<Vec<(Comprehension, Origin)>> {
    let (context, documents) = (Context::new(), parse::documents(source, Flavour::Comprehensions)?);
    documents.iter().map(|document| Ok((read::op(&context, document)?, document.origin))).collect()
}

/// The dialect that the file names, or else `linalg`, with the file's ops added to any that the program has there.
pub(super) fn definitions(source: Source) -> Result<Definitions> {
    let (ops, text) = (read_with_origins(source)?, String::from_utf8_lossy(source.without_byte_order_mark().text));
    let name = text.lines().find_map(|line| line.strip_prefix(DIALECT_COMMENT)).unwrap_or("linalg").trim();
    let mut definitions = Definitions::linked(name)?.unwrap_or_else(|| Definitions {
        dialect: plain_dialect(name, Origin { line: 1, ..ops[0].1 }),
        ops: Vec::new(),
        parametrics: Vec::new(),
    });
    definitions.ops.retain(|linked| ops.iter().all(|(op, _)| op.metadata.name != linked.mnemonic));
    definitions.ops.extend(ops.into_iter().map(|(op, origin)| engine::define(definitions.dialect, op, origin)));
    Ok(definitions)
}
