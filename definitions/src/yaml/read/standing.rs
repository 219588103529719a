//! Decides which definitions of a file stand for their linked namesakes, so that Rust code sees them as those.
//!
//! Accessors and hooks rely on the fields and rules that they were written for. A definition that keeps all of those
//! stands for its namesake. One that names Rust code can change its constraints, and then both sets are checked. Any
//! other change makes it a new definition, which can name no Rust code of the old one.

use std::collections::{HashMap, HashSet};

use regiolect::Result;
use regiolect::define::Definitions;

use super::{Linked, Node};
use crate::catalog::full_name;

/// The traits that only permit optimizations, so that no Rust code relies on them.
const PERMISSIONS: &[&str] = &[
    "AlwaysSpeculatable",
    "Commutative",
    "Idempotent",
    "Involution",
    "NoMemoryEffect",
    "Pure",
    "ReadsMemory",
    "RecursiveMemoryEffects",
    "RecursivelySpeculatable",
    "WritesMemory",
];

/// The keys of a field or parameter that give its shape.
const SHAPE: &[&str] =
    &["name", "kind", "arity", "segments", "self_type", "blocks", "arguments", "terminator", "implicit_terminator"];

#[derive(Default)]
pub(super) struct Standings {
    /// By section and full name, for each that stands for its namesake: whether the linked constraints need checking.
    standing: HashMap<(&'static str, String), bool>,
    /// What is not as Rust code knows it: the key that mentions it, and its name.
    changed: HashSet<(&'static str, String)>,
}

/// A definition with its linked namesake.
struct Pair<'a> {
    section: &'static str,
    dialect: &'a str,
    name: String,
    own: &'a Node,
    linked: &'a Node,
}

fn mention_key(section: &str) -> &'static str {
    if section == "ops" { "op" } else { "instance" }
}

fn items<'a>(node: &'a Node, key: &str) -> &'a [Node] {
    node.list_at(key).unwrap_or_default()
}

fn members(node: &Node) -> &[Node] {
    items(node, if node.get("fields").is_some() { "fields" } else { "parameters" })
}

impl Standings {
    pub fn new(documents: &[Node], known: &[Definitions], linked: &Linked) -> Result<Self> {
        let (mut standings, mut pairs) = (Self::default(), Vec::new());
        known.iter().for_each(|definitions| standings.note_earlier(definitions, linked));
        for document in documents {
            let dialect = document.required("dialect")?.name()?;
            for section in ["enums", "types", "attributes", "ops"] {
                for own in document.list_at(section)? {
                    let mnemonic = own.required("name")?.name()?;
                    let Some(linked) = linked.exported(dialect, section, mnemonic)? else { continue };
                    let name = format!("{dialect}.{mnemonic}");
                    if section != "enums" {
                        pairs.push(Pair { section, dialect, name, own, linked });
                    } else if !has_known_cases(own, linked) {
                        standings.changed.insert(("enum", name));
                    }
                }
            }
        }
        // One change can be what another definition relies on.
        while let Some(index) = pairs.iter().position(|pair| standings.judge(pair).is_err()) {
            let pair = pairs.remove(index);
            if let (Some(code), Err(reason)) = (pair.rust_code(), standings.judge(&pair)) {
                let message = format!("'{}' cannot keep the Rust code that it names, because {reason}", pair.name);
                return Err(code
                    .error(message)
                    .note(None, "undo that, or remove its hooks, interfaces and directives"));
            }
            standings.changed.insert((mention_key(pair.section), pair.name));
        }
        let judged = pairs.iter().map(|it| ((it.section, it.name.clone()), standings.judge(it) == Ok(true)));
        Ok(Self { standing: judged.collect(), ..standings })
    }

    /// If the definition stands for its namesake, whether the linked constraints need checking too.
    pub fn of(&self, section: &'static str, name: &str) -> Option<bool> {
        self.standing.get(&(section, name.into())).copied()
    }

    /// Notes what an earlier file changed.
    fn note_earlier(&mut self, definitions: &Definitions, linked: &Linked) {
        let dialect = definitions.dialect.name;
        let ops = definitions.ops.iter().filter(|op| linked.op(dialect, op.mnemonic).is_some_and(|it| !op.is(it)));
        self.changed.extend(ops.map(|op| ("op", op.name())));
        for def in &definitions.parametrics {
            if linked.parametric(dialect, def.sort, def.mnemonic).is_some_and(|it| !def.is(it)) {
                self.changed.insert(("instance", full_name(def)));
            }
        }
    }

