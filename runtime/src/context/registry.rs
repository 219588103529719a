//! Finds the definitions linked into the program, and loads them a dialect at a time.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Definitions, lock};
use crate::define::{DialectDef, DialectMarker, OpDef, Origin, Param, ParametricDef, Registration, Sort};
use crate::link::Parametrized;
use crate::{Context, Diagnostic, ErrorKind, Result, sort};

#[derive(Default)]
pub(crate) struct Registry {
    pub(super) loaded: Mutex<Loaded>,
    /// Whether any dialect is defined at run time.
    pub(super) has_defined: AtomicBool,
    /// What each recipe made, by its address.
    pub(super) made: Mutex<FxHashMap<usize, Result<Param>>>,
    /// In a context that only tries definitions out, how many recipes are running.
    pub(super) trial_depth: Mutex<Option<usize>>,
}

#[derive(Default)]
pub(super) struct Loaded {
    pub dialects: rustc_hash::FxHashMap<&'static str, Arc<LoadedDialect>>,
    /// Those that are defined at run time.
    pub defined: Vec<Definitions>,
    explicitly: Vec<&'static str>,
}

/// The definitions of one dialect, each list sorted by name.
pub(crate) struct LoadedDialect {
    pub definitions: Definitions,
    types: Vec<Parametrized>,
    attributes: Vec<Parametrized>,
    /// Those of the linked dialect that this one replaces. Rust code can still make values of them.
    replaced: Vec<Parametrized>,
}

impl LoadedDialect {
    pub(super) fn new(definitions: Definitions, replaced: Option<Definitions>) -> Self {
        let [types, attributes] =
            [Sort::Type, Sort::Attribute].map(|sort| definitions.of_sort(sort).map(Parametrized::new).collect());
        let replaced = replaced.into_iter().flat_map(|it| it.parametrics).map(Parametrized::new).collect();
        Self { definitions, types, attributes, replaced }
    }

    pub fn linked(&self, def: &ParametricDef) -> Option<&Parametrized> {
        self.parametric(def.sort, def.mnemonic).into_iter().chain(&self.replaced).find(|it| std::ptr::eq(it.def, def))
    }

    pub fn op(&self, mnemonic: &str) -> Option<&'static OpDef> {
        let ops = &self.definitions.ops;
        ops.binary_search_by_key(&mnemonic, |op| op.mnemonic).ok().map(|index| ops[index])
    }

    pub fn of_sort(&self, sort: Sort) -> &[Parametrized] {
        if sort == Sort::Type { &self.types } else { &self.attributes }
    }

    pub fn parametric(&self, sort: Sort, mnemonic: &str) -> Option<&Parametrized> {
        let all = self.of_sort(sort);
        all.binary_search_by_key(&mnemonic, |linked| linked.def.mnemonic).ok().map(|index| &all[index])
    }
}

pub(super) fn linked_dialects() -> impl Iterator<Item = &'static DialectDef> {
    inventory::iter::<Registration>().filter_map(|registration| match registration {
        Registration::Dialect(dialect) => Some(*dialect),
        _ => None,
    })
}

