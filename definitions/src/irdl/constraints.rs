//! From rules to the constraint ops of one IRDL definition.
//!
//! A rule that IRDL cannot state becomes the closest one that accepts more, and is noted. An IRDL value stands for
//! one attribute wherever it is used, so only type variables share values.

use regiolect::constraint::{AttrRule, RulePart, TypeClass, TypeRule};
use regiolect::define::{EnumDef, ParamKind, ParametricDef, VariableDef};
use regiolect::{AttrData, Attribute, Context, FloatKind, IntegerType, Item, Result, Signedness, Type};

use super::IrdlSpelling;
use super::builtin::{ELEMENTS, LOCATIONS, MEMREFS, TENSORS};
use super::spelling::parameter_attribute;

/// The number of a value, or `None` where anything passes.
pub(super) type Constraint = Option<usize>;

pub(super) struct Body<'a> {
    context: &'a Context,
    spelling: &'a IrdlSpelling,
    variables: &'static [VariableDef],
    /// The op that makes each value.
    pub lines: Vec<String>,
    /// The value of each variable that is used, and whether its bound is exact.
    shared: Vec<Option<(usize, bool)>>,
    /// Whether all that was translated since this was last set is exact.
    pub is_exact: bool,
    /// Inside an `any_of`, the definitions that have an `irdl.parametric`; each can have only one.
    alternatives: Option<Vec<String>>,
}

impl<'a> Body<'a> {
    pub fn new(context: &'a Context, spelling: &'a IrdlSpelling, variables: &'static [VariableDef]) -> Self {
        let shared = vec![None; variables.len()];
        Self { context, spelling, variables, lines: Vec::new(), shared, is_exact: true, alternatives: None }
    }

    pub fn add(&mut self, line: String) -> usize {
        self.lines.push(line);
        self.lines.len() - 1
    }

    pub fn value(&mut self, constraint: Constraint) -> String {
        format!("%{}", constraint.unwrap_or_else(|| self.add("irdl.any".into())))
    }

    pub fn values(&mut self, constraints: Vec<Constraint>) -> String {
        constraints.into_iter().map(|constraint| self.value(constraint)).collect::<Vec<_>>().join(", ")
    }

    fn exact_if(&mut self, is_exact: bool, constraint: Constraint) -> Constraint {
        self.is_exact &= is_exact;
        constraint
    }

    fn combine(&mut self, op: &str, parts: Vec<Constraint>) -> Constraint {
        if parts.len() < 2 {
            return parts.into_iter().next().flatten();
        }
        let values = self.values(parts);
        Some(self.add(format!("irdl.{op}({values})")))
    }

    fn either(&mut self, parts: Vec<Constraint>) -> Constraint {
        if parts.contains(&None) { None } else { self.combine("any_of", parts) }
    }

    /// IRDL keeps what a failed alternative has bound, so no variable is shared from inside one.
    fn any_of(&mut self, translate: impl FnOnce(&mut Self) -> Result<Vec<Constraint>>) -> Result<Constraint> {
        let is_outermost = self.alternatives.is_none();
        self.alternatives.get_or_insert_default();
        let parts = translate(self)?;
        self.alternatives.take_if(|_| is_outermost);
        Ok(self.either(parts))
    }

    pub fn all_of(&mut self, mut parts: Vec<Constraint>) -> Constraint {
        parts.retain(Option::is_some);
        self.combine("all_of", parts)
    }

    fn builtin(&mut self, sigil: char, names: &[&str]) -> Constraint {
        let bases = names.iter().map(|name| Some(self.add(format!("irdl.base \"{sigil}builtin.{name}\"")))).collect();
        self.either(bases)
    }

    fn one_of(&mut self, attributes: impl IntoIterator<Item = Attribute>) -> Constraint {
        let parts = attributes.into_iter().map(|attribute| self.exactly(attribute)).collect();
        self.either(parts)
    }

    fn one_of_types(&mut self, types: impl IntoIterator<Item = Type>) -> Constraint {
        let context = self.context;
        self.one_of(types.into_iter().map(|ty| context.attr(ty)))
    }

    /// mlir-opt reads the file before it has any dialect but `builtin`.
    fn exactly(&mut self, attribute: Attribute) -> Constraint {
        let context = self.context;
        let instance = match *attribute.data(context) {
            AttrData::Type(ty) => ty.instance(context),
            _ => attribute.instance(context),
        };
        if let Some(instance) = instance {
            let parameters = instance.def().parameters.iter().zip(instance.parameters());
            let arguments = parameters.map(|(def, value)| self.exactly(parameter_attribute(context, &def.kind, value)));
            let arguments = arguments.collect();
            return self.instance(instance.def(), arguments);
        }
        let mut pending = vec![Item::Attribute(attribute)];
        while let Some(item) = pending.pop() {
            let is_builtin = match item {
                Item::Type(ty) => ty.instance(context).is_none() && !ty.is_opaque(context),
                Item::Attribute(it) => !matches!(it.data(context), AttrData::Dialect(_) | AttrData::Opaque(..)),
            };
            if !is_builtin {
                return self.exact_if(false, None);
            }
            item.for_each_child(context, &mut |child| pending.push(child));
        }
        Some(self.add(format!("irdl.is {}", attribute.display(context))))
    }

