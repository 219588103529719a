//! Checks an op's operands, results and attributes against its definition.

use super::Verifier;
use crate::constraint::{Solver, TypeRule};
use crate::define::{Arity, FieldDef, FieldKind, OpDef, OpHooks, TypeSlot};
use crate::ir::{OpData, Signature};
use crate::link::{Group, OpInfo};
use crate::{Attribute, Ir, Op, Result, Type, Value, bail, counted, ensure};

/// Signatures that recently passed [`check_signature`].
#[derive(Default)]
pub(crate) struct Signatures {
    passed: Vec<Signature>,
}

impl Signatures {
    /// Runs `check`, unless an op of this signature has passed it.
    #[inline(never)]
    pub fn check_once(&mut self, op: &OpData, ir: &Ir, info: &OpInfo, check: &dyn Fn() -> Result) -> Result {
        let mut signature = Signature::default();
        let place = signature.take_from(op, ir, info).map(Signature::place);
        if place.and_then(|place| self.passed.get(place)) != Some(&signature) {
            check()?;
            let Some(place) = place else { return Ok(()) };
            self.passed.resize(Signature::CACHE_SIZE, Signature::default());
            self.passed[place] = signature;
        }
        Ok(())
    }
}

/// Checks all that depends only on the types of the op's operands and results and on its attribute fields.
#[inline(never)]
pub(crate) fn check_signature(op: Op, ir: &Verifier, info: &OpInfo) -> Result {
    let Some(def) = info.def else { return Ok(()) };
    check_count(op, ir, info, FieldKind::Operand, op.operands(ir).len())?;
    check_count(op, ir, info, FieldKind::Result, op.results(ir).len())?;
    solve(op, ir, info, def, |_| true)?;
    check_as_linked(op, ir, info, def, |_| true)?;
    info.type_checks.iter().try_for_each(|check| check(op, ir))
}

/// Checks the operands and attributes of an op that has no results yet.
pub(crate) fn check_inputs(op: Op, ir: &Ir, info: &OpInfo, def: &OpDef) -> Result {
    check_count(op, ir, info, FieldKind::Operand, op.operands(ir).len())?;
    check_count(op, ir, info, FieldKind::Region, op.regions(ir).len())?;
    let is_input = |field: &FieldDef| field.kind != FieldKind::Result;
    solve(op, ir, info, def, is_input)?;
    check_as_linked(op, ir, info, def, is_input)
}

/// Checks what the Rust code of a replaced op relies on.
fn check_as_linked(op: Op, ir: &Ir, info: &OpInfo, def: &OpDef, is_chosen: fn(&FieldDef) -> bool) -> Result {
    let Some(linked) = def.hooks.stands_for.filter(|_| def.hooks.checks_linked) else { return Ok(()) };
    let note = format_args!("the definition at {} keeps Rust code that relies on this", def.origin);
    solve(op, ir, info, linked, is_chosen).map(drop).map_err(|error| error.note(None, note.to_string()))
}

pub(super) fn check_inferred_results(op: Op, ir: &Ir, info: &OpInfo) -> Result {
    let Some(OpDef { dialect, hooks: OpHooks { infer: Some(infer), .. }, .. }) = info.def else { return Ok(()) };
    let (inferred, results) = (infer(op, ir)?, op.results(ir));
    let fits = |(result, &ty): (Value, &Type)| {
        ty == result.ty(ir) || dialect.compatible.is_some_and(|is_compatible| is_compatible(ir, ty, result.ty(ir)))
    };
    if results.len() == inferred.len() && results.zip(&inferred).all(fits) {
        return Ok(());
    }
    let actual = ir.types_of(op.results(ir));
    let (expected, found) = (ir.display_types(&inferred), ir.display_types(&actual));
    bail!("results must have the inferred types ({expected}), but have ({found})")
}

/// Checks that the op's flat list of `kind`, which holds `total`, divides among the fields.
#[inline(always)]
pub(super) fn check_count(op: Op, ir: &Ir, info: &OpInfo, kind: FieldKind, total: usize) -> Result {
    match info.layout.group(kind) {
        Group { segments: None, varying: 0, fixed, .. } if *fixed == total => Ok(()),
        _ => check_varying_count(op, ir, info, kind, total),
    }
}

fn check_varying_count(op: Op, ir: &Ir, info: &OpInfo, kind: FieldKind, total: usize) -> Result {
    let (group, slots, noun) = (info.layout.group(kind), op.slots(ir, info), kind.noun());
    if let Some(slot) = group.segments {
        let name = info.layout.slots[slot].text;
        let (expected, found) = (group.fields.len(), read_sizes(ir, name, slots[slot], total, noun)?.len());
        ensure!(expected == found, "attribute `{name}` must have {}, but has {found}", counted(expected, "element"));
    } else if !group.admits(total) {
        bail!("needs {}, but has {total}", describe_count(group, noun));
    }
    for &index in group.fields.iter().filter(|_| group.varying > 0) {
        let (place, count) = (info.layout.place(index), info.layout.range(ir, index, total, || slots).len());
        let name = info.def.map_or("", |def| def.fields[usize::from(index)].name);
        ensure!(place.arity != Arity::One || count == 1, "{noun} `{name}` must be one {noun}, but is {count}");
        ensure!(
            place.arity != Arity::Optional || count <= 1,
            "{noun} `{name}` must be one {noun} or none, but is {count}"
        );
        if let Some(slot) = place.lengths {
            read_sizes(ir, info.layout.slots[slot].text, slots[slot], count, noun)?;
        }
    }
    Ok(())
}

