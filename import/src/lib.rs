//! Turns a dialect that is defined in TableGen into Rust source in Regiolect's macros.
//!
//! This is the library behind `regiolect import`. Give [`import`] what `llvm-tblgen --dump-json` prints;
//! `docs/import.md` in the repository says what carries over.
//!
//! ```
//! let json = r#"{"!tablegen_json_version": 1, "Toy": {"!superclasses": ["Dialect"], "name": "toy"}}"#;
//! let imported = regiolect_import::import(json.as_bytes(), "toy").unwrap();
//! assert!(imported.source.contains("#[derive(Dialect)]\npub struct Toy;"));
//! ```

mod constraint;
mod cpp;
mod enums;
mod header;
mod importer;
mod names;
mod op;
mod parametric;
mod records;
mod write;

use std::fmt;

/// Imports the dialect whose name in MLIR is `dialect`.
pub fn import(json: &[u8], dialect: &str) -> Result<Imported, Error> {
    let records = records::Records::read(json)?;
    Ok(importer::Importer::new(&records, dialect)?.run())
}

/// A dialect in Rust.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The text of one module.
    pub source: String,
    /// The definitions, each with what did not carry over.
    pub definitions: Vec<Definition>,
}

/// How one definition fared.
#[derive(Clone, Debug)]
pub struct Definition {
    /// What it defines.
    pub sort: Sort,
    /// Its name in MLIR, such as `toy.add` or `!toy.struct`; for a constraint, its name in the source.
    pub name: String,
    /// Whether its custom syntax did not carry over.
    pub lacks_syntax: bool,
    /// What is left to write by hand. The source marks each with `// To port:`.
    pub gaps: Vec<String>,
}

/// What a [`Definition`] defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The dialect itself.
    Dialect,
    /// An op.
    Op,
    /// A type.
    Type,
    /// An attribute.
    Attribute,
    /// A constraint that needs a function.
    Constraint,
}

impl Imported {
    /// A line for each definition that has gaps, and a last one with the totals.
    pub fn report(&self) -> String {
        let unfinished = self.definitions.iter().filter(|it| !it.gaps.is_empty());
        let lines =
            unfinished.clone().map(|it| write::one_line(&format!("{}: {}", it.name, it.gaps.join("; "))) + "\n");
        let of = |sort| self.definitions.iter().filter(move |it| it.sort == sort);
        format!(
            "{}ops: {} ({} in generic form only), types: {}, attributes: {}, definitions with parts to port: {}\n",
            lines.collect::<String>(),
            of(Sort::Op).count(),
            of(Sort::Op).filter(|op| op.lacks_syntax).count(),
            of(Sort::Type).count(),
            of(Sort::Attribute).count(),
            unfinished.count()
        )
    }
}

/// Why nothing could be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The line and column, from 1, if the text is not JSON. Other messages name the record and its field.
    pub position: Option<(usize, usize)>,
    /// What is wrong.
    pub message: String,
}

impl Error {
    fn new(message: impl AsRef<str>) -> Self {
        Self { position: None, message: write::one_line(message.as_ref()) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(formatter, "{line}:{column}: ")?;
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
