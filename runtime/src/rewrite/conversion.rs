//! Conversion between dialects: every illegal op is replaced, or nothing is.

use super::pattern::Dispatch;
use super::retype::passes_values_along;
use super::{Converting, Patterns, Rewriter, TypeConverter, reconcile_casts};
use crate::builtin::UnrealizedConversionCast;
use crate::define::DialectMarker;
use crate::ir::Handle;
use crate::{Context, Ir, Mapping, Op, OpView, Result, Type, TypeValue, Value};

/// How many times the replacement of a replacement can be illegal in turn.
const MOST_GENERATIONS: usize = 100;

/// Whether an op is legal, if the rule is about it.
type Legality = Box<dyn Fn(Op, &Ir) -> Option<bool> + Send + Sync>;

/// Replaces illegal ops by patterns, and types by rules.
///
/// When a pattern runs, the operands of its op are converted already, so its accessors give values of the new types.
/// Functions, calls, branches and structured control flow are converted with no pattern. Where a converted value
/// meets an op that stays, an `unrealized_conversion_cast` is left between them.
pub struct Conversion {
    patterns: Patterns,
    types: TypeConverter,
    legalities: Vec<Legality>,
}

impl Conversion {
    /// A conversion by `patterns` in which every op is legal and no type changes.
    pub fn new(patterns: Patterns) -> Self {
        Self { patterns, types: TypeConverter::default(), legalities: Vec::new() }
    }

    /// Converts the types that are a `T`, also inside builtin types. Later rules win; one that returns `None` leaves
    /// the type to others.
    pub fn convert_type<T: TypeValue, Converted: Into<Option<Type>>>(
        mut self,
        rule: impl Fn(&Context, &T) -> Converted + Send + Sync + 'static,
    ) -> Self {
        self.types.add(rule);
        self
    }

    /// Makes a `T` legal exactly if `is_legal` says so. Of the rules about an op, the last one given counts.
    pub fn legal_if<T: OpView>(mut self, is_legal: impl Fn(T, &Ir) -> bool + Send + Sync + 'static) -> Self {
        self.legalities.push(Box::new(move |op, ir| op.cast(ir).map(|op| is_legal(op, ir))));
        self
    }

    /// Lets each `T` stay.
    pub fn legal<T: OpView>(self) -> Self {
        self.legal_if::<T>(|_, _| true)
    }

    /// Requires each `T` to go. `illegal::<Op>()` covers all ops, for later rules to make exceptions from.
    pub fn illegal<T: OpView>(self) -> Self {
        self.legal_if::<T>(|_, _| false)
    }

    /// Lets the ops of the dialect `D` stay.
    pub fn legal_dialect<D: DialectMarker>(self) -> Self {
        self.dialect(D::DEF.name, true)
    }

    /// Requires the ops of the dialect `D` to go.
    pub fn illegal_dialect<D: DialectMarker>(self) -> Self {
        self.dialect(D::DEF.name, false)
    }

    fn dialect(mut self, name: &'static str, is_legal: bool) -> Self {
        self.legalities
            .push(Box::new(move |op, ir| op.def(ir).filter(|def| def.dialect.name == name).map(|_| is_legal)));
        self
    }

    /// Converts what is in `root`, and its signature if it is a function. On failure the error names the op that is
    /// left, and `root` holds a copy of what it held before, so handles to its contents are no longer valid.
    pub fn apply(&self, ir: &mut Ir, root: impl OpView) -> Result {
        let (root, backup) = (root.op(), ir.clone_op(root.op(), &mut Mapping::default()));
        let first_new = ir.ops.len();
        let mut rewriter = Rewriter::new(ir);
        rewriter.converting = Some(Converting { types: &self.types, originals: Vec::new() });
        let outcome = self.convert_all(&mut rewriter, root);
        match outcome {
            Ok(()) => reconcile_casts(ir, root.walk(ir).filter(|op| op.id() >= first_new).collect()),
            Err(_) => restore(ir, root, backup),
        }
        ir.erase(backup);
        outcome.map_err(|error| error.about(Some(root)))
    }

