//! The fields and the format of a comprehension op.

use regiolect::define::{
    Arity, DefRef, DialectDef, DirectiveDef, FieldDef, FieldKind, OpDef, Origin, RegionRule, Registered, Rule,
};
use regiolect::directives::ResultTypes;
use regiolect::opdsl::FunctionKind;
use regiolect::prelude::*;

use super::{Definition, behaviour};
use crate::linalg::syntax::{MoreAttributes, Unwritten};
use crate::linalg::{BinaryFn, ImpliedBody, TernaryFn, TypeFn, UnaryFn, Yield};

pub(super) const INPUTS: OperandSlot = OperandSlot(0);
pub(super) const OUTPUTS: OperandSlot = OperandSlot(1);
pub(super) const RESULTS: TypeSlot = TypeSlot(2);
pub(super) const REMEMBERED_MAPS: AttrSlot = AttrSlot(4);

/// The field of the attribute at this position among a comprehension's own.
pub(super) fn attribute_slot(position: usize) -> AttrSlot {
    AttrSlot(REMEMBERED_MAPS.0 + 1 + position as u8)
}

const fn list(name: &'static str, kind: FieldKind, rule: TypeRule) -> FieldDef {
    FieldDef { name, kind, arity: Arity::Variadic, rule: Rule::Type(rule), ..FieldDef::PLAIN }
}

const fn optional(name: &'static str, rule: AttrRule) -> FieldDef {
    FieldDef {
        name,
        kind: FieldKind::Attribute,
        arity: Arity::Optional,
        rule: Rule::Attribute(rule),
        ..FieldDef::PLAIN
    }
}

/// The fields that come before the comprehension's own attributes.
pub const COMMON_FIELDS: [FieldDef; 5] = [
    list("inputs", FieldKind::Operand, TypeRule::Any),
    list("outputs", FieldKind::Operand, <AnyShaped as TypeConstraint>::RULE),
    list("result_tensors", FieldKind::Result, <Ranked<AnyTensor> as TypeConstraint>::RULE),
    FieldDef { name: "region", kind: FieldKind::Region, rule: Rule::Region(BODY), ..FieldDef::PLAIN },
    FieldDef {
        docs: "The indexing maps, which MLIR keeps on its own named ops and shows in generic form.",
        is_in_dictionary: true,
        ..optional("linalg.memoized_indexing_maps", <ArrayOf<AffineMap> as AttrConstraint>::RULE)
    },
];

const BODY: RegionRule = RegionRule {
    blocks: 1..=1,
    arguments: None,
    terminator: Some(DefRef::Linked(Yield::def)),
    is_terminator_implicit: false,
};

/// The field of an attribute that gives numbers to symbols.
pub const fn index_field(name: &'static str) -> FieldDef {
    optional(name, <ElementsOf<ShapedOf<I64>> as AttrConstraint>::RULE)
}

/// The field of an attribute that chooses a function.
pub const fn function_field(name: &'static str, kind: FunctionKind) -> FieldDef {
    let rule = match kind {
        FunctionKind::Unary => <UnaryFn as AttrConstraint>::RULE,
        FunctionKind::Binary => <BinaryFn as AttrConstraint>::RULE,
        FunctionKind::Ternary => <TernaryFn as AttrConstraint>::RULE,
        FunctionKind::Type => <TypeFn as AttrConstraint>::RULE,
    };
    optional(name, rule)
}

const FORMAT: &str = "`` custom<MoreAttributes>() attr-dict (`ins` `(` $inputs^ `:` type($inputs) `)`)? \
    (`outs` `(` $outputs^ `:` type($outputs) `)`)? `` custom<MoreAttributes>() \
    (`->` custom<ResultTypes>(type($result_tensors))^)? \
    `` custom<ImpliedBody>($region) `` custom<Unwritten>($linalg.memoized_indexing_maps)";

const DIRECTIVES: &[DirectiveDef] = &[
    DirectiveDef::of::<(), MoreAttributes>(),
    DirectiveDef::of::<(), MoreAttributes>(),
    DirectiveDef::of::<(TypeSlot,), ResultTypes>(),
    DirectiveDef::of::<(RegionSlot,), ImpliedBody>(),
    DirectiveDef::of::<(AttrSlot,), Unwritten>(),
];

/// The descriptor of the op that `definition` defines.
pub const fn describe(
    dialect: &'static DialectDef,
    mnemonic: &'static str,
    docs: &'static str,
    origin: Origin,
    fields: &'static [FieldDef],
    definition: &'static Definition,
) -> OpDef {
    OpDef {
        dialect,
        mnemonic,
        docs,
        origin,
        fields,
        variables: &[],
        traits: behaviour::TRAITS,
        interfaces: behaviour::INTERFACES,
        format: Some(FORMAT),
        directives: DIRECTIVES,
        default_dialect: None,
        hooks: behaviour::HOOKS.with_data(definition),
    }
}
