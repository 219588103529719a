//! `#[derive(Type)]`, and `#[derive(Attribute)]` on a struct.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use regiolect_model::format::{Piece, check_lookalikes, check_parameter_format};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Fields, Ident, LitStr, Path};

use crate::format::Format;
use crate::options::Setting;
use crate::parameter::Parameter;
use crate::{Errors, common, input, options, syntax};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Type,
    Attribute,
}

/// The options of a type or attribute; enums and flags have some of them too.
#[derive(Default)]
pub struct Options {
    pub dialect: Option<Path>,
    pub name: Option<LitStr>,
    pub format: Option<Format>,
    hooks: Vec<Ident>,
    alias: Option<LitStr>,
    interfaces: Vec<Path>,
    /// The options that could not be read.
    pub broken: Vec<&'static str>,
}

const OPTIONS: &[&str] = &[
    "dialect = MyDialect",
    "name = \"my_name\"",
    "format(\"<\" $field \">\")",
    "verify",
    "syntax",
    "alias = \"name\"",
    "implements(MyInterface)",
];

impl Options {
    pub fn apply(&mut self, option: &str, setting: &Setting) -> syn::Result<()> {
        match option {
            "dialect" => self.dialect = Some(setting.value()?),
            "name" => self.name = Some(setting.value()?),
            "format" => self.format = Some(Format::new(setting.name.span(), &setting.group()?)?),
            "implements" => self.interfaces = setting.list()?,
            _ => {
                if option == "alias" && setting.has_value() {
                    self.alias = Some(setting.value()?);
                }
                self.hooks.push(setting.name.clone());
            }
        }
        Ok(())
    }
}

