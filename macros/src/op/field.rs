//! Reads one field of an op: its kind and arity from its type, the rest from `#[field(..)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use regiolect_model::{Arity, FieldKind, FieldOutline};
use syn::ext::IdentExt;
use syn::{Expr, Ident, LitStr, Path, Type, parse_quote};

use super::field_type;
use crate::options::Setting;
use crate::{Errors, common, input, options};

/// Each option, with the kinds of field that it is for.
const OPTIONS: &[(&str, &[FieldKind])] = {
    use FieldKind::{Attribute, Flag, Operand, Region, Result, Successor};
    &[
        ("name = \"myName\"", &[Operand, Result, Attribute, Flag, Region, Successor]),
        ("by_name", &[Operand, Result, Attribute, Successor]),
        ("default = value", &[Attribute]),
        ("factory = value", &[Attribute, Result]),
        ("in_dictionary", &[Attribute, Flag]),
        ("effects(Read, Write)", &[Operand, Result]),
        ("segments = \"my_sizes\"", &[Operand]),
        ("infer", &[Result]),
        ("given", &[Result]),
        ("hint = \"name\"", &[Result]),
        ("blocks = 0..=1", &[Region]),
        ("arguments(Index, T)", &[Region]),
        ("terminator = MyYield", &[Region]),
        ("implicit_terminator = MyYield", &[Region]),
    ]
};

pub struct Field {
    pub ident: Ident,
    /// The name in formats: the Rust name without `r#`.
    pub plain_name: String,
    pub name: String,
    pub docs: String,
    pub kind: FieldKind,
    pub arity: Arity,
    pub constraint: Type,
    plain: Option<Plain>,
    pub options: FieldOptions,
}

/// How the value of a well-known kind of attribute relates to the kind's name.
#[derive(Clone, Copy)]
enum Plain {
    Same,
    Borrowed,
    Text,
}

