//! Reads one annotated struct, and lays a member over its shape.

use proc_macro2::TokenStream;
use syn::{Data, DeriveInput, Fields, GenericParam, Ident, LitStr, Path, Type, TypeParamBound, Visibility};

use super::field::Field;
use crate::format::Format;
use crate::{Errors, input, options, syntax};

const OPTIONS: &[&str] = &[
    "dialect = MyDialect",
    "name = \"my_op\"",
    "like = MyShape",
    "traits(Pure, Commutative)",
    "implements(MyInterface)",
    "format($input attr-dict)",
    "default_dialect = \"func\"",
    "verify",
    "syntax",
    "infer",
    "names",
    "effects",
    "speculation",
    "fold",
];

pub struct Variable {
    pub ident: Ident,
    pub bounds: Vec<Path>,
}

pub struct Layer {
    pub ident: Ident,
    pub vis: Visibility,
    pub attributes: Vec<syn::Attribute>,
    pub variables: Vec<Variable>,
    pub fields: Vec<Field>,
    pub dialect: Option<Path>,
    pub name: Option<LitStr>,
    pub like: Option<Path>,
    pub traits: Vec<Type>,
    pub interfaces: Vec<Path>,
    pub format: Option<Format>,
    pub default_dialect: Option<LitStr>,
    pub hooks: Vec<Ident>,
    /// Hooks given as `verify = function`, which a whole family can share.
    pub hook_functions: Vec<(Ident, Path)>,
    /// The options that could not be read, and `fields` if one of those could not. Nothing more is said of them.
    pub broken: Vec<&'static str>,
}

impl Layer {
    pub fn read(options: TokenStream, item: TokenStream, errors: &mut Errors) -> syn::Result<Self> {
        let not_a_struct = |span| syn::Error::new(span, "an op is a struct with named fields, or a unit struct");
        let DeriveInput { attrs, vis, ident, generics, data } =
            syn::parse2(item).map_err(|error| not_a_struct(error.span()))?;
        let before = errors.count();
        let variables = read_variables(&generics, errors);
        let has_broken_variables = errors.count() > before;
        let mut layer = Self {
            ident,
            vis,
            attributes: attrs,
            variables,
            fields: Vec::new(),
            dialect: None,
            name: None,
            like: None,
            traits: Vec::new(),
            interfaces: Vec::new(),
            format: None,
            default_dialect: None,
            hooks: Vec::new(),
            hook_functions: Vec::new(),
            broken: Vec::new(),
        };
        layer.broken = options::read(options, OPTIONS, errors, |option, setting| {
            match option {
                "dialect" => layer.dialect = Some(setting.value()?),
                "name" => layer.name = Some(setting.value()?),
                "like" => layer.like = Some(setting.value()?),
                "traits" => layer.traits = setting.list()?,
                "implements" => layer.interfaces = setting.list()?,
                "format" => layer.format = Some(Format::new(setting.name.span(), &setting.group()?)?),
                "default_dialect" => layer.default_dialect = Some(setting.value()?),
                _ => {
                    if option != "syntax" && setting.has_value() {
                        layer.hook_functions.push((setting.name.clone(), setting.value()?));
                    }
                    layer.hooks.push(setting.name.clone());
                }
            }
            Ok(())
        });
        let derived = "an op becomes a handle that is already `Copy`, `Debug`, `Eq` and `Hash`";
        input::refuse_derives(&mut layer.attributes, derived, errors);
        let before = errors.count();
        match data {
            Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => {
                layer.fields = data.fields.iter().filter_map(|field| Field::read(field, errors)).collect();
            }
            _ => _ = errors.keep::<()>(Err(not_a_struct(layer.ident.span()))),
        }
        layer.broken.extend((has_broken_variables || errors.count() > before).then_some("fields"));
        Ok(layer)
    }

    /// This layer with what it leaves open taken from `shape`. A field or variable replaces that of its name.
    pub fn over(mut self, mut shape: Self) -> Self {
        overlay(&mut shape.fields, self.fields, |field| &field.ident);
        overlay(&mut shape.variables, self.variables, |variable| &variable.ident);
        if self.format.is_some() || self.hooks.iter().any(|hook| hook == "syntax") {
            shape.hooks.retain(|hook| hook != "syntax");
            shape.format = None;
        }
        shape.hook_functions.retain(|(hook, _)| !self.hooks.contains(hook));
        shape.hook_functions.append(&mut self.hook_functions);
        overlay(&mut shape.hooks, self.hooks, |hook| hook);
        shape.traits.append(&mut self.traits);
        shape.interfaces.append(&mut self.interfaces);
        shape.broken.append(&mut self.broken);
        Self {
            ident: self.ident,
            vis: self.vis,
            attributes: self.attributes,
            name: self.name,
            dialect: self.dialect.or(shape.dialect.take()),
            format: self.format.or(shape.format.take()),
            default_dialect: self.default_dialect.or(shape.default_dialect.take()),
            ..shape
        }
    }

    /// Whether the fields are all here and were read as meant, so that rules about them make sense.
    pub fn has_sound_fields(&self) -> bool {
        !self.broken.contains(&"fields") && !self.broken.contains(&"like")
    }

    /// Whether both were read from one struct.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let place = |layer: &Self| (layer.ident.span().unwrap().file(), layer.ident.span().unwrap().line());
        self.ident == other.ident && place(self) == place(other)
    }

    /// The hooks that options with mistakes were meant to announce.
    pub fn meant_hooks(&self) -> Vec<&'static str> {
        self.broken.iter().copied().filter(|name| OPTIONS.contains(name)).collect()
    }

    pub fn has_syntax(&self) -> bool {
        self.hook("syntax").is_some() || self.broken.contains(&"syntax")
    }

    pub fn hook(&self, name: &str) -> Option<&Ident> {
        self.hooks.iter().find(|hook| *hook == name)
    }

    pub fn trait_names(&self) -> Vec<String> {
        let name = |ty: &Type| match syntax::split_type(ty) {
            Some((name, None)) => name.to_string(),
            _ => syntax::spell(ty),
        };
        self.traits.iter().map(name).collect()
    }
}

fn overlay<T>(base: &mut Vec<T>, top: Vec<T>, name: fn(&T) -> &Ident) {
    let inherited = base.len();
    for item in top {
        match base[..inherited].iter().position(|other| name(other) == name(&item)) {
            Some(position) => base[position] = item,
            None => base.push(item),
        }
    }
}

fn read_variables(generics: &syn::Generics, errors: &mut Errors) -> Vec<Variable> {
    if let Some(clause) = &generics.where_clause {
        errors.on(clause, "put the constraint on the type variable itself: `<T: AnyFloat>`");
    }
    let mut variables = Vec::new();
    for parameter in &generics.params {
        let GenericParam::Type(parameter) = parameter else {
            errors.on(parameter, "an op's generic parameters are type variables, as in `<T: AnyFloat>`");
            continue;
        };
        if let Some(default) = &parameter.default {
            errors.on(&default.1, "a type variable has no default; for one fixed type, write it in the fields");
        }
        let mut bounds = Vec::new();
        for bound in &parameter.bounds {
            match bound {
                TypeParamBound::Trait(bound) => bounds.push(bound.path.clone()),
                _ => errors.on(bound, "the bound of a type variable is a constraint, such as `AnyFloat`"),
            }
        }
        variables.push(Variable { ident: parameter.ident.clone(), bounds });
    }
    variables
}
