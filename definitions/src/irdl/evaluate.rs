//! Checks ops, types and attributes against the constraints of their IRDL definitions.

use regiolect::define::{Instance, Sort, Supply};
use regiolect::{Attribute, Context, Op, Region, Result, Type, Verifier, bail, counted, ensure};
use regiolect_dialects::irdl::Variadicity;

use super::builtin;
use super::spelling::parameter_attribute;

/// In bytes; an error shows no more of a constraint.
const LONGEST_DESCRIPTION: usize = 1_000;

/// A definition of types or attributes: its sort, its dialect and its name there.
pub(super) type Base = (Sort, String, String);

/// A constraint. Its parts are given by their places among the constraints of the definition.
pub(super) enum Constraint {
    Any,
    Is(Supply<Attribute>),
    /// With a constraint for each parameter, or else with any parameters.
    Of(Base, Option<Vec<usize>>),
    AnyOf(Vec<usize>),
    AllOf(Vec<usize>),
}

/// An operand, result, attribute or parameter.
pub(super) struct Entry {
    pub name: String,
    pub constraint: usize,
    pub variadicity: Variadicity,
}

pub(super) struct RegionRule {
    pub arguments: Option<Vec<usize>>,
    pub blocks: Option<usize>,
}

#[derive(Default)]
pub(super) struct Rules {
    pub constraints: Vec<Constraint>,
    pub operands: Vec<Entry>,
    pub results: Vec<Entry>,
    /// Or the parameters.
    pub attributes: Vec<Entry>,
    pub regions: Vec<RegionRule>,
}

/// One check of one op or value. Each constraint stands for the first attribute that satisfies it.
struct Check<'a> {
    context: &'a Context,
    constraints: &'a [Constraint],
    bound: Vec<Option<Attribute>>,
}

impl<'a> Check<'a> {
    fn new(context: &'a Context, rules: &'a Rules) -> Self {
        Self { context, constraints: &rules.constraints, bound: vec![None; rules.constraints.len()] }
    }

    fn holds(&mut self, index: usize, attribute: Attribute) -> bool {
        if let Some(bound) = self.bound[index] {
            return bound == attribute;
        }
        let holds = match &self.constraints[index] {
            Constraint::Any => true,
            Constraint::Is(expected) => expected.get(self.context) == Ok(attribute),
            Constraint::Of(base, arguments) => self.is_of(base, arguments.as_deref(), attribute),
            Constraint::AnyOf(parts) => parts.iter().any(|&part| self.holds(part, attribute)),
            Constraint::AllOf(parts) => parts.iter().all(|&part| self.holds(part, attribute)),
        };
        self.bound[index] = holds.then_some(attribute);
        holds
    }

    fn is_of(&mut self, (sort, dialect, name): &Base, arguments: Option<&[usize]>, attribute: Attribute) -> bool {
        let context = self.context;
        let (instance, builtin) = match (sort, attribute.get::<Type>(context)) {
            (Sort::Type, None) => return false,
            (Sort::Type, Some(ty)) => (ty.instance(context), builtin::of_type(ty.data(context))),
            (Sort::Attribute, _) => (attribute.instance(context), builtin::of_attribute(context, attribute)),
        };
        let Some(instance) = instance else { return dialect == "builtin" && builtin == Some(name) };
        let values = instance.def().parameters.iter().zip(instance.parameters());
        (instance.def().dialect.name, instance.def().mnemonic) == (dialect, name)
            && arguments.is_none_or(|arguments| {
                let mut pairs = arguments.iter().zip(values.clone());
                arguments.len() == values.len()
                    && pairs
                        .all(|(&part, (def, value))| self.holds(part, parameter_attribute(context, &def.kind, value)))
            })
    }

    fn describe(&self, index: usize, bound: &[Option<Attribute>]) -> String {
        let each =
            |parts: &[usize], word| parts.iter().map(|&it| self.describe(it, bound)).collect::<Vec<_>>().join(word);
        let of =
            |(sort, dialect, name): &Base| format!("a {}{dialect}.{name}", if *sort == Sort::Type { '!' } else { '#' });
        match &self.constraints[index] {
            _ if let Some(bound) = bound[index] => format!("{}, as elsewhere in it", bound.brief(self.context)),
            Constraint::Any => "anything".into(),
            Constraint::Is(it) => {
                it.get(self.context).map_or("one attribute".into(), |it| it.brief(self.context).to_string())
            }
            Constraint::Of(base, None) => of(base),
            Constraint::Of(base, Some(parts)) => format!("{}<{}>", of(base), each(parts, ", ")),
            Constraint::AnyOf(parts) => each(parts, " or "),
            Constraint::AllOf(parts) => each(parts, " and "),
        }
    }

