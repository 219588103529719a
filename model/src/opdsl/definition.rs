//! A comprehension as its author states it, and the methods that build one.

use super::{Affine, Expr, Function, ReduceFn, TensorUse, TypeVar};

/// The interface of an op that multiplies two tensors and sums over some dimensions.
pub const CONTRACTION: &str = "LinalgContractionOpInterface";
/// The interface of an op that slides a window over a tensor.
pub const CONVOLUTION: &str = "LinalgConvolutionOpInterface";
/// The interface of an op that sets every element to one value.
pub const FILL: &str = "LinalgFillOpInterface";
/// Says that the op has canonicalization patterns in C++.
pub const CANONICALIZER: &str = "hasCanonicalizer";

/// What describes an op, beside its computation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    /// Its name within its dialect.
    pub name: String,
    /// The name of its class in C++.
    pub cpp_class_name: String,
    /// Its documentation.
    pub doc: String,
    /// Its interfaces, such as [`CONTRACTION`].
    pub implements: Vec<String>,
    /// What C++ defines for it, such as [`CANONICALIZER`].
    pub defines: Vec<String>,
}

impl Metadata {
    /// Whether it lists this interface.
    pub fn has_interface(&self, interface: &str) -> bool {
        self.implements.iter().any(|listed| listed == interface)
    }
}

/// An operand or attribute of an op.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OperandDef {
    /// Its name.
    pub name: String,
    /// What it is.
    pub kind: OperandKind,
}

/// What an [`OperandDef`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OperandKind {
    /// A tensor or memref that is read.
    Input {
        /// The type of its elements.
        ty: TypeVar,
        /// Its sizes.
        shape: Vec<Affine>,
        /// For one that gives only its shape: the dimensions that run over it.
        index_dims: Option<Vec<Affine>>,
    },
    /// One value of this type.
    Scalar(TypeVar),
    /// A tensor or memref that is written.
    Output {
        /// The type of its elements.
        ty: TypeVar,
        /// Its sizes.
        shape: Vec<Affine>,
    },
    /// An attribute that gives numbers to symbols, such as strides.
    IndexAttr {
        /// The symbols.
        symbols: Vec<Affine>,
        /// Their numbers when the op lacks the attribute.
        default: Vec<i64>,
    },
    /// An attribute that chooses a function of the same kind as this one, its default.
    FunctionAttr(Function),
}

impl OperandDef {
    /// Whether it is a tensor or scalar that the op reads.
    pub fn is_input(&self) -> bool {
        matches!(self.kind, OperandKind::Input { .. } | OperandKind::Scalar(_))
    }

    /// Whether it is a tensor that the op writes.
    pub fn is_output(&self) -> bool {
        matches!(self.kind, OperandKind::Output { .. })
    }

    /// Whether it is a tensor, read or written.
    pub fn is_tensor(&self) -> bool {
        self.shape().is_some()
    }

    /// Whether it is an attribute rather than a value.
    pub fn is_attribute(&self) -> bool {
        self.type_var().is_none()
    }

    /// The type of a scalar, or of a tensor's elements.
    pub fn type_var(&self) -> Option<&TypeVar> {
        match &self.kind {
            OperandKind::Input { ty, .. } | OperandKind::Scalar(ty) | OperandKind::Output { ty, .. } => Some(ty),
            _ => None,
        }
    }

    /// The sizes of a tensor.
    pub fn shape(&self) -> Option<&[Affine]> {
        match &self.kind {
            OperandKind::Input { shape, .. } | OperandKind::Output { shape, .. } => Some(shape),
            _ => None,
        }
    }

    /// The symbols that an index attribute gives numbers to.
    pub fn bound_symbols(&self) -> &[Affine] {
        if let OperandKind::IndexAttr { symbols, .. } = &self.kind { symbols } else { &[] }
    }
}

/// `target = value`, for every point of the loops.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// The element of an output.
    pub target: TensorUse,
    /// What it becomes.
    pub value: Expr,
}

/// A tensor operand, to take elements of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tensor(String);

impl Tensor {
    /// The element at these subscripts.
    pub fn at(&self, subscripts: impl IntoIterator<Item = impl Into<Affine>>) -> TensorUse {
        TensorUse { tensor: self.0.clone(), subscripts: Affine::list(subscripts) }
    }

    /// The only element of a tensor that has no sizes. If the op has no dimensions, each element, at any rank.
    pub fn each(&self) -> TensorUse {
        self.at(Vec::<Affine>::new())
    }
}

