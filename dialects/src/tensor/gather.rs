//! Reading and writing at places that another tensor lists.

use regiolect::prelude::*;

use super::{RankedTensor, Tensor, with_shape};
use crate::shaped::*;

type Coordinates = Ranked<TensorOf<SignlessIntegerOrIndex>>;

/// The elements or slices of `source` at the coordinates that the last dimension of `indices` holds.
#[op(dialect = Tensor, traits(Pure), verify, format(
    $source "[" $indices "]" "gather_dims" "(" $gather_dims ")" ("unique" $unique^)? attr-dict
    ":" functional-type(operands, results)
))]
pub struct Gather {
    source: Operand<RankedTensor>,
    indices: Operand<Coordinates>,
    /// The dimensions that the coordinates are for. The others are taken whole.
    gather_dims: Attr<[i64]>,
    /// Promises that no coordinates occur twice.
    unique: Flag,
    #[field(hint = "gather")]
    result: OpResult<RankedTensor>,
}

impl Verify for Gather {
    fn verify(self, ir: &Verifier) -> Result {
        check_pieces(ir, "result", self.result(ir), self.source(ir), self.indices(ir), self.gather_dims(ir))
    }
}

/// A copy of `dest` with the elements or slices of `source` at the coordinates that the last dimension of `indices`
/// holds.
#[op(dialect = Tensor, traits(Pure), verify, format(
    $source "into" $dest "[" $indices "]" "scatter_dims" "(" $scatter_dims ")" ("unique" $unique^)? attr-dict
    ":" functional-type(operands, results)
))]
pub struct Scatter {
    source: Operand<RankedTensor>,
    dest: Operand<RankedTensor>,
    indices: Operand<Coordinates>,
    /// The dimensions that the coordinates are for. The others are written whole.
    scatter_dims: Attr<[i64]>,
    /// Promises that no coordinates occur twice. It is required.
    unique: Flag,
    #[field(hint = "scatter")]
    result: OpResult<RankedTensor>,
}

impl Verify for Scatter {
    fn verify(self, ir: &Verifier) -> Result {
        ensure!(self.unique(ir), "needs `unique`, the promise that no place is written twice");
        check_pieces(ir, "source", self.source(ir), self.dest(ir), self.indices(ir), self.scatter_dims(ir))
    }
}

/// Checks that `pieces` holds one slice of `whole` for each list of coordinates, with or without the `dims` of size 1.
fn check_pieces(ir: &Ir, what: &str, pieces: Value, whole: Value, indices: Value, dims: &[i64]) -> Result {
    let (shape, count) = (shape_of(ir, whole), dims.len());
    let (Some(&first), Some(&last)) = (dims.first(), dims.last()) else {
        bail!("needs at least one dimension to index")
    };
    ensure!(
        dims.is_sorted_by(|a, b| a < b) && first >= 0 && last < shape.len() as i64,
        "must list dimensions of '{}' in increasing order, but has {dims:?}",
        whole.ty(ir).display(ir)
    );
    let Some((_, batch)) = shape_of(ir, indices).split_last().filter(|&(&length, _)| length == count as i64) else {
        bail!("the last size of `indices` must be {count}, but its type is '{}'", indices.ty(ir).display(ir));
    };
    let [full, reduced] = [Some(1), None].map(|indexed| {
        let piece =
            shape.iter().zip(0..).filter_map(|(&size, at)| dims.binary_search(&at).map_or(Some(size), |_| indexed));
        with_shape(ir, whole, batch.iter().copied().chain(piece).collect())
    });
    let found = pieces.ty(ir);
    ensure!(
        found == full || found == reduced,
        "{what} must be '{}' or '{}', but is '{}'",
        full.display(ir),
        reduced.display(ir),
        found.display(ir)
    );
    Ok(())
}
