//! From a definition to its loops.

use std::fmt;
use std::ops::Deref;

use super::expr::distinct;
use super::{Affine, Assignment, Expr, LinalgOpDef, OperandDef, OperandKind, TensorUse, rules};

/// Where in a definition a mistake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The op as a whole.
    Op,
    /// The operand or attribute with this index.
    Operand(usize),
    /// The order of the loops.
    Domain,
    /// The assignment with this index.
    Assignment(usize),
}

/// What is wrong with a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it is.
    pub part: Part,
    /// The name at fault in that part; it can be empty.
    pub culprit: String,
    /// What is wrong, and how to fix it.
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Mistake {}

/// A definition that is free of mistakes. Its inputs come first, then its outputs, then its attributes.
#[derive(Clone, Debug, PartialEq)]
pub struct Comprehension {
    def: LinalgOpDef,
    dims: Vec<String>,
    symbols: Vec<String>,
}

impl LinalgOpDef {
    /// Works out the loops, or finds the first mistake.
    pub fn check(mut self) -> Result<Comprehension, Mistake> {
        rules::check(&self)?;
        let dims = self.loop_order().into_iter().map(String::from).collect();
        self.operands.sort_by_key(|operand| (!operand.is_input(), operand.is_attribute()));
        let position = |name: &str| self.operands.iter().position(|operand| operand.name == name);
        self.assignments.sort_by_key(|assignment| position(&assignment.target.tensor));
        let sizes = self.operands.iter().flat_map(|operand| operand.shape().unwrap_or(operand.bound_symbols()));
        let symbols = distinct(sizes.flat_map(Affine::symbols)).into_iter().map(String::from).collect();
        Ok(Comprehension { def: self, dims, symbols })
    }

    /// Every element that is read or written, with the assignment that it is in.
    pub(super) fn elements(&self) -> impl Iterator<Item = (Part, &TensorUse)> {
        self.assignments.iter().enumerate().flat_map(|(index, Assignment { target, value })| {
            [target].into_iter().chain(value.tensor_uses()).map(move |element| (Part::Assignment(index), element))
        })
    }

    /// The subscripts of an operand at each point of the loops. A scalar has none.
    pub fn subscripts_of<'a>(&'a self, operand: &'a OperandDef) -> &'a [Affine] {
        if let OperandKind::Input { index_dims: Some(dims), .. } = &operand.kind {
            return dims;
        }
        self.elements().find(|(_, it)| it.tensor == operand.name).map_or(&[], |(_, it)| &it.subscripts)
    }

    /// The dimensions in any subscript.
    pub(super) fn used_dims(&self) -> Vec<&str> {
        distinct(self.operands.iter().flat_map(|operand| self.subscripts_of(operand)).flat_map(Affine::dims))
    }

    fn loop_order(&self) -> Vec<&str> {
        if !self.domain.is_empty() {
            return self.domain.iter().flat_map(Affine::dims).collect();
        }
        let mut dims = self.used_dims();
        dims.sort_unstable();
        dims
    }
}

impl Assignment {
    /// The dimensions in the subscripts of the target.
    pub(super) fn kept_dims(&self) -> Vec<&str> {
        self.target.subscripts.iter().flat_map(Affine::dims).collect()
    }

    /// The value as one step of the loops computes it: a reduction becomes its function of the target and the rest.
    pub fn step(&self) -> Expr {
        match &self.value {
            Expr::Reduce(reduce, value) => reduce.function.of([self.target.clone().into(), Expr::clone(value)]),
            value => value.clone(),
        }
    }
}

impl Comprehension {
    /// The dimensions, from the outermost loop in.
    pub fn dims(&self) -> &[String] {
        &self.dims
    }

    /// The symbols, in the order that they first appear.
    pub fn symbols(&self) -> &[String] {
        &self.symbols
    }

    /// Whether the loop over `dim` reduces, rather than writing another element each time.
    pub fn is_reduced(&self, dim: &str) -> bool {
        self.assignments.iter().all(|assignment| !assignment.kept_dims().contains(&dim))
    }

    /// The dimensions that are reduced, from the outermost loop in.
    pub fn reduction_dims(&self) -> Vec<&str> {
        self.dims.iter().map(|dim| &**dim).filter(|dim| self.is_reduced(dim)).collect()
    }

    /// Whether it has no dimensions of its own, and so works on each element at any rank.
    pub fn is_rank_polymorphic(&self) -> bool {
        self.dims.is_empty()
    }

    /// The operands that are values: the inputs, and then the outputs.
    pub fn values(&self) -> &[OperandDef] {
        &self.operands[..self.operands.partition_point(|operand| !operand.is_attribute())]
    }

    /// The attributes.
    pub fn attributes(&self) -> &[OperandDef] {
        &self.operands[self.values().len()..]
    }

    /// How many of the values are inputs.
    pub fn input_count(&self) -> usize {
        self.operands.partition_point(OperandDef::is_input)
    }
}

impl Deref for Comprehension {
    type Target = LinalgOpDef;

    fn deref(&self) -> &LinalgOpDef {
        &self.def
    }
}