fn plain_value(kind: FieldKind, constraint: &Type) -> Option<Plain> {
    match &*(kind == FieldKind::Attribute).then(|| quote!(#constraint).to_string())? {
        "bool" | "i8" | "i16" | "i32" | "i64" | "u8" | "u16" | "u32" | "u64" | "f32" | "f64" => Some(Plain::Same),
        "str" | "[i64]" | "[i32]" | "[bool]" => Some(Plain::Borrowed),
        "String" | "SymbolName" | "FlatSymbolRef" => Some(Plain::Text),
        _ => None,
    }
}

#[derive(Default)]
pub struct FieldOptions {
    name: Option<LitStr>,
    pub is_by_name: bool,
    pub default: Option<Expr>,
    pub factory: Option<Expr>,
    pub is_in_dictionary: bool,
    pub effects: Vec<Ident>,
    pub segments: Option<LitStr>,
    /// `infer` or `given`, if either is said.
    pub is_inferred: Option<bool>,
    pub hint: Option<LitStr>,
    pub blocks: Option<Expr>,
    pub arguments: Option<Vec<Type>>,
    /// The op, and whether it is implicit.
    pub terminator: Option<(Path, bool)>,
}

impl FieldOptions {
    fn apply(&mut self, option: &str, setting: &Setting) -> syn::Result<()> {
        let conflict =
            |others| Err(syn::Error::new(setting.name.span(), format!("{others} exclude each other; keep one")));
        match option {
            "name" => self.name = Some(setting.value()?),
            "by_name" => self.is_by_name = true,
            "default" | "factory" if self.default.is_some() || self.factory.is_some() => {
                return conflict("`default` and `factory`");
            }
            "default" => self.default = Some(setting.value_or_default()?),
            "factory" => self.factory = Some(setting.value()?),
            "in_dictionary" => self.is_in_dictionary = true,
            "effects" => self.effects = setting.list()?.into_iter().map(check_effect).collect::<syn::Result<_>>()?,
            "segments" => self.segments = Some(setting.value()?),
            "infer" | "given" if self.is_inferred.is_some() => return conflict("`infer` and `given`"),
            "infer" | "given" => self.is_inferred = Some(option == "infer"),
            "hint" => self.hint = Some(setting.value()?),
            "blocks" => self.blocks = Some(setting.value()?),
            "arguments" => self.arguments = Some(setting.list()?),
            _ if self.terminator.is_some() => return conflict("`terminator` and `implicit_terminator`"),
            _ => self.terminator = Some((setting.value()?, option == "implicit_terminator")),
        }
        Ok(())
    }
}

fn check_effect(effect: Ident) -> syn::Result<Ident> {
    options::position_among(&effect, &["Read", "Write", "Allocate", "Free"], "effect").map(|_| effect)
}

impl Field {
    pub fn read(field: &syn::Field, errors: &mut Errors) -> Option<Self> {
        let ident = field.ident.clone()?;
        for attribute in field.attrs.iter().filter(|it| !it.path().is_ident("doc") && !it.path().is_ident("field")) {
            let message = "a field of an op takes only doc comments and `#[field(..)]`";
            let is_cfg = attribute.path().is_ident("cfg");
            errors.on(attribute.path(), format!("{message}{}", if is_cfg { "; put `#[cfg]` on the op" } else { "" }));
        }
        let read = errors.keep(field_type::read(&field.ty));
        let attributes = if read.is_some() { &field.attrs[..] } else { &[] };
        let stand_in = || (FieldKind::Operand, Arity::One, parse_quote!(::regiolect::constraint::AnyType));
        let (kind, arity, constraint) = read.unwrap_or_else(stand_in);
        let (mut options, usages) =
            (FieldOptions::default(), OPTIONS.iter().map(|(usage, _)| *usage).collect::<Vec<_>>());
        options::read(options::of(attributes, "field", errors), &usages, errors, |option, setting| {
            let kinds = OPTIONS.iter().find(|(usage, _)| usage.starts_with(option)).map_or(&[][..], |(_, kinds)| kinds);
            if kinds.contains(&kind) {
                return options.apply(option, setting);
            }
            let mut nouns: Vec<_> = kinds.iter().map(|kind| format!("{}s", kind.noun())).collect();
            nouns.dedup();
            let own = if kind == FieldKind::Flag { "flag" } else { kind.noun() };
            Err(syn::Error::new(
                setting.name.span(),
                format!("`{option}` is for {}, not for this {own}", nouns.join(" and ")),
            ))
        });
        if let Some(segments) = options.segments.take_if(|_| arity != Arity::Nested) {
            errors
                .on(segments, "`segments` is for a `Vec<Vec<Operand>>`; sizes of other fields are kept automatically");
        }
        let plain_name = ident.unraw().to_string();
        let name = options.name.as_ref().map_or(plain_name.clone(), LitStr::value);
        let (docs, plain) = (input::docs(&field.attrs), plain_value(kind, &constraint));
        Some(Self { ident, plain_name, name, docs, kind, arity, constraint, plain, options })
    }

    /// The name of the constant that holds this field's slot.
    pub fn constant(&self) -> Ident {
        format_ident!("{}", self.plain_name.to_uppercase())
    }

    fn has_kind_alias(&self) -> bool {
        self.kind == FieldKind::Attribute && self.plain.is_none()
    }

    /// The type that stands for an attribute's kind in generated code.
    pub fn attr_kind(&self) -> TokenStream {
        let alias = || format_ident!("__kind_of_{}", self.plain_name).into_token_stream();
        if self.has_kind_alias() { alias() } else { self.constraint.to_token_stream() }
    }

    /// The attribute's kind, such that a wrong one is a single error.
    pub fn checked_kind(&self) -> TokenStream {
        common::checked(&self.constraint, quote!(IsAttrKind))
    }

    /// Defines [`attr_kind`](Self::attr_kind). The documentation shows the kind as it is written.
    pub fn kind_alias(&self) -> Option<TokenStream> {
        self.has_kind_alias().then(|| {
            let (alias, written, checked) = (self.attr_kind(), &self.constraint, self.checked_kind());
            quote!(#[cfg(doc)] type #alias = #written; #[cfg(not(doc))] type #alias = #checked;)
        })
    }

    pub fn outline<'a>(&self, name: &'a str) -> FieldOutline<'a> {
        FieldOutline { name, kind: self.kind, arity: self.arity, has_default: self.options.default.is_some() }
    }

    /// The slot type that names this field.
    pub fn slot_type(&self) -> TokenStream {
        slot_type(self.kind)
    }

    /// The field's documentation, or a line that says what it is.
    pub fn description(&self) -> String {
        if self.docs.is_empty() { format!("The {} `{}`.", self.kind.noun(), self.name) } else { self.docs.clone() }
    }

    /// The Rust type that one element reads and writes as; well-known ones are spelled out for the reader of the docs.
    pub fn element_type(&self, lifetime: &TokenStream) -> TokenStream {
        let kind = self.attr_kind();
        match self.kind {
            FieldKind::Operand => quote!(::regiolect::Value),
            FieldKind::Result => quote!(::regiolect::Type),
            FieldKind::Successor => quote!(::regiolect::Block),
            FieldKind::Region => quote!(::regiolect::Region),
            FieldKind::Flag => quote!(bool),
            FieldKind::Attribute => match self.plain {
                Some(Plain::Same) => kind,
                Some(Plain::Borrowed) => quote!(&#lifetime #kind),
                Some(Plain::Text) => quote!(&#lifetime str),
                None => quote!(<#kind as ::regiolect::constraint::AttrKind>::Value<#lifetime>),
            },
        }
    }

    /// The Rust type that builders and setters take for the whole field.
    pub fn input_type(&self, lifetime: &TokenStream) -> TokenStream {
        let element = self.element_type(lifetime);
        match (self.kind, self.arity) {
            (FieldKind::Flag, _) | (_, Arity::One) => element,
            (FieldKind::Region, Arity::Optional) => quote!(bool),
            (FieldKind::Region, _) => quote!(usize),
            (_, Arity::Optional) => quote!(::core::option::Option<#element>),
            (_, Arity::Variadic) => quote!(&#lifetime [#element]),
            (_, Arity::Nested) => quote!(&#lifetime [&#lifetime [#element]]),
        }
    }

    /// `value`, of the input type, as the runtime takes it: a slice, or for an attribute an `Option`.
    pub fn argument(&self, value: &TokenStream) -> TokenStream {
        match (self.kind, self.arity) {
            (FieldKind::Flag, _) => quote!(#value.then_some(())),
            (FieldKind::Attribute, Arity::One) => quote!(::core::option::Option::Some(#value)),
            (FieldKind::Region, Arity::Optional) => quote!(#value as usize),
            (FieldKind::Attribute | FieldKind::Region, _) | (_, Arity::Variadic | Arity::Nested) => quote!(#value),
            (_, Arity::One) => quote!(&[#value]),
            (_, Arity::Optional) => quote!(#value.as_slice()),
        }
    }
}

pub fn slot_type(kind: FieldKind) -> TokenStream {
    let name = match kind {
        FieldKind::Operand => "OperandSlot",
        FieldKind::Result => "TypeSlot",
        FieldKind::Attribute | FieldKind::Flag => "AttrSlot",
        FieldKind::Region => "RegionSlot",
        FieldKind::Successor => "SuccessorSlot",
    };
    let name = format_ident!("{name}");
    quote!(::regiolect::define::#name)
}
