//! Reads constraints.

use regiolect::constraint::{AttrRule, RulePart, TypeClass, TypeRule};
use regiolect::define::{EnumDef, Param, Supplied, Supply};
use regiolect::{Context, Diagnostic, IntegerType, Result, Type};

use super::{Node, Reader, each, leak};
use crate::yaml::words::{CLASSES, COUNTS, FIXED_TYPES, PLAIN_ATTRIBUTES, meaning};

/// The first key says which constraint a map is; it can also have the second.
type Forms = &'static [(&'static str, Option<&'static str>)];

const TYPE_FORMS: Forms = &[
    ("any_of", None),
    ("all_of", None),
    ("not", None),
    ("like", None),
    ("complex", None),
    ("vector", None),
    ("tensor", None),
    ("memref", None),
    ("shaped", None),
    ("integer_width", None),
    ("rank", None),
    ("element_of", None),
    ("shape_of", Some("element")),
    ("instance", Some("arguments")),
    ("relation", Some("to")),
    ("computed", Some("of")),
    ("predicate", Some("summary")),
];

const ATTRIBUTE_FORMS: Forms = &[
    ("any_of", None),
    ("all_of", None),
    ("not", None),
    ("integer", None),
    ("float", None),
    ("type", None),
    ("typed", None),
    ("elements", None),
    ("array", None),
    ("dense_array", None),
    ("instance", None),
    ("bounds", None),
    ("unsigned_bounds", None),
    ("length", None),
    ("is", None),
    ("enum", Some("storage")),
    ("predicate", Some("summary")),
];

/// Which of `forms` the map is, and the value of that key.
pub(super) fn form(node: &Node, what: &str, forms: Forms) -> Result<(&'static str, Node)> {
    let Some((key, second, value)) = forms.iter().find_map(|&(key, second)| Some((key, second, node.get(key)?))) else {
        return Err(match node.entries().first() {
            Some((key, _)) => key.unknown(what, forms.iter().map(|(key, _)| *key)),
            None => node.error(format!("expected a {what}")),
        });
    };
    node.has_only(&Vec::from_iter([key].into_iter().chain(second))).map(|()| (key, value.clone()))
}

/// One number, or a map with `min` and `max`.
pub(super) fn range<N: TryFrom<i128> + PartialOrd + Copy>(node: &Node, [lowest, highest]: [N; 2]) -> Result<(N, N)> {
    if node.scalar().is_some() {
        return node.number().map(|only| (only, only));
    }
    node.has_only(&["min", "max"])?;
    let (min, max) =
        (node.get("min").map_or(Ok(lowest), Node::number)?, node.get("max").map_or(Ok(highest), Node::number)?);
    if min <= max { Ok((min, max)) } else { Err(node.error("`min` cannot be above `max`")) }
}

pub(super) type Make = Box<dyn Fn(&Context) -> Result<Param> + Send + Sync>;

/// Reads the MLIR text of `node` once there is a context that has the file's dialects.
pub(super) fn later(node: &Node, read: fn(&Context, &str) -> Result<Param>) -> Result<Make> {
    let (text, place) = (node.text()?.to_string(), node.place());
    Ok(Box::new(move |context| {
        read(context, &text).map_err(|error| Diagnostic::new(&error.error().text).at(place.clone()))
    }))
}

pub(super) fn read_type(context: &Context, text: &str) -> Result<Param> {
    context.parse_type(text).map(Param::Type)
}

pub(super) fn read_attribute(context: &Context, text: &str) -> Result<Param> {
    context.parse_attribute(text).map(Param::Attribute)
}

pub(super) fn supply<T: Supplied>(node: &Node, read: fn(&Context, &str) -> Result<Param>) -> Result<Supply<T>> {
    later(node, read).map(Supply::once)
}

/// For a rule with Rust code: its key, its name, and any summary.
pub(super) fn code_of(rule: RulePart) -> Option<(&'static str, &'static str, Option<&'static str>)> {
    match rule {
        RulePart::Type(&TypeRule::Related { name, .. }) => Some(("relation", name, None)),
        RulePart::Type(&TypeRule::Computed { name, .. }) => Some(("computed", name, None)),
        RulePart::Type(&TypeRule::Predicate { name, summary, .. })
        | RulePart::Attribute(&AttrRule::Predicate { name, summary, .. }) => Some(("predicate", name, Some(summary))),
        _ => None,
    }
}

