//! What is known while one dialect is imported, and the order of the work.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::constraint::{Rule, Subject};
use crate::cpp::{normal, unqualified};
use crate::enums::Enum;
use crate::names::{self, Scope};
use crate::records::{Record, Records};
use crate::{Definition, Error, Imported, write};

/// The attributes of `arith` that other dialects use, and their names in `regiolect-dialects`.
pub const ARITH: &[(&str, &str)] = &[("arith.fastmath", "FastMath"), ("arith.overflow", "Overflow")];

/// A C++ class of types or attributes that has a name in Rust.
pub struct Class {
    pub subject: Subject,
    pub rule: Rule,
    /// The getter of its first type parameter, and whether it has no other parameter.
    pub type_parameter: Option<(String, bool)>,
}

pub struct Importer<'a> {
    pub records: &'a Records,
    pub dialect: Record<'a>,
    /// The dialect's name in Rust.
    pub dialect_name: String,
    pub items: Scope,
    /// For a predicate, the named type constraint that has it.
    pub owners: HashMap<&'a str, Record<'a>>,
    /// The C++ names of the interfaces.
    pub interfaces: HashSet<&'a str>,
    pub classes: HashMap<String, Class>,
    /// The C++ classes whose text a format shortens, if only their definitions were here.
    pub foreign_classes: HashSet<String>,
    /// The Rust name of each op, by its C++ name.
    pub op_names: HashMap<String, String>,
    pub enums: Vec<Enum<'a>>,
    pub constraint_names: HashMap<String, String>,
    /// The source of the aliases and functions.
    pub constraints: Vec<String>,
    pub definitions: Vec<Definition>,
    /// The names that the source takes from outside the prelude.
    pub mentioned: BTreeSet<&'static str>,
}

impl<'a> Importer<'a> {
    pub fn new(records: &'a Records, name: &str) -> Result<Self, Error> {
        let dialects = records.of("Dialect");
        let Some(&dialect) = dialects.iter().find(|it| it.text("name") == name) else {
            let known: Vec<_> = dialects.iter().map(|it| it.text("name")).collect();
            let known = if known.is_empty() { "none".into() } else { known.join(", ") };
            return Err(Error::new(format!("the file defines no dialect `{name}`; it has {known}")));
        };
        regiolect_model::check_dialect_name(name).map_err(Error::new)?;
        let mut owners = HashMap::new();
        let mut constraints = records.of("Type");
        constraints.sort_by_key(|it| !it.is_common());
        for constraint in constraints.into_iter().filter(|it| !it.is_anonymous()) {
            if let Some(predicate) = constraint.record("predicate") {
                owners.entry(predicate.name).or_insert(constraint);
            }
        }
        let mut items = Scope::of_items();
        Ok(Self {
            records,
            dialect,
            dialect_name: items.claim(&names::camel(name, "Dialect"), "Dialect"),
            items,
            owners,
            interfaces: records.of("Interface").iter().map(|it| it.text("cppInterfaceName")).collect(),
            classes: HashMap::new(),
            foreign_classes: HashSet::new(),
            op_names: HashMap::new(),
            enums: Vec::new(),
            constraint_names: HashMap::new(),
            constraints: Vec::new(),
            definitions: Vec::new(),
            mentioned: BTreeSet::new(),
        })
    }

    pub fn run(mut self) -> Imported {
        let parametrics = self.name_parametrics();
        let ops = self.name_ops();
        let parametrics = self.write_parametrics(parametrics);
        let ops = self.write_ops(ops);
        let enums = self.enums.iter().filter_map(|it| it.source(&self.dialect_name)).collect();
        let items = [vec![self.header()], enums, parametrics, self.constraints, ops];
        Imported { source: items.concat().join("\n"), definitions: self.definitions }
    }

    pub fn is_own(&self, dialect: Option<Record>) -> bool {
        dialect.is_some_and(|it| it.text("name") == self.dialect.text("name"))
    }

    /// The name in MLIR of the dialect's `mnemonic`.
    pub fn full_name(&self, mnemonic: &str) -> String {
        format!("{}.{mnemonic}", self.dialect.text("name"))
    }

    /// The dialect's namespace in C++, with the `::` after it.
    pub fn namespace(&self) -> String {
        normal(&format!("{}::", self.dialect.text("cppNamespace")))
    }

    /// The keys under which a C++ name that is written in the dialect's namespace could be known.
    pub fn lookups(&self, name: &str) -> [String; 3] {
        let namespace = self.namespace();
        let is_inside = name.strip_suffix(unqualified(name)).is_some_and(|written| namespace.ends_with(written));
        [
            name.into(),
            format!("{namespace}{name}"),
            if is_inside { namespace + unqualified(name) } else { String::new() },
        ]
    }

    pub fn own_class(&self, class: &str) -> Option<&Class> {
        self.lookups(class).iter().find_map(|key| self.classes.get(key))
    }
}

pub fn docs(record: Record) -> String {
    write::doc_comment("///", record.text("summary"), record.text("description"))
}

/// The C++ that a record announces with these flags, or holds.
pub fn announced(record: Record, hooks: &[(&str, &str)]) -> Vec<String> {
    let mut gaps: Vec<String> = hooks.iter().filter(|(flag, _)| record.flag(flag)).map(|it| it.1.into()).collect();
    gaps.dedup();
    gaps.extend((!record.records("builders").is_empty()).then(|| "builders".into()));
    gaps.extend(
        (record.has_text("extraClassDeclaration") || record.has_text("extraClassDefinition")).then(|| "methods".into()),
    );
    gaps
}

/// The C++ name of a trait or interface, as a gap.
pub fn trait_gap(record: Record) -> String {
    match record.text("cppInterfaceName") {
        "" if record.is("PredTrait") => format!("the rule \"{}\"", record.text("summary")),
        "" if record.has_text("trait") => record.text("trait").trim_end_matches("::Impl").into(),
        "" => record.name.into(),
        name => name.into(),
    }
}
