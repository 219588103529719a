//! Allocating and freeing memory.

use regiolect::interfaces::{KnownSizes, SizeSource};
use regiolect::prelude::*;
use regiolect::{AttrData, counted};

use super::{Alignment, IdentityLayout, MemRef, RankedMemRef, SameSpace};
use crate::shaped::*;

#[op_shape(dialect = MemRef, verify, format(
    "(" $dynamic_sizes ")" ("" "[" $symbol_operands^ "]")? attr-dict ":" type($memref)
))]
struct Allocation {
    #[field(name = "dynamicSizes")]
    dynamic_sizes: Vec<Operand<Index>>,
    /// A value for each symbol of the layout.
    #[field(name = "symbolOperands", by_name)]
    symbol_operands: Vec<Operand<Index>>,
    /// A number of bytes that the address is a multiple of.
    alignment: Option<Attr<Alignment>>,
    memref: OpResult<RankedMemRef>,
}

/// Allocates memory on the heap, which stays until it is freed.
#[op(like = Allocation, implements(KnownSizes))]
pub struct Alloc {
    #[field(hint = "alloc", effects(Allocate))]
    memref: OpResult<RankedMemRef>,
}

impl Alloc {
    /// Allocates a memref of these sizes, such as `&mixed![rows, 4]`.
    #[track_caller]
    pub fn of(builder: &mut Builder, sizes: &[Mixed], element: Type) -> Self {
        let (values, shape) = Mixed::split(sizes);
        Self::build(builder, &values, builder.ty(MemRefType::new(shape, element)))
    }
}

impl KnownSizes for Alloc {
    fn size_source(self, ir: &Ir, dimension: usize) -> Option<SizeSource> {
        SizeSource::in_shape(shape_of(ir, self.memref(ir)), self.dynamic_sizes(ir), dimension)
    }
}

impl Verify for Alloc {
    fn verify(self, ir: &Verifier) -> Result {
        check_allocation(ir, self.memref(ir), self.dynamic_sizes(ir), self.symbol_operands(ir))
    }
}

/// Allocates memory on the stack, which is freed when control leaves the nearest allocation scope.
#[op(like = Allocation, traits(AllocatesOnStack))]
pub struct Alloca {
    #[field(hint = "alloca", effects(Allocate))]
    memref: OpResult<RankedMemRef>,
}

impl Alloca {
    /// Allocates a memref of these sizes, such as `&mixed![rows, 4]`.
    #[track_caller]
    pub fn of(builder: &mut Builder, sizes: &[Mixed], element: Type) -> Self {
        let (values, shape) = Mixed::split(sizes);
        Self::build(builder, &values, builder.ty(MemRefType::new(shape, element)))
    }
}

impl Verify for Alloca {
    fn verify(self, ir: &Verifier) -> Result {
        let mut around = std::iter::successors(self.parent(ir), |op| op.parent(ir));
        let has_scope = around.any(|op| op.might_have_trait::<AutomaticAllocationScope>(ir));
        ensure!(has_scope, "must be inside an allocation scope, such as a function");
        check_allocation(ir, self.memref(ir), self.dynamic_sizes(ir), self.symbol_operands(ir))
    }
}

fn check_allocation(ir: &Ir, memref: Value, sizes: &[Value], symbols: &[Value]) -> Result {
    check_dynamic_sizes(ir, memref, sizes)?;
    let expected = match super::layout(ir, memref.ty(ir)).map(|layout| layout.data(ir)) {
        None => 0,
        Some(AttrData::AffineMap(map)) => map.symbols as usize,
        Some(AttrData::Strided(it)) => it.strides.iter().chain([&it.offset]).filter(|&&it| it == DYNAMIC).count(),
        Some(_) => return Ok(()),
    };
    ensure!(
        expected == symbols.len(),
        "needs {} for its layout, but has {}",
        counted(expected, "symbol"),
        symbols.len()
    );
    Ok(())
}

type Buffer = AllOf<(OfRank<1, AnyMemRef>, IdentityLayout)>;

/// Changes the size of an allocation and keeps the elements that fit. The source cannot be used afterwards.
#[op(dialect = MemRef, verify, format(
    $source ("(" $dynamic_result_size^ ")")? attr-dict ":" type($source) "to" type($result)
))]
pub struct Realloc<M: Buffer> {
    #[field(effects(Free))]
    source: Operand<M>,
    #[field(name = "dynamicResultSize")]
    dynamic_result_size: Option<Operand<Index>>,
    /// A number of bytes that the address is a multiple of.
    alignment: Option<Attr<Alignment>>,
    #[field(effects(Allocate))]
    result: OpResult<AllOf<(Buffer, SameElement<M>, SameSpace<M>)>>,
}

impl Verify for Realloc {
    fn verify(self, ir: &Verifier) -> Result {
        check_dynamic_sizes(ir, self.result(ir), self.dynamic_result_size(ir).as_slice())
    }
}

/// Frees memory that was allocated on the heap.
#[op(dialect = MemRef, format($memref attr-dict ":" type($memref)))]
pub struct Dealloc {
    #[field(effects(Free))]
    memref: Operand<AnyMemRef>,
}
