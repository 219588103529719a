//! The op whose meaning a function gives.

use regiolect::interfaces::{AnyFunctionLike, CallLike, Callee, FunctionLike};

use super::common::*;

/// A named operation that a compiler can either recognise or replace with a call to its decomposition.
#[op(dialect = StableHlo, implements(CallLike), verify, format(
    $op_name $inputs (" " "(" $composite_regions^ ")")? attr-dict ":" functional-type($inputs, $outputs)
))]
pub struct Composite {
    inputs: Vec<Operand<AnyValue>>,
    /// A name with a namespace, such as `my.gelu`.
    #[field(name = "name")]
    op_name: Attr<str>,
    #[field(default)]
    composite_attributes: Option<Attr<Dictionary>>,
    /// The function that computes it.
    decomposition: Attr<FlatSymbolRef>,
    #[field(default)]
    version: Option<Attr<i32>>,
    outputs: Vec<OpResult<AnyValue>>,
    composite_regions: Vec<Region>,
}

impl CallLike for Composite {
    fn called(self, ir: &Ir) -> Callee<'_> {
        Callee::Symbol(self.decomposition(ir))
    }

    fn call_arguments(self, ir: &Ir) -> &[Value] {
        self.inputs(ir)
    }
}

impl Verify for Composite {
    fn verify(self, ir: &Verifier) -> Result {
        let (name, callee) = (self.op_name(ir), self.decomposition(ir));
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric() || b"_$".contains(&it));
        let is_namespaced = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.contains('.')
            && name.split('.').all(is_word);
        ensure!(is_namespaced, "`name` must be words with dots between them, as in \"my.op\", but is {name:?}");
        let Some(function) = ir.symbol(self.op(), callee).and_then(|symbol| symbol.cast::<AnyFunctionLike>(ir)) else {
            bail!("refers to @{callee}, which is not a function")
        };
        let own = FunctionType { inputs: ir.types_of(self.inputs(ir)), results: ir.types_of(self.outputs(ir)) };
        if own != *function.signature(ir) {
            let (expected, found) = (ir.ty(function.signature(ir).clone()), ir.ty(own));
            bail!("must have the type '{}' like @{callee}, but has '{}'", expected.display(ir), found.display(ir));
        }
        Ok(())
    }
}
