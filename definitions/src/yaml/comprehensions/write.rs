//! From a comprehension to its document.

use regiolect::Context;
use regiolect::opdsl::{Affine, Comprehension, Constant, Expr, Function, OperandDef, OperandKind};
use regiolect_dialects::linalg::engine::affine_map;

use crate::yaml::emit::scalar;

struct Writer<'a> {
    context: &'a Context,
    op: &'a Comprehension,
    out: String,
}

pub(super) fn document(context: &Context, op: &Comprehension) -> String {
    let mut writer = Writer { context, op, out: String::new() };
    writer.line(0, "--- !LinalgOpConfig");
    writer.metadata();
    writer.structured_op();
    writer.out
}

impl Writer<'_> {
    fn line(&mut self, depth: usize, text: &str) {
        self.out += &format!("{:1$}{text}\n", "", 2 * depth);
    }

    fn entry(&mut self, depth: usize, key: &str, value: &str) {
        self.line(depth, &format!("{key}: {}", scalar(value, false)));
    }

    /// The items are YAML already.
    fn list(&mut self, depth: usize, key: &str, items: Vec<String>) {
        self.line(depth, &format!("{key}:{}", if items.is_empty() { " []" } else { "" }));
        items.iter().for_each(|item| self.line(depth, &format!("- {item}")));
    }

    fn map(&self, dims: usize, results: &[Affine]) -> String {
        self.context.attr(affine_map(self.op, dims, results)).display(self.context).to_string()
    }

    fn metadata(&mut self) {
        let metadata = &self.op.metadata;
        self.line(0, "metadata: !LinalgOpMetadata");
        self.entry(1, "name", &metadata.name);
        self.entry(1, "cpp_class_name", &metadata.cpp_class_name);
        if !metadata.doc.is_empty() {
            self.entry(1, "doc", &metadata.doc);
        }
        for (key, names) in [("implements", &metadata.implements), ("defines", &metadata.defines)] {
            if !names.is_empty() {
                self.list(1, key, names.iter().map(|name| scalar(name, false)).collect());
            }
        }
    }

    fn structured_op(&mut self) {
        let op = self.op;
        self.line(0, "structured_op: !LinalgStructuredOpConfig");
        self.line(1, "args:");
        op.operands.iter().for_each(|operand| self.operand(operand));
        self.line(1, "indexing_maps: !LinalgIndexingMapsConfig");
        let maps = op.values().iter().map(|operand| self.map(op.dims().len(), op.subscripts_of(operand)));
        self.list(2, "static_indexing_maps", maps.collect());
        let iterators = op.dims().iter().map(|dim| if op.is_reduced(dim) { "reduction" } else { "parallel" }.into());
        self.list(1, "iterator_types", iterators.collect());
        self.line(1, "assignments:");
        for assignment in &op.assignments {
            self.line(1, "- !ScalarAssign");
            self.entry(2, "arg", &assignment.target.tensor);
            self.line(2, "value: !ScalarExpression");
            self.expr(3, &assignment.step());
        }
    }

    fn operand(&mut self, operand: &OperandDef) {
        self.line(1, "- !LinalgOperandDefConfig");
        self.entry(2, "name", &operand.name);
        let kind = match &operand.kind {
            OperandKind::Input { .. } => "input_tensor".into(),
            OperandKind::Scalar(_) => "scalar".into(),
            OperandKind::Output { .. } => "output_tensor".into(),
            OperandKind::IndexAttr { .. } => "index_attr".into(),
            OperandKind::FunctionAttr(default) => format!("{}_fn_attr", default.kind().name()),
        };
        self.entry(2, "kind", &kind);
        operand.type_var().into_iter().for_each(|ty| self.entry(2, "type_var", &ty.0));
        operand.shape().into_iter().for_each(|shape| self.entry(2, "shape_map", &self.map(0, shape)));
        match &operand.kind {
            OperandKind::IndexAttr { symbols, default } => {
                self.entry(2, "index_attr_map", &self.map(0, symbols));
                self.list(2, "default_indices", default.iter().map(i64::to_string).collect());
            }
            OperandKind::FunctionAttr(default) => self.entry(2, "default_fn", default.name()),
            _ => {}
        }
    }

    fn expr(&mut self, depth: usize, expr: &Expr) {
        let context = self.context;
        match expr {
            Expr::Element(element) => self.entry(depth, "scalar_arg", &element.tensor),
            Expr::Scalar(name) => self.entry(depth, "scalar_arg", name),
            Expr::Constant(constant) => {
                let attribute = match *constant {
                    Constant::Integer(value) => context.attr(value),
                    Constant::Float(value) => context.attr(value),
                };
                self.entry(depth, "scalar_const", &attribute.display(context).to_string());
            }
            Expr::Index(dim) => {
                let position = self.op.dims().iter().take_while(|name| Some(&***name) != dim.as_dim()).count();
                self.line(depth, &format!("scalar_index: {position}"));
            }
            Expr::Reduce(..) => unreachable!("the step of a checked assignment has no reduction"),
            Expr::Call { function, ty, arguments } => {
                self.line(depth, "scalar_fn:");
                self.entry(depth + 1, "kind", function.kind().name());
                let key = if matches!(function, Function::Attribute(..)) { "attr_name" } else { "fn_name" };
                self.entry(depth + 1, key, function.name());
                ty.iter().for_each(|ty| self.entry(depth + 1, "type_var", &ty.0));
                self.line(depth + 1, "operands:");
                for argument in arguments {
                    self.line(depth + 1, "- !ScalarExpression");
                    self.expr(depth + 2, argument);
                }
            }
        }
    }
}
