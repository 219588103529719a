//! Passes, and pipelines of them.

mod options;
mod pipeline;
mod syntax;
mod threads;

pub use options::{OptionDef, OptionValue, Options};
pub use pipeline::{Observer, Pipeline};
pub(crate) use threads::change_each;

use crate::define::{OpDef, Origin};
use crate::{Diagnostic, Ir, Op, Result};

/// A transformation that has a name. Derive `Pass` to register it, and implement this to say what it does.
///
/// ```
/// use regiolect::prelude::*;
///
/// /// Marks each op with a label.
/// #[derive(Pass)]
/// pub struct MarkOps {
///     /// What to mark them with.
///     #[field(default = "seen".into())]
///     label: String,
/// }
///
/// impl Pass for MarkOps {
///     fn run(&self, ir: &mut Ir, root: Op) -> Result {
///         for op in root.walk(ir).collect::<Vec<_>>() {
///             ir.set_attribute(op, "my.label", ir.attr(&*self.label));
///         }
///         Ok(())
///     }
/// }
///
/// let mut ir = Ir::new(&Context::new());
/// let module = ir.parse("module {}")?;
/// regiolect::pass::Pipeline::parse("builtin.module(mark-ops{label=done})")?.run(&mut ir, module)?;
/// assert_eq!(module.attribute(&ir, "my.label"), Some(ir.attr("done")));
/// # Ok::<(), Diagnostic>(())
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` derives `Pass`, so it needs an `impl Pass for {Self}`")]
pub trait Pass: Send + Sync + 'static {
    /// Transforms `root`, which verifies. It must change nothing outside `root`.
    fn run(&self, ir: &mut Ir, root: Op) -> Result;
}

/// A struct that derives `Pass`.
#[diagnostic::on_unimplemented(message = "`{Self}` does not derive `Pass`")]
pub trait RegisteredPass {
    /// Its definition.
    const DEF: &'static PassDef;
}

/// The definition of a pass.
pub struct PassDef {
    /// Its name in pipelines, and its flag.
    pub name: &'static str,
    /// The name of its struct.
    pub title: &'static str,
    /// Its documentation.
    pub docs: &'static str,
    /// Where it is defined.
    pub origin: Origin,
    /// The op that it runs on, if not on any.
    pub anchor: Option<fn() -> &'static OpDef>,
    /// Whether it can run on several ops at once, because it affects nothing but the IR.
    pub is_parallel: bool,
    /// Its options.
    pub options: &'static [OptionDef],
    /// Makes the pass with these options.
    pub create: fn(&Options) -> Result<Box<dyn Pass>>,
}

#[doc(hidden)]
pub struct Registration(pub &'static PassDef);

inventory::collect!(Registration);

/// Every pass in the program, sorted by name. Two of one name are an error.
pub fn passes() -> Result<Vec<&'static PassDef>> {
    let mut passes: Vec<_> = inventory::iter::<Registration>().map(|registration| registration.0).collect();
    crate::context::sort_unique(&mut passes, "pass", |pass| (pass.name, pass.origin))?;
    Ok(passes)
}

/// The pass called `name`.
pub fn pass_named(name: &str) -> Result<&'static PassDef> {
    let passes = passes()?;
    passes.iter().copied().find(|pass| pass.name == name).ok_or_else(|| {
        let close = regiolect_model::did_you_mean(name, passes.iter().map(|pass| pass.name));
        Diagnostic::new(format!(
            "unknown pass '{name}'{}",
            close.map(|it| format!("; did you mean '{it}'?")).unwrap_or_default()
        ))
    })
}
