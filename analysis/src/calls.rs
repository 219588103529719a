//! Which function a program starts in, and which functions it reaches.

use regiolect::builtin::Module;
use regiolect::interfaces::{AnyCallLike, AnyFunctionLike, CallLike, Callee, FunctionLike};
use regiolect::prelude::*;
use regiolect::{SymbolTables, Visibility};
use rustc_hash::{FxHashMap, FxHashSet};

/// The function that the program starts in: `@main`, or else the only public function, or else the only function.
pub fn entry_function(ir: &Ir, module: Module) -> Result<AnyFunctionLike> {
    let functions = module.body(ir).ops(ir).filter_map(|op| op.cast::<AnyFunctionLike>(ir));
    let defined: Vec<_> = functions.filter(|function| !function.is_declaration(ir)).collect();
    let main = defined.iter().find(|function| function.symbol_name(ir).is_some_and(|name| name.as_str(ir) == "main"));
    let public: Vec<_> = defined.iter().filter(|function| function.visibility(ir) == Visibility::Public).collect();
    match (main, &*public, &*defined) {
        (Some(&entry), ..) | (_, &[&entry], _) | (.., &[entry]) => Ok(entry),
        (.., []) => bail!("the module defines no function"),
        _ => bail!("the module has no @main and {} public functions, so it is unclear where to start", public.len()),
    }
}

/// The functions that an entry function reaches.
pub(crate) struct CallGraph {
    tables: SymbolTables,
    /// Each after those that it calls, but for recursion.
    callees_first: Vec<AnyFunctionLike>,
    /// At least one function of each cycle of calls.
    recursive: FxHashSet<Op>,
}

impl CallGraph {
    pub fn new(ir: &Ir, entry: AnyFunctionLike) -> Self {
        let mut graph = Self { tables: <_>::default(), callees_first: Vec::new(), recursive: <_>::default() };
        let mut is_finished = FxHashMap::from_iter([(entry.op(), false)]);
        let mut path = vec![(entry, entry.op().walk(ir))];
        while let Some((function, ops)) = path.last_mut() {
            let Some(callee) = ops.find_map(|op| graph.callee(ir, op)) else {
                is_finished.insert(function.op(), true);
                graph.callees_first.push(*function);
                path.pop();
                continue;
            };
            match is_finished.get(&callee.op()) {
                Some(true) => {}
                Some(false) => _ = graph.recursive.insert(callee.op()),
                None => {
                    is_finished.insert(callee.op(), false);
                    path.push((callee, callee.op().walk(ir)));
                }
            }
        }
        graph
    }

    /// The function that `op` calls, if it is a call and the function's body is there.
    pub fn callee(&self, ir: &Ir, op: Op) -> Option<AnyFunctionLike> {
        let Callee::Symbol(name) = op.cast::<AnyCallLike>(ir)?.called(ir) else { return None };
        self.tables.lookup(ir, op, name)?.cast::<AnyFunctionLike>(ir).filter(|function| !function.is_declaration(ir))
    }

    /// Those that some call leads to, callees first. The entry is the last, and only recursion calls it.
    pub fn called(&self) -> &[AnyFunctionLike] {
        &self.callees_first[..self.callees_first.len() - usize::from(!self.has_recursion())]
    }

    pub fn is_recursive(&self, function: AnyFunctionLike) -> bool {
        self.recursive.contains(&function.op())
    }

    pub fn has_recursion(&self) -> bool {
        !self.recursive.is_empty()
    }
}
