//! Ops that make fields, and move cells between fields and temps.

use regiolect::prelude::*;

use super::{AnyGrid, Apply, BoundedField, Bounds, Field, Grid, LikeGrid, Stencil, Temp};

/// Makes a field whose cells are not yet set.
#[op(dialect = Stencil, format(attr-dict ":" qualified(type($field))))]
pub struct Alloc {
    #[field(effects(Allocate))]
    field: OpResult<Field>,
}

#[op_shape(dialect = Stencil, format(
    $source attr-dict-with-keyword ":" qualified(type($source)) "->" qualified(type($result))
))]
struct Conversion {
    source: Operand,
    result: OpResult,
}

/// States the bounds of a field.
#[op(like = Conversion, traits(NoMemoryEffect), verify)]
pub struct Cast<E> {
    source: Operand<Of<Field, (E,)>>,
    result: OpResult<Of<Field, (E,)>>,
}

impl Verify for Cast {
    fn verify(self, ir: &Verifier) -> Result {
        let (source, result) = (Grid::of(ir, self.source(ir)), Grid::of(ir, self.result(ir)));
        ensure!(source.rank == result.rank, "cannot change the rank from {} to {}", source.rank, result.rank);
        ensure!(source.bounds.is_none() || source.bounds == result.bounds, "cannot change bounds that are known");
        Ok(())
    }
}

/// Views memory of another kind, such as a memref, as a field.
#[op(like = Conversion)]
pub struct ExternalLoad {
    result: OpResult<AnyOf<(Field, AnyMemRef)>>,
}

/// Writes a field to memory of another kind.
#[op(dialect = Stencil, format(
    $field "to" $target attr-dict-with-keyword ":" qualified(type($field)) "to" type($target)
))]
pub struct ExternalStore {
    field: Operand<Field>,
    target: Operand,
}

/// Gives the cells that a field holds now.
#[op(like = Conversion, verify)]
pub struct Load<F: BoundedField> {
    #[field(effects(Read))]
    source: Operand<F>,
    result: OpResult<AllOf<(Temp, LikeGrid<F>)>>,
}

impl Load {
    /// Loads `field` into a temp whose bounds are left to shape inference.
    #[track_caller]
    pub fn of(builder: &mut Builder, field: Value) -> Value {
        let Grid { rank, element, .. } = Grid::of(builder, field);
        Self::build(builder, field, builder.ty(Temp::unbounded(rank, element))).result(builder)
    }
}

impl Verify for Load {
    fn verify(self, ir: &Verifier) -> Result {
        if let Some((field, temp)) = Grid::of(ir, self.source(ir)).bounds.zip(Grid::of(ir, self.result(ir)).bounds) {
            ensure!(field.contains(temp), "reads {temp}, but the field holds only {field}");
        }
        Ok(())
    }
}

/// Writes the cells of a temp that lie in `bounds` to a field.
#[op(dialect = Stencil, verify, format(
    $temp "to" $field "(" $bounds ")" attr-dict-with-keyword ":" qualified(type($temp)) "to" qualified(type($field))
))]
pub struct Store<T: Temp> {
    temp: Operand<T>,
    #[field(effects(Write))]
    field: Operand<AllOf<(BoundedField, LikeGrid<T>)>>,
    bounds: Attr<Bounds>,
}

impl Verify for Store {
    fn verify(self, ir: &Verifier) -> Result {
        let rank = Grid::of(ir, self.temp(ir)).rank;
        ensure!(self.bounds(ir).rank() == rank, "bounds must have rank {rank} like the temp");
        Ok(())
    }
}

/// Keeps a temp in memory, so that its computation is not merged into its users. The result can be that memory.
#[op(like = Conversion, traits(Pure), verify)]
pub struct Buffer {
    source: Operand<Temp>,
    result: OpResult<AnyGrid>,
}

