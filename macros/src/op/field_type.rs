//! Reads the kind, arity and constraint of an op's field from its Rust type.

use regiolect_model::{Arity, FieldKind, did_you_mean};
use syn::{GenericArgument, PathArguments, Type, parse_quote};

use crate::syntax::{self, spell};

const KINDS: [(&str, FieldKind); 6] = [
    ("Operand", FieldKind::Operand),
    ("OpResult", FieldKind::Result),
    ("Attr", FieldKind::Attribute),
    ("Flag", FieldKind::Flag),
    ("Region", FieldKind::Region),
    ("Successor", FieldKind::Successor),
];

pub fn read(ty: &Type) -> syn::Result<(FieldKind, Arity, Type)> {
    let (arity, inner) = unwrap_arity(ty)?;
    let (kind, constraint) = read_kind(inner)?;
    Ok((kind, arity, constraint))
}

/// Refuses the constraints that are near misses, each with the way to write it.
fn check_constraint(ty: &Type, name: &str, kind: FieldKind, constraint: &Type) -> syn::Result<()> {
    let advice = match (syntax::split_type(constraint), constraint) {
        (Some((outer, Some(inner))), _) if outer == "Vec" && kind == FieldKind::Attribute => {
            format!("an array is `Attr<ArrayOf<{}>>`, or for numbers a slice such as `Attr<[i64]>`", spell(inner))
        }
        (Some((outer, Some(inner))), _) if outer == "Vec" || outer == "Option" => {
            format!("`{outer}` goes on the outside: `{outer}<{name}<{}>>`", spell(inner))
        }
        (_, Type::Reference(reference)) => format!("drop the `&`: `{name}<{}>`", spell(&reference.elem)),
        _ => return Ok(()),
    };
    Err(syn::Error::new_spanned(ty, advice))
}

/// Refuses anything but one type between the angle brackets.
fn check_arguments(ty: &Type, name: &str) -> syn::Result<()> {
    let Type::Path(path) = ty else { return Ok(()) };
    match path.path.segments.last().map(|last| &last.arguments) {
        Some(PathArguments::AngleBracketed(list))
            if list.args.len() > 1 || !matches!(list.args.first(), None | Some(GenericArgument::Type(_))) =>
        {
            let message = format!("`{name}` takes one constraint; for a choice, write `AnyOf<(A, B)>`");
            Err(syn::Error::new_spanned(&list.args, message))
        }
        _ => Ok(()),
    }
}

/// The arity that the `Option`s and `Vec`s around a field's type give, and what is inside them.
fn unwrap_arity(ty: &Type) -> syn::Result<(Arity, &Type)> {
    let (mut wrappers, mut inner) = (String::new(), ty);
    while let Some((name, Some(argument))) =
        syntax::split_type(inner).filter(|(name, _)| *name == "Option" || *name == "Vec")
    {
        (wrappers, inner) = (format!("{wrappers}{name}"), argument);
    }
    match &*wrappers {
        "" => Ok((Arity::One, inner)),
        "Option" => Ok((Arity::Optional, inner)),
        "Vec" => Ok((Arity::Variadic, inner)),
        "VecVec" => Ok((Arity::Nested, inner)),
        _ => Err(syn::Error::new_spanned(
            ty,
            "a field is single, an `Option`, a `Vec` or a `Vec` of `Vec`s; a `Vec` can already be empty",
        )),
    }
}

fn read_kind(ty: &Type) -> syn::Result<(FieldKind, Type)> {
    let (name, argument) =
        syntax::split_type(ty).map_or((String::new(), None), |(name, argument)| (name.to_string(), argument));
    let Some(&(_, kind)) = KINDS.iter().find(|(known, _)| *known == name) else {
        let close = match &*name {
            "Result" => Some("OpResult"),
            "Value" => Some("Operand"),
            "Variadic" => Some("Vec"),
            "Optional" | "OptionalAttr" => Some("Option"),
            "UnitAttr" => Some("Flag"),
            "Block" => Some("Successor"),
            _ => did_you_mean(&name, KINDS.map(|(known, _)| known)),
        };
        let advice = match (close, spell(ty)) {
            (Some(close), _) => format!("did you mean `{close}`?"),
            (None, ty) if name.starts_with(char::is_uppercase) && name != "String" => {
                format!("write `Operand<{ty}>`, `OpResult<{ty}>` or `Attr<{ty}>`")
            }
            (None, ty) => format!("for an attribute, write `Attr<{}>`", ty.trim_start_matches('&')),
        };
        let kinds = "`Operand`, `OpResult`, `Attr`, `Flag`, `Region` or `Successor`";
        return Err(syn::Error::new_spanned(ty, format!("a field of an op is an {kinds}; {advice}")));
    };
    check_arguments(ty, &name)?;
    match (kind, argument) {
        (FieldKind::Operand | FieldKind::Result | FieldKind::Attribute, Some(argument)) => {
            check_constraint(ty, &name, kind, argument).map(|()| (kind, argument.clone()))
        }
        (FieldKind::Region, Some(it)) => {
            Err(syn::Error::new_spanned(it, "constrain a region with options, as in `#[field(blocks = 1)]`"))
        }
        (_, Some(argument)) => Err(syn::Error::new_spanned(argument, format!("a `{name}` takes no constraint"))),
        (FieldKind::Attribute, None) => Ok((kind, parse_quote!(::regiolect::Attribute))),
        (FieldKind::Flag, None) => Ok((kind, parse_quote!(()))),
        (_, None) => Ok((kind, parse_quote!(::regiolect::constraint::AnyType))),
    }
}
