//! Views that choose their own offset, sizes and strides.

use std::collections::BTreeMap;

use regiolect::directives::DynamicIndexList;
use regiolect::interfaces::{KnownSizes, SizeSource, SliceLike, ViewLike};
use regiolect::prelude::*;
use regiolect::{StridedLayout, dynamic_product, dynamic_sum};

use super::{
    IdentityLayout, MemRef, RankedMemRef, SameSpace, StridedMemRef, check_stated, known_strides, strides, view_type,
};
use crate::shaped::*;

/// A view of a part of a memref. Its type can leave out dimensions of size 1.
#[op(like = Slicing, dialect = MemRef, implements(KnownSizes, ViewLike), fold)]
pub struct Subview<In: StridedMemRef, Out: StridedMemRef + SameSpace<In>> {
    #[field(hint = "subview")]
    result: OpResult<Out>,
}

impl ViewLike for Subview {}

impl KnownSizes for Subview {
    fn size_source(self, ir: &Ir, dimension: usize) -> Option<SizeSource> {
        SizeSource::in_shape(shape_of(ir, self.result(ir)), self.sizes(ir), dimension)
    }
}

impl Subview {
    /// As [`mixed`](Self::mixed), with an inferred result that keeps every dimension. Fails if there is no such view.
    #[track_caller]
    pub fn of(
        builder: &mut Builder,
        source: Value,
        offsets: &[Mixed],
        sizes: &[Mixed],
        strides: &[Mixed],
    ) -> Result<Self> {
        let [starts, shape, steps] = [offsets, sizes, strides].map(|list| Mixed::split(list).1);
        let layout = sliced_layout(known_strides(builder, source.ty(builder))?, &starts, &steps);
        let ty = view_type(builder, source.ty(builder), &shape, Some(layout))?;
        Ok(Self::mixed(builder, source, offsets, sizes, strides, ty))
    }
}

fn sliced_layout(mut layout: StridedLayout, offsets: &[i64], steps: &[i64]) -> StridedLayout {
    for ((stride, &offset), &step) in layout.strides.iter_mut().zip(offsets).zip(steps) {
        layout.offset = dynamic_sum(layout.offset, dynamic_product(offset, *stride));
        *stride = dynamic_product(*stride, step);
    }
    layout
}

impl Verify for Subview {
    fn verify(self, ir: &Verifier) -> Result {
        let (source, result, slice) = (self.source(ir), self.result(ir), self.slice(ir));
        check_slice(ir, "result", result, source, slice)?;
        let (Some(whole), Some(found)) = (strides(ir, source.ty(ir)), strides(ir, result.ty(ir))) else {
            return Ok(());
        };
        let full = sliced_layout(whole, slice.offsets.constants, slice.strides.constants);
        ensure!(
            full.offset == found.offset && are_kept_strides(slice.sizes.constants, &full.strides, &found.strides)
                || super::is_space_a_layout(ir, source.ty(ir), result.ty(ir)),
            "result must have the layout {}, apart from dimensions that it leaves out, but is '{}'",
            ir.attr(full).display(ir),
            result.ty(ir).display(ir)
        );
        Ok(())
    }
}

/// Whether `kept` is `all` without some strides of dimensions of size 1. Of equal ones, the first are left out.
fn are_kept_strides(sizes: &[i64], all: &[i64], kept: &[i64]) -> bool {
    if all.len() == kept.len() {
        return all == kept;
    }
    let mut surplus = BTreeMap::<i64, isize>::new();
    all.iter().for_each(|&stride| *surplus.entry(stride).or_default() += 1);
    kept.iter().for_each(|&stride| *surplus.entry(stride).or_default() -= 1);
    let is_kept = |&(&size, &stride): &(&i64, &i64)| {
        let surplus = surplus.entry(stride).or_default();
        *surplus -= isize::from(size == 1);
        size != 1 || *surplus < 0
    };
    sizes.iter().zip(all).filter(is_kept).map(|(_, stride)| stride).eq(kept)
}

/// A view of the memory behind a memref with a new offset, sizes and strides, whatever the old ones were.
#[op(like = Slicing, dialect = MemRef, implements(ViewLike), format(
    $source "to" "offset" "" ":" custom<DynamicIndexList>($offsets, $static_offsets)
    "" "," "sizes" "" ":" custom<DynamicIndexList>($sizes, $static_sizes)
    "" "," "strides" "" ":" custom<DynamicIndexList>($strides, $static_strides)
    attr-dict ":" type($source) "to" type($result)
))]
pub struct ReinterpretCast<In: AnyMemRef, Out: StridedMemRef + SameElement<In> + SameSpace<In>> {
    #[field(hint = "reinterpret_cast")]
    result: OpResult<Out>,
}

