//! A body that follows from an op's types and attributes. One recipe both builds it and recognises it.

use regiolect::define::{OpDef, Registered};
use regiolect::prelude::*;
use regiolect::{NamedAttribute, NewOp, Scalar};

use super::Yield;
use super::structured::{inits_of, shape_and_element};
use crate::arith;

/// A value in a [`Recipe`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node(u32);

struct Step {
    /// The op that makes the value; `None` for an argument.
    def: Option<&'static OpDef>,
    operands: [Node; 3],
    operand_count: usize,
    attribute: Option<(&'static str, Attribute)>,
    ty: Type,
}

/// The ops of a body, before any exist.
pub struct Recipe<'a> {
    pub(super) context: &'a Context,
    steps: Vec<Step>,
    outputs: Vec<Type>,
    yielded: Vec<Node>,
}

/// A structured op whose body need not be written. List the trait [`ImpliedBody`] too.
#[interface]
pub trait HasRecipe {
    /// Says what the body computes, or why the op's types allow none. It must look only at types and attributes.
    fn write_recipe(self, ir: &Ir, recipe: &mut Recipe) -> Result;
}

impl<'a> Recipe<'a> {
    fn of(op: Op, ir: &'a Ir) -> Result<Self> {
        let Some(implied) = op.cast::<AnyHasRecipe>(ir) else { bail!("needs to implement `HasRecipe`") };
        let element = |&operand: &Value| shape_and_element(ir, operand).1;
        let argument = |ty| Step { def: None, operands: Default::default(), operand_count: 0, attribute: None, ty };
        let mut steps = Vec::with_capacity(8);
        steps.extend(op.operands(ir).iter().map(element).map(argument));
        let outputs = inits_of(op, ir).iter().rev().map(element).collect();
        let mut recipe = Self { context: ir, steps, outputs, yielded: Vec::new() };
        implied.write_recipe(ir, &mut recipe).map(|()| recipe)
    }

    /// The element of the operand at this position.
    pub fn argument(&self, position: usize) -> Node {
        Node(position as u32)
    }

    /// The type of a value.
    pub fn ty(&self, node: Node) -> Type {
        self.steps[node.0 as usize].ty
    }

    /// The result, of type `ty`, of a `T` with up to three operands.
    pub fn add<T: Registered>(&mut self, operands: &[Node], ty: Type) -> Node {
        self.push(T::def(), operands, None, ty)
    }

    /// The result, of type `ty`, of a `T` that has only the attribute `name`.
    pub fn add_leaf<T: Registered>(&mut self, name: &'static str, value: Attribute, ty: Type) -> Node {
        self.push(T::def(), &[], Some((name, value)), ty)
    }

