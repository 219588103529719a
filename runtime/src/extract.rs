//! Taking ops out of their program: what they exchange with the rest, and a module that holds only them.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::builtin::Module;
use crate::interfaces::AnyFunctionLike;
use crate::ir::References;
use crate::prelude::*;
use crate::{Mapping, SymbolTable, SymbolTables, Visibility};

/// Some ops, and the values that they exchange with all other ops.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// The ops, each after those whose results it uses. They need not be neighbours.
    pub ops: Vec<Op>,
    /// The values from outside that the ops or their regions use, in the order of first use.
    pub inputs: Vec<Value>,
    /// The results that are used outside, whether or not they are used inside too, in order.
    pub outputs: Vec<Value>,
}

impl Run {
    /// Finds the inputs and outputs of `ops`.
    pub fn new(ir: &Ir, ops: impl IntoIterator<Item = Op>) -> Self {
        let ops: Vec<Op> = ops.into_iter().collect();
        let all = || ops.iter().flat_map(|op| op.walk(ir));
        let inside: FxHashSet<Op> = all().collect();
        let is_inside = |value: Value| {
            value.defining_op(ir).or_else(|| value.block(ir)?.op(ir)).is_some_and(|owner| inside.contains(&owner))
        };
        let mut seen = FxHashSet::default();
        let inputs = all().flat_map(|op| op.operands(ir)).copied().filter(|&it| !is_inside(it) && seen.insert(it));
        let escapes = |value: &Value| value.users(ir).any(|user| !inside.contains(&user));
        let outputs = ops.iter().flat_map(|op| op.results(ir)).filter(escapes).collect();
        Self { inputs: inputs.collect(), outputs, ops }
    }
}

/// Builds the ops of a run from the values that stand for its inputs, and gives its outputs.
pub type Body<'a> = &'a mut dyn FnMut(&mut Builder, &[Value]) -> Vec<Value>;

/// Makes modules from the ops of one `Ir`. It remembers what each symbol needs, so use one for many runs.
pub struct Extractor<'a> {
    ir: &'a Ir,
    tables: SymbolTables,
    references: References,
    direct_needs: FxHashMap<Op, Vec<Op>>,
}

impl<'a> Extractor<'a> {
    /// An extractor for the ops of `ir`.
    pub fn new(ir: &'a Ir) -> Self {
        Self { ir, tables: SymbolTables::default(), references: References::default(), direct_needs: <_>::default() }
    }

    /// The symbols that `ops` refer to, directly or through other symbols, in the order in which they are met.
    pub fn needed_symbols(&mut self, ops: &[Op]) -> Vec<Op> {
        let mut seen: FxHashSet<Op> = FxHashSet::default();
        let mut needed: Vec<Op> = ops.iter().flat_map(|&op| self.named_by(op)).filter(|&it| seen.insert(it)).collect();
        let mut done = 0;
        while let Some(&symbol) = needed.get(done) {
            if !self.direct_needs.contains_key(&symbol) {
                let named = self.named_by(symbol);
                self.direct_needs.insert(symbol, named);
            }
            needed.extend(self.direct_needs[&symbol].iter().filter(|&&it| seen.insert(it)));
            done += 1;
        }
        needed
    }

    /// The symbols outside `root` that it or an op in it names.
    fn named_by(&mut self, root: Op) -> Vec<Op> {
        let (ir, mut named) = (self.ir, Vec::new());
        for op in root.walk(ir) {
            let references = self.references.of(ir, op).into_iter();
            let symbols = references.filter_map(|it| self.tables.lookup(ir, op, it.root.as_str(ir)));
            named.extend(symbols.filter(|&symbol| !root.contains(ir, symbol)));
        }
        named
    }