/// The format's text and its directives.
fn check_format(options: &Options, shown: &[Parameter], errors: &mut Errors) -> (String, Vec<TokenStream>) {
    let names: Vec<_> = shown.iter().map(|parameter| parameter.ident.unraw().to_string()).collect();
    let outlines: Vec<_> = shown.iter().zip(&names).map(|(parameter, name)| parameter.outline(name)).collect();
    let Some(format) = &options.format else {
        return (if shown.is_empty() { "" } else { "`<` params `>`" }.into(), Vec::new());
    };
    Format::refuse_syntax(&options.hooks, errors);
    let elements = check_parameter_format(&format.tokens, &outlines).unwrap_or_else(|mistakes| {
        format.report(mistakes, |field| shown[field].ident.span(), errors);
        Vec::new()
    });
    let lookalikes = check_lookalikes(&elements, &outlines, |first, next| shown[first].look() == shown[next].look());
    format.report(lookalikes, |field| shown[field].ident.span(), errors);
    let directives = format.directives(&elements).into_iter().map(|(directive, arguments)| {
        let types = |are_earlier: bool| {
            let chosen = arguments.iter().filter(move |argument| matches!(argument.piece, Piece::Ref(_)) == are_earlier);
            chosen.flat_map(|argument| argument.bare().fields()).map(|field| &shown[field].ty)
        };
        let (values, earlier) = (types(false), types(true));
        quote_spanned!(directive.span()=> ::regiolect::define::ParameterDirectiveDef::of::<(#(#values,)*), (#(#earlier,)*), #directive>())
    });
    (format.text(|name| names.iter().position(|it| it == name).map(|at| shown[at].name.value())), directives.collect())
}

/// The `static __DEF` of a type or attribute, registered. `view` makes the Rust value from the parameters.
pub fn descriptor(
    (ident, attributes): (&Ident, &[syn::Attribute]),
    sort: Sort,
    options: &Options,
    parameters: &[Parameter],
    view: Option<TokenStream>,
    errors: &mut Errors,
) -> TokenStream {
    let has_self_type = parameters.last().is_some_and(|last| last.is_self_type);
    let shown = &parameters[..parameters.len() - usize::from(has_self_type)];
    for misplaced in
        parameters.iter().enumerate().filter(|(at, it)| it.is_self_type && (*at < shown.len() || sort == Sort::Type))
    {
        errors.on(&misplaced.1.ident, "only the last field of an attribute can be its `self_type`");
    }
    let (format, directives) = check_format(options, shown, errors);
    let name = common::mnemonic(options.name.as_ref(), ident, errors);
    let registration = common::register("Parametric", &format!("{sort:?}"), options.dialect.as_ref(), &name);
    let (sort, dialect) = (syntax::variant(sort), common::dialect_def(options.dialect.as_ref()));
    let (docs, origin, view) = (input::docs(attributes), common::origin(ident), syntax::option(view));
    let meant: Vec<_> = options.broken.iter().copied().filter(|it| OPTIONS.contains(it) || *it == "alias").collect();
    let (hooks, markers) = common::hooks(ident, quote!(ParametricHooks), &options.hooks, &meant);
    let (interfaces, parameters) =
        (common::interfaces(ident, false, &options.interfaces), parameters.iter().map(Parameter::descriptor));
    let alias = options.alias.iter();
    quote! {
        static __DEF: ::regiolect::define::ParametricDef = ::regiolect::define::ParametricDef {
            sort: ::regiolect::define::Sort::#sort,
            dialect: #dialect,
            mnemonic: #name,
            docs: #docs,
            origin: #origin,
            parameters: &[#(#parameters),*],
            has_self_type: #has_self_type,
            format: #format,
            directives: &[#(#directives),*],
            interfaces: #interfaces,
            hooks: #hooks,
            view: #view,
        };
        #registration
        #markers
        #(impl ::regiolect::Alias for #ident {
            fn alias(&self, _: &::regiolect::Context) -> ::core::option::Option<::std::string::String> {
                ::core::option::Option::Some(::core::convert::Into::into(#alias))
            }
        })*
    }
}

pub fn expand(item: &DeriveInput, sort: Sort, errors: &mut Errors) -> TokenStream {
    let (ident, attribute) = (&item.ident, if sort == Sort::Type { "ty" } else { "attr" });
    let fields = match &item.data {
        Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => &data.fields,
        Data::Struct(data) => {
            errors.on(&data.fields, "formats refer to fields by name; write `{ name: .. }`");
            &Fields::Unit
        }
        _ => {
            errors.on(ident, "a type is a struct; for a choice, give it a field of an enum that derives `Attribute`");
            &Fields::Unit
        }
    };
    let unreadable = errors.unknown_type().map(|_| quote!(loop {}));
    let mut options = Options::default();
    let tokens = options::of_derive(&item.attrs, attribute, errors);
    options.broken = options::read(tokens, OPTIONS, errors, |option, it| options.apply(option, it));
    options.format.take_if(|_| unreadable.is_some());
    if options.dialect.is_none() && !options.broken.contains(&"dialect") {
        errors.on(ident, format!("say which dialect this belongs to: `#[{attribute}(dialect = MyDialect)]`"));
    }
    let parameters: Vec<_> =
        fields.iter().filter_map(|it| Some(Parameter::read(it, it.ident.as_ref()?, errors))).collect();
    let (count, indices) = (parameters.len(), 0..parameters.len());
    let (names, paths): (Vec<_>, Vec<_>) = parameters.iter().map(|it| (&it.ident, it.as_parameter())).unzip();
    let view = quote!(|context, params| ::std::boxed::Box::new(<#ident as ::regiolect::define::Parametric>::from_params(context, params)));
    let descriptor = descriptor((ident, &item.attrs), sort, &options, &parameters, Some(view), errors);
    let value = unreadable.unwrap_or(quote!(Self { #(#names: #paths::from_checked(context, &params[#indices])),* }));
    let roles = if sort == Sort::Type { quote!(__type_roles) } else { quote!(__attribute_roles) };
    let name = common::mnemonic(options.name.as_ref(), ident, &mut Errors::default()).value();
    let format = options.format.as_ref().map(|format| regiolect_model::docs::syntax(&name, &format.text(|_| None)));
    let docs = common::rustdoc(format.unwrap_or_default());
    quote! {
        const _: () = {
            #descriptor

            #docs
            #[allow(unused_variables)]
            impl ::regiolect::define::Parametric for #ident {
                const PARAMETER_COUNT: usize = #count;

                fn def() -> &'static ::regiolect::define::ParametricDef { &__DEF }

                fn to_params(&self, context: &::regiolect::Context) -> ::regiolect::Result<::std::vec::Vec<::regiolect::define::Param>> {
                    ::core::result::Result::Ok(::std::vec![#(#paths::to_param(&self.#names, context)?),*])
                }

                fn from_params(context: &::regiolect::Context, params: &[::regiolect::define::Param]) -> Self {
                    #value
                }
            }

            ::regiolect::#roles!(#ident);
        };
    }
}
