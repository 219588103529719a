//! What an op with a mistake has in place of its builder, so that code which uses it adds no errors.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::layer::Layer;

/// The types beside the op, and its impl. Each item has the `unknown` type, which passes for anything.
pub fn expand(op: &Layer, unknown: &TokenStream) -> (TokenStream, TokenStream) {
    let (ident, vis, named) = (&op.ident, &op.vis, format_ident!("{}Named", op.ident));
    let has_named = op.fields.iter().any(|field| field.options.is_by_name) || !op.has_sound_fields();
    let slots = op.fields.iter().filter(|_| op.has_syntax()).map(|field| field.constant());
    let names: BTreeSet<_> = slots.chain([format_ident!("build"), format_ident!("builder")]).collect();
    let names = names.iter();
    (
        if has_named { quote!(#vis type #named = #unknown;) } else { TokenStream::new() },
        quote!(impl #ident { #(pub const #names: #unknown = loop {};)* }),
    )
}
