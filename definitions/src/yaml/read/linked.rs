//! The Rust code that a file can name: what the definitions linked into the program use.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use regiolect::constraint::{
    AnyOpaque, AnyType, AttrConstraint, InputsOf, ResultsOf, RulePart, SameElement, SameRank, SameShape, Scalable,
    TypeConstraint,
};
use regiolect::define::{Definitions, OpDef, ParametricDef, Sort, TraitDef};
use regiolect::traits::BUILT_IN_TRAITS;
use regiolect::{Context, DenseElements, Result};

use super::Node;
use crate::catalog::{rules_of, trait_name};
use crate::yaml::write;

/// The rules with Rust code that come with the library, whether or not a linked dialect uses them.
const BUILT_IN_RULES: [RulePart; 8] = [
    RulePart::Type(&AnyOpaque::RULE),
    RulePart::Type(&SameShape::<AnyType>::RULE),
    RulePart::Type(&SameElement::<AnyType>::RULE),
    RulePart::Type(&SameRank::<AnyType>::RULE),
    RulePart::Type(&Scalable::<AnyType>::RULE),
    RulePart::Type(&InputsOf::<AnyType>::RULE),
    RulePart::Type(&ResultsOf::<AnyType>::RULE),
    RulePart::Attribute(&<DenseElements as AttrConstraint>::RULE),
];

pub(super) struct Linked {
    /// Each dialect, with its export once that is asked for.
    dialects: Vec<(Definitions, OnceCell<Result<Node>>)>,
    rules: RefCell<HashMap<&'static str, Vec<RulePart>>>,
    /// A context in which nothing is replaced.
    pub context: Context,
}

impl Linked {
    pub fn new() -> Result<Self> {
        let context = Context::new();
        let dialects = context.dialects()?.into_iter().map(|it| Ok((context.definitions(it.name)?, OnceCell::new())));
        Ok(Self { dialects: dialects.collect::<Result<_>>()?, rules: RefCell::default(), context })
    }

    pub fn dialect(&self, name: &str) -> Option<&Definitions> {
        self.nearest_first(name).next().filter(|definitions| definitions.dialect.name == name)
    }

    /// All dialects, starting with that of this name.
    pub fn nearest_first(&self, name: &str) -> impl Iterator<Item = &Definitions> {
        let all = self.dialects.iter().map(|(definitions, _)| definitions);
        let (own, others): (Vec<_>, Vec<_>) = all.partition(|definitions| definitions.dialect.name == name);
        own.into_iter().chain(others)
    }

    pub fn op(&self, dialect: &str, mnemonic: &str) -> Option<&'static OpDef> {
        self.dialect(dialect)?.ops.iter().copied().find(|op| op.mnemonic == mnemonic)
    }

    pub fn parametric(&self, dialect: &str, sort: Sort, mnemonic: &str) -> Option<&'static ParametricDef> {
        self.dialect(dialect)?.of_sort(sort).find(|def| def.mnemonic == mnemonic)
    }

    /// What the export of a linked dialect has under this name, in the list `section`.
    pub fn exported(&self, dialect: &str, section: &str, name: &str) -> Result<Option<&Node>> {
        let Some((definitions, export)) = self.dialects.iter().find(|(it, _)| it.dialect.name == dialect) else {
            return Ok(None);
        };
        let document =
            export.get_or_init(|| write::dialect(&self.context, definitions)).as_ref().map_err(Clone::clone)?;
        Ok(document.list_at(section)?.iter().find(|node| node.get("name").and_then(Node::scalar) == Some(name)))
    }

    /// The first rule that `is_wanted`, looking in the library, then in `dialect`, then in the others.
    pub fn rule(&self, dialect: &'static str, is_wanted: impl Fn(&RulePart) -> bool) -> Option<RulePart> {
        let gather = || {
            let outermost = BUILT_IN_RULES.into_iter().chain(self.nearest_first(dialect).flat_map(rules_of));
            RulePart::flatten(outermost.collect()).filter(|rule| super::rules::code_of(*rule).is_some()).collect()
        };
        self.rules.borrow_mut().entry(dialect).or_insert_with(gather).iter().copied().find(is_wanted)
    }

    pub fn op_trait(&self, dialect: &str, namesake: Option<&'static OpDef>, name: &str) -> Option<TraitDef> {
        let ops = namesake.into_iter().chain(self.nearest_first(dialect).flat_map(|it| it.ops.iter().copied()));
        let mut all = BUILT_IN_TRAITS.iter().chain(ops.flat_map(|op| op.traits));
        all.find(|def| def.ops.is_empty() && trait_name(def) == name).copied()
    }
}
