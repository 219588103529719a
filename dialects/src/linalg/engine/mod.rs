//! Makes a working op of a comprehension. [`comprehensions!`](super::comprehensions) calls it at compile time and
//! [`define`] at run time, so both give the same thing.

mod behaviour;
mod loops;

use std::sync::OnceLock;

pub use behaviour::AnyComprehension;
use loops::Loops;
pub use loops::affine_map;
use regiolect::define::{
    Arity, DialectDef, DirectiveDef, FieldDef, FieldKind, OpDef, Origin, RegionRule, Registered, Rule,
};
use regiolect::directives::ResultTypes;
use regiolect::opdsl::{Comprehension, Function, FunctionKind, LinalgOpDef, Metadata, OperandKind};
use regiolect::prelude::*;
use regiolect::{DenseElements, Pending};

use super::structured::result_types;
use super::syntax::{MoreAttributes, Unwritten};
use super::{BinaryFn, ImpliedBody, TernaryFn, TypeFn, UnaryFn, Yield};

/// A definition as the macro leaves it: checked, and read again when it is first needed.
#[doc(hidden)]
pub struct Text {
    pub name: &'static str,
    pub class: &'static str,
    pub docs: &'static str,
    pub implements: &'static [&'static str],
    pub defines: &'static [&'static str],
    pub text: &'static str,
}

/// What the descriptor of a comprehension op carries for the engine.
#[doc(hidden)]
pub struct Definition {
    text: Option<Text>,
    loops: OnceLock<Loops>,
}

impl Definition {
    pub const fn of_text(text: Text) -> Self {
        Self { text: Some(text), loops: OnceLock::new() }
    }

    fn loops(&self) -> &Loops {
        self.loops.get_or_init(|| {
            let text = self.text.as_ref().expect("a definition has its text or its loops");
            let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
            let metadata = Metadata {
                name: text.name.into(),
                cpp_class_name: text.class.into(),
                doc: text.docs.into(),
                implements: owned(text.implements),
                defines: owned(text.defines),
            };
            let def = LinalgOpDef { metadata, ..LinalgOpDef::default() };
            Loops::new(def.parse(text.text).expect("the macro has checked this text"))
        })
    }
}

/// The comprehension that defines an op, if one does.
pub fn comprehension_of(def: &OpDef) -> Option<&'static Comprehension> {
    Some(&def.hooks.data::<Definition>()?.loops().comprehension)
}

fn loops_of(op: Op, ir: &Ir) -> &'static Loops {
    op.def(ir)
        .and_then(|def| def.hooks.data::<Definition>())
        .expect("only a comprehension op has this engine's hooks")
        .loops()
}

const INPUTS: OperandSlot = OperandSlot(0);
const OUTPUTS: OperandSlot = OperandSlot(1);
const RESULTS: TypeSlot = TypeSlot(2);
const REMEMBERED_MAPS: AttrSlot = AttrSlot(4);

