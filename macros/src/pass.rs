//! `#[derive(Pass)]`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Expr, Fields, Ident, LitStr, Path};

use crate::{Errors, common, input, options, syntax};

/// The name given, or else the Rust name with hyphens.
fn flag_name(given: Option<LitStr>, ident: &Ident, errors: &mut Errors) -> LitStr {
    let name = given.unwrap_or_else(|| LitStr::new(&syntax::snake_case(ident).replace('_', "-"), ident.span()));
    if !regiolect_model::is_bare_identifier(name.value().replace('-', "_").as_bytes()) || name.value().starts_with('-')
    {
        errors.on(&name, "this name is typed on a command line: start with a letter, and use letters, digits and `-`");
    }
    name
}

pub fn expand(item: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let ident = &item.ident;
    let fields = match &item.data {
        Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => &data.fields,
        _ => {
            errors.on(ident, "a pass is a struct with named fields or none");
            &Fields::Unit
        }
    };
    let unreadable = errors.unknown_type().map(|_| quote!((|| -> #ident { loop {} })()));
    let (mut name, mut anchor, mut is_parallel) = (None, None::<Path>, false);
    options::read(
        options::of(&item.attrs, "pass", errors),
        &["name = \"my-pass\"", "on = MyFunction", "parallel"],
        errors,
        |option, setting| {
            match option {
                "name" => name = Some(setting.value()?),
                "parallel" => is_parallel = true,
                _ => anchor = Some(setting.value()?),
            }
            Ok(())
        },
    );
    let (mut descriptors, mut values) = (Vec::new(), Vec::new());
    for (field, member) in fields.iter().filter_map(|field| Some((field, field.ident.as_ref()?))) {
        let (mut name, mut default) = (None, None::<Expr>);
        options::read(
            options::of(&field.attrs, "field", errors),
            &["name = \"my-option\"", "default = value"],
            errors,
            |option, setting| {
                match option {
                    "name" => name = Some(setting.value()?),
                    _ => default = Some(setting.value_or_default()?),
                }
                Ok(())
            },
        );
        let (name, docs, ty, default) =
            (flag_name(name, member, errors), input::docs(&field.attrs), &field.ty, syntax::option(default));
        let describe = quote_spanned!(ty.span()=> <#ty as ::regiolect::pass::OptionValue>::describe);
        descriptors.push(quote!(::regiolect::pass::OptionDef { name: #name, docs: #docs, describe: #describe }));
        values.push(quote!(#member: options.get::<#ty>(#name, #default)?));
    }
    let (name, docs, origin) = (flag_name(name, ident, errors), input::docs(&item.attrs), common::origin(ident));
    let value = unreadable.unwrap_or(quote!(#ident { #(#values),* }));
    let anchor = syntax::option(anchor.map(|op| quote!(<#op as ::regiolect::define::Registered>::def)));
    quote! {
        const _: () = {
            #[allow(unused_variables)]
            static DEF: ::regiolect::pass::PassDef = ::regiolect::pass::PassDef {
                name: #name,
                title: ::core::stringify!(#ident),
                docs: #docs,
                origin: #origin,
                anchor: #anchor,
                is_parallel: #is_parallel,
                options: &[#(#descriptors),*],
                create: |options| ::core::result::Result::Ok(::std::boxed::Box::new(#value)),
            };
            ::regiolect::inventory::submit!(::regiolect::pass::Registration(&DEF));

            impl ::regiolect::pass::RegisteredPass for #ident {
                const DEF: &'static ::regiolect::pass::PassDef = &DEF;
            }
        };
    }
}
