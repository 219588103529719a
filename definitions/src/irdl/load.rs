//! From the ops of an IRDL file to definitions.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use regiolect::constraint::AttrRule;
use regiolect::define::{
    Arity, Definitions, DialectDef, FieldDef, FieldKind, OpDef, OpHooks, Origin, Param, ParamDef, ParamKind,
    ParameterDirective, ParameterDirectiveDef, ParametricDef, ParametricHooks, Rule, Sort, Supply,
};
use regiolect::{Context, Ir, Op, Parser, Printer, Result, Source, SymbolRef, SymbolTables, Value};
use regiolect_dialects::irdl::{self, Variadicity};

use super::builtin;
use super::evaluate::{Base, Constraint, Entry, RegionRule, Rules, verify_instance, verify_op};
use crate::building::{kept, leak, plain_dialect};

/// How deep the constraints of a definition can nest.
pub const MAX_DEPTH: usize = 64;

/// How many parts one constraint can have, with those that it uses several times written out.
pub const MAX_SIZE: usize = 10_000;

/// The verifier divides them as the IRDL says.
const ANY_FIELDS: &[FieldDef] = &[
    FieldDef { name: "operands", kind: FieldKind::Operand, arity: Arity::Variadic, ..FieldDef::PLAIN },
    FieldDef { name: "results", kind: FieldKind::Result, arity: Arity::Variadic, ..FieldDef::PLAIN },
    FieldDef { name: "regions", kind: FieldKind::Region, arity: Arity::Variadic, ..FieldDef::PLAIN },
];

/// `<>` or nothing.
struct NoParameters;

impl ParameterDirective<()> for NoParameters {
    fn parse(parser: &mut Parser, (): ()) -> Result {
        if parser.eat("<") { parser.expect(">") } else { Ok(()) }
    }

    fn print(_: &mut Printer, (): (), (): ()) {}
}

const NO_PARAMETERS: &[ParameterDirectiveDef] = &[ParameterDirectiveDef::of::<(), (), NoParameters>()];

/// Adds the dialects of an IRDL file to `context`. See [`Context::define`].
pub fn load<'s>(context: &Context, source: impl Into<Source<'s>>) -> Result {
    let (source, reading) = (source.into(), Context::new());
    reading.allow_unregistered_dialects(context.allows_unregistered_dialects());
    let mut ir = Ir::new(&reading);
    let module = ir.parse(source)?;
    let loader = Loader {
        context,
        ir: &ir,
        file: kept(source.name),
        symbols: SymbolTables::default(),
        bases: RefCell::default(),
    };
    let dialects = module.ops_of_type::<irdl::DialectDefinition>(&ir).map(|dialect| loader.dialect(dialect));
    context.define(&dialects.collect::<Result<Vec<_>>>()?)
}

struct Loader<'a> {
    context: &'a Context,
    ir: &'a Ir,
    file: &'static str,
    symbols: SymbolTables,
    /// The types and attributes of each dialect that an `irdl.base` has named.
    bases: RefCell<HashMap<String, Names>>,
}

