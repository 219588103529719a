//! What `cargo doc` shows of an op, after its own documentation.

use proc_macro2::TokenStream;
use regiolect_model::FieldKind;
use regiolect_model::docs::{FieldRow, code, field_table, syntax, table};

use super::check::Checked;
use super::layer::Layer;
use crate::common;
use crate::syntax::spell;

pub fn expand(op: &Layer, checked: &Checked) -> TokenStream {
    let rows = op.fields.iter().map(|field| FieldRow {
        name: &field.plain_name,
        kind: field.kind,
        arity: field.arity,
        constraint: match field.kind {
            FieldKind::Operand | FieldKind::Result | FieldKind::Attribute => {
                code(&spell(&field.constraint)).replace("::regiolect::constraint::", "").replace("::regiolect::", "")
            }
            _ => String::new(),
        },
        docs: &field.docs,
    });
    let variables = op.variables.iter().map(|variable| {
        let bounds: Vec<_> = variable.bounds.iter().map(|bound| code(&spell(bound))).collect();
        [code(&variable.ident.to_string()), bounds.join(" and ")]
    });
    let text = op.format.as_ref().map(|format| syntax(&checked.name.value(), &format.text(|_| None)));
    common::rustdoc(text.unwrap_or_default() + &field_table(rows) + &table(["Type variable", "Constraint"], variables))
}
