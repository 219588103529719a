//! The `builtin` dialect's ops.

use crate::prelude::*;

/// The ops that every program can use.
#[derive(Dialect)]
#[dialect(name = "builtin")]
pub struct Builtin;

/// Holds the top level of a program: functions, globals and further modules.
#[op(
    dialect = Builtin,
    traits(AffineScope, IsolatedFromAbove, NoRegionArguments, NoTerminator, GraphRegions, Symbol, SymbolTable),
    default_dialect = "builtin",
    verify,
    format(($sym_name^)? attr-dict-with-keyword $body)
)]
pub struct Module {
    sym_name: Option<Attr<SymbolName>>,
    sym_visibility: Option<Attr<str>>,
    #[field(blocks = 1)]
    body: Region,
}

impl Module {
    /// Builds a module, with the ops that `fill` builds in it.
    #[track_caller]
    pub fn define(builder: &mut Builder, fill: impl FnOnce(&mut Builder)) -> Self {
        let module = Self::build(builder);
        builder.fill(module.body(builder), &[], |builder, _| fill(builder));
        module
    }

    /// The module's one block.
    pub fn block(self, ir: &Ir) -> Block {
        self.body(ir).entry(ir).expect("a module has a block once it is filled")
    }
}

impl Verify for Module {
    fn verify(self, ir: &Verifier) -> Result {
        for name in self.discardable_attributes(ir).iter().map(|entry| entry.name.as_str(ir)) {
            ensure!(
                name.contains('.'),
                "can only have attributes with a dialect prefix, as in `my.{name}`, but has `{name}`"
            );
        }
        Ok(())
    }
}

/// Stands for a conversion between types that a later step of a lowering is to remove.
#[op(dialect = Builtin, traits(Pure), verify, format(($inputs^ ":" type($inputs))? "to" type($outputs) attr-dict))]
pub struct UnrealizedConversionCast {
    inputs: Vec<Operand>,
    outputs: Vec<OpResult>,
}

impl Verify for UnrealizedConversionCast {
    fn verify(self, ir: &Verifier) -> Result {
        ensure!(!self.outputs(ir).is_empty(), "needs at least 1 result, but has 0");
        Ok(())
    }
}
