//! The types that the fields of an [`#[op]`](macro@crate::op) struct are written with. The macro reads them; no value
//! has them.
//!
//! [`Operand`], [`OpResult`] and [`Attr`] take a [constraint](mod@crate::constraint), as in `Operand<I32>` or
//! `Attr<[i64]>`. A region is a plain [`Region`](crate::Region). Wrap a field in `Option` to make it optional, or in
//! `Vec` to make it variadic; for a list of attributes, write `Attr<ArrayOf<..>>`.

use std::marker::PhantomData;

use crate::constraint::AnyType;

/// A value that the op uses, whose type satisfies the constraint `C`.
pub struct Operand<C = AnyType>(PhantomData<C>);

/// A value that the op defines, whose type satisfies the constraint `C`.
pub struct OpResult<C = AnyType>(PhantomData<C>);

/// An attribute of the kind `K`, which reads and writes as a plain Rust value.
pub struct Attr<K: ?Sized = crate::Attribute>(PhantomData<K>);

/// A unit attribute, which reads and writes as a `bool`.
pub struct Flag;

/// A block that the op can branch to.
pub struct Successor;