fn describe_count(group: &Group, noun: &str) -> String {
    match group.varying {
        0 => counted(group.fixed, noun),
        1 => format!("at least {}", counted(group.fixed, noun)),
        lists => format!("{} and {lists} lists of equal length", counted(group.fixed, noun)),
    }
}

fn read_sizes<'a>(ir: &'a Ir, name: &str, sizes: Option<Attribute>, total: usize, noun: &str) -> Result<&'a [i32]> {
    let Some(attribute) = sizes else {
        bail!("requires the attribute `{name}`, which gives the number of each {noun}")
    };
    let Some(sizes) = attribute.get::<[i32]>(ir) else {
        bail!("attribute `{name}` must be an array<i32>, but is {}", attribute.brief(ir));
    };
    ensure!(sizes.iter().all(|&size| size >= 0), "attribute `{name}` cannot hold a negative size");
    let sum: usize = sizes.iter().map(|&size| size as usize).sum();
    ensure!(sum == total, "attribute `{name}` accounts for {}, but there are {total}", counted(sum, noun));
    Ok(sizes)
}

/// Checks the chosen fields, whose counts are right, and returns what the type variables stand for.
pub(super) fn solve<'a>(
    op: Op,
    ir: &'a Ir,
    info: &OpInfo,
    def: &'a OpDef,
    is_chosen: fn(&FieldDef) -> bool,
) -> Result<Solver<'a>> {
    let mut solver = Solver::new(ir, def.variables);
    for &index in &info.layout.check_order {
        let field = &def.fields[usize::from(index)];
        if field.kind.is_attribute() {
            check_attribute(&mut solver, field, op.slots(ir, info)[info.layout.place(index).index])?;
        } else if field.kind.is_value() && is_chosen(field) {
            check_types(&mut solver, def.fields, field, op.types_in(ir, TypeSlot(index)))?;
        }
    }
    Ok(solver)
}

pub(crate) fn check_attribute(solver: &mut Solver, field: &FieldDef, attribute: Option<Attribute>) -> Result {
    let (name, rule) = (field.name, field.attr_rule());
    match attribute {
        None if field.kind == FieldKind::Flag || field.arity == Arity::Optional => Ok(()),
        None => bail!("requires the attribute `{name}`, which must be {}", solver.describe_attribute(rule)),
        Some(attribute) if solver.attempt(|solver| solver.check_attribute(rule, attribute)) => Ok(()),
        Some(attribute) => {
            bail!(
                "attribute `{name}` must be {}, but is {}",
                solver.describe_attribute(rule),
                attribute.brief(solver.context)
            )
        }
    }
}

/// Checks the types of `field`. An error names the one of `fields` that it is tied to.
pub(crate) fn check_types(
    solver: &mut Solver,
    fields: &[FieldDef],
    field: &FieldDef,
    types: impl Iterator<Item = Type>,
) -> Result {
    let (rule, ir) = (field.type_rule(), solver.context);
    let (noun, name) = (field.kind.noun(), field.name);
    if let Some(expected) = solver.build_all(rule).filter(|_| field.arity != Arity::One) {
        let found: Vec<_> = types.collect();
        let (must, does) = (ir.display_types(&expected), ir.display_types(&found));
        ensure!(expected == found, "{noun}s `{name}` must have the types ({must}), but have ({does})");
        return Ok(());
    }
    for (position, ty) in types.enumerate() {
        if !solver.attempt(|solver| solver.check(rule, ty)) {
            let position = if matches!(field.arity, Arity::One | Arity::Optional) {
                String::new()
            } else {
                format!(" #{position}")
            };
            let (expected, reason) = (solver.describe(rule), tied_to(fields, field, solver));
            bail!("{noun} `{name}`{position} must be {expected}{reason}, but is '{}'", ty.display(ir));
        }
    }
    Ok(())
}

/// Names the earlier field that fixed the type of `field`, if both are one type variable.
fn tied_to(fields: &[FieldDef], field: &FieldDef, solver: &Solver) -> String {
    let variable =
        |field: &FieldDef| if let TypeRule::Variable(index) = field.type_rule() { Some(*index) } else { None };
    let bound = variable(field).filter(|&index| solver.bound[index].is_some());
    match fields.iter().find(|other| bound.is_some() && variable(other) == bound) {
        Some(first) if !std::ptr::eq(first, field) => format!(" like `{}`", first.name),
        _ => String::new(),
    }
}
