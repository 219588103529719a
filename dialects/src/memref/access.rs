//! Reading and writing memory.

use regiolect::directives::{InstrOrData, ReadOrWrite};
use regiolect::prelude::*;

use super::{Alignment, MemRef, RankedMemRef};
use crate::shaped::*;

/// Reads the element at these indices.
#[op(dialect = MemRef, verify, format($memref "[" $indices "]" attr-dict ":" type($memref)))]
pub struct Load<M: RankedMemRef> {
    #[field(effects(Read))]
    memref: Operand<M>,
    indices: Vec<Operand<Index>>,
    /// Says that the element is not worth keeping in a cache.
    #[field(default = false)]
    nontemporal: Option<Attr<bool>>,
    /// A number of bytes that the address is a multiple of.
    alignment: Option<Attr<Alignment>>,
    result: OpResult<ElementOf<M>>,
}

impl Verify for Load {
    fn verify(self, ir: &Verifier) -> Result {
        check_indices(ir, self.memref(ir), self.indices(ir))
    }
}

/// Writes the element at these indices.
#[op(dialect = MemRef, verify, format($value "," $memref "[" $indices "]" attr-dict ":" type($memref)))]
pub struct Store<M: RankedMemRef> {
    value: Operand<ElementOf<M>>,
    #[field(effects(Write))]
    memref: Operand<M>,
    indices: Vec<Operand<Index>>,
    /// Says that the element is not worth keeping in a cache.
    #[field(default = false)]
    nontemporal: Option<Attr<bool>>,
    /// A number of bytes that the address is a multiple of.
    alignment: Option<Attr<Alignment>>,
}

impl Verify for Store {
    fn verify(self, ir: &Verifier) -> Result {
        check_indices(ir, self.memref(ir), self.indices(ir))
    }
}

/// Copies every element of one memref to another of the same shape. The layouts can differ.
#[op(dialect = MemRef, format($source "," $target attr-dict ":" type($source) "to" type($target)))]
pub struct Copy<M: AnyMemRef> {
    #[field(effects(Read))]
    source: Operand<M>,
    #[field(effects(Write))]
    target: Operand<AllOf<(AnyMemRef, SameElement<M>, SameShape<M>)>>,
}

/// Asks for an element to be brought into a cache.
#[op(dialect = MemRef, verify, format(
    $memref "[" $indices "]" "," custom<ReadOrWrite>($is_write) "," "locality" "<" $locality_hint ">"
    "," custom<InstrOrData>($is_data_cache) attr-dict ":" type($memref)
))]
pub struct Prefetch {
    #[field(effects(Write))]
    memref: Operand<RankedMemRef>,
    indices: Vec<Operand<Index>>,
    /// Whether the element is going to be written, not read.
    #[field(name = "isWrite")]
    is_write: Attr<bool>,
    /// How long to keep it: from 0, not at all, to 3, as long as possible.
    #[field(name = "localityHint")]
    locality_hint: Attr<Bounded<i32, 0, 3>>,
    /// Whether it is for the data cache, not the instruction cache.
    #[field(name = "isDataCache")]
    is_data_cache: Attr<bool>,
}

impl Verify for Prefetch {
    fn verify(self, ir: &Verifier) -> Result {
        check_indices(ir, self.memref(ir), self.indices(ir))
    }
}
