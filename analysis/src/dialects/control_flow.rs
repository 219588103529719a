//! How often loops and branches run.

use regiolect::prelude::*;
use regiolect_dialects::chlo::Scan;
use regiolect_dialects::stablehlo::*;

use crate::Constants;
use crate::interfaces::{ControlFlow, Evaluate, Runs};

attach!(op = While, implements(ControlFlow));
attach!(op = If, implements(ControlFlow));
attach!(op = Case, implements(ControlFlow));
attach!(op = AsyncStart, implements(ControlFlow));
attach!(op = Scan, implements(ControlFlow));

fn returned(ir: &Ir, region: Region, index: usize) -> Option<Value> {
    region.last_op(ir)?.operands(ir).get(index).copied()
}

impl ControlFlow for While {
    fn runs(self, ir: &Ir, constants: &Constants) -> Runs {
        trip_count(self, ir, constants).map_or(Runs::Unknown, |trips| Runs::Exactly(vec![trips + 1, trips]))
    }

    fn fixed_argument(self, ir: &Ir, _: Region, index: usize) -> Option<Value> {
        let body = self.body(ir);
        (returned(ir, body, index)? == body.arguments(ir)[index]).then(|| self.inits(ir)[index])
    }
}

/// That of a loop that moves a counter by a constant step until it passes a constant, and does not overflow.
fn trip_count(op: While, ir: &Ir, constants: &Constants) -> Option<u128> {
    use ComparisonDirection::*;
    let condition = returned(ir, op.cond(ir), 0)?;
    if constants.integer(condition) == Some(0) {
        return Some(0);
    }
    let compare = condition.defined_by::<Compare>(ir)?;
    let (lhs, rhs) = (compare.lhs(ir), compare.rhs(ir));
    // With the counter on the right, `limit < counter` is `-counter < -limit`.
    let (counter, limit, sign) = match constants.integer(rhs) {
        Some(limit) => (lhs, limit, 1),
        None => (rhs, constants.integer(lhs)?, -1),
    };
    let index = op.cond(ir).arguments(ir).iter().position(|&argument| argument == counter)?;
    let (start, step) = (constants.integer(op.inits(ir)[index])?, step(ir, op.body(ir), index, constants)?);
    let (gap, stride) = (sign * (limit - start), sign * step);
    let below =
        |gap: i128, stride: i128| if gap <= 0 { Some(0) } else { (stride > 0).then(|| (gap + stride - 1) / stride) };
    let trips = match compare.comparison_direction(ir) {
        Lt => below(gap, stride)?,
        Le => below(gap + 1, stride)?,
        Gt => below(-gap, -stride)?,
        Ge => below(1 - gap, -stride)?,
        Eq if gap != 0 => 0,
        Eq => (stride != 0).then_some(1)?,
        Ne if gap == 0 => 0,
        Ne => (gap.checked_rem(stride)? == 0).then(|| gap / stride)?,
    };
    constants.range(counter)?.contains(&(start + trips * step)).then_some(trips.try_into().ok()?)
}

/// What `body` adds to its argument with this number.
fn step(ir: &Ir, body: Region, index: usize, constants: &Constants) -> Option<i128> {
    let (counter, next) = (body.arguments(ir)[index], returned(ir, body, index)?.defining_op(ir)?);
    match *next.operands(ir) {
        [one, other] | [other, one] if one == counter && next.is::<Add>(ir) => constants.integer(other),
        [lhs, rhs] if lhs == counter && next.is::<Subtract>(ir) => Some(-constants.integer(rhs)?),
        _ => None,
    }
}

fn only(chosen: usize, count: usize) -> Runs {
    Runs::Exactly((0..count).map(|index| (index == chosen).into()).collect())
}

impl ControlFlow for If {
    fn runs(self, ir: &Ir, constants: &Constants) -> Runs {
        constants.integer(self.pred(ir)).map_or(Runs::OneOf, |pred| only((pred == 0).into(), 2))
    }
}

impl ControlFlow for Case {
    fn runs(self, ir: &Ir, constants: &Constants) -> Runs {
        let count = self.regions(ir).len();
        let chosen = |index| usize::try_from(index).unwrap_or(count).min(count - 1);
        constants.integer(self.index(ir)).map_or(Runs::OneOf, |index| only(chosen(index), count))
    }
}

impl ControlFlow for AsyncStart {
    fn runs(self, _: &Ir, _: &Constants) -> Runs {
        Runs::Exactly(vec![1])
    }
}

impl ControlFlow for Scan {
    fn runs(self, ir: &Ir, _: &Constants) -> Runs {
        let size = |input: &Value| input.ty(ir).shape(ir)?.get(self.dimension(ir) as usize).copied();
        let mut sizes = self.inputs(ir).iter().filter_map(size).chain(self.scan_dim_size(ir));
        sizes.find_map(|size| size.try_into().ok()).map_or(Runs::Unknown, |steps| Runs::Exactly(vec![steps]))
    }
}

macro_rules! evaluate {
    ($($op:ident($($operand:ident),*) => $result:expr;)*) => {$(
        attach!(op = $op, implements(Evaluate));

        impl Evaluate for $op {
            fn evaluate(self, ir: &Ir, constants: &Constants) -> Option<i128> {
                let &[$($operand),*] = self.op().operands(ir) else { return None };
                $(let $operand = constants.integer($operand)?;)*
                $result
            }
        }
    )*};
}

evaluate! {
    Convert(value) => Some(value);
    Reshape(value) => Some(value);
    BroadcastInDim(value) => Some(value);
    Negate(value) => Some(-value);
    Add(lhs, rhs) => Some(lhs + rhs);
    Subtract(lhs, rhs) => Some(lhs - rhs);
    Multiply(lhs, rhs) => lhs.checked_mul(rhs);
    Maximum(lhs, rhs) => Some(lhs.max(rhs));
    Minimum(lhs, rhs) => Some(lhs.min(rhs));
    Clamp(least, value, most) => Some(value.max(least).min(most));
}
