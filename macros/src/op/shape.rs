//! Shapes, and how they reach their members.
//!
//! A macro sees only its own item, so a shape becomes a `macro_rules!` that puts its tokens before those of a member
//! and calls back here. An op is thus a list of layers: its shapes, outermost first, and then itself.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{format_ident, quote, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Ident, Visibility};

use super::check;
use super::layer::Layer;
use crate::syntax::rebuild;
use crate::{Errors, common};

pub fn expand_shape(options: TokenStream, item: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    // Rebuilt as members rebuild them, so that a mistake has the same span here and there.
    let shape = Layer::read(rebuild(options.clone(), &|it| it), rebuild(item.clone(), &|it| it), errors)?;
    if let Some(name) = &shape.name {
        errors.on(name, "each member of a shape has its own name; move this to its `#[op]`");
    }
    if shape.like.is_none() && shape.has_sound_fields() {
        check::check_format(&shape, errors);
    }
    let (ident, docs) = (&shape.ident, &shape.attributes);
    let hidden = format_ident!("__shape_{}_{:x}", ident, common::hash(&format!("{options}{item}")));
    let (export, vis) = match &shape.vis {
        Visibility::Public(_) => (quote!(#[macro_export]), quote!(pub)),
        Visibility::Restricted(vis) => (quote!(), quote!(#vis)),
        Visibility::Inherited => Default::default(),
    };
    let layer = with_own_crate(quote!({ #options } { #item }));
    Ok(quote! {
        #[doc(hidden)]
        #export
        macro_rules! #hidden {
            ($($__layers:tt)*) => { ::regiolect::__op_with_shapes! { #layer $($__layers)* } };
        }
        #(#docs)*
        #[allow(unused_imports)]
        #vis use #hidden as #ident;
    })
}

/// Each layer is its options and then its item, both in braces.
pub fn expand_layers(tokens: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    let split = |input: ParseStream| {
        let mut layers = Vec::new();
        while !input.is_empty() {
            layers.push([input.parse::<Group>()?.stream(), input.parse::<Group>()?.stream()]);
        }
        Ok(layers)
    };
    let mut layers = split.parse2(tokens.clone())?;
    let Some([options, item]) = layers.pop() else { return Ok(TokenStream::new()) };
    // Mistakes wait until all the shapes are here.
    let mut found = Errors::default();
    let own = Layer::read(options, item, &mut found)?;
    // As if written in place: every member then reports a mistake of its shape alike, and rustc shows it once.
    let in_place = |tokens| rebuild(tokens, &|span| span.resolved_at(own.ident.span()));
    let shapes = layers.into_iter().map(|[options, item]| Layer::read(in_place(options), in_place(item), &mut found));
    let mut shapes = shapes.collect::<syn::Result<Vec<_>>>()?;
    let is_cycle = matches!(&shapes[..], [first, rest @ ..] if rest.iter().any(|other| other.is_same_as(first)));
    match &shapes.first().unwrap_or(&own).like {
        Some(shape) if is_cycle => {
            found.on(shape, "this shape is like itself in the end; remove a `like`");
            shapes[0].broken.push("like");
        }
        Some(shape) if shapes.is_empty() => {
            // Without the shape nothing defines the op. After a failed glob, rustc keeps quiet about unknown names.
            let found = found_marker(&own, shape.span());
            let glob = quote_spanned!(shape.span()=> use #found::*;);
            return Ok(quote!(#shape! { #tokens } const _: () = { #[allow(unused_imports)] #glob };));
        }
        Some(shape) => return Ok(quote!(#shape! { #tokens })),
        None => {}
    }
    *errors = found;
    let found = own.like.as_ref().map(|_| found_marker(&own, Span::call_site())).into_iter();
    let expanded = super::expand(&shapes.into_iter().rev().fold(own, Layer::over), errors);
    Ok(quote!(#(#[allow(unused_imports)] use ::regiolect::define::expected::ShapesFound as #found;)* #expanded))
}

/// A name that exists once all the shapes of `member` are found. All stand for one empty enum, so none is ambiguous.
fn found_marker(member: &Layer, span: Span) -> Ident {
    format_ident!("Shape_of_{}", member.ident, span = member.ident.span().located_at(span))
}

/// Makes paths that start with `crate` mean the shape's crate, wherever its members are.
fn with_own_crate(tokens: TokenStream) -> TokenStream {
    let (mut trees, mut rewritten) = (tokens.into_iter().peekable(), TokenStream::new());
    while let Some(mut tree) = trees.next() {
        let span = tree.span();
        match (&tree, trees.peek()) {
            (TokenTree::Ident(name), Some(TokenTree::Punct(next))) if name == "crate" && next.as_char() == ':' => {
                rewritten.extend(quote_spanned!(span=> $));
            }
            (TokenTree::Group(group), _) => {
                tree = Group::new(group.delimiter(), with_own_crate(group.stream())).into();
                tree.set_span(span);
            }
            _ => {}
        }
        rewritten.extend([tree]);
    }
    rewritten
}
