//! Symbols: ops that are found by name.

use std::borrow::Cow;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::{Ir, Op};
use crate::context::{hash_of_name, lock};
use crate::scoped_table::ScopedTable;
use crate::{InsertPoint, Name, SymbolRef, traits};

/// Who can refer to a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Anyone, including code that this IR does not show.
    Public,
    /// Only ops in the same symbol table.
    Private,
    /// Ops anywhere in this IR.
    Nested,
}

impl Visibility {
    /// Each visibility with its keyword.
    pub const KEYWORDS: [(Self, &'static str); 3] =
        [(Self::Public, "public"), (Self::Private, "private"), (Self::Nested, "nested")];

    /// The visibility that `keyword` spells.
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        Self::KEYWORDS.into_iter().find(|&(_, name)| name == keyword).map(|(visibility, _)| visibility)
    }
}

impl Op {
    /// The name that it has as a symbol.
    pub fn symbol_name(self, ir: &Ir) -> Option<Name> {
        let might_have_one = self.def(ir).is_some() || ir.0.has_symbol_dictionary.load(Ordering::Relaxed);
        might_have_one.then(|| self.attribute(ir, "sym_name"))??.as_name(ir)
    }

    /// Who can refer to it as a symbol.
    pub fn visibility(self, ir: &Ir) -> Visibility {
        let keyword = self.attribute(ir, "sym_visibility").and_then(|attribute| attribute.get::<str>(ir));
        keyword.and_then(Visibility::from_keyword).unwrap_or(Visibility::Public)
    }

    /// Whether it is a symbol table, or is unknown and has the one region that a symbol table has.
    pub fn might_be_symbol_table(self, ir: &Ir) -> bool {
        self.might_have_trait::<traits::SymbolTable>(ir) && self.regions(ir).len() == 1
    }
}

/// The symbols directly inside one op, by name. It sees only the changes that are made through it.
pub struct SymbolTable {
    op: Op,
    /// An erased symbol stays, and is passed over.
    symbols: ScopedTable<(Name, Op)>,
    /// The first op whose name an earlier one has, and that earlier one.
    pub(crate) clash: Option<(Op, Op)>,
    next_suffix: u64,
}

impl SymbolTable {
    /// Indexes the symbols in the region of `op`.
    pub fn new(ir: &Ir, op: Op) -> Self {
        let mut table = Self { op, symbols: ScopedTable::default(), clash: None, next_suffix: 0 };
        let mut prefetched = 0;
        for inner in op.inner_ops(ir) {
            if inner.def(ir).is_some() {
                ir.prefetch_attributes_after(&ir.ops[inner], &mut prefetched);
            }
            let Some(name) = inner.symbol_name(ir) else { continue };
            match table.get(ir, name.as_str(ir)) {
                Some(first) => table.clash = table.clash.or(Some((inner, first))),
                None => table.record(ir, name, inner),
            }
        }
        table
    }

    fn record(&mut self, ir: &Ir, name: Name, op: Op) {
        self.symbols.push(hash_of_name(name.as_str(ir).as_bytes()), (name, op));
    }

    /// The symbol called `name`.
    pub fn get(&self, ir: &Ir, name: &str) -> Option<Op> {
        let latest = self.symbols.find(hash_of_name(name.as_bytes()), |(other, _)| other.as_str(ir) == name);
        latest.map(|&(_, op)| op).filter(|op| !op.is_erased(ir))
    }

    /// Adds `symbol`, and returns its name, which gets a suffix if it is taken. A symbol that is not in the table's
    /// op yet moves to its end, before any terminator.
    ///
    /// # Panics
    /// If `symbol` has no `sym_name`, or the table's op has no block.
    pub fn insert(&mut self, ir: &mut Ir, symbol: Op) -> Name {
        let wanted = symbol.symbol_name(ir).expect("a symbol needs a `sym_name`");
        let mut name = wanted;
        while let Some(other) = self.get(ir, name.as_str(ir)) {
            if other == symbol {
                return name;
            }
            name = ir.name([wanted.as_bytes(ir), format!("_{}", self.next_suffix).as_bytes()].concat());
            self.next_suffix += 1;
        }
        ir.set_attribute(symbol, "sym_name", name.attribute());
        if symbol.parent(ir) != Some(self.op) {
            let block =
                self.op.regions(ir).first().and_then(|region| region.entry(ir)).expect("the table has no block");
            let terminator = block.last_op(ir).filter(|op| op.has_trait::<traits::Terminator>(ir));
            ir.move_op(symbol, terminator.map_or(InsertPoint::End(block), InsertPoint::Before));
        }
        self.record(ir, name, symbol);
        name
    }

    /// Erases `symbol` from the table and from the IR.
    pub fn erase(&mut self, ir: &mut Ir, symbol: Op) {
        ir.erase(symbol);
    }
}

/// Resolves references to symbols, indexing each symbol table once. Make a new one after symbols change.
#[derive(Default)]
pub struct SymbolTables {
    /// Most programs have only this one, which threads read without taking turns.
    first: OnceLock<Arc<SymbolTable>>,
    others: Mutex<FxHashMap<Op, Arc<SymbolTable>>>,
}

impl SymbolTables {
    /// The symbols of `op`.
    pub fn table(&self, ir: &Ir, op: Op) -> Arc<SymbolTable> {
        Arc::clone(&self.borrow_table(ir, op))
    }

    fn borrow_table(&self, ir: &Ir, op: Op) -> Cow<'_, Arc<SymbolTable>> {
        let index = || Arc::new(SymbolTable::new(ir, op));
        match self.first.get_or_init(index) {
            first if first.op == op => Cow::Borrowed(first),
            _ => Cow::Owned(lock(&self.others).entry(op).or_insert_with(index).clone()),
        }
    }

    /// The symbol that `name` means at `user`: the one in the closest symbol table around it.
    ///
    /// An unknown op may or may not be a symbol table, so the search looks in it and then goes on outward.
    pub fn lookup(&self, ir: &Ir, user: Op, name: &str) -> Option<Op> {
        for table in user.ancestors(ir).filter(|op| op.might_be_symbol_table(ir)) {
            let found = self.borrow_table(ir, table).get(ir, name);
            if found.is_some() || table.def(ir).is_some() {
                return found;
            }
        }
        None
    }

    /// The symbol that `reference` means at `user`, following its nested names.
    pub fn resolve(&self, ir: &Ir, user: Op, reference: &SymbolRef) -> Option<Op> {
        let root = self.lookup(ir, user, reference.root.as_str(ir))?;
        reference.nested.iter().try_fold(root, |table, name| {
            table.might_be_symbol_table(ir).then(|| self.borrow_table(ir, table).get(ir, name.as_str(ir))).flatten()
        })
    }
}