/// The definition of an op by a comprehension. Nothing is refused until [`check`](Self::check).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinalgOpDef {
    /// Its name and the like.
    pub metadata: Metadata,
    /// Its operands and attributes.
    pub operands: Vec<OperandDef>,
    /// Its dimensions from the outermost loop in; if empty, they are in the order of their names.
    pub domain: Vec<Affine>,
    /// One for each output.
    pub assignments: Vec<Assignment>,
}

impl LinalgOpDef {
    /// The most operands and attributes that one can have.
    pub const MAX_OPERANDS: usize = 48;

    /// An op with nothing but a name. That of its class follows from it: `conv_2d` has `Conv2DOp`.
    pub fn new(name: &str) -> Self {
        let (mut class, mut previous) = (String::new(), '_');
        for letter in name.chars() {
            let is_capital = matches!(previous, '_' | '.') || previous.is_ascii_digit() && letter == 'd';
            class.extend(
                letter.is_alphanumeric().then(|| if is_capital { letter.to_ascii_uppercase() } else { letter }),
            );
            previous = letter;
        }
        let metadata = Metadata { name: name.into(), cpp_class_name: class + "Op", ..Metadata::default() };
        Self { metadata, ..Self::default() }
    }

    /// Adds an operand or attribute.
    pub fn add_operand(&mut self, name: &str, kind: OperandKind) {
        self.operands.push(OperandDef { name: name.into(), kind });
    }

    /// Adds a tensor that is read.
    pub fn input(&mut self, name: &str, ty: &str, shape: &[&Affine]) -> Tensor {
        self.add_operand(name, OperandKind::Input { ty: ty.into(), shape: owned(shape), index_dims: None });
        Tensor(name.into())
    }

    /// Adds a tensor that is never read, and only says how far the dimensions `index_dims` run.
    pub fn shape_only(&mut self, name: &str, ty: &str, shape: &[&Affine], index_dims: &[&Affine]) {
        let index_dims = Some(owned(index_dims));
        self.add_operand(name, OperandKind::Input { ty: ty.into(), shape: owned(shape), index_dims });
    }

    /// Adds a tensor that is written.
    pub fn output(&mut self, name: &str, ty: &str, shape: &[&Affine]) -> Tensor {
        self.add_operand(name, OperandKind::Output { ty: ty.into(), shape: owned(shape) });
        Tensor(name.into())
    }

    /// Adds an operand that is one value.
    pub fn scalar(&mut self, name: &str, ty: &str) -> Expr {
        self.add_operand(name, OperandKind::Scalar(ty.into()));
        Expr::Scalar(name.into())
    }

    /// Adds an attribute that gives numbers to `symbols`, so that subscripts can use them.
    pub fn index_attr(&mut self, name: &str, symbols: &[&Affine], default: &[i64]) {
        self.add_operand(name, OperandKind::IndexAttr { symbols: owned(symbols), default: default.into() });
    }

    /// Adds an attribute that chooses a function of the same kind as `default`.
    pub fn function_attr(&mut self, name: &str, default: impl Into<Function>) -> Function {
        let default = default.into();
        let function = Function::Attribute(default.kind(), name.into());
        self.add_operand(name, OperandKind::FunctionAttr(default));
        function
    }

    /// Puts the loops in this order, the outermost first.
    pub fn domain(&mut self, dims: &[&Affine]) {
        self.domain = owned(dims);
    }

    /// `target = value`.
    pub fn assign(&mut self, target: TensorUse, value: impl Into<Expr>) {
        self.assignments.push(Assignment { target, value: value.into() });
    }

    /// `target += value`, which sums over every dimension that `target` lacks.
    pub fn add_assign(&mut self, target: TensorUse, value: impl Into<Expr>) {
        self.assign(target, ReduceFn::ADD.of(value));
    }

    /// Says that the op has an interface, such as [`CONTRACTION`].
    pub fn implements(&mut self, interface: &str) {
        self.metadata.implements.push(interface.into());
    }

    /// Says that C++ defines something for the op, such as [`CANONICALIZER`].
    pub fn defines(&mut self, definition: &str) {
        self.metadata.defines.push(definition.into());
    }

    /// The operand or attribute of this name.
    pub fn operand(&self, name: &str) -> Option<&OperandDef> {
        self.operands.iter().find(|operand| operand.name == name)
    }
}

fn owned(list: &[&Affine]) -> Vec<Affine> {
    Affine::list(list.iter().copied())
}