    /// A value of `def`, with a constraint for each parameter or else for none.
    fn instance(&mut self, def: &ParametricDef, arguments: Vec<Constraint>) -> Constraint {
        let Some((dialect, name)) = self.spelling.parametric_names(def) else { return self.exact_if(false, None) };
        let (symbol, is_free) = (format!("@{dialect}::@{name}"), arguments.iter().all(Option::is_none));
        if is_free || self.alternatives.as_ref().is_some_and(|used| used.contains(&symbol)) {
            let base = self.add(format!("irdl.base {symbol}"));
            return self.exact_if(is_free, Some(base));
        }
        self.alternatives.iter_mut().for_each(|used| used.push(symbol.clone()));
        let values = self.values(arguments);
        Some(self.add(format!("irdl.parametric {symbol}<{values}>")))
    }

    fn class(&mut self, class: TypeClass) -> Result<Constraint> {
        let context = self.context;
        let names: &[&str] = match class {
            TypeClass::Integer(Some(width), signedness) => {
                let all = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
                let chosen = all.into_iter().filter(|it| signedness.is_none_or(|own| own == *it));
                let types = chosen.map(|signedness| context.try_ty(IntegerType { width, signedness }));
                return Ok(self.one_of_types(types.collect::<Result<Vec<_>>>()?));
            }
            TypeClass::Float => return Ok(self.one_of_types(FloatKind::ALL.map(Type::float))),
            TypeClass::Integer(..) => &["integer"],
            TypeClass::Complex => &["complex"],
            TypeClass::Tuple => &["tuple"],
            TypeClass::Function => &["function"],
            TypeClass::Vector => &["vector"],
            TypeClass::Tensor => &TENSORS,
            TypeClass::MemRef => &MEMREFS,
            TypeClass::Shaped => &["vector", TENSORS[0], TENSORS[1], MEMREFS[0], MEMREFS[1]],
        };
        self.is_exact &= !matches!(class, TypeClass::Integer(_, Some(_)));
        Ok(self.builtin('!', names))
    }

    fn variable(&mut self, index: usize) -> Result<Constraint> {
        let bound = &self.variables[index].rule;
        if self.alternatives.is_some() {
            return self.ty(bound).map(|constraint| self.exact_if(false, constraint));
        }
        let (value, is_exact) = match self.shared[index] {
            Some(shared) => shared,
            None => {
                let before = std::mem::replace(&mut self.is_exact, true);
                let value = self.ty(bound)?.unwrap_or_else(|| self.add("irdl.any".into()));
                *self.shared[index].insert((value, std::mem::replace(&mut self.is_exact, before)))
            }
        };
        Ok(self.exact_if(is_exact, Some(value)))
    }

    pub fn ty(&mut self, rule: &TypeRule) -> Result<Constraint> {
        let is_any = |rule: &TypeRule| matches!(rule, TypeRule::Any);
        Ok(match *rule {
            TypeRule::Any => None,
            TypeRule::Exactly(ty) => self.one_of_types([ty]),
            TypeRule::Made(make) => self.one_of_types([make.get(self.context)?]),
            TypeRule::Class(class) => self.class(class)?,
            TypeRule::Container(class, element) => self.class(class).map(|it| self.exact_if(is_any(element), it))?,
            TypeRule::Like(element) => {
                self.is_exact &= is_any(element);
                self.any_of(|body| Ok(vec![body.builtin('!', &["vector", TENSORS[0], TENSORS[1]]), body.ty(element)?]))?
            }
            TypeRule::Rank(..) | TypeRule::StaticShape => {
                self.is_exact &= matches!(rule, TypeRule::Rank(0, usize::MAX));
                self.builtin('!', &["vector", TENSORS[0], MEMREFS[0]])
            }
            TypeRule::Instance { def, arguments, .. } => {
                // The arguments are for the parameters that are types, so an optional one can shift the rest.
                let (mut rules, mut constraints) = (arguments.iter(), Vec::new());
                for parameter in def.get().parameters {
                    if matches!(parameter.kind, ParamKind::Optional(ParamKind::Type(_))) {
                        self.is_exact &= rules.by_ref().count() == 0;
                    }
                    let rule = matches!(parameter.kind, ParamKind::Type(_)).then(|| rules.next()).flatten();
                    constraints.push(rule.map_or(Ok(None), |rule| self.ty(rule))?);
                }
                self.instance(def.get(), constraints)
            }
            TypeRule::AnyOf(rules) => self.any_of(|body| rules.iter().map(|rule| body.ty(rule)).collect())?,
            TypeRule::AllOf(rules) => {
                let parts = rules.iter().map(|rule| self.ty(rule)).collect::<Result<_>>()?;
                self.all_of(parts)
            }
            TypeRule::Variable(index) => self.variable(index)?,
            _ => self.exact_if(false, None),
        })
    }

