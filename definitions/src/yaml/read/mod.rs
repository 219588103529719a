//! From YAML documents to definitions.

mod directives;
mod linked;
mod missing;
mod ops;
mod parametrics;
mod rules;
mod standing;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::OnceLock;

use linked::Linked;
use missing::Missing;
use regiolect::define::{
    DefRef, Definitions, DialectDef, EnumCase, EnumDef, Mistake, OpDef, ParametricDef, Site, Sort,
};
use regiolect::{Context, Diagnostic, Result};
use standing::Standings;

use super::VERSION;
use super::node::Node;
use super::words::section;
use crate::building::{kept, leak};

const SORTS: [Sort; 2] = [Sort::Type, Sort::Attribute];

fn each<T>(nodes: &[Node], read: impl FnMut(&Node) -> Result<T>) -> Result<&'static [T]> {
    Ok(nodes.iter().map(read).collect::<Result<Vec<_>>>()?.leak())
}

fn name_of(node: &Node) -> Result<&'static str> {
    node.required("name")?.name().map(kept)
}

fn name_at(node: &Node, key: &str) -> Result<Option<&'static str>> {
    node.get(key).map(|name| name.name().map(kept)).transpose()
}

fn docs_of(node: &Node) -> Result<&'static str> {
    node.get("docs").map_or(Ok(""), |docs| docs.text().map(kept))
}

/// The definitions of one sort that can be mentioned, by their full names. An error lists them in that order.
struct Names<T: 'static> {
    noun: &'static str,
    /// Those of the file, to be filled as they are built.
    cells: BTreeMap<String, &'static OnceLock<&'static T>>,
    others: BTreeMap<String, &'static T>,
}

impl<T> Names<T> {
    fn new(noun: &'static str) -> Self {
        Self { noun, cells: BTreeMap::new(), others: BTreeMap::new() }
    }

    fn declare(&mut self, name: String, node: &Node) -> Result {
        let twice = node.error(format!("the {} '{name}' is defined twice", self.noun));
        self.cells.insert(name, leak(OnceLock::new())).map_or(Ok(()), |_| Err(twice))
    }

    fn fill(&self, name: &str, def: T) -> &'static T {
        self.cells[name].get_or_init(|| leak(def))
    }

    fn find(&self, node: &Node) -> Result<DefRef<T>> {
        let name = node.name()?;
        let own = self.cells.get(name).map(|cell| DefRef::Loaded(cell));
        let found = own.or_else(|| self.others.get(name).map(|def| DefRef::to(*def)));
        found.ok_or_else(|| node.unknown(self.noun, self.cells.keys().chain(self.others.keys()).map(String::as_str)))
    }
}

/// What all documents of a file share.
struct File {
    dialects: Names<DialectDef>,
    ops: Names<OpDef>,
    types: Names<ParametricDef>,
    attributes: Names<ParametricDef>,
    /// How many parameters each type has.
    parameter_counts: HashMap<String, usize>,
    linked: Linked,
    standings: Standings,
    missing: Missing,
}

/// Reads one document.
struct Reader<'a> {
    file: &'a File,
    dialect: &'static DialectDef,
    enums: BTreeMap<&'static str, &'static EnumDef>,
}

pub(super) fn dialects(context: &Context, documents: &[Node]) -> Result<Vec<Definitions>> {
    let mut file = File {
        dialects: Names::new("dialect"),
        ops: Names::new("op"),
        types: Names::new("type"),
        attributes: Names::new("attribute"),
        parameter_counts: HashMap::new(),
        linked: Linked::new()?,
        standings: Standings::default(),
        missing: Missing::default(),
    };
    documents.iter().try_for_each(|document| file.declare(document))?;
    let known = context.dialects()?.into_iter().filter(|dialect| !file.dialects.cells.contains_key(dialect.name));
    let known = known.map(|dialect| context.definitions(dialect.name)).collect::<Result<Vec<_>>>()?;
    known.iter().for_each(|definitions| file.offer(definitions));
    file.standings = Standings::new(documents, &known, &file.linked)?;
    let dialects = documents.iter().map(|document| file.dialect(document)).collect::<Result<Vec<_>>>()?;
    documents.iter().zip(&dialects).try_for_each(|(document, definitions)| check(document, definitions))?;
    file.missing.report().map(|()| dialects)
}

/// Runs the checks of the macros here, where the line of each field is known.
fn check(document: &Node, definitions: &Definitions) -> Result {
    let placed = |node: &Node, name: String, fields: &str, Mistake { site, message }| -> Diagnostic {
        let item = |key, index: usize| node.list_at(key).ok()?.get(index);
        let culprit = match site {
            Site::Field(index) => item(fields, index),
            Site::Trait(index) => item("traits", index),
            Site::Format | Site::Token(_) => node.get("format"),
            Site::Whole => None,
        };
        culprit.unwrap_or(node).error(format!("in '{name}', {message}"))
    };
    for sort in SORTS {
        for (node, def) in document.list_at(section(sort))?.iter().zip(definitions.of_sort(sort)) {
            def.check().map_err(|mistake| placed(node, def.name(), "parameters", mistake))?;
        }
    }
    let mut ops = document.list_at("ops")?.iter().zip(&definitions.ops);
    ops.try_for_each(|(node, op)| op.check().map_err(|mistake| placed(node, op.name(), "fields", mistake)))
}

