//! The ops in the body of an `apply`.

use regiolect::counted;
use regiolect::prelude::*;

use super::syntax::MappedOffset;
use super::{Apply, CellResult, Grid, GridOf, Offset, Stencil, are_like_cells};

/// The rank of the `apply` around `op`.
pub(super) fn rank_around(ir: &Ir, op: Op) -> usize {
    op.parent_of_type::<Apply>(ir).map_or(0, |apply| apply.rank(ir))
}

/// Reads the cell at an offset from the current one. A `_` marks a dimension that the grid lacks: `%row[_, -1]`.
#[op(dialect = Stencil, traits(Pure, HasAncestor<Apply>), verify, format(
    $temp "" custom<MappedOffset>($offset, $offset_mapping) attr-dict-with-keyword ":" type($temp)
))]
pub struct Access<E> {
    temp: Operand<GridOf<E>>,
    #[field(in_dictionary)]
    offset: Attr<Offset>,
    /// For each dimension of the grid, the dimension of the `apply` that runs along it.
    #[field(in_dictionary)]
    offset_mapping: Option<Attr<Offset>>,
    result: OpResult<E>,
}

impl Access {
    /// Reads a grid that has all the dimensions of the `apply`.
    #[track_caller]
    pub fn at(builder: &mut Builder, temp: Value, offset: &[i64]) -> Value {
        let mapping = Offset { values: (0..offset.len() as i64).collect() };
        Self::builder(builder, temp, &Offset { values: offset.into() }).offset_mapping(&mapping).build().result(builder)
    }

    /// For each dimension of the grid, the dimension of the `apply` that runs along it.
    pub fn dims(self, ir: &Ir) -> Vec<usize> {
        match self.offset_mapping(ir) {
            Some(mapping) => mapping.values.iter().map(|&dim| dim as usize).collect(),
            None => (0..self.offset(ir).values.len()).collect(),
        }
    }
}

impl Verify for Access {
    fn verify(self, ir: &Verifier) -> Result {
        let (rank, outer) = (Grid::of(ir, self.temp(ir)).rank, rank_around(ir, self.op()));
        ensure!(self.offset(ir).values.len() == rank, "needs {} like the grid", counted(rank, "offset"));
        let Some(Offset { values: dims }) = self.offset_mapping(ir) else {
            ensure!(
                rank == outer,
                "needs an offset_mapping to read a grid of rank {rank} in a stencil of rank {outer}"
            );
            return Ok(());
        };
        let is_in_range = dims.iter().all(|dim| (0..outer as i64).contains(dim));
        let is_right = dims.len() == rank && dims.is_sorted_by(|a, b| a < b) && is_in_range;
        ensure!(is_right, "offset_mapping must list {} below {outer} in rising order", counted(rank, "dimension"));
        Ok(())
    }
}

/// Reads the cell at computed coordinates, whose offset from the current cell is at least `lb` and at most `ub`.
#[op(dialect = Stencil, traits(NoMemoryEffect, HasAncestor<Apply>), verify, format(
    $temp "[" $coordinates "]" "in" $lb ":" $ub attr-dict-with-keyword ":" type($temp)
))]
pub struct DynAccess<E> {
    temp: Operand<GridOf<E>>,
    coordinates: Vec<Operand<Index>>,
    lb: Attr<Offset>,
    ub: Attr<Offset>,
    result: OpResult<E>,
}

impl Verify for DynAccess {
    fn verify(self, ir: &Verifier) -> Result {
        let rank = rank_around(ir, self.op());
        let counts = [self.coordinates(ir).len(), self.lb(ir).values.len(), self.ub(ir).values.len()];
        let is_right = counts == [rank; 3] && Grid::of(ir, self.temp(ir)).rank == rank;
        ensure!(is_right, "the grid, the coordinates, lb and ub must have rank {rank} like the stencil");
        Ok(())
    }
}

/// Gives the coordinate `dim` of the cell at an offset from the current one.
#[op(dialect = Stencil, name = "index", traits(Pure, HasAncestor<Apply>), verify, format(
    $dim $offset attr-dict-with-keyword
))]
pub struct Position {
    dim: Attr<Bounded<IndexAttr, 0>>,
    offset: Attr<Offset>,
    result: OpResult<Index>,
}

impl Verify for Position {
    fn verify(self, ir: &Verifier) -> Result {
        let rank = rank_around(ir, self.op()).min(self.offset(ir).values.len());
        ensure!(self.dim(ir) < rank as i64, "dim must be below the rank, {rank}");
        Ok(())
    }
}

/// Wraps the value for a cell. Without an operand, the cell gets no value.
#[op(dialect = Stencil, traits(Pure, HasAncestor<Apply>), format(
    ($value^)? attr-dict-with-keyword ":" qualified(type($result))
))]
pub struct StoreResult<E> {
    value: Option<Operand<E>>,
    result: OpResult<Of<CellResult, (E,)>>,
}

pub(super) fn cell_type(context: &Context, ty: Type) -> Type {
    ty.get::<CellResult>(context).map_or(ty, |result| result.element)
}

/// Ends the body of an `apply` with the cell's value for each output. With `unroll`, each output gets a box of cells
/// of that size, in row-major order.
#[op(dialect = Stencil, traits(Pure, Terminator, HasParent<Apply>), verify, format(
    $values ("unroll" $unroll^)? attr-dict-with-keyword ":" type($values)
))]
pub struct Return {
    values: Vec<Operand>,
    unroll: Option<Attr<Offset>>,
}

impl Verify for Return {
    fn verify(self, ir: &Verifier) -> Result {
        let Some(apply) = self.parent_of_type::<Apply>(ir) else { return Ok(()) };
        let (values, unroll) = (self.values(ir), self.unroll(ir).map_or(&[][..], |it| &it.values));
        ensure!(unroll.iter().all(|&size| size > 0), "unroll must be positive, but is {unroll:?}");
        let cells = unroll.iter().fold(1, |cells: usize, &size| cells.saturating_mul(size as usize));
        let expected = cells.saturating_mul(apply.outputs(ir).count());
        ensure!(values.len() == expected, "needs {}, but has {}", counted(expected, "operand"), values.len());
        for (values, output) in values.chunks(cells).zip(apply.outputs(ir)) {
            let must = Grid::of(ir, output).element;
            if let Some(is) = values.iter().map(|it| cell_type(ir, it.ty(ir))).find(|&is| !are_like_cells(ir, is, must))
            {
                bail!("must give '{}' like the cells of its output, not '{}'", must.display(ir), is.display(ir));
            }
        }
        Ok(())
    }
}

/// Combines `value` over all cells, starting from `init`. Its body makes one value of two.
#[op(dialect = Stencil, verify, format($value "init" $init $body attr-dict ":" type($value)))]
pub struct Reduce<T> {
    value: Operand<T>,
    init: Operand<T>,
    #[field(blocks = 1, arguments(T, T), terminator = Yield)]
    body: Region,
}

impl Verify for Reduce {
    fn verify(self, ir: &Verifier) -> Result {
        let (ty, end) = (self.value(ir).ty(ir), self.body(ir).last_op(ir).and_then(|op| op.cast::<Yield>(ir)));
        ensure!(end.is_some_and(|end| end.value(ir).ty(ir) == ty), "body must yield '{}'", ty.display(ir));
        Ok(())
    }
}

/// Ends the body of a `reduce`.
#[op(dialect = Stencil, traits(Pure, Terminator), format($value attr-dict ":" type($value)))]
pub struct Yield {
    value: Operand,
}
