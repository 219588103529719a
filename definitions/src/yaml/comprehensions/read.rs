//! From a document to the definition that would give it, which the model then checks like any other.

use regiolect::opdsl::{
    Affine, AffineOperator, Comprehension, Expr, Function, FunctionKind, LinalgOpDef, Metadata, OperandKind, Part,
    TensorUse, constant, index,
};
use regiolect::{AffineExpr, AffineKind, AffineMap, AffineOp, Context, Result, counted};

use crate::yaml::node::Node;

/// So that nothing that walks a subscript can overflow the stack.
const DEEPEST_SUBSCRIPT: u32 = 200;
const MOST_LOOPS: usize = 64;

struct Reader<'a> {
    context: &'a Context,
    def: LinalgOpDef,
    /// The subscripts of each operand that is a value.
    elements: Vec<TensorUse>,
}

pub(super) fn op(context: &Context, document: &Node) -> Result<Comprehension> {
    document.has_only(&["metadata", "structured_op"])?;
    let (head, body) = (document.required("metadata")?, document.required("structured_op")?);
    body.has_only(&["args", "indexing_maps", "iterator_types", "assignments"])?;
    let def = LinalgOpDef { metadata: metadata(head)?, ..LinalgOpDef::default() };
    let mut reader = Reader { context, def, elements: Vec::new() };
    let (operands, assignments) = (body.required("args")?.list()?, body.required("assignments")?.list()?);
    if let Some(extra) = operands.get(LinalgOpDef::MAX_OPERANDS) {
        return Err(extra.error(format!("an op has at most {} operands and attributes", LinalgOpDef::MAX_OPERANDS)));
    }
    operands.iter().try_for_each(|operand| reader.operand(operand))?;
    let (iterators, maps) = (body.required("iterator_types")?, body.required("indexing_maps")?);
    let reduced = reader.loops(iterators)?;
    reader.indexing_maps(maps)?;
    assignments.iter().try_for_each(|assignment| reader.assignment(assignment, &reduced))?;
    reader.mark_shape_only_inputs();
    reader.def.check().map_err(|mistake| {
        let node = match mistake.part {
            Part::Op => head,
            Part::Operand(index) => &operands[index],
            Part::Domain => iterators,
            Part::Assignment(index) => &assignments[index],
        };
        node.error(mistake.message)
    })
}

fn metadata(node: &Node) -> Result<Metadata> {
    node.has_only(&["name", "cpp_class_name", "doc", "implements", "defines"])?;
    let names = |key| node.list_at(key)?.iter().map(|name| Ok(name.name()?.into())).collect::<Result<_>>();
    Ok(Metadata {
        name: node.required("name")?.name()?.into(),
        cpp_class_name: node.required("cpp_class_name")?.name()?.into(),
        doc: node.get("doc").and_then(Node::scalar).unwrap_or_default().into(),
        implements: names("implements")?,
        defines: names("defines")?,
    })
}

fn dim(position: impl std::fmt::Display) -> Affine {
    Affine::Dim(format!("d{position}"))
}

fn affine(expr: &AffineExpr) -> Affine {
    match expr.kind() {
        AffineKind::Dim(position) => dim(position),
        AffineKind::Symbol(position) => Affine::Symbol(format!("s{position}")),
        AffineKind::Constant(value) => value.into(),
        AffineKind::Binary(operator, lhs, rhs) => {
            let operator = match operator {
                AffineOp::Add => AffineOperator::Add,
                AffineOp::Mul => AffineOperator::Mul,
                AffineOp::Mod => AffineOperator::Mod,
                AffineOp::FloorDiv => AffineOperator::FloorDiv,
                AffineOp::CeilDiv => AffineOperator::CeilDiv,
            };
            affine(lhs).combine(operator, affine(rhs))
        }
    }
}

