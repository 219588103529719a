//! The built-in traits of ops.

mod nesting;
mod symbols;
mod types;

pub use nesting::{HasAncestor, HasParent, OpSet};
pub(crate) use nesting::{check_ancestor, check_parent};

use crate::define::{OpTrait, TraitDef};
use crate::{Op, Result, Verifier};

macro_rules! traits {
    ($(
        $(#[$docs:meta])* $name:ident $(: $implied:ident $(+ $also:ident)?)? $(, types $check:ident)? $(=> $verify:ident)?;
    )*) => {
        enum Bit { $($name),* }

        /// The built-in traits that take no arguments.
        pub const BUILT_IN_TRAITS: &[TraitDef] = &[$(TraitDef::of::<$name>(stringify!($name))),*];

        $(
            $(#[$docs])*
            pub struct $name;

            impl OpTrait for $name {
                const BIT: u64 = 1 << Bit::$name as u32;
                const IMPLIES: &'static [TraitDef] = &[$(TraitDef::of::<$implied>(stringify!($implied)) $(, TraitDef::of::<$also>(stringify!($also)))?)?];
                const CHECKS_ONLY_TYPES: bool = !stringify!($($check)?).is_empty();
                const VERIFIES: bool = !stringify!($($check)? $($verify)?).is_empty();

                $(fn verify(op: Op, ir: &Verifier) -> Result { types::$check(op, ir) })?
                $(fn verify(op: Op, ir: &Verifier) -> Result { symbols::$verify(op, ir) })?
            }
        )*
    };
}

traits! {
    /// The op neither reads nor changes memory.
    NoMemoryEffect;
    /// The op can read any memory.
    ReadsMemory;
    /// The op can write any memory.
    WritesMemory;
    /// The op has the effects of the ops in its regions, and no others unless it declares them.
    RecursiveMemoryEffects;
    /// The op has no undefined behaviour, whatever its operands, and always ends.
    AlwaysSpeculatable;
    /// The op is speculatable if all ops in its regions are.
    RecursivelySpeculatable;
    /// Exactly [`NoMemoryEffect`] and [`AlwaysSpeculatable`].
    Pure: NoMemoryEffect + AlwaysSpeculatable;

    /// The order of the op's operands does not matter.
    Commutative;
    /// Applying the op to its own result changes nothing.
    Idempotent;
    /// Applying the op twice gives its operand back.
    Involution;
    /// The op's result is a constant that an attribute holds.
    ConstantLike;

    /// The op ends its block.
    Terminator;
    /// The op ends its block by handing its operands to the op around it.
    ReturnLike: Terminator;
    /// The op's regions have one block each, which need not end in a terminator.
    NoTerminator: SingleBlock;
    /// Each of the op's regions has at most one block.
    SingleBlock;
    /// The op's regions have no entry arguments.
    NoRegionArguments;
    /// Ops in the op's regions can use values that are defined after them.
    GraphRegions: SingleBlock;
    /// Ops in the op's regions use no value from outside it.
    IsolatedFromAbove;
    /// Values defined directly in the op's regions are valid symbols of affine maps.
    AffineScope;
    /// The op is valid only if some of its operands are dimensions or symbols of the closest [`AffineScope`].
    UsesAffineScope;
    /// The op allocates memory that lasts until control leaves the closest [`AutomaticAllocationScope`].
    AllocatesOnStack;
    /// Stack memory that is allocated in the op's regions is freed when control leaves them.
    AutomaticAllocationScope;

    /// The op can be referred to by its `sym_name`.
    Symbol => check_symbol;
    /// The symbols directly in the op's region have different names, and references inside it look for them there.
    SymbolTable => check_symbol_table;

    /// The op's variadic operand fields all have the same length, so it needs no segment sizes.
    SameVariadicOperandSize;
    /// The op's variadic result fields all have the same length, so it needs no segment sizes.
    SameVariadicResultSize;
    /// The op has segment sizes for its operands even if it could do without.
    AttrSizedOperandSegments;
    /// The op has segment sizes for its results even if it could do without.
    AttrSizedResultSegments;
    /// The op's segment sizes print among its attributes rather than its properties.
    SegmentSizesInDictionary;
    /// The op works on each element of its vectors or tensors alone; scalar operands stand for every element.
    Elementwise, types check_elementwise;
    /// The op's operands all have one type.
    SameTypeOperands, types check_same_type_operands;
    /// The op's operands could all have the same shape at run time.
    SameOperandsShape, types check_same_operand_shape;
    /// The op's operands all have one element type.
    SameOperandsElementType, types check_same_operand_element_type;
    /// Those of the op's operands and results that have a known rank have the same.
    SameOperandsAndResultRank, types check_same_rank;
    /// The op's operands broadcast to one shape, as NumPy's arrays do, and its results could have that shape.
    ResultsBroadcastableShape, types check_broadcast;
    /// The op's operands and results could all have the same shape at run time.
    SameOperandsAndResultShape, types check_same_shape;
    /// The op's operands and results all have one element type.
    SameOperandsAndResultElementType, types check_same_element_type;
    /// The op's operands and results have one element type and encoding, and could have the same shape at run time.
    SameOperandsAndResultType: SameOperandsAndResultElementType + SameOperandsAndResultShape, types check_same_encoding;
}
