//! The ops that state a constraint. A type counts as the attribute that holds it.

use regiolect::SymbolRef;
use regiolect::prelude::*;

use super::{AttributeDefinition, Constraint, Irdl, OpDefinition, RegionConstraint, TypeDefinition};

#[op_shape(dialect = Irdl, traits(HasParent<(TypeDefinition, AttributeDefinition, OpDefinition)>))]
struct Test {
    output: OpResult<Constraint>,
}

/// Accepts everything.
#[op(like = Test, format(attr-dict))]
pub struct Any;

/// Accepts one attribute or type.
#[op(like = Test, traits(Pure), format($expected " " attr-dict))]
pub struct Is {
    expected: Attr,
}

/// Accepts the types or attributes of one definition, whatever their parameters.
#[op(like = Test, verify, format(($base_ref^)? ($base_name^)? " " attr-dict))]
pub struct Base {
    /// A definition in IRDL.
    base_ref: Option<Attr<SymbolRef>>,
    /// Any other, such as `!builtin.integer`.
    base_name: Option<Attr<str>>,
}

impl Verify for Base {
    fn verify(self, ir: &Verifier) -> Result {
        match (self.base_ref(ir), self.base_name(ir)) {
            (Some(reference), None) => check_base(*self, ir, reference),
            (None, Some(name)) if name.starts_with(['!', '#']) => Ok(()),
            (None, Some(name)) => bail!("needs a name that starts with `!` or `#`, but has {name:?}"),
            _ => bail!("needs either a reference or a name"),
        }
    }
}

/// Accepts the types or attributes of one definition whose parameters satisfy the constraints.
#[op(like = Test, traits(Pure), verify, format($base_type "<" $args ">" " " attr-dict))]
pub struct Parametric {
    base_type: Attr<SymbolRef>,
    args: Vec<Operand<Constraint>>,
}

impl Verify for Parametric {
    fn verify(self, ir: &Verifier) -> Result {
        check_base(*self, ir, self.base_type(ir))
    }
}

/// A reference starts at the dialects, not at the definitions inside one.
fn check_base(op: Op, ir: &Verifier, reference: &SymbolRef) -> Result {
    let dialect = op.parent(ir).and_then(|definition| definition.parent(ir));
    let shown = ir.attr(reference.clone());
    match dialect.and_then(|dialect| ir.symbols().resolve(ir, dialect, reference)) {
        Some(base) if base.is::<TypeDefinition>(ir) || base.is::<AttributeDefinition>(ir) => Ok(()),
        Some(other) => bail!("needs a type or attribute, but {} is an '{}'", shown.brief(ir), other.name(ir)),
        None => bail!("refers to {}, which is not defined; write `@dialect::@name`", shown.brief(ir)),
    }
}

#[op_shape(like = Test, verify = check_not_empty, format("(" $args ")" " " attr-dict))]
struct Combination {
    args: Vec<Operand<Constraint>>,
}

fn check_not_empty(op: Op, ir: &Verifier) -> Result {
    ensure!(!op.operands(ir).is_empty(), "needs at least 1 operand, but has 0");
    Ok(())
}

/// Accepts what the first fitting one of the constraints accepts.
#[op(like = Combination, name = "any_of")]
pub struct Either;

/// Accepts what all of the constraints accept.
#[op(like = Combination, name = "all_of")]
pub struct Every;

/// Accepts what a C++ expression is true of.
#[op(dialect = Irdl, format($pred " " attr-dict))]
pub struct CPred {
    pred: Attr<str>,
    output: OpResult<Constraint>,
}

/// Gives an op a region.
#[op(dialect = Irdl, name = "region", traits(HasParent<OpDefinition>), format(
    "" ("(" $arguments $constrains_arguments^ ")")? "" (" " "with" "size" $blocks^)? attr-dict
))]
pub struct RegionDefinition {
    #[field(name = "entryBlockArgs")]
    arguments: Vec<Operand<Constraint>>,
    /// How many blocks it has.
    #[field(name = "numberOfBlocks")]
    blocks: Option<Attr<Bounded<i32, 1>>>,
    /// Without this, it can have any entry arguments.
    #[field(name = "constrainedArguments")]
    constrains_arguments: Flag,
    output: OpResult<RegionConstraint>,
}
