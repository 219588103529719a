//! From a comprehension and the attributes of one op to indexing maps and a body.

use std::borrow::Cow;

use regiolect::opdsl::{
    self, Affine, AffineOperator, Comprehension, Expr, Function, FunctionKind, OperandKind, TypeVar,
};
use regiolect::prelude::*;
use regiolect::{AffineKind, AffineOp, DenseElements, Scalar};

use super::descriptor::attribute_slot;
use crate::linalg::structured::{check_counts, projection, shape_of};
use crate::linalg::{BinaryFn, IteratorType, LoopNest, Node, Recipe, TernaryFn, TypeFn, UnaryFn};

/// A comprehension, with all that is the same for each of its ops.
pub(super) struct Loops {
    pub comprehension: Comprehension,
    /// For each operand, with a symbol for each of the comprehension's.
    maps: Vec<AffineMap>,
    /// The same when the index attributes have their defaults, as most do.
    default_maps: Vec<AffineMap>,
    default_symbols: Vec<i64>,
    iterators: Vec<IteratorType>,
    /// For each output.
    steps: Vec<Expr>,
}

fn position(names: &[String], name: &str) -> usize {
    names.iter().position(|other| other == name).expect("a comprehension lists every name that it uses")
}

fn affine_expr(comprehension: &Comprehension, affine: &Affine) -> AffineExpr {
    match affine {
        Affine::Dim(name) => AffineExpr::dim(position(comprehension.dims(), name) as u32),
        Affine::Symbol(name) => AffineExpr::symbol(position(comprehension.symbols(), name) as u32),
        Affine::Constant(value) => AffineExpr::constant(*value),
        Affine::Binary(operator, lhs, rhs) => {
            let (lhs, rhs) = (affine_expr(comprehension, lhs), affine_expr(comprehension, rhs));
            match operator {
                AffineOperator::Add => lhs + rhs,
                AffineOperator::Sub => lhs - rhs,
                AffineOperator::Mul => lhs * rhs,
                AffineOperator::Mod => lhs % rhs,
                AffineOperator::FloorDiv => lhs.floor_div(rhs),
                AffineOperator::CeilDiv => lhs.ceil_div(rhs),
            }
        }
    }
}

/// The map to `results` from `dims` dimensions and all symbols of the comprehension.
///
/// # Panics
/// If `results` has a name that the comprehension lacks.
pub fn affine_map(comprehension: &Comprehension, dims: usize, results: &[Affine]) -> AffineMap {
    let results = results.iter().map(|result| affine_expr(comprehension, result)).collect();
    AffineMap { dims: dims as u32, symbols: comprehension.symbols().len() as u32, results }
}

/// Adds `factor` times `expr` to `terms`, which has a factor for each dimension and then a constant.
fn add_terms(expr: &AffineExpr, factor: i64, terms: &mut [i64]) -> Option<()> {
    let (term, amount) = match expr.kind() {
        AffineKind::Dim(position) => (terms.get_mut(position as usize)?, factor),
        AffineKind::Constant(value) => (terms.last_mut()?, factor.checked_mul(value)?),
        AffineKind::Binary(AffineOp::Add, lhs, rhs) => {
            return add_terms(lhs, factor, terms).and(add_terms(rhs, factor, terms));
        }
        AffineKind::Binary(AffineOp::Mul, lhs, rhs) => {
            return add_terms(lhs, factor.checked_mul(rhs.as_constant()?)?, terms);
        }
        _ => return None,
    };
    term.checked_add(amount).map(|sum| *term = sum)
}

/// `map` with numbers for its symbols. As in MLIR, a sum lists its dimensions in order.
fn bind(map: &AffineMap, symbols: &[i64]) -> AffineMap {
    let dims: Vec<_> = (0..map.dims).map(AffineExpr::dim).collect();
    let symbols: Vec<_> = symbols.iter().map(|&value| AffineExpr::constant(value)).collect();
    let bind = |result: &AffineExpr| {
        let (bound, mut terms) = (result.replace(&dims, &symbols), vec![0; dims.len() + 1]);
        if add_terms(&bound, 1, &mut terms).is_none() {
            return bound;
        }
        let used = dims.iter().zip(&terms).filter(|(_, factor)| **factor != 0);
        used.fold(AffineExpr::constant(0), |sum, (dim, &factor)| sum + dim * factor) + terms[dims.len()]
    };
    AffineMap { dims: map.dims, symbols: 0, results: map.results.iter().map(bind).collect() }
}

impl Loops {
    pub fn new(comprehension: Comprehension) -> Self {
        let (dims, mut default_symbols) = (comprehension.dims(), vec![0; comprehension.symbols().len()]);
        for attribute in comprehension.attributes() {
            if let OperandKind::IndexAttr { symbols, default } = &attribute.kind {
                set_symbols(&comprehension, symbols, default, &mut default_symbols);
            }
        }
        let map = |operand| affine_map(&comprehension, dims.len(), comprehension.subscripts_of(operand));
        let maps: Vec<_> = comprehension.values().iter().map(map).collect();
        let iterator =
            |dim: &String| if comprehension.is_reduced(dim) { IteratorType::Reduction } else { IteratorType::Parallel };
        Self {
            default_maps: maps.iter().map(|map| bind(map, &default_symbols)).collect(),
            iterators: dims.iter().map(iterator).collect(),
            steps: comprehension.assignments.iter().map(opdsl::Assignment::step).collect(),
            maps,
            default_symbols,
            comprehension,
        }
    }

    fn check_counts(&self, op: Op, ir: &Ir) -> Result {
        check_counts(op, ir, self.comprehension.input_count(), self.steps.len())
    }

