//! `#[derive(Attribute)]` on an enum, and what it shares with `#[flags]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DataEnum, DeriveInput, Ident, LitStr, Variant, parse_quote};

use crate::parameter::Parameter;
use crate::parametric::{self, Sort};
use crate::{Errors, input, options, syntax};

#[derive(Default)]
pub struct Options {
    shared: parametric::Options,
    storage: Option<Ident>,
    pub separator: Option<LitStr>,
}

const OPTIONS: &[&str] =
    &["dialect = MyDialect", "name = \"my_name\"", "format(\"<\" $value \">\")", "storage = i64", "separator = \", \""];

impl Options {
    pub fn read(tokens: TokenStream, are_flags: bool, errors: &mut Errors) -> Self {
        let mut options = Self::default();
        options.shared.broken =
            options::read(tokens, &OPTIONS[..OPTIONS.len() - usize::from(!are_flags)], errors, |option, setting| {
                match option {
                    "storage" => options.storage = Some(setting.value()?),
                    "separator" => options.separator = Some(setting.value()?),
                    _ => options.shared.apply(option, setting)?,
                }
                Ok(())
            });
        if let Some(storage) = options.storage.take_if(|it| !["i8", "i16", "i32", "i64"].iter().any(|name| it == name))
        {
            errors.on(storage, "an enum is stored as `i8`, `i16`, `i32` or `i64`");
        }
        if let Some(storage) = options.storage.as_ref().filter(|_| options.shared.dialect.is_some()) {
            errors
                .on(storage, "an enum is either a plain integer (`storage`) or an attribute of a `dialect`; keep one");
        }
        if let Some(separator) = options.separator.as_ref().filter(|it| !matches!(it.value().trim(), "," | "|")) {
            errors.on(separator, "flags are separated by `,` or `|`, with spaces as you like");
        }
        options
    }
}

/// A descriptor for each case; `number` gives the expression for its number.
pub fn cases<'a>(
    variants: impl IntoIterator<Item = &'a Variant>,
    number: impl Fn(&Ident) -> TokenStream,
    errors: &mut Errors,
) -> Vec<TokenStream> {
    let mut names = Vec::new();
    let mut case = |variant: &Variant| {
        let mut name = LitStr::new(&syntax::snake_case(&variant.ident), variant.ident.span());
        options::read(
            options::of_derive(&variant.attrs, "attr", errors),
            &["name = \"my_name\""],
            errors,
            |_, setting| setting.value().map(|given| name = given),
        );
        if !variant.fields.is_empty() {
            errors.on(&variant.fields, "a case holds no data; use a struct with a field of this enum");
        }
        if names.contains(&name.value()) {
            errors.on(
                &name,
                format!("two cases are written `{}`; rename one with `#[attr(name = \"..\")]`", name.value()),
            );
        }
        names.push(name.value());
        let (docs, number) = (input::docs(&variant.attrs), number(&variant.ident));
        quote!(::regiolect::define::EnumCase { name: #name, value: #number, docs: #docs })
    };
    variants.into_iter().map(&mut case).collect()
}

/// Makes `ident` an `Enumeration` with the given `conversions`, and an attribute.
pub fn implement(
    (ident, attributes): (&Ident, &[syn::Attribute]),
    options: &Options,
    cases: &[TokenStream],
    conversions: TokenStream,
    errors: &mut Errors,
) -> TokenStream {
    let (name, docs, separator) =
        (ident.to_string(), input::docs(attributes), syntax::option(options.separator.as_ref()));
    let (descriptor, rule) = if options.shared.dialect.is_some() {
        let value = Parameter::new(format_ident!("value", span = ident.span()), parse_quote!(#ident));
        let descriptor =
            parametric::descriptor((ident, attributes), Sort::Attribute, &options.shared, &[value], None, errors);
        (descriptor, quote!(Instance(::regiolect::define::DefRef::Linked(|| &__DEF))))
    } else {
        let is_named = options.shared.name.is_some() || options.shared.format.is_some();
        if is_named && !options.shared.broken.contains(&"dialect") {
            errors.on(ident, "only an attribute of a dialect has a `name` or `format`; add `dialect = MyDialect`");
        }
        let storage =
            format_ident!("{}", options.storage.as_ref().map_or("I64".into(), |it| it.to_string().to_uppercase()));
        (TokenStream::new(), quote!(Enum(<Self as ::regiolect::Enumeration>::DEF, ::regiolect::Type::#storage)))
    };
    quote! {
        const _: () = {
            #descriptor

            impl ::regiolect::Enumeration for #ident {
                const DEF: &'static ::regiolect::define::EnumDef =
                    &::regiolect::define::EnumDef { name: #name, docs: #docs, cases: &[#(#cases),*], separator: #separator };
                #conversions
            }

            ::regiolect::__enum_roles!(#ident, ::regiolect::constraint::AttrRule::#rule);
        };
    }
}

pub fn expand(item: &DeriveInput, data: &DataEnum, errors: &mut Errors) -> TokenStream {
    let options = Options::read(options::of_derive(&item.attrs, "attr", errors), false, errors);
    if data.variants.is_empty() {
        errors.on(&item.ident, "an enum needs at least one case");
    }
    let is_plain = !data.variants.is_empty() && data.variants.iter().all(|variant| variant.fields.is_empty());
    let number = |case: &Ident| if is_plain { quote!(Self::#case as i64) } else { quote!(0) };
    let cases = cases(&data.variants, number, errors);
    let variants: Vec<_> =
        data.variants.iter().filter(|variant| variant.fields.is_empty()).map(|it| &it.ident).collect();
    let numbers = variants.iter().map(|case| number(case));
    let to_number = if is_plain { quote!(self as i64) } else { quote!(0) };
    let conversions = quote! {
        fn to_number(self) -> i64 { #to_number }

        fn from_number(number: i64) -> ::core::option::Option<Self> {
            #(if #numbers == number { return ::core::option::Option::Some(Self::#variants); })*
            ::core::option::Option::None
        }
    };
    implement((&item.ident, &item.attrs), &options, &cases, conversions, errors)
}