type Names = HashSet<(Sort, &'static str)>;

/// What is known of a value of the definition being read.
#[derive(Clone, Copy)]
struct Known {
    index: usize,
    size: usize,
    depth: usize,
}

impl Loader<'_> {
    fn origin(&self, op: Op) -> Origin {
        Origin { file: self.file, line: op.location(self.ir).place(self.ir).map_or(1, |place| place.line) }
    }

    fn dialect(&self, definition: irdl::DialectDefinition) -> Result<Definitions> {
        let ir = self.ir;
        let dialect = plain_dialect(definition.sym_name(ir), self.origin(*definition));
        let mut all = Definitions { dialect, ops: Vec::new(), parametrics: Vec::new() };
        for op in definition.body(ir).ops(ir) {
            let (mnemonic, origin) = (kept(op.symbol_name(ir).map_or("", |name| name.as_str(ir))), self.origin(op));
            if let Some(sort) = sort_of(op, ir) {
                all.parametrics.push(parametric(sort, dialect, mnemonic, origin, leak(self.rules(op)?)));
            } else if op.is::<irdl::OpDefinition>(ir) {
                all.ops.push(leak(OpDef {
                    dialect,
                    mnemonic,
                    docs: "",
                    origin,
                    fields: ANY_FIELDS,
                    variables: &[],
                    traits: &[],
                    interfaces: &[],
                    format: None,
                    directives: &[],
                    default_dialect: None,
                    hooks: OpHooks::NONE.verified_by(verify_op).with_data(leak(self.rules(op)?)),
                }));
            }
        }
        Ok(all)
    }

    fn rules(&self, definition: Op) -> Result<Rules> {
        let (ir, mut rules, mut known) = (self.ir, Rules::default(), HashMap::<Value, Known>::new());
        for op in definition.regions(ir)[0].ops(ir).filter(|op| !op.is::<irdl::Regions>(ir)) {
            let find = |value: &Value| {
                let unknown =
                    || op.error(ir, "uses an `irdl.c_pred`, or another value that is no constraint of its own");
                known.get(value).copied().ok_or_else(unknown)
            };
            let parts = op.operands(ir).iter().map(find).collect::<Result<Vec<_>>>()?;
            let indices: Vec<_> = parts.iter().map(|part| part.index).collect();
            let entries = |names: Vec<&str>, marks: &[Variadicity]| -> Vec<Entry> {
                let marks = marks.iter().copied().chain(std::iter::repeat(Variadicity::Single));
                let entry =
                    |((name, &constraint), variadicity)| Entry { name: String::from(name), constraint, variadicity };
                names.into_iter().zip(&indices).zip(marks).map(entry).collect()
            };
            if let Some(list) = op.cast::<irdl::Operands>(ir) {
                rules.operands = entries(list.names(ir), &list.variadicity(ir).value);
            } else if let Some(list) = op.cast::<irdl::Results>(ir) {
                rules.results = entries(list.names(ir), &list.variadicity(ir).value);
            } else if let Some(list) = op.cast::<irdl::Attributes>(ir) {
                rules.attributes = entries(list.names(ir), &[]);
            } else if let Some(list) = op.cast::<irdl::Parameters>(ir) {
                rules.attributes = entries(list.names(ir), &[]);
            } else if let Some(region) = op.cast::<irdl::RegionDefinition>(ir) {
                // As in mlir-opt, each one counts, whether or not `irdl.regions` names it.
                let blocks = region.blocks(ir).map(|blocks| blocks as usize);
                rules
                    .regions
                    .push(RegionRule { arguments: region.constrains_arguments(ir).then_some(indices), blocks });
            } else if let Some(constraint) = self.constraint(op, indices, &rules.constraints)? {
                let size = parts.iter().map(|part| part.size).sum::<usize>() + 1;
                let depth = parts.iter().map(|part| part.depth).max().unwrap_or(0) + 1;
                if size > MAX_SIZE || depth > MAX_DEPTH {
                    return Err(
                        op.error(ir, format!("has more than {MAX_SIZE} parts, or more than {MAX_DEPTH} levels"))
                    );
                }
                known
                    .extend(op.results(ir).map(|value| (value, Known { index: rules.constraints.len(), size, depth })));
                rules.constraints.push(constraint);
            }
        }
        Ok(rules)
    }

    fn constraint(&self, op: Op, parts: Vec<usize>, earlier: &[Constraint]) -> Result<Option<Constraint>> {
        let ir = self.ir;
        Ok(Some(if let Some(is) = op.cast::<irdl::Is>(ir) {
            let text = is.expected(ir).display(ir).to_string();
            Constraint::Is(Supply::once(move |context| context.parse_attribute(&text).map(Param::Attribute)))
        } else if let Some(base) = op.cast::<irdl::Base>(ir) {
            let named = || self.named_base(op, base.base_name(ir).unwrap_or_default());
            Constraint::Of(base.base_ref(ir).map_or_else(named, |reference| self.base(op, reference))?, None)
        } else if let Some(parametric) = op.cast::<irdl::Parametric>(ir) {
            Constraint::Of(self.base(op, parametric.base_type(ir))?, Some(parts))
        } else if op.is::<irdl::Either>(ir) {
            check_alternatives(&parts, earlier).map_err(|message| op.error(ir, message))?;
            Constraint::AnyOf(parts)
        } else if op.is::<irdl::Every>(ir) {
            Constraint::AllOf(parts)
        } else if op.is::<irdl::Any>(ir) {
            Constraint::Any
        } else {
            return Ok(None);
        }))
    }

    fn base(&self, op: Op, reference: &SymbolRef) -> Result<Base> {
        let ir = self.ir;
        let name = |op: Op| op.symbol_name(ir).map(|name| name.as_str(ir).to_string());
        let found = op.parent(ir).and_then(|it| self.symbols.resolve(ir, it.parent(ir)?, reference));
        let base = found.and_then(|def| Some((sort_of(def, ir)?, name(def.parent(ir)?)?, name(def)?)));
        base.ok_or_else(|| op.error(ir, "refers to no type or attribute"))
    }

    fn named_base(&self, op: Op, text: &str) -> Result<Base> {
        let sort = if text.starts_with('!') { Sort::Type } else { Sort::Attribute };
        let (dialect, name) = text[1..].split_once('.').unwrap_or_default();
        let is_known = match dialect {
            "builtin" => builtin::is_known(sort, name),
            _ => {
                let defs = || self.context.definitions(dialect).into_iter().flat_map(|all| all.parametrics);
                let names = || defs().map(|def| (def.sort, def.mnemonic)).collect();
                self.bases.borrow_mut().entry(dialect.into()).or_insert_with(names).contains(&(sort, name))
            }
        };
        let unknown = || op.error(self.ir, format!("names {text:?}, but this program has no such {}", sort.noun()));
        is_known.then(|| (sort, dialect.into(), name.into())).ok_or_else(unknown)
    }
}

