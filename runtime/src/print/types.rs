//! Builtin types.

use super::Printer;
use crate::{DYNAMIC, FunctionType, Item, Type, TypeData};

impl Printer<'_> {
    /// Prints a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        match ty {
            Type::I32 => self.text("i32"),
            Type::I64 => self.text("i64"),
            Type::F32 => self.text("f32"),
            Type::F64 => self.text("f64"),
            Type::INDEX => self.text("index"),
            _ => self.memoized(Item::Type(ty), false, |printer| printer.type_in_place(ty)),
        }
    }

    /// Prints types with commas between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.separated(types, Self::ty);
    }

    /// Prints what follows `->`: one type, or any other number in parentheses.
    pub fn result_types(&mut self, types: impl IntoIterator<Item = Type, IntoIter: ExactSizeIterator>) {
        let mut types = types.into_iter().peekable();
        let is_bare = types.len() == 1 && types.peek().is_some_and(|ty| !ty.is::<FunctionType>(self.context));
        if is_bare { self.types(types) } else { self.list("(", ")", types, Self::ty) }
    }

    /// Prints `(inputs) -> results`.
    pub fn functional_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl IntoIterator<Item = Type, IntoIter: ExactSizeIterator>,
    ) {
        self.list("(", ") -> ", inputs, Self::ty);
        self.result_types(results);
    }

    /// Prints an integer, or `?` for [`DYNAMIC`].
    pub fn integer_or_dynamic(&mut self, value: i64) {
        if value == DYNAMIC { self.text("?") } else { self.integer(value) }
    }

    /// Prints sizes as `2x?x3`. With `ends_in_x`, each size is followed by an `x`.
    pub fn dimensions(&mut self, sizes: &[i64], ends_in_x: bool) {
        for (index, &size) in sizes.iter().enumerate() {
            self.integer_or_dynamic(size);
            if ends_in_x || index + 1 < sizes.len() {
                self.text("x");
            }
        }
    }

    fn shape_and_element(&mut self, keyword: &str, shape: &Option<Vec<i64>>, element: Type) {
        self.text(keyword);
        match shape {
            Some(sizes) => self.dimensions(sizes, true),
            None => self.text("*x"),
        }
        self.ty(element);
    }

    /// Prints a type in full, even if it has an alias.
    pub(super) fn type_in_place(&mut self, ty: Type) {
        match ty.data(self.context) {
            TypeData::None => self.text("none"),
            TypeData::Index => self.text("index"),
            TypeData::Integer(integer) => write!(self, "{integer}"),
            TypeData::Float(kind) => self.text(kind.name()),
            TypeData::Complex(complex) => self.list("complex<", ">", [complex.0], Self::ty),
            TypeData::Tuple(tuple) => self.list("tuple<", ">", tuple.0.iter().copied(), Self::ty),
            TypeData::Function(it) => self.functional_type(it.inputs.iter().copied(), it.results.iter().copied()),
            TypeData::Vector(vector) => {
                self.text("vector<");
                for (index, size) in vector.shape.iter().enumerate() {
                    if vector.scalable.get(index) == Some(&true) {
                        write!(self, "[{size}]x")
                    } else {
                        write!(self, "{size}x")
                    }
                }
                self.list("", ">", [vector.element], Self::ty);
            }
            TypeData::Tensor(tensor) => {
                self.shape_and_element("tensor<", &tensor.shape, tensor.element);
                tensor.encoding.into_iter().for_each(|encoding| self.list(", ", "", [encoding], Self::attribute));
                self.text(">");
            }
            TypeData::MemRef(memref) => {
                self.shape_and_element("memref<", &memref.shape, memref.element);
                memref
                    .layout
                    .into_iter()
                    .chain(memref.memory_space)
                    .for_each(|it| self.list(", ", "", [it], Self::array_element));
                self.text(">");
            }
            TypeData::Dialect(instance) => self.instance(instance),
            TypeData::Opaque(opaque) => self.opaque(b'!', opaque),
        }
    }
}
