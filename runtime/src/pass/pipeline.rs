//! Running passes in order, on an op and on the ops nested in it.

use super::syntax::{split_outside_brackets, unwrap};
use super::{Options, Pass, PassDef, RegisteredPass, change_each, pass_named};
use crate::rewrite::verify_or_repair;
use crate::traits::IsolatedFromAbove;
use crate::{Ir, Op, OpView, Result, bail, ensure};

const MOST_LEVELS: usize = 32;

/// The name of an op in a pipeline that stands for every op that is isolated from above.
const ANY: &str = "any";

/// Passes to run in order. The IR is verified after each.
#[derive(Default)]
pub struct Pipeline {
    /// The op that the text of the pipeline says it runs on.
    anchor: Option<String>,
    steps: Vec<Step>,
}

struct Step {
    /// The names of the ops to go through from the root, one for each level.
    path: Vec<String>,
    def: &'static PassDef,
    pass: Box<dyn Pass>,
}

/// Is told as each pass starts and ends, to print the IR or to keep time. A pass is over once the IR is verified.
pub trait Observer {
    /// The pass is about to run on these ops.
    fn before(&mut self, pass: &'static PassDef, ir: &Ir, ops: &[Op]);

    /// The pass has run on these ops.
    fn after(&mut self, pass: &'static PassDef, ir: &Ir, ops: &[Op]);
}

impl Observer for () {
    fn before(&mut self, _: &'static PassDef, _: &Ir, _: &[Op]) {}

    fn after(&mut self, _: &'static PassDef, _: &Ir, _: &[Op]) {}
}

impl Pipeline {
    /// A pipeline with no passes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a pipeline as `--pass-pipeline` takes it: `builtin.module(inline, func.func(cse, my-pass{a=1 b=2,3}))`.
    pub fn parse(text: &str) -> Result<Self> {
        let (anchor, inside) = match split_outside_brackets(text, |letter| letter == ',')?[..] {
            [only] if let Some(nested) = split_nested(only) => nested,
            _ => bail!("a pipeline starts with the op that it runs on, as in `builtin.module({text})`"),
        };
        let mut pipeline = Self { anchor: Some(anchor.into()), steps: Vec::new() };
        pipeline.read(inside, &mut Vec::new()).map(|()| pipeline)
    }

    fn read(&mut self, text: &str, path: &mut Vec<String>) -> Result {
        ensure!(path.len() < MOST_LEVELS, "a pipeline can nest at most {MOST_LEVELS} levels deep");
        for element in split_outside_brackets(text, |letter| letter == ',')? {
            if let Some((anchor, inside)) = split_nested(element) {
                path.push(anchor.into());
                self.read(inside, path)?;
                path.pop();
            } else {
                let (name, options) = element.split_at(element.find('{').unwrap_or(element.len()));
                self.push(path.clone(), name.trim(), unwrap(options))?;
            }
        }
        Ok(())
    }

    fn push(&mut self, path: Vec<String>, name: &str, options: &str) -> Result {
        let def = pass_named(name)?;
        let created = Options::parse(def, options).and_then(|options| (def.create)(&options));
        let pass = created.map_err(|error| error.prefixed(format_args!("the pass '{name}' ")))?;
        self.steps.push(Step { path, def, pass });
        Ok(())
    }

    /// Adds a pass. If it is for another kind of op than the pipeline runs on, it runs on those nested in it.
    pub fn then<P: Pass + RegisteredPass>(mut self, pass: P) -> Self {
        self.steps.push(Step { path: Vec::new(), def: P::DEF, pass: Box::new(pass) });
        self
    }

    /// Adds a pass by its name, with options such as `a=1 b=2,3`; see [`then`](Self::then).
    pub fn then_named(mut self, name: &str, options: &str) -> Result<Self> {
        self.push(Vec::new(), name, options).map(|()| self)
    }

    /// Runs the passes on `root`, which must verify. After a failure, the IR is as the failing pass left it.
    pub fn run(&self, ir: &mut Ir, root: impl OpView) -> Result {
        self.run_observed(ir, root.op(), &mut ())
    }

    /// As [`run`](Self::run), telling `observer` of each pass.
    pub fn run_observed(&self, ir: &mut Ir, root: Op, observer: &mut dyn Observer) -> Result {
        if let Some(anchor) = self.anchor.as_ref().filter(|anchor| *anchor != ANY && *anchor != root.name(ir)) {
            return Err(root.error(ir, format!("is not the '{anchor}' that the pipeline starts with")));
        }
        for step in &self.steps {
            let (ops, name) = (step.targets(ir, root)?, step.def.name);
            observer.before(step.def, ir, &ops);
            let run = |ir: &mut Ir, op: Op| {
                let outcome = step.pass.run(ir, op);
                outcome.map_err(|error| error.at(op.location(ir).place(ir)).note(None, format!("in the pass '{name}'")))
            };
            match step.def.is_parallel {
                true => change_each(ir, &ops, &run)?,
                false => ops.iter().try_for_each(|&op| run(ir, op))?,
            }
            verify_or_repair(ir, root)
                .map_err(|error| error.note(None, format!("the pass '{name}' left the IR like this")))?;
            observer.after(step.def, ir, &ops);
        }
        Ok(())
    }
}

/// The two parts of `name(inside)`.
fn split_nested(element: &str) -> Option<(&str, &str)> {
    let (name, inside) = element.strip_suffix(')')?.split_once('(')?;
    (!name.contains('{')).then_some((name.trim(), inside))
}

impl Step {
    fn targets(&self, ir: &Ir, root: Op) -> Result<Vec<Op>> {
        let mut ops = vec![root];
        for name in &self.path {
            let kind = (name != ANY).then(|| ir.op_kind(name)).transpose()?;
            let is_isolated = kind.is_none_or(|kind| kind.has_trait::<IsolatedFromAbove>(ir));
            ensure!(
                is_isolated,
                "passes run only on ops that are isolated from above, which '{name}' is not known to be"
            );
            let children = ops.iter().flat_map(|op| op.inner_ops(ir));
            ops = children
                .filter(|op| kind.map_or(op.has_trait::<IsolatedFromAbove>(ir), |kind| op.kind(ir) == kind))
                .collect();
        }
        let Some(anchor) = self.def.anchor.map(|def| def()) else { return Ok(ops) };
        // The outermost ones, since a pass can erase what is nested in its op.
        let mut anchors = Vec::new();
        while let Some(op) = ops.pop() {
            match op.is_defined_by(ir, anchor) {
                true => anchors.push(op),
                false => ops.extend(op.inner_ops(ir)),
            }
        }
        anchors.reverse();
        Ok(anchors)
    }
}
