//! The `func` dialect.

use regiolect::directives::{Signature, SymbolVisibility};
use regiolect::interfaces::{CallLike, Callee, FunctionLike, ValidFunction, check_call, check_return};
use regiolect::prelude::*;

/// Functions, and calls to them.
#[derive(Dialect)]
#[dialect(name = "func")]
pub struct FuncDialect;

/// A named function. Without a body, it declares one that is defined elsewhere.
#[op(
    dialect = FuncDialect,
    traits(ValidFunction, IsolatedFromAbove, AffineScope, AutomaticAllocationScope),
    implements(FunctionLike),
    default_dialect = "func",
    format(
        (custom<SymbolVisibility>($sym_visibility)^)? $sym_name
        "" custom<Signature>($function_type, $arg_attrs, $res_attrs, arguments($body))
        attr-dict-with-keyword ($body^)?
    )
)]
pub struct Func {
    sym_name: Attr<SymbolName>,
    function_type: Attr<TypeOf<AnyFunction>>,
    sym_visibility: Option<Attr<str>>,
    /// The attributes of each argument.
    arg_attrs: Option<Attr<ArrayOf<Dictionary>>>,
    /// The attributes of each result.
    res_attrs: Option<Attr<ArrayOf<Dictionary>>>,
    /// Keeps every call to the function from being inlined.
    no_inline: Flag,
    body: Region,
}

impl FunctionLike for Func {}

impl Func {
    /// Builds a function. `body` gets the arguments, builds the ops, and gives the values to return.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        name: &str,
        inputs: &[Type],
        body: impl FnOnce(&mut Builder, &[Value]) -> Values,
    ) -> Self {
        let function = Self::build(builder, name, builder.function_type(inputs, &[]));
        let results = builder.fill(function.body(builder), inputs, body);
        let end = function.body(builder).last_block(builder).map_or(InsertPoint::Nowhere, InsertPoint::End);
        Return::builder(builder, results.as_ref()).inserted_at(end).build();
        let signature = builder.function_type(inputs, &builder.types_of(results.as_ref()));
        function.set_function_type(builder, signature);
        function
    }
}

/// Ends a function, and hands these values to its caller.
#[op(
    dialect = FuncDialect,
    traits(Pure, ReturnLike, HasParent<Func>),
    verify = check_return,
    format(attr-dict ($operands^ ":" type($operands))?)
)]
pub struct Return {
    operands: Vec<Operand>,
}

/// Calls a function by its name.
#[op(
    dialect = FuncDialect,
    implements(CallLike),
    verify,
    format($callee "(" $operands ")" attr-dict ":" functional-type($operands, $results))
)]
pub struct Call {
    callee: Attr<FlatSymbolRef>,
    operands: Vec<Operand>,
    results: Vec<OpResult>,
    /// The attributes of each argument.
    arg_attrs: Option<Attr<ArrayOf<Dictionary>>>,
    /// The attributes of each result.
    res_attrs: Option<Attr<ArrayOf<Dictionary>>>,
    /// Keeps this call from being inlined.
    no_inline: Flag,
}

impl CallLike for Call {
    fn called(self, ir: &Ir) -> Callee<'_> {
        Callee::Symbol(self.callee(ir))
    }

    fn call_arguments(self, ir: &Ir) -> &[Value] {
        self.operands(ir)
    }

    #[cfg(feature = "cf")]
    fn branch_builder(self, _: &Ir) -> Option<fn(&mut Builder, Block, &[Value])> {
        Some(|builder, target, values| _ = crate::cf::Branch::build(builder, target, values))
    }
}

impl Verify for Call {
    fn verify(self, ir: &Verifier) -> Result {
        check_call::<Func>(self, ir)
    }
}

/// Calls the function that a value holds.
#[op(dialect = FuncDialect, implements(CallLike), format($callee "(" $callee_operands ")" attr-dict ":" type($callee)))]
pub struct CallIndirect<F: AnyFunction> {
    callee: Operand<F>,
    callee_operands: Vec<Operand<InputsOf<F>>>,
    results: Vec<OpResult<ResultsOf<F>>>,
    /// The attributes of each argument.
    arg_attrs: Option<Attr<ArrayOf<Dictionary>>>,
    /// The attributes of each result.
    res_attrs: Option<Attr<ArrayOf<Dictionary>>>,
}

impl CallLike for CallIndirect {
    fn called(self, ir: &Ir) -> Callee<'_> {
        Callee::Value(self.callee(ir))
    }

    fn call_arguments(self, ir: &Ir) -> &[Value] {
        self.callee_operands(ir)
    }
}

/// Gives a named function as a value.
#[op(dialect = FuncDialect, traits(Pure, ConstantLike), verify, format(attr-dict $value ":" type($result)))]
pub struct Constant {
    value: Attr<FlatSymbolRef>,
    #[field(hint = "f")]
    result: OpResult,
}

impl Verify for Constant {
    fn verify(self, ir: &Verifier) -> Result {
        let name = self.value(ir);
        let Some(symbol) = ir.symbol(self.op(), name) else { bail!("refers to @{name}, which is not defined") };
        if symbol.def(ir).is_none() {
            return Ok(());
        }
        let Some(function) = symbol.cast::<Func>(ir) else {
            bail!("refers to @{name}, which is a '{}'", symbol.name(ir))
        };
        let (expected, found) = (function.function_type(ir), self.result(ir).ty(ir));
        ensure!(
            expected == found,
            "result must be '{}' like @{name}, but is '{}'",
            expected.display(ir),
            found.display(ir)
        );
        Ok(())
    }
}