/// Sorts by name, since the linker's order is arbitrary, and refuses a name that is defined twice.
pub(crate) fn sort_unique<T>(items: &mut [T], what: &str, key: impl Fn(&T) -> (&'static str, Origin)) -> Result {
    sort::sort_by_key(items, &key);
    let Some(pair) = items.windows(2).find(|pair| key(&pair[0]).0 == key(&pair[1]).0) else { return Ok(()) };
    let ((name, first), (_, second)) = (key(&pair[0]), key(&pair[1]));
    Err(Diagnostic::new(format!("the {what} '{name}' is defined twice, at {first} and at {second}")))
}

impl Loaded {
    fn load(&mut self, dialect: &'static DialectDef) -> Result<Arc<LoadedDialect>> {
        if let Some(loaded) = self.dialects.get(dialect.name) {
            return Ok(loaded.clone());
        }
        let missing = || Diagnostic::new(format!("the dialect '{}' is not defined in this context", dialect.name));
        let loaded = Arc::new(LoadedDialect::new(Definitions::linked(dialect.name)?.ok_or_else(missing)?, None));
        self.dialects.insert(dialect.name, loaded.clone());
        dialect.dependencies.iter().try_for_each(|dependency| self.load(dependency.get()).map(drop))?;
        Ok(loaded)
    }
}

impl Context {
    /// Loads the dialect `D` and those it depends on. Calling it twice for one dialect is an error.
    ///
    /// Dialects also load when first used. Naming one here keeps the linker from dropping an otherwise unused crate.
    pub fn load<D: DialectMarker>(&self) -> Result {
        let (dialect, mut loaded) = (D::DEF, lock(&self.0.registry.loaded));
        if loaded.explicitly.contains(&dialect.name) {
            let message = format!("the dialect '{}' is already loaded in this context", dialect.name);
            return Err(Diagnostic::new(message).of_kind(ErrorKind::DialectAlreadyLoaded));
        }
        loaded.load(dialect)?;
        loaded.explicitly.push(dialect.name);
        Ok(())
    }

    /// The names of the dialects loaded so far, sorted.
    pub fn loaded_dialects(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = lock(&self.0.registry.loaded).dialects.keys().copied().collect();
        crate::sort::sort_by(&mut names, <&str>::cmp);
        names
    }

    /// Every dialect that this context can load, sorted by name. Two of one name are an error.
    pub fn dialects(&self) -> Result<Vec<&'static DialectDef>> {
        let mut dialects: Vec<_> = lock(&self.0.registry.loaded).defined.iter().map(|it| it.dialect).collect();
        let linked: Vec<_> = linked_dialects().filter(|it| dialects.iter().all(|own| own.name != it.name)).collect();
        dialects.extend(linked);
        sort_unique(&mut dialects, "dialect", |dialect| (dialect.name, dialect.origin))?;
        Ok(dialects)
    }

    /// The ops of `dialect`, sorted by name.
    pub fn ops_of(&self, dialect: &'static DialectDef) -> Result<Vec<&'static OpDef>> {
        Ok(self.loaded(dialect)?.definitions.ops.clone())
    }

    /// The types or the attributes of `dialect`, sorted by name.
    pub fn parametrics_of(&self, dialect: &'static DialectDef, sort: Sort) -> Result<Vec<&'static ParametricDef>> {
        Ok(self.loaded(dialect)?.of_sort(sort).iter().map(|linked| linked.def).collect())
    }

    pub(crate) fn loaded(&self, dialect: &'static DialectDef) -> Result<Arc<LoadedDialect>> {
        lock(&self.0.registry.loaded).load(dialect)
    }

    /// The dialect called `name`, loaded; `None` if the program has none.
    pub(crate) fn dialect_named(&self, name: &str) -> Result<Option<Arc<LoadedDialect>>> {
        let mut loaded = lock(&self.0.registry.loaded);
        if let Some(dialect) = loaded.dialects.get(name) {
            return Ok(Some(dialect.clone()));
        }
        linked_dialects().find(|dialect| dialect.name == name).map(|dialect| loaded.load(dialect)).transpose()
    }

    /// Refuses something of the unknown dialect `name`, unless those are allowed.
    pub(crate) fn check_unknown_dialect(&self, name: &str) -> Result {
        if self.allows_unregistered_dialects() {
            return Ok(());
        }
        let advice = "to pass it through unchecked, use --allow-unregistered-dialect or \
                      `Context::allow_unregistered_dialects`";
        Err(self.unknown_dialect(name, format!("unknown dialect '{name}'")).note(None, advice))
    }

    /// An error about the unknown dialect `name`, with advice on what the user may have meant.
    pub(crate) fn unknown_dialect(&self, name: &str, message: String) -> Diagnostic {
        let advice = match regiolect_model::did_you_mean(name, linked_dialects().map(|dialect| dialect.name)) {
            Some(close) => format!("did you mean the dialect '{close}'?"),
            None => "if a crate of yours defines the dialect, the linker drops it unless the program names it: add \
                     `use the_crate as _;` or call `Context::load`"
                .into(),
        };
        Diagnostic::new(message).note(None, advice)
    }
}
