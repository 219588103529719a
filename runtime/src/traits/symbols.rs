//! The rules of symbols and symbol tables.

use super::SymbolTable;
use crate::{Op, Result, Verifier, Visibility, bail, ensure};

pub(super) fn check_symbol(op: Op, ir: &Verifier) -> Result {
    if op.symbol_name(ir).is_none() {
        return Ok(());
    }
    if let Some(visibility) = op.attribute(ir, "sym_visibility") {
        let is_known = visibility.get::<str>(ir).and_then(Visibility::from_keyword).is_some();
        ensure!(is_known, "visibility must be \"public\", \"private\" or \"nested\", but is {}", visibility.brief(ir));
    }
    match op.parent(ir).filter(|parent| !parent.might_have_trait::<SymbolTable>(ir)) {
        Some(parent) => bail!("is a symbol, so it must be directly in a symbol table, but is in '{}'", parent.name(ir)),
        None => Ok(()),
    }
}

pub(super) fn check_symbol_table(op: Op, ir: &Verifier) -> Result {
    ensure!(
        matches!(op.regions(ir), [only] if only.single_block(ir).is_some()),
        "is a symbol table, so it needs one block"
    );
    let Some((second, first)) = ir.symbols().table(ir, op).clash else { return Ok(()) };
    let name = second.symbol_name(ir).map_or("", |name| name.as_str(ir));
    let error = second.error(ir, format!("is a redefinition of symbol named '{name}'"));
    Err(error.note(first.location(ir).place(ir), "the first definition is here"))
}
