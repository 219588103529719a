//! `#[derive(Type)]`, and `#[derive(Attribute)]` on a struct.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use regiolect_model::format::{Piece, check_lookalikes, check_parameter_format};
use regiolect_model::{Arity, FieldKind, FieldOutline};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Expr, Fields, Ident, LitStr, Path, Type};

use crate::format::Format;
use crate::options::Setting;
use crate::{Errors, common, options};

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
                self.alias =
                    if option == "alias" && setting.has_value() { Some(setting.value()?) } else { self.alias.take() };
                self.hooks.push(setting.name.clone());
            }
        }
        Ok(())
    }
}

pub struct Parameter {
    ident: Ident,
    ty: Type,
    name: LitStr,
    docs: String,
    default: Option<Expr>,
    rule: TokenStream,
    is_self_type: bool,
}

impl Parameter {
    pub fn new(ident: Ident, ty: Type) -> Self {
        let name = LitStr::new(&ident.unraw().to_string(), ident.span());
        Self { ident, ty, name, docs: String::new(), default: None, rule: quote!(None), is_self_type: false }
    }

    fn read(field: &syn::Field, ident: &Ident, errors: &mut Errors) -> Self {
        let mut parameter = Self { docs: common::docs(&field.attrs), ..Self::new(ident.clone(), field.ty.clone()) };
        let usages = ["name = \"my_name\"", "default = value", "ty(AnyFloat)", "attr(i64)", "self_type"];
        options::read(options::of_derive(&field.attrs, "field", errors), &usages, errors, |option, setting| {
            let constraint = || syn::parse2::<Type>(setting.group()?.stream());
            match option {
                "name" => parameter.name = setting.value()?,
                "default" if setting.has_value() => parameter.default = Some(setting.value()?),
                "default" => parameter.default = Some(syn::parse_quote!(::core::default::Default::default())),
                "ty" => parameter.rule = constraint().map(|it| common::type_rule(&it)).map(|it| quote!(Type(#it)))?,
                "attr" => {
                    let check = quote!(::regiolect::define::expected::IsAttrConstraint);
                    parameter.rule =
                        constraint().map(|it| quote_spanned!(it.span()=> Attribute(<#it as #check>::RULE)))?
                }
                _ => parameter.is_self_type = true,
            }
            Ok(())
        });
        parameter.name = common::mnemonic(Some(&parameter.name), ident, errors);
        parameter
    }

    fn outline<'a>(&self, name: &'a str) -> FieldOutline<'a> {
        let arity = match common::split_type(&self.ty) {
            Some((outer, Some(_))) if outer == "Option" => Arity::Optional,
            Some((outer, Some(_))) if outer == "Vec" => Arity::Variadic,
            _ => Arity::One,
        };
        FieldOutline { name, kind: FieldKind::Attribute, arity, has_default: self.default.is_some() }
    }

    /// The path to this field's `Parameter` methods, such that a field of the wrong type is one error.
    fn as_parameter(&self) -> TokenStream {
        let ty = common::checked(&self.ty, quote!(IsParameter));
        quote!(<#ty as ::regiolect::define::Parameter>)
    }

    /// Stands for how a value is written: parameters with equal ones cannot be told apart in text.
    fn look(&self) -> String {
        let mut ty = &self.ty;
        while let Some((_, Some(inner))) = common::split_type(ty) {
            ty = inner;
        }
        let name = quote!(#ty).to_string();
        if name.starts_with(['i', 'u', 'f']) { "a number".into() } else { name }
    }

    fn descriptor(&self) -> TokenStream {
        let (Self { name, docs, rule, .. }, as_parameter) = (self, self.as_parameter());
        let default = self.default.as_ref().map(common::supplied);
        let (ty, context) = (&self.ty, common::context());
        let default = common::option(default.map(|value| {
            let make = quote!(|#context| { let value: #ty = #value; #as_parameter::to_param(&value, #context) });
            quote!(::regiolect::define::Supply::Checked(#make))
        }));
        quote!(::regiolect::define::ParamDef {
            name: #name, docs: #docs, kind: #as_parameter::KIND, rule: ::regiolect::define::Rule::#rule, default: #default,
        })
    }
}

/// The format's text and its directives.
fn check_format(options: &Options, shown: &[Parameter], errors: &mut Errors) -> (String, Vec<TokenStream>) {
    let names: Vec<_> = shown.iter().map(|parameter| parameter.ident.unraw().to_string()).collect();
    let outlines: Vec<_> = shown.iter().zip(&names).map(|(parameter, name)| parameter.outline(name)).collect();
    let Some(format) = &options.format else {
        return (if shown.is_empty() { "" } else { "`<` params `>`" }.into(), Vec::new());
    };
    if let Some(syntax) = options.hooks.iter().find(|hook| *hook == "syntax") {
        errors.on(
            syntax,
            "`syntax` and `format` both give the text; keep one, or call Rust from the format with `custom<..>`",
        );
    }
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
    let (sort, dialect) = (format_ident!("{}", format!("{sort:?}")), common::dialect_def(options.dialect.as_ref()));
    let (docs, origin, view) = (common::docs(attributes), common::origin(ident), common::option(view));
    let meant: Vec<_> = options.broken.iter().copied().filter(|it| OPTIONS.contains(it) || *it == "alias").collect();
    let (hooks, markers) = common::hooks(ident, quote!(ParametricHooks), &options.hooks, &meant);
    let (interfaces, parameters) =
        (common::interfaces(ident, &options.interfaces), parameters.iter().map(Parameter::descriptor));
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