impl ViewLike for ReinterpretCast {}

impl Verify for ReinterpretCast {
    fn verify(self, ir: &Verifier) -> Result {
        let (result, slice) = (self.result(ir), self.slice(ir));
        slice.check(1, shape_of(ir, result).len())?;
        check_stated("size", shape_of(ir, result), slice.sizes.constants)?;
        let Some(layout) = strides(ir, result.ty(ir)) else { return Ok(()) };
        check_stated("offset", &[layout.offset], slice.offsets.constants)?;
        check_stated("stride", &layout.strides, slice.strides.constants)
    }
}

slice_like!(Subview(source; result), ReinterpretCast(source; result));

/// A view of a buffer of bytes as elements of any type, starting some bytes in.
#[op(dialect = MemRef, traits(Pure), implements(KnownSizes, ViewLike), verify, format(
    $source "[" $byte_shift "]" "" "[" $sizes "]" attr-dict ":" type($source) "to" type($result)
))]
pub struct View<Bytes: OfRank<1, MemRefOf<I8>> + IdentityLayout> {
    source: Operand<Bytes>,
    byte_shift: Operand<Index>,
    sizes: Vec<Operand<Index>>,
    #[field(hint = "view")]
    result: OpResult<AllOf<(RankedMemRef, IdentityLayout, SameSpace<Bytes>)>>,
}

impl ViewLike for View {}

impl KnownSizes for View {
    fn size_source(self, ir: &Ir, dimension: usize) -> Option<SizeSource> {
        SizeSource::in_shape(shape_of(ir, self.result(ir)), self.sizes(ir), dimension)
    }
}

impl Verify for View {
    fn verify(self, ir: &Verifier) -> Result {
        check_dynamic_sizes(ir, self.result(ir), self.sizes(ir))
    }
}

/// A view with the dimensions in another order.
#[op(dialect = MemRef, traits(Pure), verify, format(
    $input custom<BareMap>($permutation) attr-dict ":" type($input) "to" type($result)
))]
pub struct Transpose<In: StridedMemRef> {
    #[field(name = "in")]
    input: Operand<In>,
    permutation: Attr<AffineMap>,
    #[field(hint = "transpose")]
    result: OpResult<AllOf<(StridedMemRef, SameElement<In>, SameSpace<In>)>>,
}

impl Transpose {
    /// Builds a view whose dimension `i` is dimension `order[i]` of `input`, or says why there is none.
    #[track_caller]
    pub fn of(builder: &mut Builder, input: Value, order: &[u32]) -> Result<Self> {
        let (map, source) = (AffineMap::permutation(order), input.ty(builder));
        let (shape, layout) = (permuted(&map, shape_of(builder, input))?, known_strides(builder, source)?);
        let layout = StridedLayout { strides: permuted(&map, &layout.strides)?, ..layout };
        Self::builder(builder, input, &map, view_type(builder, source, &shape, Some(layout))?).try_build()
    }
}

fn permuted(map: &AffineMap, list: &[i64]) -> Result<Vec<i64>> {
    let fits = map.is_permutation() && map.results.len() == list.len();
    ensure!(fits, "needs a permutation of {}, but has {map}", regiolect::counted(list.len(), "dimension"));
    Ok(map.results.iter().filter_map(|dimension| dimension.evaluate(list, &[])).collect())
}

impl Verify for Transpose {
    fn verify(self, ir: &Verifier) -> Result {
        let (input, result, map) = (self.input(ir), self.result(ir).ty(ir), self.permutation(ir));
        let shape = permuted(map, shape_of(ir, input))?;
        let mut layout = strides(ir, input.ty(ir));
        if let Some(layout) = &mut layout {
            layout.strides = permuted(map, &layout.strides)?;
        }
        let has_layout = layout.as_ref().zip(strides(ir, result)).is_none_or(|(must, is)| *must == is);
        if result.shape(ir) == Some(&shape) && has_layout {
            return Ok(());
        }
        check_type(ir, "result", result, view_type(ir, input.ty(ir), &shape, layout)?)
    }
}

/// `(d0, d1) -> (d1, d0)`, without `affine_map<..>` around it.
struct BareMap;

impl Directive<(AttrSlot,)> for BareMap {
    fn parse(parser: &mut Parser, (map,): (AttrSlot,)) -> Result {
        parser.affine_map().and_then(|parsed| parser.set(map, parsed))
    }

    fn print(printer: &mut Printer, (map,): (AttrSlot,)) {
        printer.get::<AffineMap>(map).into_iter().for_each(|map| write!(printer, "{map}"));
    }
}
