//! The built-in traits of ops.

use std::marker::PhantomData;

use crate::define::{DefRef, OpDef, OpTrait, Registered, TraitDef};
use crate::{DYNAMIC, Op, Result, TensorType, Type, TypeData, Verifier, Visibility, bail, ensure};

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

                $(fn verify(op: Op, ir: &Verifier) -> Result { $check(op, ir) })?
                $(fn verify(op: Op, ir: &Verifier) -> Result { $verify(op, ir) })?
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

/// The op stands directly in a `P`, or in one of the ops of the tuple `P`.
pub struct HasParent<P>(PhantomData<P>);

/// The op stands at any depth in a `P`, or in one of the ops of the tuple `P`.
pub struct HasAncestor<P>(PhantomData<P>);

/// An op struct, or a tuple of them.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an op, or a tuple of ops")]
pub trait OpSet: 'static {
    /// Their definitions.
    const DEFS: &'static [DefRef<OpDef>];
}

impl<T: Registered> OpSet for T {
    const DEFS: &'static [DefRef<OpDef>] = &[DefRef::Linked(T::def)];
}

macro_rules! op_tuples {
    ($only:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: Registered, $($rest: Registered),+> OpSet for ($first, $($rest),+) {
            const DEFS: &'static [DefRef<OpDef>] = &[DefRef::Linked($first::def), $(DefRef::Linked($rest::def)),+];
        }
        op_tuples!($($rest)+);
    };
}

op_tuples!(A B C D E F G H);

impl<P: OpSet> OpTrait for HasParent<P> {
    const OPS: &'static [DefRef<OpDef>] = P::DEFS;

    fn verify(op: Op, ir: &Verifier) -> Result {
        check_parent(op, ir, P::DEFS)
    }
}

impl<P: OpSet> OpTrait for HasAncestor<P> {
    const OPS: &'static [DefRef<OpDef>] = P::DEFS;

    fn verify(op: Op, ir: &Verifier) -> Result {
        check_ancestor(op, ir, P::DEFS)
    }
}

pub(crate) fn check_ancestor(op: Op, ir: &Verifier, ancestors: &[DefRef<OpDef>]) -> Result {
    let is_inside = op.ancestors(ir).any(|it| ancestors.iter().any(|def| it.is_defined_by(ir, def.get())));
    ensure!(is_inside, "must be inside {}", alternatives(ancestors));
    Ok(())
}

fn alternatives(ops: &[DefRef<OpDef>]) -> String {
    ops.iter().map(|def| format!("'{}'", def.get().name())).collect::<Vec<_>>().join(" or ")
}

pub(crate) fn check_parent(op: Op, ir: &Verifier, parents: &[DefRef<OpDef>]) -> Result {
    let parent = op.parent(ir);
    if parent.is_some_and(|parent| parents.iter().any(|def| parent.is_defined_by(ir, def.get()))) {
        return Ok(());
    }
    let found = parent.map_or("no op".into(), |parent| format!("'{}'", parent.name(ir)));
    bail!("must be directly in {}, but is in {found}", alternatives(parents))
}

fn check_symbol(op: Op, ir: &Verifier) -> Result {
    if op.symbol_name(ir).is_none() {
        return Ok(());
    }
    if let Some(visibility) = op.attribute(ir, "sym_visibility") {
        let is_known = visibility.get::<str>(ir).and_then(Visibility::from_keyword).is_some();
        ensure!(is_known, "visibility must be \"public\", \"private\" or \"nested\", but is {}", visibility.brief(ir));
    }
    match op.parent(ir).filter(|parent| !parent.might_have_trait::<SymbolTable>(ir)) {
        Some(parent) => bail!("is a symbol, so it must be directly in a symbol table, but is in '{}'", parent.name(ir)),
        None => Ok(()),
    }
}

fn check_symbol_table(op: Op, ir: &Verifier) -> Result {
    ensure!(
        matches!(op.regions(ir), [only] if only.single_block(ir).is_some()),
        "is a symbol table, so it needs one block"
    );
    let Some((second, first)) = ir.symbols().table(ir, op).clash else { return Ok(()) };
    let name = second.symbol_name(ir).map_or("", |name| name.as_str(ir));
    let error = second.error(ir, format!("is a redefinition of symbol named '{name}'"));
    Err(error.note(first.location(ir).place(ir), "the first definition is here"))
}

fn operand_types(op: Op, ir: &Verifier) -> impl Iterator<Item = Type> + Clone {
    op.operands(ir).iter().map(|value| value.ty(ir))
}

fn all_types(op: Op, ir: &Verifier) -> impl Iterator<Item = Type> + Clone {
    op.operands(ir).iter().copied().chain(op.results(ir)).map(|value| value.ty(ir))
}

