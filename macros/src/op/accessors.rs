//! An op's getters and setters, each one call to the runtime.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use regiolect_model::{Arity, FieldKind};

use super::field::Field;
use super::layer::Layer;

pub fn expand(op: &Layer) -> TokenStream {
    let ident = &op.ident;
    let methods = op.fields.iter().zip(0u8..).map(|(field, index)| {
        let slot_type = field.slot_type();
        let slot = quote!(#slot_type(#index));
        let mut earlier = op.fields[..index.into()].iter().filter(|other| other.kind == field.kind);
        let position = earlier.try_fold(0, |count, other| (other.arity == Arity::One).then_some(count + 1));
        let (getter, setter) = (getter(field, &slot, position), setter(field, &slot));
        let (constant, docs) = (field.constant(), format!("Names `{}` to a parser or printer.", field.name));
        let constant = op.hook("syntax").map(|_| quote!(#[doc = #docs] pub const #constant: #slot_type = #slot;));
        quote!(#constant #getter #setter)
    });
    quote!(#[allow(dead_code, clippy::wrong_self_convention, clippy::should_implement_trait)] impl #ident { #(#methods)* })
}

/// `position` is where the field starts among those of its kind, if that is the same in every op.
fn getter(field: &Field, slot: &TokenStream, position: Option<usize>) -> TokenStream {
    let (ident, constraint, docs) = (&field.ident, field.attr_kind(), field.description());
    let element =
        if field.kind == FieldKind::Result { quote!(::regiolect::Value) } else { field.element_type(&quote!('_)) };
    let optional = quote!(::core::option::Option<#element>);
    let all = match field.kind {
        FieldKind::Region => quote!(regions_in(ir, #slot)),
        FieldKind::Successor => quote!(successors_in(ir, #slot)),
        _ => quote!(operands_in(ir, #slot)),
    };
    let (output, call) = match (field.kind, field.arity) {
        (FieldKind::Flag, _) => (element, quote!(attribute_in(ir, #slot).is_some())),
        (FieldKind::Attribute, Arity::Optional) if field.options.default.is_none() => {
            (optional, quote!(read_optional::<#constraint>(ir, #slot)))
        }
        (FieldKind::Attribute, _) => (element, quote!(read::<#constraint>(ir, #slot))),
        (FieldKind::Operand, Arity::One) if position.is_some() => (element, quote!(operand_at(ir, #position))),
        (FieldKind::Result, Arity::One) if position.is_some() => (element, quote!(result_at(ir, #position))),
        (FieldKind::Result, Arity::One) => (element, quote!(result_in(ir, #slot))),
        (FieldKind::Result, Arity::Optional) => (optional, quote!(results_in(ir, #slot).get(0))),
        (FieldKind::Result, _) => (quote!(::regiolect::Values), quote!(results_in(ir, #slot))),
        (_, Arity::One) => (element, quote!(#all[0])),
        (_, Arity::Optional) => (optional, quote!(#all.first().copied())),
        (FieldKind::Operand, Arity::Nested) => {
            (quote!(::std::vec::Vec<&[#element]>), quote!(operand_lists_in(ir, #slot)))
        }
        _ => (quote!(&[#element]), all),
    };
    quote! {
        #[doc = #docs]
        #[inline]
        pub fn #ident(self, ir: &::regiolect::Ir) -> #output { self.op.#call }
    }
}

fn setter(field: &Field, slot: &TokenStream) -> Option<TokenStream> {
    let constraint = field.attr_kind();
    let method = match (field.kind, field.arity) {
        (FieldKind::Operand, Arity::Nested) => quote!(write_operand_lists),
        (FieldKind::Operand, _) => quote!(write_operands),
        (FieldKind::Attribute, Arity::One | Arity::Optional) | (FieldKind::Flag, _) => quote!(write::<#constraint>),
        _ => return None,
    };
    let (name, docs) =
        (format_ident!("set_{}", field.plain_name), format!("Changes the {} `{}`.", field.kind.noun(), field.name));
    let (input, argument) = (field.input_type(&quote!('_)), field.argument(&quote!(value)));
    Some(quote! {
        #[doc = #docs]
        #[inline]
        #[track_caller]
        pub fn #name(self, ir: &mut ::regiolect::Ir, value: #input) { ir.#method(self.op, #slot, #argument) }
    })
}
