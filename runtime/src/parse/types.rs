//! Builtin types.

use super::Parser;
use super::memo::Stretch;
use crate::define::Sort;
use crate::{
    AttrData, Attribute, ComplexType, FloatKind, FunctionType, IntegerType, Item, MemRefType, Result, Signedness,
    TensorType, TupleType, Type, TypeValue, VectorType,
};

/// The signedness and digits of `i32`, `si8` or `ui1`.
fn split_integer_type(keyword: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match keyword {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

#[inline]
fn predefined_type(keyword: &[u8]) -> Option<Type> {
    Some(match keyword {
        b"i32" => Type::I32,
        b"i64" => Type::I64,
        b"f32" => Type::F32,
        b"f64" => Type::F64,
        b"i1" => Type::I1,
        b"i8" => Type::I8,
        b"i16" => Type::I16,
        b"index" => Type::INDEX,
        b"none" => Type::NONE,
        b"tensor" | b"memref" | b"vector" => return None,
        _ => Type::float(FloatKind::from_name(keyword)?),
    })
}

fn is_container(keyword: &[u8]) -> bool {
    matches!(keyword, b"tensor" | b"memref" | b"vector" | b"complex" | b"tuple")
}

impl Parser<'_> {
    /// Whether a type comes next.
    pub fn is_at_type(&self) -> bool {
        let keyword = self.peek_identifier();
        matches!(self.peek(), b'(' | b'!')
            || is_container(keyword)
            || predefined_type(keyword).is_some()
            || split_integer_type(keyword).is_some()
    }

    /// Reads a type.
    pub fn ty(&mut self) -> Result<Type> {
        if matches!(self.peek(), b't' | b'm' | b'v' | b'!')
            && let Some(ty) = self.recall_type()
        {
            return Ok(ty);
        }
        let keyword = self.peek_identifier();
        match predefined_type(keyword) {
            Some(ty) => {
                self.advance(keyword.len());
                Ok(ty)
            }
            None => self.compound_type(keyword),
        }
    }

    fn compound_type(&mut self, keyword: &[u8]) -> Result<Type> {
        let start = self.at;
        let item = match self.peek() {
            b'!' => self.dialect_item(Sort::Type)?,
            b'(' => return self.nested(Self::function_type).map(|function| self.context.ty(function)),
            _ if is_container(keyword) => self.memoized(Stretch::Angles, |parser| {
                parser.advance(keyword.len());
                parser.enclosed("<", ">", |parser| parser.container(start, keyword)).map(Item::Type)
            })?,
            _ => {
                let Some((signedness, digits)) = split_integer_type(keyword) else {
                    return Err(self.expected("a type"));
                };
                let width = String::from_utf8_lossy(digits).parse().unwrap_or(u32::MAX);
                self.advance(keyword.len());
                return self.intern(start, IntegerType { width, signedness });
            }
        };
        if let Item::Type(ty) = item { Ok(ty) } else { Err(self.error_at(start, "expected a type")) }
    }

    fn intern(&self, start: usize, value: impl TypeValue) -> Result<Type> {
        value.intern(self.context).map_err(|error| self.place(start, error))
    }

    fn container(&mut self, start: usize, keyword: &[u8]) -> Result<Type> {
        match keyword {
            b"tensor" => self.tensor().and_then(|tensor| self.intern(start, tensor)),
            b"memref" => self.memref().and_then(|memref| self.intern(start, memref)),
            b"vector" => self.vector().and_then(|vector| self.intern(start, vector)),
            b"complex" => self.ty().and_then(|part| self.intern(start, ComplexType(part))),
            _ if self.is_at(">") => self.intern(start, TupleType(Vec::new())),
            _ => self.types().and_then(|types| self.intern(start, TupleType(types))),
        }
    }

    /// Reads one or more types separated by commas.
    pub fn types(&mut self) -> Result<Vec<Type>> {
        self.separated(Self::ty)
    }

    /// Reads what follows `->`: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<Vec<Type>> {
        let mut types = Vec::new();
        self.result_types_into(&mut types).map(|()| types)
    }

    #[inline]
    pub(super) fn type_list_into(&mut self, types: &mut Vec<Type>) -> Result {
        self.list("(", ")", |parser| parser.ty().map(|ty| types.push(ty))).map(drop)
    }

    #[inline]
    pub(super) fn result_types_into(&mut self, types: &mut Vec<Type>) -> Result {
        if self.is_at("(") { self.type_list_into(types) } else { self.ty().map(|ty| types.push(ty)) }
    }

    fn function_type(&mut self) -> Result<FunctionType> {
        let mut function = FunctionType { inputs: Vec::new(), results: Vec::new() };
        self.signature_into(&mut function.inputs, &mut function.results).map(|()| function)
    }

    /// Reads a function type, or an alias of one, without interning it.
    pub(super) fn signature_into(&mut self, inputs: &mut Vec<Type>, results: &mut Vec<Type>) -> Result {
        if self.is_at("(") {
            self.type_list_into(inputs)?;
            self.expect("->")?;
            return self.result_types_into(results);
        }
        let (start, error) = (self.at, self.expected("a function type such as `(i32) -> f32`"));
        let Some(function) =
            self.is_at_type().then(|| self.ty()).transpose()?.and_then(|ty| ty.get::<FunctionType>(self.context))
        else {
            return Err(self.place(start, error));
        };
        inputs.extend(&function.inputs);
        results.extend(&function.results);
        Ok(())
    }

    fn shape(&mut self) -> Result<Option<Vec<i64>>> {
        if self.eat("*") { self.expect_x().map(|()| None) } else { self.dimensions(true).map(Some) }
    }

    fn tensor(&mut self) -> Result<TensorType> {
        let (shape, element) = (self.shape()?, self.ty()?);
        let encoding = if self.eat(",") && !self.is_at(">") { Some(self.attribute()?) } else { None };
        Ok(TensorType { shape, element, encoding })
    }

    fn vector(&mut self) -> Result<VectorType> {
        let (mut shape, mut scalable) = (Vec::new(), Vec::new());
        while self.is_at_size() || self.is_at("[") {
            scalable.push(self.is_at("["));
            shape.push(if self.is_at("[") { self.enclosed("[", "]", Self::size)? } else { self.size()? });
            self.expect_x()?;
        }
        Ok(VectorType { shape, scalable, element: self.ty()? })
    }

    fn memref(&mut self) -> Result<MemRefType> {
        let mut memref = MemRefType { shape: self.shape()?, element: self.ty()?, layout: None, memory_space: None };
        while self.eat(",") {
            let (start, attribute) = (self.at, self.attribute()?);
            if memref.memory_space.is_some() {
                return Err(self.error_at(start, "the memory space comes last in a memref type, and only once"));
            }
            *if self.is_layout(attribute, &memref) { &mut memref.layout } else { &mut memref.memory_space } =
                Some(attribute);
        }
        Ok(memref)
    }

    /// An attribute of another dialect is taken for the memory space, unless one follows it.
    fn is_layout(&self, attribute: Attribute, memref: &MemRefType) -> bool {
        match attribute.data(self.context) {
            AttrData::AffineMap(_) | AttrData::Strided(_) => true,
            AttrData::Dialect(_) | AttrData::Opaque(..) => memref.layout.is_none() && self.is_at(","),
            _ => false,
        }
    }
}
