//! The source of ops. Those with the same fields and format share a shape.

use std::collections::HashMap;

use crate::importer::Importer;
use crate::records::Record;
use crate::{names, write};

/// Fewer ops than this read better on their own.
const SMALLEST_FAMILY: usize = 3;

/// The pieces of an op's source.
pub struct Written<'a> {
    pub record: Record<'a>,
    pub name: String,
    /// Its comments.
    pub head: String,
    pub options: Vec<String>,
    pub traits: Vec<String>,
    pub format: Vec<String>,
    pub generics: Vec<write::Generic>,
    /// What follows them.
    pub body: String,
}

impl Written<'_> {
    /// What a family has in common. How the fields divide is part of it, as a shape's format depends on that.
    fn key(&self) -> (&[write::Generic], &str, &[String], Vec<&String>) {
        let divides = |name: &&String| name.starts_with("SameVariadic") || name.starts_with("AttrSized");
        (&self.generics, &self.body, &self.format, self.traits.iter().filter(divides).collect())
    }
}

fn traits_option<'t>(traits: impl Iterator<Item = &'t String>) -> Option<String> {
    let names: Vec<_> = traits.map(String::as_str).collect();
    (!names.is_empty()).then(|| format!("traits({})", names.join(", ")))
}

impl Importer<'_> {
    pub(super) fn write_families(&mut self, ops: &[Written]) -> Vec<String> {
        let mut families = HashMap::<_, Vec<_>>::new();
        ops.iter().for_each(|op| families.entry(op.key()).or_default().push(op));
        let dialect = format!("dialect = {}", self.dialect_name);
        let (mut items, mut shapes) = (Vec::new(), HashMap::new());
        for op in ops {
            let (Written { name, head, format, generics, body, .. }, family) = (op, &families[&op.key()]);
            if family.len() < SMALLEST_FAMILY || body == ";\n" {
                let options =
                    [dialect.clone()].into_iter().chain(op.options.clone()).chain(traits_option(op.traits.iter()));
                let attribute = write::attribute("op", &options.collect::<Vec<_>>(), format);
                let item = write::generic_struct(&format!("pub struct {name}"), generics, body);
                items.push(format!("{head}{attribute}{item}"));
                continue;
            }
            let is_shared = |name: &&String| family.iter().all(|member| member.traits.contains(name));
            let shape = shapes.entry(op.key()).or_insert_with(|| {
                let shape = self.items.claim(&shape_name(family, ops), "Shape");
                let options: Vec<_> =
                    [dialect.clone()].into_iter().chain(traits_option(op.traits.iter().filter(is_shared))).collect();
                let item = write::generic_struct(&format!("struct {shape}"), generics, body);
                items.push(write::attribute("op_shape", &options, format) + &item);
                shape
            });
            let own = traits_option(op.traits.iter().filter(|it| !is_shared(it)));
            let options: Vec<_> =
                [format!("like = {shape}")].into_iter().chain(op.options.clone()).chain(own).collect();
            items.push(format!("{head}{}pub struct {name};\n", write::attribute("op", &options, &[])));
        }
        items
    }
}

/// The TableGen class that mostly this family has, or else a name after its first member.
fn shape_name(family: &[&Written], all: &[Written]) -> String {
    let is_telling = |class: &&str| {
        *class != "Op"
            && family.iter().all(|it| it.record.is(class))
            && all.iter().filter(|it| it.record.is(class)).count() < (2 * family.len()).min(all.len())
    };
    match family[0].record.classes().rev().find(is_telling).map(names::without_prefix) {
        Some(class) => names::camel(class.trim_suffix("Op"), "Shape"),
        None => format!("{}Like", family[0].name),
    }
}