    fn require(&mut self, what: std::fmt::Arguments, index: usize, found: Attribute) -> Result {
        if self.holds(index, found) {
            return Ok(());
        }
        let mut expected = self.describe(index, &self.bound);
        if expected.len() > LONGEST_DESCRIPTION {
            expected.replace_range(expected.floor_char_boundary(LONGEST_DESCRIPTION).., "...");
        }
        bail!("{what} must be {expected}, but is {}", found.brief(self.context))
    }

    fn values(&mut self, op: Op, ir: &Verifier, noun: &str, entries: &[Entry], types: Vec<Type>) -> Result {
        let mut rest = types.iter();
        for (Entry { name, constraint, variadicity }, size) in
            entries.iter().zip(sizes(op, ir, noun, entries, types.len())?)
        {
            ensure!(
                *variadicity != Variadicity::Single || size == 1,
                "{noun} `{name}` must be one {noun}, but is {size}"
            );
            ensure!(
                *variadicity != Variadicity::Optional || size <= 1,
                "{noun} `{name}` must be one {noun} or none, but is {size}"
            );
            for &ty in rest.by_ref().take(size) {
                self.require(format_args!("{noun} `{name}`"), *constraint, ir.attr(ty))?;
            }
        }
        Ok(())
    }

    fn region(&mut self, ir: &Verifier, number: usize, rule: &RegionRule, region: Region) -> Result {
        let (blocks, arguments) = (region.blocks(ir).count(), region.arguments(ir));
        if let Some(expected) = rule.blocks.filter(|&expected| expected != blocks) {
            bail!("region #{number} must have {}, but has {blocks}", counted(expected, "block"));
        }
        let Some(expected) = &rule.arguments else { return Ok(()) };
        let wanted = counted(expected.len(), "argument");
        ensure!(expected.len() == arguments.len(), "region #{number} must have {wanted}, but has {}", arguments.len());
        expected.iter().zip(arguments).enumerate().try_for_each(|(index, (&constraint, argument))| {
            self.require(format_args!("region #{number} argument #{index}"), constraint, ir.attr(argument.ty(ir)))
        })
    }
}

/// How many of the op's `total` operands or results each entry has.
fn sizes(op: Op, ir: &Verifier, noun: &str, entries: &[Entry], total: usize) -> Result<Vec<usize>> {
    let is_single = |entry: &Entry| entry.variadicity == Variadicity::Single;
    let fixed = entries.iter().filter(|entry| is_single(entry)).count();
    if entries.len() - fixed < 2 {
        let limit = if entries.len() == fixed { "" } else { "at least " };
        ensure!(
            total == fixed || total > fixed && !limit.is_empty(),
            "needs {limit}{}, but has {total}",
            counted(fixed, noun)
        );
        return Ok(entries.iter().map(|entry| if is_single(entry) { 1 } else { total - fixed }).collect());
    }
    let name = format!("{noun}SegmentSizes");
    let given = op.attribute(ir, &name).and_then(|sizes| sizes.get::<[i32]>(ir)).unwrap_or_default();
    let sizes: Vec<usize> = given.iter().filter_map(|&size| size.try_into().ok()).collect();
    ensure!(
        (given.len(), sizes.len(), sizes.iter().sum()) == (entries.len(), entries.len(), total),
        "requires the attribute `{name}`, an array<i32> of {} that add up to {total}",
        counted(entries.len(), "size")
    );
    Ok(sizes)
}

pub(super) fn verify_op(op: Op, ir: &Verifier) -> Result {
    let Some(rules) = op.def(ir).and_then(|def| def.hooks.data::<Rules>()) else { return Ok(()) };
    let mut check = Check::new(ir, rules);
    for Entry { name, constraint, .. } in &rules.attributes {
        let Some(found) = op.attribute(ir, name) else { bail!("requires the attribute `{name}`") };
        check.require(format_args!("attribute `{name}`"), *constraint, found)?;
    }
    check.values(op, ir, "operand", &rules.operands, ir.types_of(op.operands(ir)))?;
    check.values(op, ir, "result", &rules.results, ir.types_of(op.results(ir)))?;
    let (expected, regions) = (rules.regions.len(), op.regions(ir));
    ensure!(expected == regions.len(), "needs {}, but has {}", counted(expected, "region"), regions.len());
    let mut pairs = rules.regions.iter().zip(regions).enumerate();
    pairs.try_for_each(|(number, (rule, &region))| check.region(ir, number, rule, region))
}

pub(super) fn verify_instance(instance: &Instance, context: &Context) -> Result {
    let Some(rules) = instance.def().hooks.data::<Rules>() else { return Ok(()) };
    let mut check = Check::new(context, rules);
    let mut pairs = rules.attributes.iter().zip(instance.parameters().iter().filter_map(|value| value.as_attribute()));
    pairs.try_for_each(|(entry, found)| {
        check.require(format_args!("parameter `{}`", entry.name), entry.constraint, found)
    })
}
