//! `attach!`.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Expr, ExprLit, Ident, Lit, Path, Type};

use crate::{Errors, common, options};

const OPTIONS: &[&str] =
    &["op = MyOp", "ty = MyType", "attr = MyAttribute", "handle = NewName", "traits(Pure)", "implements(MyInterface)"];

pub fn expand(tokens: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    let (mut target, mut handle) = (None::<(bool, Expr)>, None::<Ident>);
    let (mut traits, mut interfaces) = (Vec::<Type>::new(), Vec::<Path>::new());
    let broken = options::read(tokens, OPTIONS, errors, |option, setting| {
        match option {
            "traits" => traits = setting.list()?,
            "implements" => interfaces = setting.list()?,
            "handle" => handle = Some(setting.value()?),
            _ if target.is_some() => {
                return Err(syn::Error::new(setting.name.span(), "one `attach!` has one target; write another"));
            }
            _ => target = Some((option == "op", setting.value()?)),
        }
        Ok(())
    });
    if target.is_none() && !broken.is_empty() {
        return Ok(TokenStream::new());
    }
    if traits.is_empty() && interfaces.is_empty() && handle.is_none() && target.is_some() && errors.count() == 0 {
        errors.at(Span::call_site(), "say what to attach: `traits(..)` or `implements(..)`");
    }
    let missing = || syn::Error::new(Span::call_site(), "say what to attach to: `op = ..`, `ty = ..` or `attr = ..`");
    let (is_op, target) = target.ok_or_else(missing)?;
    let (mut implementor, mut view) = (target.to_token_stream(), None);
    let target = match &target {
        Expr::Lit(ExprLit { lit: Lit::Str(name), .. }) if is_op => {
            if !name.value().contains('.') {
                errors.on(name, format!("give the op's full name, as in `\"my_dialect.{}\"`", name.value()));
            }
            if let Some(handle) = &handle {
                let docs = format!("A view of `{}` ops.", name.value());
                let prefix = quote!(#[doc = #docs] pub);
                view = Some(crate::handle::view(&prefix, handle, &quote!(op.name(ir) == #name), errors));
                implementor = handle.to_token_stream();
            } else if let Some(first) = std::mem::take(&mut interfaces).first() {
                errors.on(first, "an interface needs a Rust type to be implemented on; add `handle = NewName`");
            }
            quote!(::regiolect::define::Target::OpNamed(#name))
        }
        other if !matches!(other, Expr::Path(_) | Expr::Group(_)) => {
            return Err(syn::Error::new_spanned(other, "expected a Rust type; only an op can be given by its name"));
        }
        _ if is_op => quote!(::regiolect::define::Target::Op(<#target as ::regiolect::define::Registered>::def)),
        _ => {
            traits.drain(..).take(1).for_each(|first| errors.on(first, "only ops have traits; use an interface"));
            quote!(<#target as ::regiolect::define::TypeTarget>::TARGET)
        }
    };
    handle.filter(|_| view.is_none()).into_iter().for_each(|it| errors.on(it, "a `handle` is for an op given by name"));
    let (traits, interfaces) = (common::traits(&traits), common::interfaces(&implementor, is_op, &interfaces));
    Ok(quote! {
        #view
        ::regiolect::inventory::submit!(::regiolect::define::Attachment {
            target: #target,
            traits: #traits,
            interfaces: #interfaces,
        });
    })
}