/// The field of the attribute at this position among a comprehension's own.
fn attribute_slot(position: usize) -> AttrSlot {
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

#[doc(hidden)]
pub const fn common_field(position: usize) -> FieldDef {
    let terminator = Some(regiolect::define::DefRef::Linked(Yield::def));
    let body = RegionRule { blocks: 1..=1, arguments: None, terminator, is_terminator_implicit: false };
    match position {
        0 => list("inputs", FieldKind::Operand, TypeRule::Any),
        1 => list("outputs", FieldKind::Operand, <AnyShaped as TypeConstraint>::RULE),
        2 => list("result_tensors", FieldKind::Result, <Ranked<AnyTensor> as TypeConstraint>::RULE),
        3 => FieldDef { name: "region", kind: FieldKind::Region, rule: Rule::Region(body), ..FieldDef::PLAIN },
        _ => FieldDef {
            docs: "The indexing maps, which MLIR keeps on its own named ops and shows in generic form.",
            is_in_dictionary: true,
            ..optional("linalg.memoized_indexing_maps", <ArrayOf<AffineMap> as AttrConstraint>::RULE)
        },
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __linalg_fields {
    ($($attribute:expr),*) => {{
        use $crate::linalg::engine::common_field as field;
        [field(0), field(1), field(2), field(3), field(4), $($attribute),*]
    }};
}

#[doc(hidden)]
pub use crate::__linalg_fields as fields;

#[doc(hidden)]
pub const fn index_field(name: &'static str) -> FieldDef {
    optional(name, <ElementsOf<ShapedOf<I64>> as AttrConstraint>::RULE)
}

#[doc(hidden)]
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

#[doc(hidden)]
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

/// The descriptor of an op of `dialect` that computes `comprehension`. It is never freed.
pub fn define(dialect: &'static DialectDef, comprehension: Comprehension, origin: Origin) -> &'static OpDef {
    let definition = &*Box::leak(Box::new(Definition { text: None, loops: Loops::new(comprehension).into() }));
    let comprehension = &definition.loops().comprehension;
    let attributes = comprehension.attributes().iter().map(|attribute| match &attribute.kind {
        OperandKind::FunctionAttr(default) => function_field(&attribute.name, default.kind()),
        _ => index_field(&attribute.name),
    });
    let fields = fields!().into_iter().chain(attributes).collect::<Vec<_>>().leak();
    let Metadata { name, doc, .. } = &comprehension.metadata;
    Box::leak(Box::new(describe(dialect, name, doc, origin, fields, definition)))
}

/// Builds the comprehension op `def` on its inputs and then its outputs, with a value for its first few attributes.
#[track_caller]
pub fn try_build(builder: &mut Builder, def: &'static OpDef, values: &[Value], attributes: &[Attribute]) -> Result<Op> {
    let Some(comprehension) = comprehension_of(def) else {
        bail!("'{}' is not defined by a comprehension", def.name())
    };
    let most = comprehension.attributes().len();
    ensure!(attributes.len() <= most, "'{}' op has only {}", def.name(), regiolect::counted(most, "attribute"));
    let (inputs, outputs) = values.split_at(comprehension.input_count().min(values.len()));
    let (results, mut pending) = (result_types(builder, outputs), Pending::new(builder, def));
    pending.operands(INPUTS, inputs);
    pending.operands(OUTPUTS, outputs);
    pending.results(RESULTS, &results);
    for (position, &attribute) in attributes.iter().enumerate() {
        pending.attribute::<Attribute>(attribute_slot(position), Some(attribute));
    }
    pending.finish()
}

#[doc(hidden)]
#[track_caller]
pub fn build(builder: &mut Builder, def: &'static OpDef, values: &[Value], attributes: &[Attribute]) -> Op {
    match try_build(builder, def, values, attributes) {
        Ok(op) => op,
        Err(error) => panic!("{error}"),
    }
}

/// The value of an index attribute, such as strides.
pub fn indices(context: &Context, numbers: &[i64]) -> Attribute {
    let ty = context.ty(TensorType::new([numbers.len() as i64], Type::I64));
    context.attr(DenseElements::new(context, ty, numbers.iter().copied()).expect("the type is made to fit"))
}

#[doc(hidden)]
pub fn numbers<const N: usize>(op: Op, ir: &Ir, position: usize) -> [i64; N] {
    let numbers = loops_of(op, ir).numbers(op, ir, position).unwrap_or_else(|error| panic!("{error}"));
    std::array::from_fn(|index| numbers[index])
}

#[doc(hidden)]
pub fn function<E: Enumeration>(op: Op, ir: &Ir, position: usize) -> E {
    let chosen: &Function = loops_of(op, ir).function(op, ir, position);
    let case = E::DEF.cases.iter().find(|case| case.name == chosen.name());
    case.and_then(|case| E::from_number(case.value)).expect("the attribute has a case for each function")
}
