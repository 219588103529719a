//! The hand-written parts of a definition. Each is an ordinary trait, announced by an option of the macro.

use std::any::Any;

use super::{Instance, OpDef, OpHandle, Param, Parametric, ParametricDef};
use crate::rewrite::Folded;
use crate::{Context, Effect, Ir, NameHints, Op, Parser, Printer, Result, Type, Verifier};

/// Stand-ins for the macro options, named so that rustc's messages read well.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod option {
    pub struct verify;
    pub struct syntax;
    pub struct infer;
    pub struct names;
    pub struct effects;
    pub struct speculation;
    pub struct fold;
    pub struct alias;
}

/// Says that a definition lists an option, so that a hook that would never run is a compile error.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "this hook would never run, because the definition of `{Self}` does not announce it",
    label = "add the option `{Option}` to the attribute on `{Self}`"
)]
pub trait Declares<Option> {}

macro_rules! hooks {
    ($($(#[$docs:meta])* $option:ident: trait $name:ident: $base:ident $methods:tt $message:literal)*) => {$(
        $(#[$docs])*
        #[diagnostic::on_unimplemented(message = $message, label = "announced here")]
        pub trait $name: $base + Declares<option::$option> $methods
    )*};
}

hooks! {
    /// Rules of an op that its fields cannot state. Announced by `#[op(verify)]`.
    verify: trait Verify: OpHandle {
        /// Checks the op. The fields of every op are already checked, and so are the hooks of the ops around it.
        fn verify(self, ir: &Verifier) -> Result;
    } "`verify` needs an `impl Verify for {Self}`"

    /// The custom form of an op that a format cannot state. Announced by `#[op(syntax)]`, which also gives the op a
    /// constant for each field, such as `Self::LHS`, to pass to the parser and printer.
    syntax: trait Syntax: OpHandle {
        /// Reads what follows the op's name. Types that it does not give are inferred.
        fn parse(parser: &mut Parser) -> Result;

        /// Prints what follows the op's name, starting with a space if one belongs there.
        fn print(self, printer: &mut Printer);

        /// Whether the custom form holds all of this op. If not, it prints in generic form.
        fn is_lossless(self, ir: &Ir) -> bool {
            _ = ir;
            true
        }
    } "`syntax` needs an `impl Syntax for {Self}`"

    /// Result types that are computed from the other fields. Announced by `#[op(infer)]`.
    infer: trait InferResults: OpHandle {
        /// The types of all results. The op's operands and attributes are checked; it may have no results yet.
        fn infer_results(self, ir: &Ir) -> Result<Vec<Type>>;
    } "`infer` needs an `impl InferResults for {Self}`"

    /// The names that an op's results and block arguments print with. Announced by `#[op(names)]`.
    names: trait Names: OpHandle {
        /// Suggests names for any of the op's results, and of the block arguments in its regions.
        fn names(self, ir: &Ir, hints: &mut NameHints);
    } "`names` needs an `impl Names for {Self}`"

    /// Memory effects that differ from one op to the next. Announced by `#[op(effects)]`.
    effects: trait Effects: OpHandle {
        /// The op's effects, beside those that its fields declare.
        fn own_effects(self, ir: &Ir) -> Vec<Effect>;
    } "`effects` needs an `impl Effects for {Self}`"

    /// Speculatability that differs from one op to the next. Announced by `#[op(speculation)]`.
    speculation: trait Speculation: OpHandle {
        /// Whether the op can run where the program would not have run it, with no undefined behaviour.
        fn is_speculatable(self, ir: &Ir) -> bool;
    } "`speculation` needs an `impl Speculation for {Self}`"

    /// Finding an op's results without running it. Announced by `#[op(fold)]`.
    fold: trait Fold: OpHandle {
        /// What the results are, if they are constants or values that exist. It changes no IR.
        fn fold(self, ir: &Ir) -> Option<Folded>;
    } "`fold` needs an `impl Fold for {Self}`"

    /// Rules of a type or attribute that its fields cannot state. Announced by the option `verify`.
    verify: trait Validate: Parametric {
        /// Checks a value before it is interned.
        fn validate(&self, context: &Context) -> Result;
    } "`verify` needs an `impl Validate for {Self}`"

    /// The text of a type or attribute that a format cannot state. Announced by the option `syntax`.
    syntax: trait ParameterSyntax: Parametric {
        /// Reads what follows the name.
        fn parse(parser: &mut Parser) -> Result<Self>;

        /// Prints what follows the name.
        fn print(&self, printer: &mut Printer);
    } "`syntax` needs an `impl ParameterSyntax for {Self}`"

    /// The alias that a type or attribute prints as. Announced by the option `alias`.
    alias: trait Alias: Parametric {
        /// The alias, or `None` to print the value in place. Equal aliases get numbers.
        fn alias(&self, context: &Context) -> Option<String>;
    } "`alias` needs an `impl Alias for {Self}`"
}

/// Implements [`Fold`] for many ops, with an expression for each.
///
/// ```standalone_crate
/// # use regiolect::prelude::*;
/// # #[derive(Dialect)] pub struct Demo;
/// # #[op_shape(dialect = Demo, fold)] struct Binary { lhs: Operand<I32>, rhs: Operand<I32>, result: OpResult<I32> }
/// # #[op(like = Binary)] pub struct Add;
/// # #[op(like = Binary)] pub struct First;
/// regiolect::folds! { |op, ir|
///     Add => op.fold_ints(ir, |[a, b], _| Some(a + b));
///     First => Some(op.lhs(ir).into());
/// }
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! folds {
    (|$op:ident, $ir:ident| $($name:ty => $fold:expr;)*) => {$(
        impl $crate::Fold for $name {
            fn fold(self, $ir: &$crate::Ir) -> ::core::option::Option<$crate::rewrite::Folded> {
                let $op = self;
                $fold
            }
        }
    )*};
}

/// The hooks of an op, as data.
#[derive(Clone, Copy)]
#[allow(clippy::type_complexity)]
pub struct OpHooks {
    pub(crate) verify: Option<fn(Op, &Verifier) -> Result>,
    pub(crate) syntax: Option<SyntaxHooks>,
    pub(crate) infer: Option<fn(Op, &Ir) -> Result<Vec<Type>>>,
    pub(crate) names: Option<fn(Op, &Ir, &mut NameHints)>,
    pub(crate) effects: Option<fn(Op, &Ir) -> Vec<Effect>>,
    pub(crate) fold: Option<fn(Op, &Ir) -> Option<Folded>>,
    pub(crate) speculation: Option<fn(Op, &Ir) -> bool>,
    pub(crate) stands_for: Option<&'static OpDef>,
    pub(crate) checks_linked: bool,
    pub(crate) data: Option<&'static (dyn Any + Send + Sync)>,
}

#[derive(Clone, Copy)]
pub(crate) struct SyntaxHooks {
    pub parse: fn(&mut Parser) -> Result,
    pub print: fn(Op, &mut Printer),
    pub is_lossless: fn(Op, &Ir) -> bool,
}

/// Each method adds the hook of the option that it is named after.
#[doc(hidden)]
impl OpHooks {
    pub const fn verify<T: Verify>(self) -> Self {
        Self { verify: Some(|op, ir| T::verify(T::wrap(op), ir)), ..self }
    }

    pub const fn syntax<T: Syntax>(self) -> Self {
        let syntax = SyntaxHooks {
            parse: T::parse,
            print: |op, printer| T::print(T::wrap(op), printer),
            is_lossless: |op, ir| T::is_lossless(T::wrap(op), ir),
        };
        Self { syntax: Some(syntax), ..self }
    }

    pub const fn infer<T: InferResults>(self) -> Self {
        Self { infer: Some(|op, ir| T::infer_results(T::wrap(op), ir)), ..self }
    }

    pub const fn names<T: Names>(self) -> Self {
        Self { names: Some(|op, ir, hints| T::names(T::wrap(op), ir, hints)), ..self }
    }

    pub const fn effects<T: Effects>(self) -> Self {
        Self { effects: Some(|op, ir| T::own_effects(T::wrap(op), ir)), ..self }
    }

    pub const fn fold<T: Fold>(self) -> Self {
        Self { fold: Some(|op, ir| T::fold(T::wrap(op), ir)), ..self }
    }

    pub const fn speculation<T: Speculation>(self) -> Self {
        Self { speculation: Some(|op, ir| T::is_speculatable(T::wrap(op), ir)), ..self }
    }
}

/// The hooks of a type or attribute, as data.
#[derive(Clone, Copy)]
#[allow(clippy::type_complexity)]
pub struct ParametricHooks {
    pub(crate) verify: Option<fn(&Instance, &Context) -> Result>,
    pub(crate) parse: Option<fn(&mut Parser) -> Result<Vec<Param>>>,
    pub(crate) print: Option<fn(&Instance, &mut Printer)>,
    pub(crate) alias: Option<fn(&Instance, &Context) -> Option<String>>,
    pub(crate) stands_for: Option<&'static ParametricDef>,
    pub(crate) checks_linked: bool,
    pub(crate) data: Option<&'static (dyn Any + Send + Sync)>,
}

/// Each method adds the hook of the option that it is named after.
#[doc(hidden)]
impl ParametricHooks {
    pub const fn verify<T: Validate>(self) -> Self {
        Self { verify: Some(|instance, context| instance.expect::<T>(context).validate(context)), ..self }
    }

    pub const fn syntax<T: ParameterSyntax>(self) -> Self {
        Self {
            parse: Some(|parser| T::parse(parser)?.to_params(parser.context())),
            print: Some(|instance, printer| instance.expect::<T>(printer.context()).print(printer)),
            ..self
        }
    }

    pub const fn alias<T: Alias>(self) -> Self {
        Self { alias: Some(|instance, context| instance.expect::<T>(context).alias(context)), ..self }
    }
}
