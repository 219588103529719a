//! What a dialect's file needs: `use regiolect::prelude::*;`.
//!
//! It has the macros, every [field type](crate::field), [constraint](mod@crate::constraint) and
//! [op trait](crate::traits), and the main types for building and rewriting IR. Its [`Result`] hides the standard one,
//! and has a [`Diagnostic`] as its error unless you name another. Import [`interfaces`](crate::interfaces) and
//! [`directives`](crate::directives) by name.

pub use crate::constraint::*;
pub use crate::define::{
    ArgumentSlot, AttrDictSlot, AttrSlot, Directive, OpTrait, OperandSlot, ParameterDirective, RegionSlot,
    SuccessorSlot, TraitDef, TypeSlot,
};
pub use crate::field::*;
pub use crate::pass::Pass;
pub use crate::rewrite::{Conversion, Folded, Greedy, Patterns, Rewriter};
pub use crate::traits::*;
pub use crate::{
    AffineExpr, AffineMap, Alias, Attribute, Block, Builder, ComplexType, Context, DYNAMIC, Diagnostic, Dialect,
    Effect, EffectKind, Effects, Enumeration, Fold, FunctionType, InferResults, InsertPoint, IntegerType, Ir, Location,
    MemRefType, Mixed, MixedList, NameHints, Names, Op, OpBuilder, OpView, ParameterSyntax, Parser, Pass, PrintOptions,
    Printer, Region, Result, Speculation, Syntax, TensorType, Type, Validate, Value, VectorType, Verifier, Verify,
    attach, bail, ensure, flags, interface, mixed, op, op_shape, pattern,
};
// Only the macro of this name, not the module.
#[rustfmt::skip]
pub use regiolect_macros::constraint;