    fn push(
        &mut self,
        def: &'static OpDef,
        given: &[Node],
        attribute: Option<(&'static str, Attribute)>,
        ty: Type,
    ) -> Node {
        let mut operands = [Node::default(); 3];
        operands[..given.len()].copy_from_slice(given);
        self.steps.push(Step { def: Some(def), operands, operand_count: given.len(), attribute, ty });
        Node(self.steps.len() as u32 - 1)
    }

    /// Makes `node` the new element of the next output.
    pub fn give(&mut self, node: Node) -> Result {
        let Some(expected) = self.outputs.pop() else { bail!("computes more values than it has outputs") };
        let (holds, gets) = (expected.display(self.context), self.ty(node).display(self.context));
        ensure!(expected == self.ty(node), "computes '{gets}', but its output holds '{holds}'");
        self.yielded.push(node);
        Ok(())
    }

    /// Whether `block` computes just this. It can share values, and have constants from outside or already converted.
    fn describes(&self, ir: &Ir, block: Block) -> bool {
        let Some(end) = block.last_op(ir).filter(|end| end.is::<Yield>(ir) && end.has_only_defaults(ir)) else {
            return false;
        };
        let mut values = vec![None; self.steps.len()];
        let bind = |values: &mut [Option<Value>], nodes: &[Node], found: &[Value]| {
            let agrees = |(node, &value): (&Node, _)| *values[node.0 as usize].get_or_insert(value) == value;
            nodes.len() == found.len() && nodes.iter().zip(found).all(agrees)
        };
        let mut is_same = bind(&mut values, &self.yielded, end.operands(ir));
        for (index, step) in self.steps.iter().enumerate().rev() {
            let Some(value) = values[index] else { continue };
            is_same &= value.ty(ir) == step.ty
                && match (step.def, value.defining_op(ir)) {
                    (None, _) => block.arguments(ir).get(index) == Some(&value),
                    (Some(def), Some(op)) if op.is_defined_by(ir, def) => {
                        let mut operands = step.operands;
                        // Folding puts a constant last.
                        let ends_in_constant = matches!(op.operands(ir), [_, last] if last.constant(ir).is_some());
                        if ends_in_constant && op.has_trait::<Commutative>(ir) && !self.is_constant(operands[1]) {
                            operands.swap(0, 1);
                        }
                        step.has_attributes_of(op, ir)
                            && bind(&mut values, &operands[..step.operand_count], op.operands(ir))
                    }
                    _ => value.constant(ir).is_some_and(|constant| self.converted_constant(step) == Some(constant)),
                };
        }
        let is_needed = |op: Op| op == end || op.results(ir).any(|result| values.contains(&Some(result)));
        is_same && block.ops(ir).all(is_needed)
    }

    fn is_constant(&self, node: Node) -> bool {
        let step = &self.steps[node.0 as usize];
        matches!(step.attribute, Some(("value", _))) || step.operand_count == 1 && self.is_constant(step.operands[0])
    }

    /// What a signed conversion of a constant folds to.
    fn converted_constant(&self, step: &Step) -> Option<Attribute> {
        let (_, constant) = self.steps[step.operands[0].0 as usize].attribute.filter(|(name, _)| *name == "value")?;
        let is = |def: fn() -> &'static OpDef| step.def.is_some_and(|own| std::ptr::eq(own, def()));
        match constant.as_scalar(self.context)? {
            Scalar::Int(value) if is(arith::SIToFP::def) => self.context.float(step.ty, value.to_i64()? as f64).ok(),
            Scalar::Int(value) if is(arith::TruncI::def) => self.context.integer(step.ty, value).ok(),
            Scalar::Float(value) if is(arith::TruncF::def) => self.context.float(step.ty, value.to_f64()).ok(),
            _ => None,
        }
    }
}

impl Step {
    fn has_attributes_of(&self, op: Op, ir: &Ir) -> bool {
        match self.attribute {
            Some((name, value)) => op.attribute(ir, name) == Some(value) && op.discardable_attributes(ir).is_empty(),
            None => op.has_only_defaults(ir),
        }
    }
}

fn append(ir: &mut Ir, block: Block, def: &'static OpDef, values: &[Value], step: Option<&Step>) -> Result<Op> {
    let attribute =
        step.and_then(|step| step.attribute).map(|(name, value)| NamedAttribute { name: ir.name(name), value });
    let (kind, ty) = (ir.kind_of(def)?, step.map(|step| step.ty));
    let new =
        NewOp { operands: values, result_types: ty.as_slice(), attributes: attribute.as_slice(), ..NewOp::of(kind) };
    let op = ir.create(new)?;
    ir.move_op(op, InsertPoint::End(block));
    Ok(op)
}

/// Fills the region of `op`, which is empty, from its recipe.
pub(super) fn build_body(op: Op, ir: &mut Ir) -> Result {
    let Recipe { steps, yielded, .. } = Recipe::of(op, ir)?;
    let block = ir.append_block(op.regions(ir)[0], &[]);
    let mut values: Vec<Value> = Vec::with_capacity(steps.len());
    for step in &steps {
        let Some(def) = step.def else {
            values.push(ir.add_argument(block, step.ty, Location::UNKNOWN));
            continue;
        };
        let operands = step.operands.map(|node| values[node.0 as usize]);
        values.extend(append(ir, block, def, &operands[..step.operand_count], Some(step))?.results(ir));
    }
    let yielded: Vec<_> = yielded.iter().map(|node| values[node.0 as usize]).collect();
    append(ir, block, Yield::def(), &yielded, None).map(drop)
}

/// As a trait, fills the body of a [`HasRecipe`] op. As `custom<ImpliedBody>($region)`, stands for that body in a
/// format: it has no text, and an op with any other body prints in generic form.
pub struct ImpliedBody;

impl OpTrait for ImpliedBody {
    const VERIFIES: bool = false;
    const COMPLETES_FROM_TYPES: bool = true;
    const COMPLETE: Option<fn(Op, &mut Ir) -> Result> = Some(build_body);
}

impl Directive<(RegionSlot,)> for ImpliedBody {
    fn parse(_: &mut Parser, _: (RegionSlot,)) -> Result {
        Ok(())
    }

    fn print(_: &mut Printer, _: (RegionSlot,)) {}

    fn is_lossless(printer: &Printer, (region,): (RegionSlot,)) -> bool {
        let (op, ir) = (printer.current_op(), printer.local_ir());
        let block = op.regions_in(ir, region).first().and_then(|region| region.single_block(ir));
        block.is_some_and(|block| Recipe::of(op, ir).is_ok_and(|recipe| recipe.describes(ir, block)))
    }
}
