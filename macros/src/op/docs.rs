//! What `cargo doc` shows of an op, after its own documentation.

use proc_macro2::TokenStream;
use quote::ToTokens;
use regiolect_model::FieldKind;
use regiolect_model::docs::{FieldRow, code, field_table, syntax, table};

use super::check::Checked;
use super::layer::Layer;
use crate::common;

/// Rust code as a person would space it.
fn written(tokens: &impl ToTokens) -> String {
    code(&tokens.to_token_stream().to_string().replace([' ', '\n'], "").replace(',', ", ").replace("<dyn", "<dyn "))
}

pub fn expand(op: &Layer, checked: &Checked) -> TokenStream {
    let rows = op.fields.iter().map(|field| FieldRow {
        name: &field.plain_name,
        kind: field.kind,
        arity: field.arity,
        constraint: match field.kind {
            FieldKind::Operand | FieldKind::Result | FieldKind::Attribute => {
                written(&field.constraint).replace("::regiolect::constraint::", "").replace("::regiolect::", "")
            }
            _ => String::new(),
        },
        docs: &field.docs,
    });
    let variables = op.variables.iter().map(|variable| {
        [code(&variable.ident.to_string()), variable.bounds.iter().map(written).collect::<Vec<_>>().join(" and ")]
    });
    let text = op.format.as_ref().map(|format| syntax(&checked.name.value(), &format.text(|_| None)));
    common::rustdoc(text.unwrap_or_default() + &field_table(rows) + &table(["Type variable", "Constraint"], variables))
}