impl Verify for Buffer {
    fn verify(self, ir: &Verifier) -> Result {
        let (source, result) = (self.source(ir), self.result(ir));
        ensure!(Grid::of(ir, source) == Grid::of(ir, result), "result must have the operand's bounds and type of cell");
        if result.ty(ir).is::<Temp>(ir) {
            let is_computed = source.defining_op(ir).is_some_and(|op| op.is::<Apply>(ir) || op.is::<Combine>(ir));
            ensure!(is_computed, "operand must come from a 'stencil.apply' or a 'stencil.combine'");
            ensure!(source.users(ir).all(|user| user.is::<Self>(ir)), "operand has other users; give them the result");
        }
        Ok(())
    }
}

/// Joins temps at a plane: cells whose coordinate `dim` is below `index` come from `lower`, the rest from `upper`.
///
/// After those results comes one for each of `lowerext` and of `upperext`, which has cells on that side only.
#[op(dialect = Stencil, traits(Pure, SegmentSizesInDictionary), verify, format(
    $dim "at" $index
    "lower" "=" "(" $lower ":" qualified(type($lower)) ")" "upper" "=" "(" $upper ":" qualified(type($upper)) ")"
    ("lowerext" "=" $lowerext^ ":" qualified(type($lowerext)))?
    ("upperext" "=" $upperext^ ":" qualified(type($upperext)))?
    attr-dict-with-keyword ":" qualified(type($results))
))]
pub struct Combine {
    dim: Attr<Bounded<IndexAttr, 0, 2>>,
    index: Attr<IndexAttr>,
    lower: Vec<Operand<Temp>>,
    upper: Vec<Operand<Temp>>,
    lowerext: Vec<Operand<Temp>>,
    upperext: Vec<Operand<Temp>>,
    results: Vec<OpResult<Temp>>,
}

/// One operand of a [`Combine`].
#[derive(Clone, Copy)]
pub struct Part {
    /// The operand.
    pub source: Value,
    /// The result that it is part of.
    pub result: Value,
    /// Whether it gives the cells from the plane on, rather than those before it.
    pub is_upper: bool,
}

impl Combine {
    /// Each operand, with the result that it goes into.
    pub fn parts(self, ir: &Ir) -> Vec<Part> {
        let (both, below) = (self.lower(ir).len(), self.lowerext(ir).len());
        let groups = [
            (self.lower(ir), 0, false),
            (self.upper(ir), 0, true),
            (self.lowerext(ir), both, false),
            (self.upperext(ir), both + below, true),
        ];
        let parts = groups.into_iter().flat_map(|(sources, first, is_upper)| {
            sources.iter().zip(self.results(ir).skip(first)).map(move |(&source, result)| Part {
                source,
                result,
                is_upper,
            })
        });
        parts.collect()
    }

    /// The cells between the plane and the far side of the part's result, if the result has bounds and there are any.
    pub fn cells_of(self, ir: &Ir, part: Part) -> Option<Bounds> {
        let (bounds, dim, index) = (Grid::of(ir, part.result).bounds?, self.dim(ir) as usize, self.index(ir));
        let range = if part.is_upper { index..bounds.upper[dim] } else { bounds.lower[dim]..index };
        (!range.is_empty()).then(|| bounds.with_range(dim, range))
    }
}

impl Verify for Combine {
    fn verify(self, ir: &Verifier) -> Result {
        let (lower, upper, found) = (self.lower(ir).len(), self.upper(ir).len(), self.results(ir).len());
        ensure!(lower == upper, "needs as many lower as upper operands, but has {lower} and {upper}");
        let expected = lower + self.lowerext(ir).len() + self.upperext(ir).len();
        ensure!(found == expected, "needs {}, but has {found}", regiolect::counted(expected, "result"));
        for part in self.parts(ir) {
            let (source, result) = (Grid::of(ir, part.source), Grid::of(ir, part.result));
            let is_like = (source.rank, source.element) == (result.rank, result.element);
            ensure!(is_like, "each operand must have the rank and type of cell of its result");
            ensure!((self.dim(ir) as usize) < result.rank, "dim must be below the rank, {}", result.rank);
        }
        Ok(())
    }
}
