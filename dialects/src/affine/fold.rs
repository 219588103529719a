//! The folds and canonicalization patterns of `affine`.

use regiolect::AffineKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::*;

/// Composing maps can double their size each time.
const DEEPEST_COMPOSITION: u32 = 10;

regiolect::folds! { |op, ir|
    Apply => only_result(ir, op.map(ir), op.operands(ir));
    Min => extremum(ir, op.map(ir), op.operands(ir), i64::min);
    Max => extremum(ir, op.map(ir), op.operands(ir), i64::max);
}

fn only_result(ir: &Ir, map: &AffineMap, operands: &[Value]) -> Option<Folded> {
    let [result] = &map.results[..] else { return None };
    match result.kind() {
        AffineKind::Dim(position) => Some(operands[position as usize].into()),
        AffineKind::Symbol(position) => Some(operands[(map.dims + position) as usize].into()),
        AffineKind::Constant(value) => Some(ir.index(value).into()),
        AffineKind::Binary(..) => {
            let constants: Vec<_> = operands.iter().map(|operand| operand.constant_i64(ir)).collect::<Option<_>>()?;
            let (dims, symbols) = constants.split_at(map.dims as usize);
            result.evaluate(dims, symbols).map(|value| ir.index(value).into())
        }
    }
}

fn constant_extremum(map: &AffineMap, choose: fn(i64, i64) -> i64) -> Option<i64> {
    map.results.iter().map(AffineExpr::as_constant).reduce(|left, right| Some(choose(left?, right?)))?
}

fn extremum(ir: &Ir, map: &AffineMap, operands: &[Value], choose: fn(i64, i64) -> i64) -> Option<Folded> {
    constant_extremum(map, choose).map(|value| ir.index(value).into()).or_else(|| only_result(ir, map, operands))
}

/// The distinct dimensions and symbols of a map that is being rebuilt.
#[derive(Default)]
struct Inputs {
    dims: Vec<Value>,
    symbols: Vec<Value>,
    /// Where each is in its list, by whether it is a symbol.
    positions: FxHashMap<(bool, Value), u32>,
    /// Whether a symbol that can change with a loop becomes a dimension. Folding can make one of any other value.
    moves_symbols: bool,
}

fn might_follow_counter(ir: &Ir, value: Value) -> bool {
    match value.defining_op(ir) {
        Some(op) if let Some(apply) = op.cast::<Apply>(ir) => apply.map(ir).dims > 0,
        Some(op) => op.is::<LinearizeIndex>(ir) || op.is::<DelinearizeIndex>(ir),
        None => value.block(ir).and_then(|it| it.op(ir)).is_some_and(|op| op.is::<For>(ir) || op.is::<Parallel>(ir)),
    }
}

impl Inputs {
    /// `expr`, a result of `map`, in terms of these inputs, with constants and perhaps `affine.apply` ops written in.
    fn translate(
        &mut self,
        ir: &Ir,
        expr: &AffineExpr,
        map: &AffineMap,
        operands: &[Value],
        composes: bool,
    ) -> AffineExpr {
        let (value, is_symbol) = match expr.kind() {
            AffineKind::Constant(_) => return expr.clone(),
            AffineKind::Dim(position) => (operands[position as usize], false),
            AffineKind::Symbol(position) => (operands[(map.dims + position) as usize], true),
            AffineKind::Binary(op, lhs, rhs) => {
                let [lhs, rhs] = [lhs, rhs].map(|side| self.translate(ir, side, map, operands, composes));
                return AffineExpr::binary(op, &lhs, &rhs);
            }
        };
        let is_symbol = is_symbol && !(self.moves_symbols && might_follow_counter(ir, value));
        // A chain composes from its start, and no dimension may end up where only a symbol can stand.
        let is_first = |apply: &Apply| apply.operands(ir).iter().all(|it| it.defined_by::<Apply>(ir).is_none());
        let fits = |apply: &Apply| composes && (!is_symbol || apply.map(ir).dims == 0);
        if let Some(apply) = value.defined_by::<Apply>(ir).filter(fits).filter(is_first) {
            return self.translate(ir, &apply.map(ir).results[0], apply.map(ir), apply.operands(ir), false);
        } else if let Some(constant) = value.constant_i64(ir).filter(|&it| it != i64::MIN) {
            return constant.into();
        }
        let list = if is_symbol { &mut self.symbols } else { &mut self.dims };
        let position = *self.positions.entry((is_symbol, value)).or_insert_with(|| {
            list.push(value);
            list.len() as u32 - 1
        });
        if is_symbol { AffineExpr::symbol(position) } else { AffineExpr::dim(position) }
    }
}

/// The same function of fewer or earlier values, if there is one.
pub(super) fn simplified(ir: &Ir, map: &AffineMap, operands: &[Value]) -> Option<(AffineMap, Vec<Value>)> {
    let rebuild = |composes, moves_symbols| {
        let mut inputs = Inputs { moves_symbols, ..Inputs::default() };
        let results: Vec<_> = map.results.iter().map(|it| inputs.translate(ir, it, map, operands, composes)).collect();
        let map = AffineMap { dims: inputs.dims.len() as u32, symbols: inputs.symbols.len() as u32, results };
        (map, [inputs.dims, inputs.symbols].concat())
    };
    operands.first()?;
    let is_shallow = |(map, _): &(AffineMap, _)| map.results.iter().all(|it| it.depth() <= DEEPEST_COMPOSITION);
    let best = |moves| Some(rebuild(true, moves)).filter(is_shallow).unwrap_or_else(|| rebuild(false, moves));
    // Only a symbol can be a factor or a divisor.
    let is_pure = |(map, _): &(AffineMap, _)| map.results.iter().all(AffineExpr::is_pure_affine);
    let (new, values) = Some(best(true)).filter(is_pure).unwrap_or_else(|| best(false));
    // Another order of the same values is no progress.
    let has_dropped_one = || !FxHashSet::from_iter(operands).is_subset(&values.iter().collect());
    let is_better = values.len() < operands.len() || new.symbols < map.symbols || has_dropped_one();
    is_better.then_some((new, values))
}

/// Defines patterns that simplify one map of an op, given the getters and setters of the map and of its operands.
macro_rules! simplify_maps {
    ($($pattern:ident: $op:ident, $map:ident $set_map:ident, $operands:ident $set_operands:ident;)*) => {$(
        #[pattern(canonicalize)]
        fn $pattern(op: $op, rewriter: &mut Rewriter) -> Option<()> {
            let (map, operands) = simplified(rewriter, op.$map(rewriter), op.$operands(rewriter))?;
            op.$set_map(rewriter, &map);
            op.$set_operands(rewriter, &operands);
            Some(())
        }
    )*};
}

simplify_maps! {
    simplify_apply: Apply, map set_map, operands set_operands;
    simplify_min: Min, map set_map, operands set_operands;
    simplify_max: Max, map set_map, operands set_operands;
    simplify_load: Load, map set_map, indices set_indices;
    simplify_store: Store, map set_map, indices set_indices;
    simplify_lower_bound: For, lower_map set_lower_map, lower_operands set_lower_operands;
    simplify_upper_bound: For, upper_map set_upper_map, upper_operands set_upper_operands;
}

#[pattern(canonicalize)]
fn empty_loop(op: For, rewriter: &mut Rewriter) -> Option<()> {
    let lower = constant_extremum(op.lower_map(rewriter), i64::max)?;
    constant_extremum(op.upper_map(rewriter), i64::min).filter(|&upper| upper <= lower)?;
    let inits = op.inits(rewriter).to_vec();
    rewriter.replace(op, &inits)
}