    fn is_legal(&self, op: Op, ir: &Ir) -> bool {
        op.is::<UnrealizedConversionCast>(ir)
            || self.legalities.iter().rev().find_map(|rule| rule(op, ir)).unwrap_or(true)
    }

    fn convert_all(&self, rewriter: &mut Rewriter, root: Op) -> Result {
        let mut dispatch = Dispatch::new(&self.patterns);
        let mut pending: Vec<_> = root.walk(rewriter).skip(1).map(|op| (op, 0)).collect();
        pending.reverse();
        if root.results(rewriter).is_empty() && passes_values_along(root, rewriter) {
            rewriter.retype(root);
        }
        while let Some((op, generation)) = pending.pop() {
            if op.is_erased(rewriter) || op.block(rewriter).is_none() {
                continue;
            }
            let first_new = rewriter.ops.len();
            if !self.is_legal(op, rewriter) {
                self.legalize(op, rewriter, &mut dispatch, generation)?;
            } else if rewriter.has_unconverted_type(op) {
                self.convert_legal(op, rewriter, &mut dispatch);
            }
            pending.extend((first_new..rewriter.ops.len()).rev().map(|id| (Op::at(id), generation + 1)));
        }
        Ok(())
    }

    fn legalize(&self, op: Op, rewriter: &mut Rewriter, dispatch: &mut Dispatch, generation: usize) -> Result {
        let problem = if generation == MOST_GENERATIONS {
            "is illegal, and the patterns only ever replace it with more illegal ops".into()
        } else if self.try_patterns(op, rewriter, dispatch) && (op.is_erased(rewriter) || self.is_legal(op, rewriter)) {
            return Ok(());
        } else {
            let tried: Vec<_> = dispatch.patterns_for(op, rewriter).iter().map(|it| format!("`{}`", it.name)).collect();
            match &tried[..] {
                [] => "is illegal after this conversion, and no pattern is for it".into(),
                _ => format!("is illegal after this conversion, and is left by {}", tried.join(" and ")),
            }
        };
        Err(op.error(rewriter, problem))
    }

    /// A legal op with types to convert takes a pattern if one applies, and otherwise stays behind casts.
    fn convert_legal(&self, op: Op, rewriter: &mut Rewriter, dispatch: &mut Dispatch) {
        if op.is::<UnrealizedConversionCast>(rewriter) || self.try_patterns(op, rewriter, dispatch) {
            return;
        }
        if passes_values_along(op, rewriter) {
            convert_operands(op, rewriter);
            rewriter.retype(op);
        }
    }

    fn try_patterns(&self, op: Op, rewriter: &mut Rewriter, dispatch: &mut Dispatch) -> bool {
        let patterns = dispatch.patterns_for(op, rewriter);
        if patterns.is_empty() {
            return false;
        }
        let operands = convert_operands(op, rewriter);
        let is_applied = patterns.iter().any(|pattern| {
            rewriter.focus(op);
            (pattern.apply)(op, rewriter).is_some() || op.is_erased(rewriter)
        });
        if !is_applied {
            rewriter.set_operands(op, &operands);
        }
        is_applied
    }
}

/// Returns the operands that `op` had.
fn convert_operands(op: Op, rewriter: &mut Rewriter) -> Vec<Value> {
    let old = op.operands(rewriter).to_vec();
    let new: Vec<_> = old.iter().map(|&value| rewriter.cast(value, rewriter.converted(value.ty(rewriter)))).collect();
    rewriter.set_operands(op, &new);
    if let Some(converting) = &mut rewriter.converting {
        converting.originals = new.into_iter().zip(old.iter().copied()).collect();
    }
    old
}

fn restore(ir: &mut Ir, root: Op, backup: Op) {
    let blocks: Vec<_> = root.inner_blocks(ir).collect();
    ir.erase_blocks(&blocks);
    for (source, target) in backup.regions(ir).to_vec().into_iter().zip(root.regions(ir).to_vec()) {
        ir.move_blocks(source, target, None);
    }
    backup.results(ir).zip(root.results(ir)).for_each(|(copy, result)| ir.replace_all_uses(copy, result));
    ir.copy_attributes(backup, root);
}