/// Reads the constraints of one field, variable or parameter.
pub(super) struct Rules<'a> {
    pub reader: &'a Reader<'a>,
    variables: &'a [&'a str],
    /// The rules of its linked namesake that are not bound yet. Generic Rust code has one name for all its uses, so
    /// each use in the file takes the next one here.
    nearest: Vec<RulePart>,
}

impl<'a> Rules<'a> {
    pub fn new(reader: &'a Reader, variables: &'a [&'a str], linked: impl IntoIterator<Item = RulePart>) -> Self {
        Self { reader, variables, nearest: RulePart::flatten(linked.into_iter().collect()).collect() }
    }

    fn code(&mut self, node: &Node, key: &str, is_on_types: bool) -> Result<Option<RulePart>> {
        let (name, summary) = (node.required(key)?.name()?, node.get("summary").map(Node::text).transpose()?);
        let is_wanted = |rule: &RulePart| {
            matches!(rule, RulePart::Type(_)) == is_on_types
                && code_of(*rule)
                    .is_some_and(|it| (it.0, it.1) == (key, name) && (summary.is_none() || it.2 == summary))
        };
        let Reader { file, dialect, .. } = self.reader;
        let nearest = self.nearest.iter().position(is_wanted).map(|index| self.nearest.remove(index));
        let found = nearest.or_else(|| file.linked.rule(dialect.name, is_wanted));
        if found.is_none() {
            let noun = if key == "computed" { "type function" } else { key };
            let summary = summary.map_or_default(|summary| format!(" ({summary})"));
            file.missing.add(node, format!("the {noun} `{name}`{summary}"));
        }
        Ok(found)
    }

    fn inner(&mut self, node: &Node) -> Result<&'static TypeRule> {
        self.ty(node).map(leak)
    }

