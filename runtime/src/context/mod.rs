//! What modules share: dialects, and interned types, attributes and names.

mod define;
mod expansion;
mod interner;
mod item;
mod lines;
mod registry;
mod shared_text;
mod sources;
mod store;

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

pub use define::Definitions;
pub(crate) use expansion::SMALL_TREE;
pub(crate) use interner::{Interner, hash_of, hash_of_name, serial_hash};
pub use item::Item;
pub(crate) use item::Summary;
pub(crate) use registry::{LoadedDialect, Registry, sort_unique};
pub use shared_text::SharedText;
pub use sources::Source;
pub(crate) use sources::{SourceFile, Sources, StatedPoint};

use crate::attribute::{AttributeBuilders, Resource};
use crate::link::OpKinds;
use crate::{AttrData, TypeData};

/// Holds the dialects in use and every type, attribute and name. Clones share all of it, across threads too.
///
/// A handle such as a [`Type`](struct@crate::Type) means something only to the context that made it. Nothing is freed until
/// the last clone is dropped.
#[derive(Clone)]
pub struct Context(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub types: Interner<TypeData>,
    pub attributes: Interner<AttrData>,
    pub op_kinds: OpKinds,
    pub registry: Registry,
    pub sources: Sources,
    pub attribute_builders: AttributeBuilders,
    pub resources: boxcar::Vec<Resource>,
    pub distinct_count: AtomicU64,
    pub form_count: AtomicU32,
    allows_unregistered: AtomicBool,
    allows_threads: AtomicBool,
    might_need_aliases: AtomicBool,
    /// The same, of types alone.
    pub types_have_aliases: AtomicBool,
    has_large_data: AtomicBool,
    /// Whether any dictionary has a `sym_name`. Until one does, a search for symbols can skip them all.
    pub has_symbol_dictionary: AtomicBool,
}

impl Context {
    /// A context that loads each dialect linked into the program when it is first used.
    pub fn new() -> Self {
        let context = Self(Arc::new(Shared {
            types: Interner::new(),
            attributes: Interner::new(),
            op_kinds: OpKinds::default(),
            registry: Registry::default(),
            sources: Sources::default(),
            attribute_builders: AttributeBuilders::default(),
            resources: boxcar::Vec::new(),
            distinct_count: AtomicU64::new(0),
            form_count: AtomicU32::new(0),
            allows_unregistered: AtomicBool::new(false),
            allows_threads: AtomicBool::new(true),
            might_need_aliases: AtomicBool::new(false),
            types_have_aliases: AtomicBool::new(false),
            has_large_data: AtomicBool::new(false),
            has_symbol_dictionary: AtomicBool::new(false),
        }));
        context.intern_predefined_types();
        context.intern_predefined_attributes();
        context
    }

    /// Sets whether ops, types and attributes of unknown dialects are accepted. They are not by default.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.0.allows_unregistered.store(allow, Ordering::Relaxed);
    }

    /// Whether ops, types and attributes of unknown dialects are accepted.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.0.allows_unregistered.load(Ordering::Relaxed)
    }

    /// Sets whether work on large inputs can spread over several threads. It can by default; the result is the same.
    pub fn allow_threads(&self, allow: bool) {
        self.0.allows_threads.store(allow, Ordering::Relaxed);
    }

    /// How many threads work on large inputs can spread over.
    pub fn thread_count(&self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        if self.0.allows_threads.load(Ordering::Relaxed) { *CORES } else { 1 }
    }

    /// This context, from anything that dereferences to one.
    pub fn context(&self) -> &Context {
        self
    }

    /// Whether anything that prints as an alias could be a type or attribute of an op. If not, printing skips a pass.
    pub(crate) fn might_need_aliases(&self) -> bool {
        self.0.might_need_aliases.load(Ordering::Relaxed)
    }

    /// Whether any attribute is so large that the number of ops says little about how long printing takes.
    pub(crate) fn has_large_data(&self) -> bool {
        self.0.has_large_data.load(Ordering::Relaxed)
    }

    pub(crate) fn note_size(&self, nodes: u32) {
        if nodes >= 1 << 14 {
            self.0.has_large_data.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn note_alias(&self, has_alias: bool) {
        if has_alias && !self.might_need_aliases() {
            self.0.might_need_aliases.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn is(&self, other: &Context) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

/// Our tables only grow, one whole entry at a time, so a panic elsewhere leaves them usable.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    match mutex.lock() {
        Ok(guard) => guard,
        Err(poisoned) => poisoned.into_inner(),
    }
}