/// Fails unless each type agrees with the first.
fn check_agree(
    ir: &Verifier,
    mut types: impl Iterator<Item = Type>,
    what: &str,
    agree: impl Fn(Type, Type) -> bool,
) -> Result {
    let Some(first) = types.next() else { return Ok(()) };
    match types.find(|&ty| ty != first && !agree(first, ty)) {
        Some(other) => bail!("requires the same {what}, but has '{}' and '{}'", first.display(ir), other.display(ir)),
        None => Ok(()),
    }
}

/// Each of `types` could have the same shape as all the others, not just as the first.
fn check_shapes(ir: &Verifier, types: impl Iterator<Item = Type> + Clone, what: &str) -> Result {
    let mut distinct: Vec<Type> = Vec::new();
    for ty in types {
        if !distinct.contains(&ty) {
            let pairs = std::iter::once(ty).chain(distinct.iter().copied());
            check_agree(ir, pairs, what, |a, b| a.has_compatible_shape(ir, b))?;
            distinct.push(ty);
        }
    }
    Ok(())
}

fn check_same_type_operands(op: Op, ir: &Verifier) -> Result {
    check_agree(ir, operand_types(op, ir), "type for all operands", |_, _| false)
}

fn check_same_operand_shape(op: Op, ir: &Verifier) -> Result {
    check_shapes(ir, operand_types(op, ir), "shape for all operands")
}

fn check_same_operand_element_type(op: Op, ir: &Verifier) -> Result {
    check_agree(ir, operand_types(op, ir), "element type for all operands", |a, b| a.element(ir) == b.element(ir))
}

fn check_same_rank(op: Op, ir: &Verifier) -> Result {
    let rank = |ty: Type| ty.shape(ir).map(<[i64]>::len);
    let ranked = all_types(op, ir).filter(|&ty| rank(ty).is_some());
    check_agree(ir, ranked, "rank for all operands and results", |a, b| rank(a) == rank(b))
}

fn check_broadcast(op: Op, ir: &Verifier) -> Result {
    let shapes = operand_types(op, ir).filter_map(|ty| ty.shape(ir));
    let Some(rank) = shapes.clone().map(<[i64]>::len).max() else { return Ok(()) };
    let results = op.results(ir).filter_map(|result| result.ty(ir).shape(ir));
    for shape in results.clone() {
        ensure!(
            shape.len() == rank,
            "has operands that broadcast to rank {rank}, but a result of rank {}",
            shape.len()
        );
    }
    for dimension in 0..rank {
        let sizes = shapes.clone().filter_map(|shape| shape.get((dimension + shape.len()).checked_sub(rank)?).copied());
        let mut fixed = sizes.clone().filter(|&size| size != 1 && size != DYNAMIC);
        let Some(size) = fixed.next().or(sizes.clone().all(|size| size == 1).then_some(1)) else { continue };
        if let Some(other) = fixed.find(|&other| other != size) {
            bail!("cannot broadcast the sizes {size} and {other} of its operands in dimension {dimension}");
        }
        if let Some(other) = results.clone().map(|shape| shape[dimension]).find(|&it| it != size && it != DYNAMIC) {
            bail!("has operands that broadcast to size {size} in dimension {dimension}, but a result of size {other}");
        }
    }
    Ok(())
}

fn check_same_shape(op: Op, ir: &Verifier) -> Result {
    check_shapes(ir, all_types(op, ir), "shape for all operands and results")
}

fn check_same_element_type(op: Op, ir: &Verifier) -> Result {
    check_agree(ir, all_types(op, ir), "element type for all operands and results", |a, b| {
        a.element(ir) == b.element(ir)
    })
}

fn check_same_encoding(op: Op, ir: &Verifier) -> Result {
    let ranked = |ty: Type| ty.get::<TensorType>(ir).filter(|tensor| tensor.shape.is_some());
    let same = |a, b| ranked(a).map(|tensor| tensor.encoding) == ranked(b).map(|tensor| tensor.encoding);
    check_agree(ir, all_types(op, ir).filter(|&ty| ranked(ty).is_some()), "encoding for all operands and results", same)
}

fn check_elementwise(op: Op, ir: &Verifier) -> Result {
    // Ranked and unranked tensors are different containers.
    let container = |ty: Type| match ty.data(ir) {
        TypeData::Vector(_) => Some(0),
        TypeData::Tensor(tensor) => Some(1 + u8::from(tensor.shape.is_some())),
        _ => None,
    };
    let mapped = all_types(op, ir).filter(|&ty| container(ty).is_some());
    let has_mapped_operand = op.operands(ir).iter().any(|operand| container(operand.ty(ir)).is_some());
    for ty in op.results(ir).map(|result| result.ty(ir)) {
        let shown = ty.display(ir);
        ensure!(
            has_mapped_operand || container(ty).is_none(),
            "has only scalar operands, so it cannot return '{shown}'"
        );
        ensure!(
            !has_mapped_operand || container(ty).is_some(),
            "has a vector or tensor operand, so it cannot return '{shown}'"
        );
    }
    check_agree(ir, mapped.clone(), "kind of container for all operands and results", |a, b| {
        container(a) == container(b)
    })?;
    check_shapes(ir, mapped, "shape for all operands and results")
}
