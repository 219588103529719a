//! Adds dialects that are built at run time to a context.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use regiolect_model::check_dialect_name;

use super::registry::{LoadedDialect, linked_dialects};
use super::{lock, sort_unique};
use crate::constraint::{AttrRule, RulePart, Solver, TypeRule};
use crate::define::{DialectDef, OpDef, Origin, Param, ParametricDef, Recipe, Registration, Sort};
use crate::limits::{MAX_DEFAULT_DEPTH, MAX_DEFAULT_SIZE, on_large_stack};
use crate::{Context, Diagnostic, ErrorKind, Place, Result, ensure};

/// A dialect with all that it defines.
///
/// Definitions are `'static`, so those that are built at run time are leaked: build them once, and give them to as
/// many contexts as you need.
#[derive(Clone)]
pub struct Definitions {
    /// The dialect.
    pub dialect: &'static DialectDef,
    /// Its ops.
    pub ops: Vec<&'static OpDef>,
    /// Its types and attributes.
    pub parametrics: Vec<&'static ParametricDef>,
}

impl Definitions {
    /// What the program's macros define in the dialect `name`. Add to it and [define](Context::define) it to extend
    /// the dialect.
    pub fn linked(name: &str) -> Result<Option<Self>> {
        let mut namesakes: Vec<_> = linked_dialects().filter(|dialect| dialect.name == name).collect();
        sort_unique(&mut namesakes, "dialect", |dialect| (dialect.name, dialect.origin))?;
        let Some(&dialect) = namesakes.first() else { return Ok(None) };
        let mut found = Self { dialect, ops: Vec::new(), parametrics: Vec::new() };
        for registration in inventory::iter::<Registration> {
            match *registration {
                Registration::Op(op) if std::ptr::eq(op.dialect, dialect) => found.ops.push(op),
                Registration::Parametric(def) if std::ptr::eq(def.dialect, dialect) => found.parametrics.push(def),
                _ => {}
            }
        }
        found.sorted().map(Some)
    }

    /// The types, or the attributes.
    pub fn of_sort(&self, sort: Sort) -> impl Iterator<Item = &'static ParametricDef> {
        self.parametrics.iter().copied().filter(move |def| def.sort == sort)
    }

    /// Sorts the ops by name, and likewise the types and then the attributes.
    fn sorted(mut self) -> Result<Self> {
        sort_unique(&mut self.ops, "op", |op| (op.mnemonic, op.origin))?;
        let mut sorts = [Sort::Type, Sort::Attribute].map(|sort| (sort, self.of_sort(sort).collect::<Vec<_>>()));
        for (sort, defs) in &mut sorts {
            sort_unique(defs, sort.noun(), |def| (def.mnemonic, def.origin))?;
        }
        Ok(Self { parametrics: sorts.into_iter().flat_map(|(_, defs)| defs).collect(), ..self })
    }

    fn check(&self) -> Result {
        let dialect = self.dialect;
        check_dialect_name(dialect.name).map_err(|message| Diagnostic::new(message).at(place(dialect.origin)))?;
        let ops = self.ops.iter().map(|op| (op.name(), op.dialect, op.origin, op.check()));
        let others = self.parametrics.iter().map(|def| (def.name(), def.dialect, def.origin, def.check()));
        for (name, own, origin, checked) in ops.chain(others) {
            ensure!(own.name == dialect.name, "'{name}' is not of the dialect '{}'", dialect.name);
            checked
                .map_err(|mistake| Diagnostic::new(format!("in '{name}', {}", mistake.message)).at(place(origin)))?;
        }
        Ok(())
    }

    /// Makes each value that the definitions supply, and links each op.
    fn try_out(&self, trial: &Context) -> Result {
        for def in &self.parametrics {
            let defaults = def.parameters.iter().filter_map(|parameter| Some((parameter, parameter.default?)));
            let checked = make_values(trial, def.rules()).and_then(|()| {
                defaults.into_iter().try_for_each(|(it, default)| it.check(trial, &it.kind, &default.get(trial)?))
            });
            checked.map_err(|error| error.prefixed(format_args!("in '{}', ", def.name())).at(place(def.origin)))?;
        }
        for op in &self.ops {
            let checked = make_values(trial, op.rules()).and_then(|()| {
                op.fields.iter().filter_map(|field| Some((field, field.default?))).try_for_each(|(field, default)| {
                    let mut solver = Solver::new(trial, op.variables);
                    let checked = crate::verify::check_attribute(&mut solver, field, Some(default.get(trial)?));
                    checked.map_err(|error| error.prefixed("the default of the "))
                })
            });
            let checked = checked.map_err(|error| error.prefixed(format_args!("in '{}', ", op.name())));
            checked.and_then(|()| trial.op_kind(op.name())).map_err(|error| error.at(place(op.origin)))?;
        }
        Ok(())
    }
}

