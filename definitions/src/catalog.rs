//! What every format lists of a dialect.

use regiolect::Context;
use regiolect::constraint::{AttrRule, RulePart};
use regiolect::define::{Definitions, DialectDef, EnumDef, Param, ParamKind, ParametricDef, TraitDef};
use regiolect::traits::BUILT_IN_TRAITS;

/// `dialect.name`, with no sigil.
pub(crate) fn full_name(def: &ParametricDef) -> String {
    format!("{}.{}", def.dialect.name, def.mnemonic)
}

/// A trait's name, whatever path or alias the definition wrote for it.
pub(crate) fn trait_name(def: &TraitDef) -> &'static str {
    let built_in = BUILT_IN_TRAITS.iter().find(|known| known.is(def)).map(|known| known.name);
    built_in.unwrap_or(if def.name.contains('<') { def.name } else { def.base_name() })
}

pub(crate) fn dialect_hooks(dialect: &DialectDef) -> Vec<&'static str> {
    [dialect.constants.map(|_| "constants"), dialect.compatible.map(|_| "compatible")].into_iter().flatten().collect()
}

/// The outermost rules of all of a dialect's definitions.
pub(crate) fn rules_of(definitions: &Definitions) -> Vec<RulePart> {
    let of_ops = definitions.ops.iter().flat_map(|op| op.rules());
    definitions.parametrics.iter().flat_map(|def| def.rules()).chain(of_ops).collect()
}

/// The enums that a dialect uses, sorted, each with a name of its own.
pub(crate) struct Enums(pub Vec<(String, &'static EnumDef)>);

impl Enums {
    pub fn of(definitions: &Definitions) -> Self {
        let parameters = definitions.parametrics.iter().flat_map(|def| def.parameters);
        let held =
            parameters.filter_map(|it| if let ParamKind::Enum(def) = it.kind.innermost() { Some(*def) } else { None });
        let stored = RulePart::flatten(rules_of(definitions))
            .filter_map(|rule| if let RulePart::Attribute(AttrRule::Enum(def, _)) = rule { Some(*def) } else { None });
        let mut defs: Vec<_> = held.chain(stored).collect();
        defs.sort();
        defs.dedup();
        // Two Rust modules can each have an enum of one name.
        let numbered = |(index, &def): (usize, &&'static EnumDef)| match index {
            0 => (def.name.to_string(), def),
            _ => (format!("{}.{}", def.name, index + 1), def),
        };
        let namesakes = defs.chunk_by(|left, right| left.name == right.name);
        let mut named: Vec<_> = namesakes.flat_map(|group| group.iter().enumerate().map(numbered)).collect();
        named.sort();
        Self(named)
    }

    pub fn name_of<'a>(&'a self, def: &'a EnumDef) -> &'a str {
        let first = self.0.partition_point(|(name, _)| name.as_str() < def.name);
        self.0[first..].iter().find(|(_, known)| *known == def).map_or(def.name, |(name, _)| name)
    }
}

/// A trait with the MLIR names of any ops that it lists.
pub(crate) fn trait_text(def: &TraitDef) -> String {
    let ops: Vec<_> = def.ops.iter().map(|op| op.get().name()).collect();
    if ops.is_empty() { trait_name(def).into() } else { format!("{}<{}>", def.base_name(), ops.join(", ")) }
}

/// The value of a parameter, with an enum by its keyword if it has a single one.
pub(crate) fn value_text(context: &Context, kind: &ParamKind, value: &Param) -> String {
    let case = |def: &EnumDef| def.cases.iter().find(|case| Some(case.value) == value.as_i64());
    match (kind.innermost(), value) {
        (_, Param::Absent) => "_".into(),
        (_, Param::List(values)) => {
            format!("[{}]", values.iter().map(|it| value_text(context, kind, it)).collect::<Vec<_>>().join(", "))
        }
        (ParamKind::Bool, _) => (value.as_i64() == Some(1)).to_string(),
        (ParamKind::Enum(def), _) if let Some(case) = case(def) => case.name.into(),
        (_, Param::Int(number)) => number.to_string(),
        (_, Param::Float(number)) => context.attr(*number).display(context).to_string(),
        (_, Param::Type(ty)) => ty.display(context).to_string(),
        (_, Param::Attribute(attribute)) => attribute.display(context).to_string(),
    }
}