    /// What the attribute at `position` sets its symbols to.
    pub fn numbers(&self, op: Op, ir: &Ir, position: usize) -> Result<Cow<'_, [i64]>> {
        let attribute = &self.comprehension.attributes()[position];
        let OperandKind::IndexAttr { default, .. } = &attribute.kind else { return Ok(Cow::default()) };
        let Some(given) = op.attribute_in(ir, attribute_slot(position)) else { return Ok(default.into()) };
        let (name, count) = (&attribute.name, default.len());
        let Some(dense) = given.get::<DenseElements>(ir).filter(|it| it.ty().shape(ir) == Some(&[count as i64])) else {
            bail!("attribute `{name}` must be dense elements of shape {count}, but is {}", given.brief(ir));
        };
        Ok(dense.values(ir).filter_map(|it| if let Scalar::Int(value) = it { value.to_i64() } else { None }).collect())
    }

    /// What the attribute at `position` chooses.
    pub fn function(&self, op: Op, ir: &Ir, position: usize) -> &Function {
        let OperandKind::FunctionAttr(default) = &self.comprehension.attributes()[position].kind else {
            panic!("a comprehension calls only attributes that hold functions");
        };
        let number = op.attribute_in(ir, attribute_slot(position)).and_then(|given| match default.kind() {
            FunctionKind::Unary => given.get::<UnaryFn>(ir).map(UnaryFn::to_number),
            FunctionKind::Binary => given.get::<BinaryFn>(ir).map(BinaryFn::to_number),
            FunctionKind::Ternary => given.get::<TernaryFn>(ir).map(TernaryFn::to_number),
            FunctionKind::Type => given.get::<TypeFn>(ir).map(TypeFn::to_number),
        });
        let mut of_kind = Function::ALL.iter().filter(|function| function.kind() == default.kind());
        number.and_then(|number| of_kind.nth(number as usize)).unwrap_or(default)
    }

    pub fn nest(&self, op: Op, ir: &Ir) -> Result<LoopNest<'_>> {
        self.check_counts(op, ir)?;
        let (comprehension, operands) = (&self.comprehension, op.operands(ir));
        let mut symbols = Cow::from(&self.default_symbols);
        for (position, attribute) in comprehension.attributes().iter().enumerate() {
            if let Cow::Owned(numbers) = self.numbers(op, ir, position)? {
                let is_convolution = comprehension.metadata.has_interface(opdsl::CONVOLUTION);
                ensure!(!is_convolution || !numbers.contains(&0), "attribute `{}` cannot hold a zero", attribute.name);
                set_symbols(comprehension, attribute.bound_symbols(), &numbers, symbols.to_mut());
            }
        }
        if comprehension.is_rank_polymorphic() {
            let rank = shape_of(ir, operands[comprehension.input_count()]).len();
            let map = |&operand: &Value| projection(rank, 0..if shape_of(ir, operand).is_empty() { 0 } else { rank });
            return Ok(LoopNest::parallel(rank, operands.iter().map(map)));
        }
        let maps = if symbols == self.default_symbols {
            self.default_maps.iter().map(Cow::Borrowed).collect()
        } else {
            self.maps.iter().map(|map| Cow::Owned(bind(map, &symbols))).collect()
        };
        Ok(LoopNest { maps, iterators: self.iterators.clone() })
    }

    pub fn write_recipe(&self, op: Op, ir: &Ir, recipe: &mut Recipe) -> Result {
        self.check_counts(op, ir)?;
        self.steps.iter().try_for_each(|step| self.compute(op, ir, recipe, step).and_then(|node| recipe.give(node)))
    }

    fn position_of(&self, name: &str) -> usize {
        self.comprehension.operands.iter().position(|it| it.name == name).expect("a comprehension has what it names")
    }

    fn resolve(&self, recipe: &Recipe, variable: &TypeVar) -> Type {
        match &*variable.0 {
            "I32" => Type::I32,
            "I64" => Type::I64,
            "F32" => Type::F32,
            "F64" => Type::F64,
            _ => {
                let binder = self.comprehension.operands.iter().position(|it| it.type_var() == Some(variable));
                recipe.ty(recipe.argument(binder.expect("a comprehension binds its type variables")))
            }
        }
    }

    fn compute(&self, op: Op, ir: &Ir, recipe: &mut Recipe, expr: &Expr) -> Result<Node> {
        let (function, ty, arguments) = match expr {
            Expr::Element(opdsl::TensorUse { tensor: name, .. }) | Expr::Scalar(name) => {
                return Ok(recipe.argument(self.position_of(name)));
            }
            Expr::Constant(value) => return Ok(recipe.constant(*value)),
            Expr::Index(dim) => return Ok(recipe.index(position(self.comprehension.dims(), dim.dims()[0]))),
            Expr::Reduce(..) => bail!("has a reduction inside an expression"),
            Expr::Call { function, ty, arguments } => (function, ty, arguments),
        };
        let mut nodes = [Node::default(); 3];
        for (node, argument) in nodes.iter_mut().zip(arguments) {
            *node = self.compute(op, ir, recipe, argument)?;
        }
        let function = match function {
            Function::Attribute(_, name) => self.function(op, ir, self.position_of(name) - self.maps.len()),
            _ => function,
        };
        match (function, ty) {
            (&Function::Type(function), Some(ty)) => recipe.cast(function, self.resolve(recipe, ty), nodes[0]),
            _ => recipe.apply(function, &nodes[..arguments.len()]),
        }
    }
}

fn set_symbols(comprehension: &Comprehension, symbols: &[Affine], numbers: &[i64], all: &mut [i64]) {
    for (symbol, &number) in symbols.iter().filter_map(Affine::as_symbol).zip(numbers) {
        all[position(comprehension.symbols(), symbol)] = number;
    }
}