    pub fn types(&mut self, node: &Node) -> Result<&'static [TypeRule]> {
        each(node.list()?, |rule| self.ty(rule))
    }

    fn type_word(&self, node: &Node, word: &str) -> Result<TypeRule> {
        Ok(match word {
            "any" => TypeRule::Any,
            "static_shape" => TypeRule::StaticShape,
            _ if let Some(class) = meaning(CLASSES, word) => TypeRule::Class(class),
            _ if let Some(ty) = meaning(FIXED_TYPES, word) => TypeRule::Exactly(ty),
            _ if let Some(name) = word.strip_prefix('$') => match self.variables.iter().position(|it| *it == name) {
                Some(index) => TypeRule::Variable(index),
                None => return Err(node.error(format!("`{}` is not among the `variables` before it", node.name()?))),
            },
            _ if word.contains(['<', '!', '(']) => TypeRule::Made(supply(node, read_type)?),
            _ => {
                let context = &self.reader.file.linked.context;
                let words = CLASSES.iter().map(|(word, _)| *word).chain(["any", "static_shape", "index", "i32", "f32"]);
                let ty = context.parse_type(word).map_err(|_| node.unknown("type or constraint", words))?;
                match ty.get::<IntegerType>(context) {
                    Some(it) => TypeRule::Class(TypeClass::Integer(Some(it.width), Some(it.signedness))),
                    None => TypeRule::Made(supply(node, read_type)?),
                }
            }
        })
    }

    pub fn ty(&mut self, node: &Node) -> Result<TypeRule> {
        if let Some(word) = node.scalar() {
            return self.type_word(node, word);
        }
        let (key, value) = &form(node, "constraint on types", TYPE_FORMS)?;
        Ok(match *key {
            "any_of" => TypeRule::AnyOf(self.types(not_empty(value)?)?),
            "all_of" => TypeRule::AllOf(self.types(not_empty(value)?)?),
            "not" => TypeRule::Not(self.inner(value)?),
            "like" => TypeRule::Like(self.inner(value)?),
            "integer_width" => {
                let width = value.number()?;
                self.reader
                    .file
                    .linked
                    .context
                    .try_ty(IntegerType::signless(width))
                    .map_err(|it| it.at(value.place()))?;
                TypeRule::Class(TypeClass::Integer(Some(width), None))
            }
            "rank" => range(value, COUNTS).map(|(min, max)| TypeRule::Rank(min, max))?,
            "element_of" => TypeRule::ElementOf(self.inner(value)?),
            "shape_of" => TypeRule::WithElement(self.inner(value)?, self.inner(node.required("element")?)?),
            "instance" => {
                let file = self.reader.file;
                let (def, count) = (file.types.find(value)?, file.parameter_counts[value.name()?]);
                let arguments = node.get("arguments").map_or(Ok(&[][..]), |rules| self.types(rules))?;
                if arguments.len() > count {
                    return Err(node.error(format!("this type has only {}", regiolect::counted(count, "parameter"))));
                }
                TypeRule::Instance { def, arguments, is_complete: arguments.len() == count }
            }
            _ if let Some(class) = meaning(CLASSES, key) => TypeRule::Container(class, self.inner(value)?),
            _ => match self.code(node, key, true)? {
                Some(RulePart::Type(&TypeRule::Related { name, summary, test, .. })) => {
                    TypeRule::Related { name, summary, test, to: self.inner(node.required("to")?)? }
                }
                Some(RulePart::Type(&TypeRule::Computed { name, compute, .. })) => {
                    TypeRule::Computed { name, compute, of: self.inner(node.required("of")?)? }
                }
                Some(RulePart::Type(predicate)) => *predicate,
                _ => TypeRule::Any,
            },
        })
    }

    pub fn attribute(&mut self, node: &Node) -> Result<AttrRule> {
        if node.scalar().is_some() {
            return node.one_of("constraint on attributes", PLAIN_ATTRIBUTES);
        }
        let (key, value) = &form(node, "constraint on attributes", ATTRIBUTE_FORMS)?;
        let among = |node: &Node, words: &[&str]| -> Result<Type> {
            node.one_of("type", &Vec::from_iter(FIXED_TYPES.iter().copied().filter(|(word, _)| words.contains(word))))
        };
        Ok(match *key {
            "any_of" => AttrRule::AnyOf(each(not_empty(value)?.list()?, |rule| self.attribute(rule))?),
            "all_of" => AttrRule::AllOf(each(not_empty(value)?.list()?, |rule| self.attribute(rule))?),
            "not" => AttrRule::Not(leak(self.attribute(value)?)),
            "integer" => AttrRule::Integer(self.inner(value)?),
            "float" => AttrRule::Float(self.inner(value)?),
            "type" => AttrRule::Type(self.inner(value)?),
            "typed" => AttrRule::Typed(self.inner(value)?),
            "elements" => AttrRule::Elements(self.inner(value)?),
            "array" => AttrRule::Array(leak(self.attribute(value)?)),
            "dense_array" => AttrRule::DenseArray(among(value, &["i1", "i8", "i16", "i32", "i64", "f32", "f64"])?),
            "instance" => AttrRule::Instance(self.reader.file.attributes.find(value)?),
            "bounds" => range(value, [i64::MIN, i64::MAX]).map(|(min, max)| AttrRule::Bounds(min, max))?,
            "unsigned_bounds" => {
                range(value, [i64::MIN, i64::MAX]).map(|(min, max)| AttrRule::UnsignedBounds(min, max))?
            }
            "length" => range(value, COUNTS).map(|(min, max)| AttrRule::Length(min, max))?,
            "is" => AttrRule::Made(supply(value, read_attribute)?),
            "enum" => {
                let def = self.enumeration(value)?;
                let Some(word) = node.get("storage") else { return Ok(AttrRule::Enum(def, Type::I64)) };
                let (context, storage) = (&self.reader.file.linked.context, among(word, &["i8", "i16", "i32", "i64"])?);
                match def.cases.iter().find(|case| context.integer(storage, case.value).is_err()) {
                    Some(case) => return Err(word.error(format!("this is too narrow for the case `{}`", case.name))),
                    None => AttrRule::Enum(def, storage),
                }
            }
            _ => match self.code(node, key, false)? {
                Some(RulePart::Attribute(predicate)) => *predicate,
                _ => AttrRule::Any,
            },
        })
    }

    pub fn enumeration(&self, node: &Node) -> Result<&'static EnumDef> {
        let enums = &self.reader.enums;
        enums.get(node.name()?).copied().ok_or_else(|| node.unknown("enum", enums.keys().copied()))
    }
}

fn not_empty(node: &Node) -> Result<&Node> {
    if node.list()?.is_empty() { Err(node.error("expected at least one constraint")) } else { Ok(node) }
}
