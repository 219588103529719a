//! Moving the elements of a tensor into tiles and back.

use regiolect::directives::DynamicIndexList;
use regiolect::interfaces::{DestinationStyle, ValidDestinations};
use regiolect::prelude::*;

use super::Linalg;
use super::structured::shape_of;

#[op_shape(dialect = Linalg, traits(NoMemoryEffect, ValidDestinations), implements(DestinationStyle), verify, speculation)]
struct Relayout<T: Ranked<AnyTensor>> {
    source: Operand<Ranked<AnyTensor>>,
    dest: Operand<T>,
}

/// Cuts some dimensions into tiles. The result has a dimension that counts tiles for each of the source's, and then
/// those of one tile.
#[op(like = Relayout, format(
    $source ("padding_value" "(" $padding_value^ ":" type($padding_value) ")")?
    ("outer_dims_perm" "=" $outer_dims_perm^)? "inner_dims_pos" "=" $inner_dims_pos
    "inner_tiles" "=" custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    "into" $dest attr-dict ":" type($source) "->" type($dest)
))]
pub struct Pack {
    /// What fills the tiles that the source ends inside of.
    padding_value: Option<Operand>,
    /// The order of the dimensions that count tiles.
    #[field(default = &[])]
    outer_dims_perm: Option<Attr<[i64]>>,
    /// The dimensions that are cut.
    inner_dims_pos: Attr<[i64]>,
    inner_tiles: Vec<Operand<Index>>,
    static_inner_tiles: Attr<[i64]>,
    #[field(hint = "pack")]
    result: OpResult<T>,
}

/// Undoes a [`Pack`], and drops its padding.
#[op(like = Relayout, name = "unpack", format(
    $source ("outer_dims_perm" "=" $outer_dims_perm^)? "inner_dims_pos" "=" $inner_dims_pos
    "inner_tiles" "=" custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
    "into" $dest attr-dict ":" type($source) "->" type($dest)
))]
pub struct UnPack {
    /// The order of the dimensions that count tiles.
    #[field(default = &[])]
    outer_dims_perm: Option<Attr<[i64]>>,
    /// The dimensions that were cut.
    inner_dims_pos: Attr<[i64]>,
    inner_tiles: Vec<Operand<Index>>,
    static_inner_tiles: Attr<[i64]>,
    #[field(hint = "unpack")]
    result: OpResult<T>,
}

super::writes_second_field!(Pack, UnPack);

struct Tiling<'a> {
    plain: &'a [i64],
    packed: &'a [i64],
    order: &'a [i64],
    cut: &'a [i64],
    tiles: MixedList<'a>,
}

impl Tiling<'_> {
    /// The size of each tile, with those that constants give.
    fn sizes(&self, ir: &Ir) -> Vec<i64> {
        let size = |tile: Mixed| tile.value().and_then(|it| it.constant_i64(ir)).unwrap_or(tile.constant_or_dynamic());
        self.tiles.iter().map(size).collect()
    }

    fn is_static(&self, ir: &Ir) -> bool {
        !self.sizes(ir).iter().chain(&self.packed[self.plain.len()..]).any(|&size| size == DYNAMIC)
    }

    fn check(&self, ir: &Ir) -> Result {
        let Self { plain, packed, order, cut, .. } = *self;
        let rank = plain.len();
        for (name, dims) in [("inner_dims_pos", cut), ("outer_dims_perm", order)] {
            let different = (0..rank as i64).filter(|dim| dims.contains(dim)).count();
            ensure!(different == dims.len(), "`{name}` must be different numbers below {rank}, but is {dims:?}");
        }
        ensure!(order.is_empty() || order.len() == rank, "`outer_dims_perm` must have all {rank} dimensions or none");
        self.tiles.check("tile size", cut.len())?;
        let (sizes, expected, found) = (self.sizes(ir), rank + cut.len(), packed.len());
        ensure!(sizes.iter().all(|&size| size > 0 || size == DYNAMIC), "tile sizes must be positive");
        ensure!(expected == found, "the packed tensor must have rank {expected}, but has {found}");
        let mut counts = plain.to_vec();
        for ((&dim, tile), (&size, &held)) in cut.iter().zip(self.tiles.iter()).zip(sizes.iter().zip(&packed[rank..])) {
            ensure!(held == DYNAMIC || held == size, "the last sizes of the packed tensor must be those of a tile");
            let (count, tile) = (&mut counts[dim as usize], tile.constant_or_dynamic());
            *count =
                if [*count, tile].contains(&DYNAMIC) { DYNAMIC } else { (*count as u64).div_ceil(tile as u64) as i64 };
        }
        for (position, &found) in packed[..rank].iter().enumerate() {
            let expected = counts[order.get(position).map_or(position, |&dim| dim as usize)];
            let fits = expected == found || [expected, found].contains(&DYNAMIC);
            ensure!(fits, "dimension {position} of the packed tensor must have size {expected}, but has {found}");
        }
        Ok(())
    }
}

macro_rules! tilings {
    ($($op:ident: $plain:ident -> $packed:ident;)*) => {$(
        impl $op {
            fn tiling(self, ir: &Ir) -> Tiling<'_> {
                Tiling {
                    plain: shape_of(ir, self.$plain(ir)),
                    packed: shape_of(ir, self.$packed(ir)),
                    order: self.outer_dims_perm(ir),
                    cut: self.inner_dims_pos(ir),
                    tiles: MixedList::new(self.inner_tiles(ir), self.static_inner_tiles(ir)),
                }
            }
        }
    )*};
}

tilings! { Pack: source -> dest; UnPack: dest -> source; }

fn check_elements(ir: &Ir, source: Value, other: Type, what: &str) -> Result {
    let expected = source.ty(ir).element(ir);
    ensure!(
        expected == other,
        "{what} must be '{}' like the elements of the source, but is '{}'",
        expected.display(ir),
        other.display(ir)
    );
    Ok(())
}

impl Verify for Pack {
    fn verify(self, ir: &Verifier) -> Result {
        let tiling = self.tiling(ir);
        tiling.check(ir)?;
        check_elements(ir, self.source(ir), self.dest(ir).ty(ir).element(ir), "each element of `dest`")?;
        if let Some(padding) = self.padding_value(ir) {
            return check_elements(ir, self.source(ir), padding.ty(ir), "`padding_value`");
        }
        for (&dim, tile) in tiling.cut.iter().zip(tiling.sizes(ir)) {
            let position = tiling.order.iter().position(|&other| other == dim).unwrap_or(dim as usize);
            let (size, divisor) =
                (tiling.plain[dim as usize], if tile == DYNAMIC { tiling.packed[position] } else { tile });
            let is_whole = size == DYNAMIC || divisor <= 0 || size % divisor == 0;
            ensure!(is_whole, "needs a `padding_value`, since dimension {dim} does not divide into whole tiles");
        }
        Ok(())
    }
}

impl Verify for UnPack {
    fn verify(self, ir: &Verifier) -> Result {
        self.tiling(ir).check(ir)?;
        check_elements(ir, self.source(ir), self.dest(ir).ty(ir).element(ir), "each element of `dest`")
    }
}

impl Speculation for Pack {
    fn is_speculatable(self, ir: &Ir) -> bool {
        self.padding_value(ir).is_some() || self.tiling(ir).is_static(ir)
    }
}

impl Speculation for UnPack {
    fn is_speculatable(self, ir: &Ir) -> bool {
        self.tiling(ir).is_static(ir)
    }
}