    /// A type, where any attribute could stand.
    fn held_type(&mut self, rule: &TypeRule) -> Result<Constraint> {
        let parts = vec![self.builtin('#', &["type"]), self.ty(rule)?];
        Ok(self.all_of(parts))
    }

    fn cases(&mut self, def: &EnumDef, storage: Type) -> Result<Constraint> {
        if def.separator.is_some() {
            self.is_exact = false;
            return Ok(self.builtin('#', &["integer"]));
        }
        let numbers = def.cases.iter().map(|case| self.context.integer(storage, case.value));
        Ok(self.one_of(numbers.collect::<Result<Vec<_>>>()?))
    }

    pub fn attribute(&mut self, rule: &AttrRule) -> Result<Constraint> {
        let is_any = |rule: &TypeRule| matches!(rule, TypeRule::Any);
        let (names, is_exact): (&[&str], _) = match *rule {
            AttrRule::Any => return Ok(None),
            AttrRule::Integer(TypeRule::Exactly(Type::I1)) => {
                return Ok(self.one_of([Attribute::FALSE, Attribute::TRUE]));
            }
            AttrRule::Type(rule) => return self.held_type(rule),
            AttrRule::Enum(def, storage) => return self.cases(def, storage),
            AttrRule::Instance(def) => return Ok(self.instance(def.get(), Vec::new())),
            AttrRule::Made(make) => return Ok(self.exactly(make.get(self.context)?)),
            AttrRule::AnyOf(rules) => {
                return self.any_of(|body| rules.iter().map(|rule| body.attribute(rule)).collect());
            }
            AttrRule::AllOf(rules) => {
                let parts = rules.iter().map(|rule| self.attribute(rule)).collect::<Result<_>>()?;
                return Ok(self.all_of(parts));
            }
            AttrRule::Unit => (&["unit"], true),
            AttrRule::Integer(ty) => (&["integer"], is_any(ty)),
            AttrRule::Float(ty) => (&["float"], is_any(ty)),
            AttrRule::Elements(ty) => (&ELEMENTS, is_any(ty)),
            AttrRule::String | AttrRule::SymbolName => (&["string"], true),
            AttrRule::SymbolRef { is_flat } => (&["symbol_ref"], !is_flat),
            AttrRule::Array(element) => (&["array"], matches!(element, AttrRule::Any)),
            AttrRule::DenseArray(_) => (&["dense_array"], false),
            AttrRule::Dictionary => (&["dictionary"], true),
            AttrRule::AffineMap => (&["affine_map"], true),
            AttrRule::IntegerSet => (&["integer_set"], true),
            AttrRule::Location => (&LOCATIONS, true),
            _ => (&[], false),
        };
        self.is_exact &= is_exact;
        Ok(self.builtin('#', names))
    }

    /// A parameter of this kind, whose types or attributes also satisfy `further`.
    pub fn parameter(&mut self, kind: &ParamKind, further: Option<RulePart>) -> Result<Constraint> {
        let own = match *kind {
            ParamKind::Optional(inner) => {
                return self.any_of(|body| Ok(vec![body.exactly(Attribute::UNIT), body.parameter(inner, further)?]));
            }
            ParamKind::List(_) => return self.attribute(&AttrRule::Array(&AttrRule::Unit)),
            ParamKind::Bool => self.attribute(&AttrRule::Integer(&TypeRule::Exactly(Type::I1)))?,
            ParamKind::Int(..) => self.attribute(&AttrRule::Integer(&TypeRule::Exactly(Type::I64)))?,
            ParamKind::Float(_) => self.attribute(&AttrRule::Float(&TypeRule::Exactly(Type::F64)))?,
            ParamKind::Enum(def) => self.cases(def, Type::I64)?,
            ParamKind::Type(rule) => self.held_type(rule)?,
            ParamKind::Attribute(rule) => self.attribute(rule)?,
        };
        let further = match further {
            Some(RulePart::Type(rule)) => self.ty(rule)?,
            Some(RulePart::Attribute(rule)) => self.attribute(rule)?,
            None => None,
        };
        Ok(self.all_of(vec![own, further]))
    }
}
