//! The descriptor of an op, and the traits that its Rust handle implements.

use std::ops::RangeInclusive;

use regiolect_model::FieldOutline;

use super::{Arity, DefRef, DialectDef, DirectiveDef, FieldKind, InterfaceDef, OpHooks, Origin, Supply, TraitDef};
use crate::constraint::{AttrRule, TypeRule};
use crate::{Attribute, EffectKind, Ir, Op};

/// The definition of an op.
pub struct OpDef {
    /// Its dialect.
    pub dialect: &'static DialectDef,
    /// Its name within the dialect.
    pub mnemonic: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// Where it is defined.
    pub origin: Origin,
    /// Its fields, in the order declared.
    pub fields: &'static [FieldDef],
    /// Its type variables.
    pub variables: &'static [VariableDef],
    /// Its traits.
    pub traits: &'static [TraitDef],
    /// The interfaces that it implements.
    pub interfaces: &'static [fn() -> InterfaceDef],
    /// Its format, in ODS's spelling.
    pub format: Option<&'static str>,
    /// The custom directives of the format, in the order they appear.
    pub directives: &'static [DirectiveDef],
    /// The dialect whose ops drop their prefix inside this op's regions.
    pub default_dialect: Option<&'static str>,
    /// Its hand-written parts.
    pub hooks: OpHooks,
}

impl OpDef {
    /// `dialect.mnemonic`.
    pub fn name(&self) -> String {
        format!("{}.{}", self.dialect.name, self.mnemonic)
    }

    /// Whether it is `other`, or stands for it.
    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.hooks.stands_for.is_some_and(|linked| std::ptr::eq(linked, other))
    }
}

/// A type variable of an op.
pub struct VariableDef {
    /// Its name.
    pub name: &'static str,
    /// What the type that it stands for must satisfy.
    pub rule: TypeRule,
}

/// What a field's contents must satisfy.
pub enum Rule {
    /// Nothing.
    None,
    /// A rule on each type.
    Type(TypeRule),
    /// A rule on the attribute.
    Attribute(AttrRule),
    /// A rule on each region.
    Region(RegionRule),
}

/// What a region must look like.
pub struct RegionRule {
    /// How many blocks it can have.
    pub blocks: RangeInclusive<usize>,
    /// The types of its entry arguments, if they are fixed.
    pub arguments: Option<&'static [TypeRule]>,
    /// The op that each of its blocks must end with.
    pub terminator: Option<DefRef<OpDef>>,
    /// Whether text leaves that op out when it carries nothing.
    pub is_terminator_implicit: bool,
}

/// An operand, result, attribute, region or successor field of an op.
pub struct FieldDef {
    /// Its name in MLIR.
    pub name: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// What it holds.
    pub kind: FieldKind,
    /// How many it holds.
    pub arity: Arity,
    /// What they must satisfy.
    pub rule: Rule,
    /// The attribute that stands in when none is given. It is stored on the op, unless the field is optional.
    pub default: Option<Supply<Attribute>>,
    /// Whether the attribute prints in the attribute dictionary rather than among the properties.
    pub is_in_dictionary: bool,
    /// The attribute that holds the length of each list of a list of lists.
    pub segments: Option<&'static str>,
    /// The name that the result prints with.
    pub hint: Option<&'static str>,
    /// What the op does to the memory that the value refers to.
    pub effects: &'static [EffectKind],
}

impl FieldDef {
    /// A field with no options, for struct update syntax.
    pub const PLAIN: Self = Self {
        name: "",
        docs: "",
        kind: FieldKind::Operand,
        arity: Arity::One,
        rule: Rule::None,
        default: None,
        is_in_dictionary: false,
        segments: None,
        hint: None,
        effects: &[],
    };

    /// The field as the rules on fields and formats see it.
    pub fn outline(&self) -> FieldOutline<'static> {
        FieldOutline { name: self.name, kind: self.kind, arity: self.arity, has_default: self.default.is_some() }
    }

    /// The rule on the field's types; any type passes for a field without one.
    pub const fn type_rule(&self) -> &TypeRule {
        if let Rule::Type(rule) = &self.rule { rule } else { &TypeRule::Any }
    }

    /// The rule on the field's attribute; any attribute passes for a field without one.
    pub const fn attr_rule(&self) -> &AttrRule {
        if let Rule::Attribute(rule) = &self.rule { rule } else { &AttrRule::Any }
    }
}

/// A typed view of an op: an op struct, the handle of an interface, or [`Op`] itself.
pub trait OpView: Copy {
    /// The view, if `op` is of this kind.
    fn cast(op: Op, ir: &Ir) -> Option<Self>;

    /// The op behind the view.
    fn op(self) -> Op;

    /// Gives each region of the op one of `blocks`, in order, and their arguments the location of the op.
    fn with_blocks(self, ir: &mut Ir, blocks: &[crate::Block]) -> Self {
        let location = self.op().location(ir);
        for (index, &block) in blocks.iter().enumerate() {
            ir.move_block(block, self.op().regions(ir)[index], None);
            block.arguments(ir).to_vec().into_iter().for_each(|argument| ir.set_argument_location(argument, location));
        }
        self
    }
}

impl OpView for Op {
    fn cast(op: Op, _: &Ir) -> Option<Self> {
        Some(op)
    }

    fn op(self) -> Op {
        self
    }
}

/// A view that is nothing but the op, so that hooks and interfaces can be called on it.
pub trait OpHandle: OpView + 'static {
    /// Views `op` as this kind without checking that it is.
    fn wrap(op: Op) -> Self;
}

/// A struct with the `#[op]` attribute.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op",
    label = "expected a struct with the `#[op]` attribute"
)]
pub trait Registered: OpHandle {
    /// Its definition.
    fn def() -> &'static OpDef;
}

/// Implemented on a dialect once for each name in it, so that rustc refuses a name used twice and shows both places.
#[doc(hidden)]
pub trait UniqueName<const HASH_OF_NAME: u64> {}
