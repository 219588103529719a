//! Makes a working op of a comprehension. [`comprehensions!`](super::comprehensions) calls it at compile time and
//! [`define`] at run time, so both give the same thing.

mod behaviour;
mod definition;
mod descriptor;
#[doc(hidden)]
pub mod expansion;
mod loops;

pub use behaviour::AnyComprehension;
use definition::{Definition, loops_of};
use descriptor::{COMMON_FIELDS, INPUTS, OUTPUTS, RESULTS, attribute_slot, describe, function_field, index_field};
use loops::Loops;
pub use loops::affine_map;
use regiolect::define::{DialectDef, OpDef, Origin};
use regiolect::opdsl::{Comprehension, Metadata, OperandKind};
use regiolect::prelude::*;
use regiolect::{DenseElements, Pending};

use super::structured::result_types;

/// The comprehension that defines an op, if one does.
pub fn comprehension_of(def: &OpDef) -> Option<&'static Comprehension> {
    Some(&def.hooks.data::<Definition>()?.loops().comprehension)
}

/// The descriptor of an op of `dialect` that computes `comprehension`. It is never freed.
pub fn define(dialect: &'static DialectDef, comprehension: Comprehension, origin: Origin) -> &'static OpDef {
    let definition = &*Box::leak(Box::new(Definition::new(comprehension)));
    let comprehension = &definition.loops().comprehension;
    let attributes = comprehension.attributes().iter().map(|attribute| match &attribute.kind {
        OperandKind::FunctionAttr(default) => function_field(&attribute.name, default.kind()),
        _ => index_field(&attribute.name),
    });
    let fields = COMMON_FIELDS.into_iter().chain(attributes).collect::<Vec<_>>().leak();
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

/// The value of an index attribute, such as strides.
pub fn indices(context: &Context, numbers: &[i64]) -> Attribute {
    let ty = context.ty(TensorType::new([numbers.len() as i64], Type::I64));
    context.attr(DenseElements::new(context, ty, numbers.iter().copied()).expect("the type is made to fit"))
}
