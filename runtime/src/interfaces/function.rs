//! Functions and calls.

use crate::prelude::*;
use crate::{FunctionType, counted};

/// A symbol with a function type and a body, which is empty for a declaration.
///
/// List the trait [`ValidFunction`] too, and use the directives [`SymbolVisibility`](crate::directives::SymbolVisibility)
/// and [`Signature`](crate::directives::Signature) for the usual syntax.
#[interface]
pub trait FunctionLike {
    /// The types of its arguments and results.
    fn signature(self, ir: &Ir) -> &FunctionType {
        let ty = self.op().attribute(ir, "function_type").and_then(|attribute| attribute.get::<Type>(ir));
        ty.and_then(|ty| ty.get(ir)).expect("a function has a `function_type`, or else overrides `signature`")
    }

    /// Changes its function type, and nothing else.
    fn set_signature(self, ir: &mut Ir, signature: FunctionType) {
        ir.set_attribute(self.op(), "function_type", ir.attr(ir.ty(signature)));
    }

    /// Its body.
    fn function_body(self, ir: &Ir) -> Region {
        self.op().regions(ir)[0]
    }

    /// Whether it is defined elsewhere.
    fn is_declaration(self, ir: &Ir) -> bool {
        self.function_body(ir).is_empty(ir)
    }
}

/// What a call calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee<'a> {
    /// The symbol of this name.
    Symbol(&'a str),
    /// The function that this value holds.
    Value(Value),
}

/// An op that calls a function.
#[interface]
pub trait CallLike {
    /// What it calls.
    fn called(self, ir: &Ir) -> Callee<'_>;

    /// The values that it passes.
    fn call_arguments(self, ir: &Ir) -> &[Value];

    /// A function that builds a branch to a block with these values. Without one, only functions of one block are
    /// inlined at this call.
    fn branch_builder(self, ir: &Ir) -> Option<fn(&mut Builder, Block, &[Value])> {
        _ = ir;
        None
    }
}

/// The rules of a [`FunctionLike`] op: its entry block and its `arg_attrs` and `res_attrs` match its type, and a
/// declaration is not public.
pub struct ValidFunction;

impl OpTrait for ValidFunction {
    const IMPLIES: &'static [TraitDef] = &[TraitDef::of::<Symbol>("Symbol")];

    fn verify(op: Op, ir: &Verifier) -> Result {
        let Some(function) = op.cast::<AnyFunctionLike>(ir) else { bail!("needs to implement `FunctionLike`") };
        let signature = function.signature(ir);
        check_attribute_lists(op, ir, "arg_attrs", signature.inputs.len(), "argument")?;
        check_attribute_lists(op, ir, "res_attrs", signature.results.len(), "result")?;
        if function.is_declaration(ir) {
            let is_public = op.visibility(ir) == crate::Visibility::Public;
            ensure!(!is_public, "has no body, and a symbol declaration cannot have public visibility; add `private`");
            return Ok(());
        }
        check_types(ir, "entry block argument", function.function_body(ir).arguments(ir), &signature.inputs, "its type")
    }
}

fn check_attribute_lists(op: Op, ir: &Ir, name: &str, count: usize, noun: &str) -> Result {
    let Some(lists) = op.attribute(ir, name).and_then(|lists| lists.as_array(ir)) else { return Ok(()) };
    ensure!(lists.len() == count, "has {}, but `{name}` has {}", counted(count, noun), counted(lists.len(), "element"));
    let mut keys = lists.iter().filter_map(|list| list.as_dictionary(ir)).flatten().map(|entry| entry.name.as_str(ir));
    match keys.find(|key| !key.contains('.')) {
        Some(key) => {
            bail!("{noun}s can only have attributes with a dialect prefix, as in `my.{key}`, but one has `{key}`")
        }
        None => Ok(()),
    }
}

fn check_types(ir: &Ir, noun: &str, values: &[Value], expected: &[Type], source: impl std::fmt::Display) -> Result {
    ensure!(
        values.len() == expected.len(),
        "has {}, but {source} calls for {}",
        counted(values.len(), noun),
        expected.len()
    );
    for (index, (value, ty)) in values.iter().zip(expected).enumerate() {
        let (must, is) = (ty.display(ir), value.ty(ir).display(ir));
        ensure!(value.ty(ir) == *ty, "{noun} #{index} must be '{must}' to match {source}, but is '{is}'");
    }
    Ok(())
}

/// Checks that `call` names a function of the kind `F` and matches its type. An unknown op passes for one.
pub fn check_call<F: OpView>(call: impl CallLike, ir: &Verifier) -> Result {
    let Callee::Symbol(name) = call.called(ir) else { return Ok(()) };
    check_callee::<F>(call.op(), name, call.call_arguments(ir), ir)
}

/// As [`check_call`], for an op that passes all its operands to any function, which its attribute `callee` names.
pub fn check_symbol_call(op: Op, ir: &Verifier) -> Result {
    let name = op.attribute(ir, "callee").and_then(|callee| callee.get::<FlatSymbolRef>(ir));
    let Some(name) = name else { bail!("needs a flat symbol reference as its attribute `callee`") };
    check_callee::<Op>(op, name, op.operands(ir), ir)
}

fn check_callee<F: OpView>(call: Op, name: &str, arguments: &[Value], ir: &Verifier) -> Result {
    let Some(symbol) = ir.symbol(call, name) else { bail!("calls @{name}, which is not defined") };
    if symbol.def(ir).is_none() {
        return Ok(());
    }
    let Some(function) = symbol.cast::<AnyFunctionLike>(ir).filter(|_| symbol.is::<F>(ir)) else {
        bail!("cannot call @{name}, which is a '{}'", symbol.name(ir));
    };
    let signature = function.signature(ir);
    check_types(ir, "operand", arguments, &signature.inputs, format_args!("@{name}"))?;
    check_types(ir, "result", &call.results(ir).to_vec(), &signature.results, format_args!("@{name}"))
}

/// Checks that the operands of `op` are what the function around it returns.
pub fn check_return(op: Op, ir: &Ir) -> Result {
    let Some(function) = op.parent_of_type::<AnyFunctionLike>(ir) else { bail!("must be in a function") };
    check_types(ir, "operand", op.operands(ir), &function.signature(ir).results, "the enclosing function's type")
}