fn function(node: &Node, kind: FunctionKind) -> Result<Function> {
    let (name, known) = (node.name()?, || Function::ALL.iter().filter(|function| function.kind() == kind));
    let found = known().find(|function| function.name() == name).cloned();
    found.ok_or_else(|| node.unknown(&format!("{} function", kind.name()), known().map(Function::name)))
}

impl Reader<'_> {
    /// The results of an affine map that takes `dims` dimensions.
    fn results(&self, node: &Node, dims: usize) -> Result<Vec<Affine>> {
        let attribute = self.context.parse_attribute(node.text()?).map_err(|error| node.error(&error.error().text))?;
        let map = attribute.get::<AffineMap>(self.context).ok_or_else(|| node.error("expected an affine map"))?;
        if map.dims as usize != dims {
            return Err(node.error(format!(
                "this map must take {}, but takes {}",
                counted(dims, "dimension"),
                map.dims
            )));
        }
        if map.results.len() > MOST_LOOPS || map.results.iter().any(|result| result.depth() > DEEPEST_SUBSCRIPT) {
            return Err(node.error(format!(
                "this map is too large: the limit is {MOST_LOOPS} results of {DEEPEST_SUBSCRIPT} levels each"
            )));
        }
        Ok(map.results.iter().map(affine).collect())
    }

    fn operand(&mut self, node: &Node) -> Result {
        node.has_only(&["name", "kind", "type_var", "shape_map", "index_attr_map", "default_indices", "default_fn"])?;
        let ty = || node.required("type_var")?.name().map(Into::into);
        let results = |key| self.results(node.required(key)?, 0);
        let default = |kind| function(node.required("default_fn")?, kind).map(OperandKind::FunctionAttr);
        let word = node.required("kind")?;
        let kind = match word.name()? {
            "input_tensor" => OperandKind::Input { ty: ty()?, shape: results("shape_map")?, index_dims: None },
            "scalar" => OperandKind::Scalar(ty()?),
            "output_tensor" => OperandKind::Output { ty: ty()?, shape: results("shape_map")? },
            "index_attr" => {
                let default = node.list_at("default_indices")?.iter().map(Node::number).collect::<Result<_>>()?;
                OperandKind::IndexAttr { symbols: results("index_attr_map")?, default }
            }
            "unary_fn_attr" => default(FunctionKind::Unary)?,
            "binary_fn_attr" => default(FunctionKind::Binary)?,
            "ternary_fn_attr" => default(FunctionKind::Ternary)?,
            "type_fn_attr" => default(FunctionKind::Type)?,
            _ => {
                let known = "input_tensor scalar output_tensor index_attr unary_fn_attr binary_fn_attr \
                             ternary_fn_attr type_fn_attr";
                return Err(word.unknown("kind of operand", known.split(' ')));
            }
        };
        self.def.add_operand(node.required("name")?.name()?, kind);
        Ok(())
    }

    /// Sets the domain, and returns the dimensions that are reduced.
    fn loops(&mut self, iterators: &Node) -> Result<Vec<Affine>> {
        let mut reduced = Vec::new();
        for (position, iterator) in iterators.list()?.iter().enumerate() {
            if position == MOST_LOOPS {
                return Err(iterator.error(format!("an op can have at most {MOST_LOOPS} loops")));
            }
            let is_reduced = iterator.one_of("iterator type", &[("parallel", false), ("reduction", true)])?;
            reduced.extend(is_reduced.then(|| dim(position)));
            self.def.domain.push(dim(position));
        }
        Ok(reduced)
    }

    fn indexing_maps(&mut self, node: &Node) -> Result {
        node.has_only(&["static_indexing_maps"])?;
        let maps = node.list_at("static_indexing_maps")?;
        let values: Vec<_> = self.def.operands.iter().filter(|operand| !operand.is_attribute()).collect();
        if maps.len() != values.len() {
            return Err(
                node.error(format!("expected {}, one for each tensor and scalar", counted(values.len(), "map")))
            );
        }
        for (operand, map) in values.into_iter().zip(maps) {
            let (name, subscripts) = (&operand.name, self.results(map, self.def.domain.len())?);
            let rank = operand.shape().map_or(0, <[_]>::len);
            if subscripts.len() != rank {
                return Err(map.error(format!("`{name}` has rank {rank}, so its map needs that many results")));
            }
            self.elements.extend(operand.is_tensor().then(|| TensorUse { tensor: name.clone(), subscripts }));
        }
        Ok(())
    }

    fn element(&self, name: &str) -> Option<TensorUse> {
        self.elements.iter().find(|element| element.tensor == name).cloned()
    }

    fn assignment(&mut self, node: &Node, reduced: &[Affine]) -> Result {
        node.has_only(&["arg", "value"])?;
        let name = node.required("arg")?;
        let tensors = self.elements.iter().map(|element| &*element.tensor);
        let target = self.element(name.name()?).ok_or_else(|| name.unknown("tensor", tensors))?;
        let mut value = self.expr(node.required("value")?)?;
        // Without this form, the model says that the dimensions are not reduced.
        if let Expr::Call { function, arguments, ty: None } = &value
            && let [Expr::Element(first), rest] = &arguments[..]
            && *first == target
            && !reduced.is_empty()
        {
            value = function.over(reduced).of(rest);
        } else if let Some(dim) = reduced.first() {
            return Err(
                node.error(format!("`{dim}` is reduced, so the value must combine `{}` with another", target.tensor))
            );
        }
        self.def.assign(target, value);
        Ok(())
    }

    fn expr(&self, node: &Node) -> Result<Expr> {
        node.has_only(&["scalar_arg", "scalar_const", "scalar_index", "scalar_fn"])?;
        let [(key, value)] = node.entries() else { return Err(node.error("an expression has just one key")) };
        match key.name()? {
            "scalar_arg" => value.name().map(|name| self.element(name).map_or(Expr::Scalar(name.into()), Expr::from)),
            "scalar_index" => Ok(index(dim(value.number::<u32>()?))),
            "scalar_const" => {
                let (context, attribute) = (self.context, self.context.parse_attribute(value.text()?).ok());
                let number = attribute
                    .and_then(|it| it.get::<i64>(context).map(constant).or(it.get::<f64>(context).map(constant)));
                number.ok_or_else(|| value.error("expected an `i64` or `f64`, such as `7 : i64`"))
            }
            _ => self.call(value),
        }
    }

    fn call(&self, node: &Node) -> Result<Expr> {
        node.has_only(&["kind", "fn_name", "attr_name", "type_var", "operands"])?;
        let kind =
            node.required("kind")?.one_of("kind of function", &FunctionKind::ALL.map(|kind| (kind.name(), kind)))?;
        let function = match (node.get("fn_name"), node.get("attr_name")) {
            (Some(name), None) => function(name, kind)?,
            (None, Some(name)) => Function::Attribute(kind, name.name()?.into()),
            _ => return Err(node.error("a function has either `fn_name` or `attr_name`")),
        };
        let ty = node.get("type_var").map(Node::name).transpose()?.map(Into::into);
        let arguments = node.list_at("operands")?.iter().map(|operand| self.expr(operand)).collect::<Result<_>>()?;
        Ok(Expr::Call { function, ty, arguments })
    }

    /// An input that no assignment reads is there for its shape.
    fn mark_shape_only_inputs(&mut self) {
        let read: Vec<_> = self.def.assignments.iter().flat_map(|assignment| assignment.value.tensor_uses()).collect();
        for operand in &mut self.def.operands {
            let element =
                self.elements.iter().find(|element| element.tensor == operand.name && !read.contains(element));
            if let OperandKind::Input { index_dims, .. } = &mut operand.kind {
                *index_dims = element.map(|element| element.subscripts.clone());
            }
        }
    }
}
