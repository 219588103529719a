//! Which values can be the dimensions and symbols of a map.

use regiolect::interfaces::{AnyDimLike, AnyKnownSizes, DimLike, KnownSizes, SizeSource};
use regiolect::prelude::*;
use regiolect::{Definition, counted};
use rustc_hash::FxHashMap;

use super::{Apply, DelinearizeIndex, For, LinearizeIndex, Parallel};

/// What a value can be to an affine map. Each role includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Nothing.
    None,
    /// A dimension: the counter of an affine loop, or an affine function of dimensions.
    Dimension,
    /// A symbol: an index that is fixed throughout the nearest [`AffineScope`].
    Symbol,
}

impl Role {
    /// The role of `value` at `user`. Unknown ops count as whatever gives the highest.
    pub fn of(value: Value, user: Op, ir: &Verifier) -> Self {
        Scope::around(user, ir).judge(value).role
    }
}

#[derive(Clone, Copy)]
struct Verdict {
    role: Role,
    /// Whether it rests on what an unknown op might be.
    is_guess: bool,
}

impl Verdict {
    const fn sure(role: Role) -> Self {
        Self { role, is_guess: false }
    }

    fn and(self, other: Self) -> Self {
        Self { role: self.role.min(other.role), is_guess: self.is_guess || other.is_guess }
    }
}

/// Without this, each use at the end of a long computation would walk all of it.
#[derive(Default)]
struct Verdicts(FxHashMap<(Option<Region>, Value), Verdict>);

/// The region in which symbols are fixed.
pub(super) struct Scope<'a> {
    ir: &'a Verifier<'a>,
    region: Option<Region>,
}

impl<'a> Scope<'a> {
    pub fn around(op: Op, ir: &'a Verifier<'a>) -> Self {
        Self { ir, region: scope_of(op, ir) }
    }

    /// Whether `value` is a dimension and no symbol, whatever the unknown ops are.
    pub fn is_only_dimension(&self, value: Value) -> bool {
        matches!(self.judge(value), Verdict { role: Role::Dimension, is_guess: false })
    }

    fn judge(&self, value: Value) -> Verdict {
        self.by_place(value).unwrap_or_else(|| self.ir.with_cache(|known: &mut Verdicts| self.search(value, known)))
    }

    /// Judges what `root` is computed from, and then `root`, without recursion.
    fn search(&self, root: Value, Verdicts(known): &mut Verdicts) -> Verdict {
        let (mut next, mut pending) = (Some((root, false)), Vec::new());
        while let Some((value, is_started)) = next {
            if is_started || !known.contains_key(&(self.region, value)) {
                let height = pending.len();
                let verdict = self.by_operands(value, |operand| {
                    self.by_place(operand).or_else(|| known.get(&(self.region, operand)).copied()).unwrap_or_else(
                        || {
                            pending.extend((pending.len() == height).then_some((value, true)));
                            pending.push((operand, false));
                            Verdict::sure(Role::Symbol)
                        },
                    )
                });
                // While it waits for its operands it has no role, which is right if they lead back to it.
                let is_done = pending.len() == height;
                known.insert((self.region, value), if is_done { verdict } else { Verdict::sure(Role::None) });
            }
            next = pending.pop();
        }
        known[&(self.region, root)]
    }

    /// The verdict, if the value's type and place settle it.
    fn by_place(&self, value: Value) -> Option<Verdict> {
        let ir = self.ir;
        if value.ty(ir) != Type::INDEX {
            return Some(Verdict::sure(Role::None));
        }
        if let Some((scope, home)) = self.region.zip(value.region(ir)).filter(|&(scope, home)| home.contains(ir, scope))
        {
            let is_guess = [scope, home].iter().any(|it| it.op(ir).is_some_and(|owner| owner.def(ir).is_none()));
            return Some(Verdict { role: Role::Symbol, is_guess });
        }
        let role = if counted_by(ir, value).is_some() { Role::Dimension } else { Role::None };
        value.defining_op(ir).is_none().then_some(Verdict::sure(role))
    }

    fn by_operands(&self, value: Value, mut judge: impl FnMut(Value) -> Verdict) -> Verdict {
        let ir = self.ir;
        let Some(op) = value.defining_op(ir) else { return Verdict::sure(Role::None) };
        if let Some(dim) = op.cast::<AnyDimLike>(ir) {
            return self.by_size(dim, judge);
        }
        let is_guess = op.def(ir).is_none();
        let could_measure = |&it: &Value| it.ty(ir).shaped(ir).is_some() && is_top_level(it, ir);
        if is_guess && op.operands(ir).iter().any(could_measure) {
            return Verdict { role: Role::Symbol, is_guess };
        }
        if !is_guess && !op.has_trait::<ConstantLike>(ir) && !op.is_pure(ir) {
            return Verdict::sure(Role::None);
        }
        let least =
            op.operands(ir).iter().map(|&it| judge(it)).fold(Verdict { role: Role::Symbol, is_guess }, Verdict::and);
        match least.role {
            Role::Symbol => least,
            Role::Dimension if computes_index(ir, op) => least,
            _ => Verdict::sure(Role::None),
        }
    }

