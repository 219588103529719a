//! One field of a type or attribute.

use proc_macro2::TokenStream;
use quote::quote;
use regiolect_model::{Arity, FieldKind, FieldOutline};
use syn::ext::IdentExt;
use syn::{Expr, Ident, LitStr, Type};

use crate::{Errors, common, input, options, syntax};

pub struct Parameter {
    pub ident: Ident,
    pub ty: Type,
    pub name: LitStr,
    docs: String,
    default: Option<Expr>,
    rule: TokenStream,
    pub is_self_type: bool,
}

impl Parameter {
    pub fn new(ident: Ident, ty: Type) -> Self {
        let name = LitStr::new(&ident.unraw().to_string(), ident.span());
        Self { ident, ty, name, docs: String::new(), default: None, rule: quote!(None), is_self_type: false }
    }

    pub fn read(field: &syn::Field, ident: &Ident, errors: &mut Errors) -> Self {
        let mut parameter = Self { docs: input::docs(&field.attrs), ..Self::new(ident.clone(), field.ty.clone()) };
        let usages = ["name = \"my_name\"", "default = value", "ty(AnyFloat)", "attr(i64)", "self_type"];
        options::read(options::of_derive(&field.attrs, "field", errors), &usages, errors, |option, setting| {
            let constraint = || syn::parse2::<Type>(setting.group()?.stream());
            match option {
                "name" => parameter.name = setting.value()?,
                "default" => parameter.default = Some(setting.value_or_default()?),
                "ty" => parameter.rule = constraint().map(|it| common::type_rule(&it)).map(|it| quote!(Type(#it)))?,
                "attr" => {
                    let rule = common::expected_constant(&constraint()?, quote!(IsAttrConstraint), quote!(RULE));
                    parameter.rule = quote!(Attribute(#rule));
                }
                _ => parameter.is_self_type = true,
            }
            Ok(())
        });
        parameter.name = common::mnemonic(Some(&parameter.name), ident, errors);
        parameter
    }

    pub fn outline<'a>(&self, name: &'a str) -> FieldOutline<'a> {
        let arity = match syntax::split_type(&self.ty) {
            Some((outer, Some(_))) if outer == "Option" => Arity::Optional,
            Some((outer, Some(_))) if outer == "Vec" => Arity::Variadic,
            _ => Arity::One,
        };
        FieldOutline { name, kind: FieldKind::Attribute, arity, has_default: self.default.is_some() }
    }

    /// The path to this field's `Parameter` methods, such that a field of the wrong type is one error.
    pub fn as_parameter(&self) -> TokenStream {
        let ty = common::checked(&self.ty, quote!(IsParameter));
        quote!(<#ty as ::regiolect::define::Parameter>)
    }

    /// Stands for how a value is written: parameters with equal ones cannot be told apart in text.
    pub fn look(&self) -> String {
        let mut ty = &self.ty;
        while let Some((_, Some(inner))) = syntax::split_type(ty) {
            ty = inner;
        }
        let name = quote!(#ty).to_string();
        let is_width = |rest: &str| rest == "size" || rest.parse::<u8>().is_ok();
        if name.strip_prefix(['i', 'u', 'f']).is_some_and(is_width) { "a number".into() } else { name }
    }

    pub fn descriptor(&self) -> TokenStream {
        let (Self { name, docs, rule, .. }, as_parameter) = (self, self.as_parameter());
        let default = self.default.as_ref().map(common::supplied);
        let (ty, context) = (&self.ty, common::context());
        let default = syntax::option(default.map(|value| {
            let make = quote!(|#context| { let value: #ty = #value; #as_parameter::to_param(&value, #context) });
            quote!(::regiolect::define::Supply::Checked(#make))
        }));
        quote!(::regiolect::define::ParamDef {
            name: #name, docs: #docs, kind: #as_parameter::KIND, rule: ::regiolect::define::Rule::#rule, default: #default,
        })
    }
}
