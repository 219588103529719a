//! The `Copy` structs that stand for ops in Rust.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;

use crate::Errors;

/// The handle of a defined op; `prefix` has its attributes and visibility. It needs [`registered`] too.
pub fn of_definition(prefix: &TokenStream, ident: &Ident, errors: &Errors) -> TokenStream {
    view(prefix, ident, &quote!(op.is_defined_by(ir, <Self as ::regiolect::define::Registered>::def())), errors)
}

/// Ties a handle to the `__DEF` in scope.
pub fn registered(ident: &Ident) -> TokenStream {
    quote! {
        impl ::regiolect::define::Registered for #ident {
            #[inline]
            fn def() -> &'static ::regiolect::define::OpDef { &__DEF }
        }
    }
}

/// A struct that is a typed view of the ops for which `test` holds.
pub fn view(prefix: &TokenStream, ident: &Ident, test: &TokenStream, errors: &Errors) -> TokenStream {
    let deref = deref_to_op(ident, errors);
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #prefix struct #ident { op: ::regiolect::Op }

        impl ::regiolect::OpView for #ident {
            #[inline]
            fn cast(op: ::regiolect::Op, ir: &::regiolect::Ir) -> ::core::option::Option<Self> {
                (#test).then_some(Self { op })
            }

            #[inline]
            fn op(self) -> ::regiolect::Op { self.op }
        }

        impl ::regiolect::OpHandle for #ident {
            #[inline]
            fn wrap(op: ::regiolect::Op) -> Self { Self { op } }
        }

        #deref
    }
}

/// After a mistake the target is unknown to rustc, which then accepts a call of any method on the handle.
pub fn deref_to_op(ident: &Ident, errors: &Errors) -> TokenStream {
    let target = errors.unknown_type().unwrap_or_else(|| quote!(::regiolect::Op));
    quote! {
        impl ::core::ops::Deref for #ident {
            type Target = #target;

            #[inline]
            fn deref(&self) -> &Self::Target { &self.op }
        }
    }
}
