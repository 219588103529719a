//! Ops that stand for several loop nests: softmax, and the steps of Winograd's convolution.

use regiolect::interfaces::{DestinationStyle, ValidDestinations};
use regiolect::prelude::*;

use super::structured::shape_of;
use super::{Linalg, WinogradTile};

#[op_shape(dialect = Linalg, traits(ValidDestinations), implements(DestinationStyle), verify)]
struct Composite<E>;

super::writes_second_field!(Softmax, WinogradFilterTransform, WinogradInputTransform, WinogradOutputTransform);

/// Raises `e` to each element, and scales the powers so that they sum to one along a dimension.
#[op(like = Composite, effects, format(
    attr-dict "dimension" "(" $dimension ")" "ins" "(" $input ":" type($input) ")"
    "outs" "(" $output ":" type($output) ")" ("->" type($result)^)?
))]
pub struct Softmax {
    input: Operand<Ranked<ShapedOf<E>>>,
    output: Operand<Ranked<ShapedOf<E>>>,
    dimension: Attr<i64>,
    result: Vec<OpResult<Ranked<AnyTensor>>>,
}

impl Verify for Softmax {
    fn verify(self, ir: &Verifier) -> Result {
        let (shape, dimension) = (self.input(ir).ty(ir).shape(ir).unwrap_or_default(), self.dimension(ir));
        let rank = shape.len() as i64;
        ensure!((0..rank).contains(&dimension), "`dimension` must be below the rank {rank}, but is {dimension}");
        check_output(ir, self.output(ir), shape)
    }
}

impl Effects for Softmax {
    fn own_effects(self, ir: &Ir) -> Vec<Effect> {
        let (input, output) = (self.input(ir), self.output(ir));
        let uses = [(EffectKind::Read, input), (EffectKind::Read, output), (EffectKind::Write, output)];
        let of_memory = uses.into_iter().filter(|(_, value)| value.ty(ir).is::<MemRefType>(ir));
        of_memory.map(|(kind, value)| Effect { kind, value: Some(value) }).collect()
    }
}

fn check_output(ir: &Ir, output: Value, expected: &[i64]) -> Result {
    let (found, expected) = (output.ty(ir), ir.try_ty(TensorType::new(expected, output.ty(ir).element(ir)))?);
    let (must, is) = (expected.display(ir), found.display(ir));
    ensure!(found.has_compatible_shape(ir, expected), "`output` must have the shape of '{must}', but is '{is}'");
    Ok(())
}

impl WinogradTile {
    /// The sides of a tile of outputs, of the filter, and of a tile of inputs.
    fn sides(self) -> (i64, i64, i64) {
        let (outputs, filter) = [(2, 3), (4, 3), (2, 5)][self as usize];
        (outputs, filter, outputs + filter - 1)
    }
}

#[op_shape(like = Composite, format(
    attr-dict "fmr" "(" $fmr ")" "ins" "(" $input ":" type($input) ")"
    "outs" "(" $output ":" type($output) ")" "->" type($result)
))]
struct Winograd {
    input: Operand<OfRank<4, TensorOf<E>>>,
    output: Operand<OfRank<4, TensorOf<E>>>,
    fmr: Attr<WinogradTile>,
    result: OpResult<OfRank<4, AnyTensor>>,
}

/// Takes a filter of the layout FHWC into Winograd's domain, as HWCF.
#[op(like = Winograd)]
pub struct WinogradFilterTransform {
    #[field(name = "filter")]
    input: Operand<OfRank<4, TensorOf<E>>>,
}

impl Verify for WinogradFilterTransform {
    fn verify(self, ir: &Verifier) -> Result {
        let (shape, (_, filter, tile)) = (shape_of(ir, self.input(ir)), self.fmr(ir).sides());
        let window = &shape[1..3];
        let fits = window.contains(&filter) && window.iter().all(|side| [1, filter].contains(side));
        ensure!(fits, "the filter must be {filter} by {filter}, {filter} by 1, or 1 by {filter}");
        let side = |side| if side == 1 { 1 } else { tile };
        check_output(ir, self.output(ir), &[side(window[0]), side(window[1]), shape[3], shape[0]])
    }
}

/// Takes tiles of an image of the layout NHWC into Winograd's domain: the place in a tile, the tile, and then NC.
#[op(like = Winograd)]
pub struct WinogradInputTransform {
    output: Operand<OfRank<6, TensorOf<E>>>,
    result: OpResult<OfRank<6, AnyTensor>>,
}

impl Verify for WinogradInputTransform {
    fn verify(self, ir: &Verifier) -> Result {
        let (shape, (outputs, filter, tile)) = (shape_of(ir, self.input(ir)), self.fmr(ir).sides());
        let [(height, rows), (width, columns)] = [0, 1].map(|axis| match shape[axis + 1] {
            DYNAMIC => (tile, DYNAMIC),
            size if shape_of(ir, self.output(ir))[axis] == 1 => (1, size),
            size => (tile, (size - (filter - 1)) / outputs),
        });
        check_output(ir, self.output(ir), &[height, width, rows, columns, shape[0], shape[3]])
    }
}

/// Takes tiles out of Winograd's domain, and joins them into an image of the layout NHWF.
#[op(like = Winograd)]
pub struct WinogradOutputTransform {
    #[field(name = "value")]
    input: Operand<OfRank<6, TensorOf<E>>>,
}

impl Verify for WinogradOutputTransform {
    fn verify(self, ir: &Verifier) -> Result {
        let (shape, (outputs, _, tile)) = (shape_of(ir, self.input(ir)), self.fmr(ir).sides());
        let size = |axis: usize| match (shape[axis], shape[axis + 2]) {
            (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
            (1, count) => Ok(count),
            (side, count) if side == tile => Ok(count.saturating_mul(outputs)),
            (side, _) => bail!("dimension {axis} of `value` must have size {tile} or 1, but has {side}"),
        };
        check_output(ir, self.output(ir), &[shape[4], size(0)?, size(1)?, shape[5]])
    }
}
