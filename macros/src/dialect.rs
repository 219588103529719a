//! `#[derive(Dialect)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, LitStr, Path};

use crate::{Errors, common, input, options, syntax};

const OPTIONS: &[&str] = &[
    "name = \"poly\"",
    "depends(Arith, Func)",
    "constants = function",
    "compatible = function",
    "lists_booleans",
    "keeps_unknown",
];

pub fn expand(item: &DeriveInput, errors: &mut Errors) -> TokenStream {
    let (mut name, mut dependencies) = (None::<LitStr>, Vec::<Path>::new());
    let (mut compatible, mut lists_booleans) = (None::<Path>, false);
    let (mut constants, mut keeps_unknown) = (None::<Path>, false);
    let tokens = options::of(&item.attrs, "dialect", errors);
    options::read(tokens, OPTIONS, errors, |option, setting| {
        match option {
            "name" => name = Some(setting.value()?),
            "constants" => constants = Some(setting.value()?),
            "compatible" => compatible = Some(setting.value()?),
            "lists_booleans" => lists_booleans = true,
            "keeps_unknown" => keeps_unknown = true,
            _ => dependencies = setting.list()?,
        }
        Ok(())
    });
    let ident = &item.ident;
    let name = name.unwrap_or_else(|| LitStr::new(&syntax::snake_case(ident), ident.span()));
    if let Err(message) = regiolect_model::check_dialect_name(&name.value()) {
        errors.at(name.span(), message);
    }
    if let syn::Data::Struct(data) = &item.data
        && !data.fields.is_empty()
    {
        errors.on(&data.fields, format!("a dialect holds no data; write `struct {ident};`"));
    }
    let (docs, origin) = (input::docs(&item.attrs), common::origin(ident));
    let dependencies = dependencies.iter().map(|path| common::dialect_def(Some(path)));
    let (compatible, constants) = (syntax::option(compatible), syntax::option(constants));
    quote! {
        const _: () = {
            static __DEF: ::regiolect::define::DialectDef = ::regiolect::define::DialectDef {
                name: #name,
                docs: #docs,
                origin: #origin,
                dependencies: &[#(::regiolect::define::DefRef::Linked(|| #dependencies)),*],
                constants: #constants,
                compatible: #compatible,
                lists_booleans: #lists_booleans,
                keeps_unknown: #keeps_unknown,
            };
            ::regiolect::inventory::submit!(::regiolect::define::Registration::Dialect(&__DEF));

            impl ::regiolect::define::DialectMarker for #ident {
                const DEF: &'static ::regiolect::define::DialectDef = &__DEF;
            }
        };
    }
}