    /// Builds a module in `target` that stands alone: a function that does what `run` does, and the symbols that it
    /// needs, of which the functions become private. It has the attributes of the module that the run is in.
    ///
    /// `define` builds the function from its argument types and its body, as in
    /// `|b, types, body| Func::define(b, "main", types, body)`.
    pub fn module<F: OpView>(
        &mut self,
        target: &mut Ir,
        run: &Run,
        define: impl FnOnce(&mut Builder, &[Type], Body) -> F,
    ) -> Result<Module> {
        let (ir, mut copied) = (self.ir, Ok(()));
        let mut body = |builder: &mut Builder, arguments: &[Value]| {
            copy_run(builder, ir, run, arguments).unwrap_or_else(|error| {
                copied = Err(error);
                Vec::new()
            })
        };
        let mut builder = Builder::new(target);
        builder.location = Some(Location::UNKNOWN);
        let module = Module::define(&mut builder, |builder| _ = define(builder, &ir.types_of(&run.inputs), &mut body));
        copied?;
        let home = run.ops.first().and_then(|op| op.parent_of_type::<Module>(ir));
        for entry in home.map_or(&[][..], |home| home.discardable_attributes(ir)) {
            target.set_attribute(module.op(), entry.name.as_str(ir), entry.value);
        }
        for copy in append_symbols(target, module, ir, &self.needed_symbols(&run.ops))? {
            if copy.is::<AnyFunctionLike>(target) {
                target.set_attribute(copy, "sym_visibility", ir.name("private").attribute());
            }
        }
        Ok(module)
    }
}

fn copy_run(builder: &mut Builder, source: &Ir, run: &Run, arguments: &[Value]) -> Result<Vec<Value>> {
    let mut mapping = Mapping::default();
    mapping.values.reserve(run.inputs.len() + run.ops.len());
    mapping.values.extend(run.inputs.iter().copied().zip(arguments.iter().copied()));
    for &op in &run.ops {
        let copy = builder.import(source, op, &mut mapping)?;
        builder.insert(copy);
    }
    let copy = |output| mapping.values.get(output).copied();
    let outputs: Option<_> = run.outputs.iter().map(copy).collect();
    outputs.ok_or_else(|| Diagnostic::new("an output of the run is neither one of its results nor one of its inputs"))
}

/// The private functions directly in `module`.
pub fn private_functions(ir: &Ir, module: Module) -> Vec<Op> {
    let is_wanted = |op: &Op| op.is::<AnyFunctionLike>(ir) && op.visibility(ir) == Visibility::Private;
    module.body(ir).ops(ir).filter(is_wanted).collect()
}

/// Copies `symbols` from `source` to the end of `module`, and gives the copies. If a name is taken, it copies none.
pub fn append_symbols(target: &mut Ir, module: Module, source: &Ir, symbols: &[Op]) -> Result<Vec<Op>> {
    let (table, mut names) = (SymbolTable::new(target, module.op()), FxHashSet::default());
    for symbol in symbols {
        let Some(name) = symbol.symbol_name(source) else { return Err(symbol.error(source, "is not a symbol")) };
        let text = name.as_str(source);
        if table.get(target, text).is_some() || !names.insert(name) {
            return Err(symbol.error(source, format!("cannot be copied into a module that has another @{text}")));
        }
    }
    let append = |&symbol| {
        let copy = target.import(source, symbol, &mut Mapping::default())?;
        target.move_op(copy, InsertPoint::End(module.block(target)));
        Ok(copy)
    };
    symbols.iter().map(append).collect()
}

/// Writes a module of `functions` and the symbols that they need to `private_functions.mlir` in `folder`, which is
/// created if need be. Gives the file's path.
pub fn store_private_functions(ir: &Ir, functions: &[Op], folder: impl AsRef<Path>) -> Result<PathBuf> {
    let given: FxHashSet<&Op> = functions.iter().collect();
    let needed = Extractor::new(ir).needed_symbols(functions).into_iter().filter(|symbol| !given.contains(symbol));
    let symbols: Vec<Op> = functions.iter().copied().chain(needed).collect();
    let mut copy = Ir::new(ir);
    let module = Module::define(&mut Builder::new(&mut copy), |_| {});
    append_symbols(&mut copy, module, ir, &symbols)?;
    let path = folder.as_ref().join("private_functions.mlir");
    let write = || module.write(&copy, PrintOptions::default(), &mut std::fs::File::create(&path)?);
    match std::fs::create_dir_all(folder).and_then(|()| write()) {
        Ok(()) => Ok(path),
        Err(error) => bail!("cannot write '{}': {error}", path.display()),
    }
}