impl File {
    fn parametrics(&self, sort: Sort) -> &Names<ParametricDef> {
        if sort == Sort::Type { &self.types } else { &self.attributes }
    }

    /// Notes what a document defines, so that definitions can mention each other in any order.
    fn declare(&mut self, document: &Node) -> Result {
        if let Some(version) = document.get("version").filter(|version| version.number() != Ok(VERSION)) {
            return Err(version.error(format!("this program reads only version {VERSION} of the format")));
        }
        document.has_only(&[
            "version",
            "dialect",
            "docs",
            "depends",
            "lists_booleans",
            "keeps_unknown",
            "hooks",
            "enums",
            "types",
            "attributes",
            "ops",
        ])?;
        document.required("version")?;
        let node = document.required("dialect")?;
        let dialect = node.name()?;
        regiolect_model::check_dialect_name(dialect).map_err(|message| node.error(message))?;
        self.dialects.declare(dialect.into(), node)?;
        let full = |node: &Node| node.required("name")?.name().map(|name| format!("{dialect}.{name}"));
        for node in document.list_at("types")? {
            self.parameter_counts.insert(full(node)?, node.list_at("parameters")?.len());
            self.types.declare(full(node)?, node)?;
        }
        document.list_at("attributes")?.iter().try_for_each(|node| self.attributes.declare(full(node)?, node))?;
        document.list_at("ops")?.iter().try_for_each(|node| self.ops.declare(full(node)?, node))
    }

    /// Lets the file mention a dialect that it does not define.
    fn offer(&mut self, definitions: &Definitions) {
        let named = |def| (crate::catalog::full_name(def), def);
        self.dialects.others.insert(definitions.dialect.name.into(), definitions.dialect);
        self.ops.others.extend(definitions.ops.iter().map(|op| (op.name(), *op)));
        self.types.others.extend(definitions.of_sort(Sort::Type).map(named));
        self.attributes.others.extend(definitions.of_sort(Sort::Attribute).map(named));
        let types = definitions.of_sort(Sort::Type).map(named);
        self.parameter_counts.extend(types.map(|(name, def)| (name, def.parameters.len())));
    }

    fn dialect(&self, document: &Node) -> Result<Definitions> {
        let name = kept(document.required("dialect")?.name()?);
        let linked = self.linked.dialect(name).map(|linked| linked.dialect);
        let available = linked.map_or_default(crate::catalog::dialect_hooks);
        let hooks = self.missing.hooks(document, name, &["constants", "compatible"], &available)?;
        let def = DialectDef {
            name,
            docs: docs_of(document)?,
            origin: document.origin,
            dependencies: each(document.list_at("depends")?, |node| self.dialects.find(node))?,
            constants: linked.and_then(|it| it.constants).filter(|_| hooks.contains(&"constants")),
            compatible: linked.and_then(|it| it.compatible).filter(|_| hooks.contains(&"compatible")),
            lists_booleans: document.is_set("lists_booleans")?,
            keeps_unknown: document.is_set("keeps_unknown")?,
        };
        let mut reader = Reader { file: self, dialect: self.dialects.fill(name, def), enums: BTreeMap::new() };
        for node in document.list_at("enums")? {
            let def = enumeration(node)?;
            if reader.enums.insert(def.name, def).is_some() {
                return Err(node.error(format!("the enum `{}` is defined twice", def.name)));
            }
        }
        let mut parametrics = Vec::new();
        for sort in SORTS {
            parametrics.extend(each(document.list_at(section(sort))?, |node| reader.parametric(node, sort))?);
        }
        let ops = document.list_at("ops")?.iter().map(|node| reader.op(node)).collect::<Result<_>>()?;
        Ok(Definitions { dialect: reader.dialect, ops, parametrics })
    }
}

fn enumeration(node: &Node) -> Result<&'static EnumDef> {
    node.has_only(&["name", "docs", "separator", "cases"])?;
    let mut names = HashSet::new();
    let cases = each(node.required("cases")?.list()?, |case| {
        case.has_only(&["name", "value", "docs"])?;
        let name = name_of(case)?;
        if !names.insert(name) {
            return Err(case.error(format!("two cases are written `{name}`; rename one")));
        }
        Ok(EnumCase { name, value: case.required("value")?.number()?, docs: docs_of(case)? })
    })?;
    let separator = name_at(node, "separator")?;
    if separator.is_some_and(|separator| !matches!(separator.trim_matches(' '), "," | "|")) {
        return Err(node.required("separator")?.error("flags are separated by `,` or `|`, with spaces as you like"));
    } else if !cases.iter().any(|case| separator.is_none() || case.value == 0) {
        return Err(node.error("an enum needs a case, and a set of flags needs one with the value 0"));
    }
    Ok(leak(EnumDef { name: name_of(node)?, docs: docs_of(node)?, cases, separator }))
}