    /// Whether `node`, which stands under `key`, mentions something that is changed.
    pub fn mentions_change(&self, dialect: &str, key: &str, node: &Node) -> bool {
        let Some(name) = node.scalar() else {
            let mut entries = node.entries().iter().filter_map(|(key, value)| Some((key.scalar()?, value)));
            return node.list().unwrap_or_default().iter().any(|item| self.mentions_change(dialect, key, item))
                || entries.any(|(key, value)| self.mentions_change(dialect, key, value));
        };
        self.changed.contains(&match key {
            "instance" => ("instance", name.into()),
            "enum" => ("enum", format!("{dialect}.{name}")),
            "terminator" | "implicit_terminator" | "HasParent" | "HasAncestor" => ("op", name.into()),
            _ => return false,
        })
    }

    /// Whether the linked constraints need checking, or else why the definition cannot stand for its namesake.
    fn judge(&self, pair: &Pair) -> Result<bool, String> {
        let Pair { dialect, own, linked, .. } = *pair;
        let is_intact = |key, node: Option<&Node>| !node.is_some_and(|node| self.mentions_change(dialect, key, node));
        let (fields, linked_fields) = (members(own), members(linked));
        if fields.len() != linked_fields.len() {
            return Err(format!("the linked one has {}", regiolect::counted(linked_fields.len(), "field")));
        }
        for (field, linked) in fields.iter().zip(linked_fields) {
            let name = linked.get("name").and_then(Node::scalar).unwrap_or_default();
            let lost_default =
                (linked.get("default").is_some() && field.get("default").is_none()).then_some(&"default");
            let differs = |&&key: &&&'static str| field.get(key) != linked.get(key) || !is_intact(key, field.get(key));
            if let Some(key) = SHAPE.iter().find(differs).or(lost_default) {
                return Err(format!("the `{key}` of `{name}` is not that of the linked one"));
            }
        }
        let is_kept = |key: &str, item: &Node| items(own, key).contains(item) && is_intact("", Some(item));
        let relied_on = items(linked, "traits").iter().filter(|it| !PERMISSIONS.contains(&it.scalar().unwrap_or("")));
        if let Some(lost) = relied_on.into_iter().find(|item| !is_kept("traits", item)) {
            let name = lost.scalar().or_else(|| lost.entries().first()?.0.scalar()).unwrap_or_default();
            return Err(format!("that code relies on the trait `{name}` as it is linked"));
        }
        if let Some(hook) = ["verify", "infer"]
            .map(Node::from)
            .iter()
            .find(|it| items(linked, "hooks").contains(it) && !is_kept("hooks", it))
        {
            return Err(format!("that code relies on the hook `{}`", hook.scalar().unwrap_or_default()));
        }
        let is_as_strict = |(own, linked): (&Node, &Node)| {
            let (own, linked) = (own.get("constraint"), linked.get("constraint"));
            let is_narrowed = own.is_some_and(|own| items(own, "all_of").iter().any(|part| Some(part) == linked));
            (linked.is_none() || own == linked || is_narrowed) && is_intact("", linked)
        };
        let (variables, linked_variables) = (items(own, "variables"), items(linked, "variables"));
        let is_same = variables.iter().map(|it| it.get("name")).eq(linked_variables.iter().map(|it| it.get("name")))
            && variables.iter().zip(linked_variables).chain(fields.iter().zip(linked_fields)).all(is_as_strict);
        if is_same || pair.rust_code().is_some() { Ok(!is_same) } else { Err("its constraints differ".into()) }
    }
}

impl Pair<'_> {
    /// The first place where the definition names Rust code of its namesake.
    fn rust_code(&self) -> Option<&Node> {
        let shared = |key| items(self.own, key).iter().find(|item| items(self.linked, key).contains(item));
        let has_directive =
            |node: &Node| node.get("format").and_then(Node::scalar).is_some_and(|it| it.contains("custom<"));
        let format = self.own.get("format").filter(|_| has_directive(self.own) && has_directive(self.linked));
        shared("hooks").or(shared("interfaces")).or(format)
    }
}

/// Whether each value of the enum is one that the Rust enum has.
fn has_known_cases(own: &Node, linked: &Node) -> bool {
    let is_known = |case: &Node| items(linked, "cases").iter().any(|known| known.get("value") == case.get("value"));
    own.get("separator").is_some() == linked.get("separator").is_some() && items(own, "cases").iter().all(is_known)
}
