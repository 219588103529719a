//! The files that describe a split: `manifest.json` and `graph.dot`.

use std::fmt::Write;

use regiolect::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Part, Split};
use crate::stats::Repeated;
use crate::table::printable;
use crate::{Count, Known, NodeType, Transfer, json};

/// The names and the version of the files that a split is written as.
pub struct Manifest;

impl Manifest {
    /// The name of the manifest.
    pub const FILE: &str = "manifest.json";
    /// The name of the drawing.
    pub const GRAPH_FILE: &str = "graph.dot";
    /// What its `format` says.
    pub const FORMAT: &str = "regiolect-split";
    /// Rises when a field goes or changes its meaning.
    pub const VERSION: u32 = 1;

    /// The name of the file of a part.
    pub fn part_file(id: usize) -> String {
        format!("part_{id:05}.mlir")
    }

    /// The files of the split that `manifest` describes, itself first; `None` if it is no manifest of this version.
    pub fn files(manifest: &[u8]) -> Option<Vec<String>> {
        #[derive(Deserialize)]
        struct Listing {
            format: String,
            version: u32,
            parts: Vec<Listed>,
        }
        #[derive(Deserialize)]
        struct Listed {
            file: String,
        }
        let Listing { format, version, parts } = serde_json::from_slice(manifest).ok()?;
        let is_ours = parts.iter().enumerate().all(|(id, part)| part.file == Self::part_file(id));
        let files =
            [Self::FILE, Self::GRAPH_FILE].map(String::from).into_iter().chain(parts.into_iter().map(|it| it.file));
        (is_ours && format == Self::FORMAT && version == Self::VERSION).then(|| files.collect())
    }
}

#[derive(Serialize)]
struct Whole<'a> {
    format: &'a str,
    version: u32,
    strategy: &'a str,
    max_ops: Option<std::num::NonZeroUsize>,
    inputs: Vec<usize>,
    outputs: Vec<usize>,
    parts: Vec<Entry<'a>>,
    value_types: Vec<&'a str>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: usize,
    node_type: NodeType,
    node_type_id: u8,
    file: String,
    inputs: Vec<usize>,
    outputs: Vec<usize>,
    depends_on: &'a [usize],
    flops: Count,
    flops_at_least: u128,
    #[serde(flatten)]
    transfer: Option<Transfer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    collectives: Vec<Repeated<'a>>,
}

impl Part {
    /// All that it moves, as one transfer. A loop or a conditional gives its name, the total of the bytes, and the
    /// groups and pairs on which all its transfers agree.
    pub fn transfer(&self, ir: &Ir) -> Option<Transfer> {
        fn shared<'a, T: Clone + PartialEq + 'a>(all: impl Iterator<Item = &'a Known<T>>) -> Known<T> {
            let present = all.filter(|it| !it.is_absent()).cloned();
            present.reduce(|one, other| if one == other { one } else { Known::Unknown }).unwrap_or_default()
        }
        let (op, all) = (*self.run.ops.first()?, self.costs.transfers.keys());
        let whole = || Transfer {
            node_type: self.node_type,
            bytes: self.costs.bytes().exact(),
            groups: shared(all.clone().map(|it| &it.groups)),
            pairs: shared(all.clone().map(|it| &it.pairs)),
            ..Transfer::collective(ir, op)
        };
        (all.len() > 0).then(|| Transfer::of(ir, op).unwrap_or_else(whole))
    }
}

impl Split {
    /// The text of `manifest.json`.
    pub fn manifest(&self, ir: &Ir) -> String {
        let ids = |values: &[Value]| values.iter().filter_map(|&value| self.value_id(value)).collect();
        let mut texts = FxHashMap::default();
        for ty in self.values.iter().map(|value| value.ty(ir)) {
            texts.entry(ty).or_insert_with(|| ty.display(ir).to_string());
        }
        let parts = self.parts.iter().enumerate().map(|(id, part)| Entry {
            id,
            node_type: part.node_type,
            node_type_id: part.node_type as u8,
            file: Manifest::part_file(id),
            inputs: ids(&part.run.inputs),
            outputs: ids(&part.run.outputs),
            depends_on: &part.depends_on,
            flops: part.costs.flops,
            flops_at_least: part.costs.flops.at_least,
            transfer: part.transfer(ir),
            collectives: part.costs.repeated_transfers(),
        });
        json::to_text(&Whole {
            format: Manifest::FORMAT,
            version: Manifest::VERSION,
            strategy: self.options.strategy.name(),
            max_ops: self.options.max_ops,
            inputs: ids(&self.inputs),
            outputs: ids(&self.outputs),
            parts: parts.collect(),
            value_types: self.values.iter().map(|value| texts[&value.ty(ir)].as_str()).collect(),
        })
    }

    /// The text of `graph.dot`: an edge goes from each part to those that depend on it.
    pub fn graph(&self, ir: &Ir) -> String {
        let mut text = String::from("digraph split {\n");
        for (id, part) in self.parts.iter().enumerate() {
            let (shape, detail) = match part.transfer(ir) {
                Some(it) => ("ellipse", format!("{}\\nbytes: {}", quoted(&it.kind), Count::from(it.bytes))),
                None => {
                    ("box", format!("{}\\nFLOPs: {}", regiolect::counted(part.run.ops.len(), "op"), part.costs.flops))
                }
            };
            _ = writeln!(text, "  {id} [shape={shape}, label=\"{id}: {}\\n{detail}\"];", part.node_type.name());
            part.depends_on.iter().for_each(|earlier| _ = writeln!(text, "  {earlier} -> {id};"));
        }
        text + "}\n"
    }
}

/// `text` as a label shows it. Graphviz reads escapes such as `\N`, and entities such as `&lt;`.
fn quoted(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