fn place(origin: Origin) -> Place {
    Place { file: origin.file.into(), line: origin.line, column: 1 }
}

fn make_values(trial: &Context, rules: Vec<RulePart>) -> Result {
    RulePart::flatten(rules).try_for_each(|rule| match rule {
        RulePart::Type(TypeRule::Made(make)) => make.get(trial).map(drop),
        RulePart::Attribute(AttrRule::Made(make)) => make.get(trial).map(drop),
        _ => Ok(()),
    })
}

impl Context {
    /// Adds dialects that are built at run time, after the checks that the macros make. They can refer to each other.
    /// On an error, nothing is added.
    ///
    /// One that has the name of a linked dialect replaces it in this context, which must not have used it yet. Rust
    /// code sees a new definition as the linked one if its [hooks](crate::define::OpHooks::standing_for) say so.
    pub fn define(&self, dialects: &[Definitions]) -> Result {
        let dialects = dialects.iter().map(|it| it.check().and_then(|()| it.clone().sorted()));
        let dialects = dialects.collect::<Result<Vec<_>>>()?;
        // Trying them out loads the dialects that they mention, which could then not be replaced here.
        let trial = Context::new();
        trial.allow_unregistered_dialects(self.allows_unregistered_dialects());
        *lock(&trial.0.registry.trial_depth) = Some(0);
        let earlier = lock(&self.0.registry.loaded).defined.clone();
        trial.insert(&earlier)?;
        trial.insert(&dialects)?;
        dialects.iter().try_for_each(|dialect| dialect.try_out(&trial))?;
        self.insert(&dialects)
    }

    fn insert(&self, dialects: &[Definitions]) -> Result {
        let mut loaded = lock(&self.0.registry.loaded);
        let mut added = rustc_hash::FxHashMap::default();
        for definitions in dialects {
            let DialectDef { name, origin, .. } = *definitions.dialect;
            let dialect = Arc::new(LoadedDialect::new(definitions.clone(), Definitions::linked(name)?));
            if loaded.dialects.contains_key(name) || added.insert(name, dialect).is_some() {
                let message = format!("the dialect '{name}' is already loaded in this context");
                return Err(Diagnostic::new(message).of_kind(ErrorKind::DialectAlreadyLoaded).at(place(origin)));
            }
        }
        loaded.dialects.extend(added);
        loaded.defined.extend_from_slice(dialects);
        self.0.registry.has_defined.store(!loaded.defined.is_empty(), Ordering::Relaxed);
        Ok(())
    }

    /// What the dialect `name` defines in this context, each list sorted by name. This does not load the dialect.
    pub fn definitions(&self, name: &str) -> Result<Definitions> {
        if let Some(dialect) = lock(&self.0.registry.loaded).dialects.get(name) {
            return Ok(dialect.definitions.clone());
        }
        Definitions::linked(name)?.ok_or_else(|| self.unknown_dialect(name, format!("unknown dialect '{name}'")))
    }

    /// The definition that stands for `def` in this context.
    pub(crate) fn in_place_of(&self, def: &'static ParametricDef) -> &'static ParametricDef {
        if !self.0.registry.has_defined.load(Ordering::Relaxed) {
            return def;
        }
        let namesake = self.loaded(def.dialect).ok().and_then(|it| Some(it.parametric(def.sort, def.mnemonic)?.def));
        namesake.filter(|namesake| namesake.is(def)).unwrap_or(def)
    }

    /// What `recipe` makes in this context.
    pub(crate) fn follow(&self, recipe: &'static Recipe) -> Result<Param> {
        let (registry, key) = (&self.0.registry, std::ptr::from_ref(recipe).addr());
        if let Some(made) = lock(&registry.made).get(&key) {
            return made.clone();
        }
        // Text can mention a type whose default is text, and so on. A trial, on one thread, bounds such chains for
        // all later uses; it remembers nothing between them, or their length would depend on where it started.
        let depth = *lock(&registry.trial_depth);
        ensure!(depth < Some(MAX_DEFAULT_DEPTH), "this depends on itself, or on a chain of {MAX_DEFAULT_DEPTH} others");
        *lock(&registry.trial_depth) = depth.map(|depth| depth + 1);
        let made = on_large_stack(|| (recipe.0)(self)).and_then(|made| {
            let mut size = 0u32;
            made.for_each_item(&mut |item| size = size.saturating_add(item.summary(self).size));
            ensure!(size <= MAX_DEFAULT_SIZE, "this holds more than {MAX_DEFAULT_SIZE} types and attributes");
            Ok(made)
        });
        *lock(&registry.trial_depth) = depth;
        match depth {
            Some(0) => lock(&registry.made).clear(),
            _ => _ = lock(&registry.made).insert(key, made.clone()),
        }
        made
    }
}
