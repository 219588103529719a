//! `#[interface]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{FnArg, ItemTrait, Signature, TraitItem, TraitItemFn, parse_quote};

use crate::{Errors, options, syntax};

pub fn expand(tokens: TokenStream, item: ItemTrait, errors: &mut Errors) -> TokenStream {
    let mut is_of_values = false;
    let broken = options::read(tokens, &["Type", "Attribute"], errors, |_, _| {
        is_of_values = true;
        Ok(())
    });
    if !item.generics.params.is_empty() {
        errors.on(&item.generics, "an interface takes no generic parameters, since a cast must name it exactly");
        return stand_in(item, errors);
    }
    if is_of_values || !broken.is_empty() { of_values(item, errors) } else { of_ops(item, errors) }
}

/// What code that uses a refused interface needs, so that it adds no errors.
fn stand_in(mut item: ItemTrait, errors: &Errors) -> TokenStream {
    item.items.push(parse_quote! {
        fn __needs_the_interface_attribute() -> ::regiolect::define::InterfaceDef where Self: ::core::marker::Sized {
            loop {}
        }
    });
    let (vis, handle, unknown) = (&item.vis, format_ident!("Any{}", item.ident), errors.unknown_type());
    quote!(#item #[allow(dead_code)] #vis type #handle = #unknown;)
}

/// Types and attributes are Rust values, so a cast gives a plain `&dyn Trait`.
fn of_values(mut item: ItemTrait, errors: &mut Errors) -> TokenStream {
    for member in &mut item.items {
        let TraitItem::Fn(TraitItemFn { sig, .. }) = member else { continue };
        let is_borrowed = sig.receiver().is_some_and(|receiver| quote!(#receiver).to_string().starts_with('&'));
        if sig.generics.where_clause.is_none() && (!is_borrowed || needs_own_type(sig)) {
            let message = "a cast gives a `&dyn` reference, so a method takes `&self`, is not generic and does not \
                           mention `Self`; or add `where Self: Sized`";
            errors.on(&sig.ident, message);
            sig.generics.where_clause = Some(parse_quote!(where Self: ::core::marker::Sized));
        }
    }
    let (ident, name) = (&item.ident, item.ident.to_string());
    let summary = format!("an implementation of `{name}`");
    item.items.push(parse_quote! {
        #[doc(hidden)]
        fn __needs_the_interface_attribute() -> ::regiolect::define::InterfaceDef
        where
            Self: ::core::marker::Sized + 'static,
        {
            let upcast: for<'a> fn(&'a dyn ::core::any::Any) -> ::core::option::Option<&'a (dyn #ident + 'static)> =
                |value| ::core::option::Option::Some(value.downcast_ref::<Self>()?);
            ::regiolect::define::InterfaceDef::new(#name, upcast)
        }
    });
    quote! {
        #item
        impl ::regiolect::constraint::ValueInterface for dyn #ident {
            const NAME: &'static str = #name;
            const SUMMARY: &'static str = #summary;
        }
    }
}

/// Whether a method is generic or mentions `Self`, so that no table can hold it.
fn needs_own_type(sig: &Signature) -> bool {
    let (inputs, output) = (sig.inputs.iter().filter(|input| matches!(input, FnArg::Typed(_))), &sig.output);
    let types = quote!(#(#inputs)* #output);
    sig.generics.params.len() > sig.generics.lifetimes().count()
        || sig.asyncness.is_some()
        || ["impl", "Self"].iter().any(|word| syntax::mentions(types.clone(), word))
}

/// The methods that go in the table. A generic one cannot, and so keeps its default for every op.
fn dispatched(item: &ItemTrait, errors: &mut Errors) -> Option<Vec<TraitItemFn>> {
    let (mut methods, before) = (Vec::new(), errors.count());
    for member in &item.items {
        let TraitItem::Fn(method) = member else {
            errors.on(member, "an interface of ops has only methods; return this from one");
            continue;
        };
        let is_generic = needs_own_type(&method.sig);
        match method.sig.receiver() {
            Some(receiver) if quote!(#receiver).to_string() != "self" => {
                errors.on(receiver, "an op is a `Copy` handle; take `self` by value, and the IR as a parameter");
            }
            Some(_) if !is_generic => methods.push(method.clone()),
            _ if method.default.is_some() => {}
            _ => errors
                .on(&method.sig, "a method that is generic, mentions `Self` or takes no `self` needs a default body"),
        }
    }
    item.supertraits
        .first()
        .into_iter()
        .for_each(|first| errors.on(first, "an interface of ops has no supertraits; cast inside its methods"));
    (errors.count() == before).then_some(methods)
}

fn of_ops(mut item: ItemTrait, errors: &mut Errors) -> TokenStream {
    let methods = dispatched(&item, errors);
    let (ident, vis, name) = (item.ident.clone(), item.vis.clone(), item.ident.to_string());
    let (handle, table) = (format_ident!("Any{}", ident), format_ident!("__{}Table", ident));
    let (mut entries, mut thunks, mut forwards) = (Vec::new(), Vec::new(), Vec::new());
    for TraitItemFn { sig, .. } in methods.iter().flatten() {
        let (method, output, generics) = (&sig.ident, &sig.output, &sig.generics);
        let types: Vec<_> = sig
            .inputs
            .iter()
            .filter_map(|input| if let FnArg::Typed(it) = input { Some(&it.ty) } else { None })
            .collect();
        let names: Vec<_> = (0..types.len()).map(|index| format_ident!("argument{index}")).collect();
        let lifetimes = generics.lifetimes();
        entries.push(quote!(#method: for<#(#lifetimes),*> fn(::regiolect::Op, #(#types),*) #output));
        thunks.push(quote!(#method: |op, #(#names),*| <Self as #ident>::#method(<Self as ::regiolect::OpHandle>::wrap(op), #(#names),*)));
        forwards.push(quote!(fn #method #generics(self, #(#names: #types),*) #output { (self.table.#method)(self.op, #(#names),*) }));
    }
    item.colon_token.get_or_insert_default();
    item.supertraits.push(parse_quote!(::regiolect::OpView));
    item.items.push(parse_quote! {
        #[doc(hidden)]
        fn __needs_the_interface_attribute() -> ::regiolect::define::InterfaceDef
        where
            Self: ::regiolect::OpHandle,
        {
            ::regiolect::define::InterfaceDef::new(#name, const { &#table { #(#thunks),* } })
        }
    });
    let docs = format!("Any op that implements [`{name}`]: `op.cast::<{handle}>(ir)`.");
    let forwarding = methods.is_some().then(|| quote!(impl #ident for #handle { #(#forwards)* }));
    let deref = crate::handle::deref_to_op(&handle, errors);
    quote! {
        #item

        #[allow(clippy::type_complexity)]
        struct #table { #(#entries),* }

        #[doc = #docs]
        #[derive(Clone, Copy)]
        #[allow(dead_code)]
        #vis struct #handle { op: ::regiolect::Op, table: &'static #table }

        impl ::regiolect::OpView for #handle {
            fn cast(op: ::regiolect::Op, ir: &::regiolect::Ir) -> ::core::option::Option<Self> {
                op.interface_table(ir).map(|table| Self { op, table })
            }

            fn op(self) -> ::regiolect::Op { self.op }
        }

        #[allow(dead_code)]
        impl #handle {
            /// What an `OpDef` that is written by hand lists to have the interface, with the methods of `Handle`.
            #vis fn implemented_by<Handle: #ident + ::regiolect::OpHandle>() -> ::regiolect::define::InterfaceDef {
                <Handle as #ident>::__needs_the_interface_attribute()
            }
        }

        #deref
        #forwarding
    }
}