    /// A size is a symbol if the shaped value is fixed, or was given that size by a symbol.
    fn by_size(&self, dim: AnyDimLike, mut judge: impl FnMut(Value) -> Verdict) -> Verdict {
        let (ir, mut shaped) = (self.ir, dim.measured(self.ir));
        if is_top_level(shaped, ir) {
            return Verdict::sure(Role::Symbol);
        }
        let dimension = dim.dimension(ir).constant(ir).and_then(|it| usize::try_from(it.as_i64(ir)?).ok());
        // Ops in a graph region can go round in a circle.
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some((op, dimension)) = shaped.defining_op(ir).zip(dimension).filter(|_| seen.insert(shaped)) {
            match op.cast::<AnyKnownSizes>(ir).and_then(|op| op.size_source(ir, dimension)) {
                Some(SizeSource::SameAs(source)) => shaped = source,
                Some(SizeSource::Fixed) => return Verdict::sure(Role::Symbol),
                Some(SizeSource::Value(size)) => match judge(size) {
                    verdict @ Verdict { role: Role::Symbol, .. } => return verdict,
                    _ => break,
                },
                None if op.def(ir).is_none() => return Verdict { role: Role::Symbol, is_guess: true },
                None => break,
            }
        }
        Verdict::sure(Role::None)
    }
}

/// The affine loop whose counter `value` is.
pub(super) fn counted_by(ir: &Ir, value: Value) -> Option<Op> {
    let Definition::Argument(block, position) = value.definition(ir) else { return None };
    block.op(ir).filter(|op| position == 0 && op.is::<For>(ir) || op.is::<Parallel>(ir))
}

/// Whether `op` gives dimensions if it takes them.
pub(super) fn computes_index(ir: &Ir, op: Op) -> bool {
    op.is::<Apply>(ir) || op.is::<LinearizeIndex>(ir) || op.is::<DelinearizeIndex>(ir)
}

pub(super) fn scope_of(op: Op, ir: &Ir) -> Option<Region> {
    let mut regions = std::iter::successors(op.parent_region(ir), |region| region.op(ir)?.parent_region(ir));
    regions.find(|&region| might_be_scope(region, ir))
}

fn might_be_scope(region: Region, ir: &Ir) -> bool {
    region.op(ir).is_some_and(|op| op.might_have_trait::<AffineScope>(ir))
}

fn is_top_level(value: Value, ir: &Ir) -> bool {
    value.region(ir).is_some_and(|region| might_be_scope(region, ir))
}

/// How many operands a map takes.
pub(super) fn input_count(map: &AffineMap) -> usize {
    map.dims as usize + map.symbols as usize
}

/// Checks that there are `expected` operands for the map or set in the field `name`.
pub(super) fn check_count(name: &str, expected: usize, operands: &[Value]) -> Result {
    ensure!(operands.len() == expected, "`{name}` takes {}, but gets {}", counted(expected, "operand"), operands.len());
    Ok(())
}

/// Checks that the first `dims` operands of the map or set in the field `name` are dimensions, and the rest symbols.
pub(super) fn check_roles(op: Op, ir: &Verifier, name: &str, dims: usize, operands: &[Value]) -> Result {
    if operands.is_empty() {
        return Ok(());
    }
    let scope = Scope::around(op, ir);
    for (position, &operand) in operands.iter().enumerate() {
        let (needed, wanted) = match position < dims {
            true => (Role::Dimension, "dimension: a symbol, an affine loop's counter, or an affine function of those"),
            false => (Role::Symbol, "symbol: an index that is fixed throughout the function"),
        };
        ensure!(scope.judge(operand).role >= needed, "input #{position} of `{name}` must be a valid {wanted}");
    }
    Ok(())
}

/// Checks that `operands` are the dimensions and symbols of the map in the field `name`.
pub(super) fn check_inputs(op: Op, ir: &Verifier, name: &str, map: &AffineMap, operands: &[Value]) -> Result {
    check_count(name, input_count(map), operands)?;
    check_roles(op, ir, name, map.dims as usize, operands)
}
