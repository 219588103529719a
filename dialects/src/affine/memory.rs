//! Reading and writing memrefs at affine subscripts.

use regiolect::counted;
use regiolect::directives::{AffineSubscripts, InstrOrData, ReadOrWrite};
use regiolect::prelude::*;

use super::Affine;
use super::validity::{check_count, check_inputs, check_roles, input_count};

type Buffer = Ranked<AnyMemRef>;
type Elements = AllOf<(AnyVector, Not<OfRank<0, AnyVector>>)>;

#[op_shape(dialect = Affine, traits(UsesAffineScope), implements(AffineAccess), verify = check_access)]
struct Accessing<M: Buffer>;

#[op_shape(like = Accessing)]
struct Loading {
    #[field(effects(Read))]
    memref: Operand<M>,
    /// Gives the subscripts.
    map: Attr<AffineMap>,
    /// The dimensions and symbols of the map.
    indices: Vec<Operand<Index>>,
}

#[op_shape(like = Accessing)]
struct Storing {
    value: Operand<ElementOf<M>>,
    #[field(effects(Write))]
    memref: Operand<M>,
    /// Gives the subscripts.
    map: Attr<AffineMap>,
    /// The dimensions and symbols of the map.
    indices: Vec<Operand<Index>>,
}

/// Reads one element.
#[op(like = Loading, format($memref "[" custom<AffineSubscripts>($map, $indices) "]" attr-dict ":" type($memref)))]
pub struct Load {
    result: OpResult<ElementOf<M>>,
}

/// Writes one element.
#[op(like = Storing, format(
    $value "," $memref "[" custom<AffineSubscripts>($map, $indices) "]" attr-dict ":" type($memref)
))]
pub struct Store;

/// Reads a block of elements, which starts at the subscripts and has the shape of the vector.
#[op(like = Loading, format(
    $memref "[" custom<AffineSubscripts>($map, $indices) "]" attr-dict ":" type($memref) "," type($result)
))]
pub struct VectorLoad {
    result: OpResult<AllOf<(Elements, SameElement<M>)>>,
}

/// Writes a vector to the block of elements that starts at the subscripts.
#[op(like = Storing, format(
    $value "," $memref "[" custom<AffineSubscripts>($map, $indices) "]" attr-dict ":" type($memref) "," type($value)
))]
pub struct VectorStore {
    value: Operand<AllOf<(Elements, SameElement<M>)>>,
}

/// An op that loads or stores at affine subscripts.
#[interface]
pub trait AffineAccess {
    /// Where it does so.
    fn access(self, ir: &Ir) -> Access<'_>;
}

/// A place in a memref.
#[derive(Clone, Copy, Debug)]
pub struct Access<'a> {
    /// The memref.
    pub memref: Value,
    /// Gives the subscripts.
    pub map: &'a AffineMap,
    /// The dimensions and symbols of the map.
    pub indices: &'a [Value],
}

macro_rules! accesses {
    ($($op:ty)*) => {$(
        impl AffineAccess for $op {
            fn access(self, ir: &Ir) -> Access<'_> {
                Access { memref: self.memref(ir), map: self.map(ir), indices: self.indices(ir) }
            }
        }
    )*};
}

accesses!(Load Store VectorLoad VectorStore);

fn check_access(op: Op, ir: &Verifier) -> Result {
    let Some(accessor) = op.cast::<AnyAffineAccess>(ir) else { bail!("needs to implement `AffineAccess`") };
    let Access { memref, map, indices } = accessor.access(ir);
    check_rank(ir, memref, map)?;
    check_inputs(op, ir, "map", map, indices)
}

fn check_rank(ir: &Ir, memref: Value, map: &AffineMap) -> Result {
    let (rank, found) = (memref.ty(ir).shape(ir).map_or(0, <[i64]>::len), map.results.len());
    ensure!(found == rank, "needs {} for '{}', but has {found}", counted(rank, "subscript"), memref.ty(ir).display(ir));
    Ok(())
}

/// Hints that an element will be needed soon. The program means the same without it.
#[op(
    dialect = Affine,
    traits(UsesAffineScope),
    verify,
    format(
        $memref "[" custom<AffineSubscripts>($map, $indices) "]" "," custom<ReadOrWrite>($is_write)
        "," "locality" "<" $locality_hint ">" "," custom<InstrOrData>($is_data_cache) attr-dict ":" type($memref)
    )
)]
pub struct Prefetch {
    memref: Operand<Buffer>,
    /// Gives the subscripts.
    map: Attr<AffineMap>,
    /// The dimensions and symbols of the map.
    indices: Vec<Operand<Index>>,
    #[field(name = "isWrite", by_name)]
    is_write: Attr<bool>,
    /// How long to keep the element in the cache, from 0 (not at all) to 3.
    #[field(name = "localityHint", by_name)]
    locality_hint: Attr<Bounded<i32, 0, 3>>,
    /// Whether it is for the data cache, rather than the instruction cache.
    #[field(name = "isDataCache", by_name)]
    is_data_cache: Attr<bool>,
}

impl Verify for Prefetch {
    fn verify(self, ir: &Verifier) -> Result {
        let (map, indices) = (self.map(ir), self.indices(ir));
        check_rank(ir, self.memref(ir), map)?;
        check_count("map", input_count(map), indices)?;
        check_roles(self.op(), ir, "map", indices.len(), indices)
    }
}