fn sort_of(op: Op, ir: &Ir) -> Option<Sort> {
    let sorts =
        [(op.is::<irdl::TypeDefinition>(ir), Sort::Type), (op.is::<irdl::AttributeDefinition>(ir), Sort::Attribute)];
    sorts.into_iter().find_map(|(is_it, sort)| is_it.then_some(sort))
}

fn parametric(
    sort: Sort,
    dialect: &'static DialectDef,
    mnemonic: &'static str,
    origin: Origin,
    rules: &'static Rules,
) -> &'static ParametricDef {
    let kind = ParamKind::Attribute(&AttrRule::Any);
    let parameter =
        |entry: &'static Entry| ParamDef { name: &entry.name, docs: "", kind, rule: Rule::None, default: None };
    let (format, directives) = if rules.attributes.is_empty() {
        ("`` custom<NoParameters>()", NO_PARAMETERS)
    } else {
        ("`<` params `>`", &[][..])
    };
    leak(ParametricDef {
        sort,
        dialect,
        mnemonic,
        docs: "",
        origin,
        parameters: rules.attributes.iter().map(parameter).collect::<Vec<_>>().leak(),
        has_self_type: false,
        format,
        directives,
        interfaces: &[],
        hooks: ParametricHooks::NONE.verified_by(verify_instance).with_data(rules),
        view: None,
    })
}

/// The first alternative that fits is taken, and what a failed one has bound stays bound. So that their order does
/// not matter, they must be told apart before anything is bound.
fn check_alternatives(parts: &[usize], earlier: &[Constraint]) -> Result<(), &'static str> {
    let (mut pending, mut bases) = (parts.to_vec(), HashSet::new());
    while let Some(part) = pending.pop() {
        match &earlier[part] {
            Constraint::Any => return Err("cannot have an alternative that accepts anything"),
            Constraint::Of(base, Some(_)) if !bases.insert(base) => {
                return Err("cannot have two `irdl.parametric` alternatives of one definition");
            }
            Constraint::AnyOf(inner) => pending.extend(inner),
            Constraint::AllOf(inner) => pending.extend(inner.first()),
            _ => {}
        }
    }
    Ok(())
}
