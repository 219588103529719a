//! What must hold of any dialect that loads.

use regiolect::{Context, Ir};
use regiolect_definitions::{irdl, markdown};

/// Panics if exporting `dialect`, or reading and printing its ops, does.
pub fn exercise(context: &Context, dialect: &str) {
    markdown::export(context, dialect).unwrap();
    _ = irdl::export(context, dialect);
    for name in context.definitions(dialect).unwrap().ops.iter().map(|op| op.name()) {
        let generic = |operands, types| format!("%0 = {name:?}({operands}) : ({types}) -> i32");
        for text in [name.clone(), generic("", ""), generic("%0", "i32"), generic("%0, %0", "i32, i32")] {
            let mut ir = Ir::new(context);
            _ = ir.parse(&text).map(|module| module.display(&ir).to_string());
        }
    }
}
