//! Attributes that hold many numbers: `array`, `dense` and `sparse`.

use super::Parser;
use super::numbers::{Form, Literal};
use crate::limits::MAX_WIDE_DATA;
use crate::{
    AttrData, Attribute, Bytes, DenseArray, DenseElements, DenseStrings, Diagnostic, Result, Scalar, ScalarKind,
    SparseElements, TensorType, Type, bail, ensure,
};

/// The contents of `dense<..>`, before its type is known.
#[derive(Default)]
struct Tensor {
    literals: Vec<Literal>,
    /// Empty for one element that stands for all.
    shape: Vec<i64>,
    /// How many elements are pairs.
    pairs: usize,
}

impl Parser<'_> {
    fn pack(&self, literals: &[Literal], kind: ScalarKind) -> Result<Bytes> {
        if let Some(first) = literals.first().filter(|_| kind.width() > 256) {
            self.only_in_order()?;
            self.wide_data.set(self.wide_data.get().saturating_add(literals.len().saturating_mul(kind.size())));
            if self.wide_data.get() > MAX_WIDE_DATA + self.text.len() {
                let limit = format!("the limit of {} MiB", MAX_WIDE_DATA >> 20);
                return Err(self.error_at(first.start as usize, format!("such wide elements take more than {limit}")));
            }
        }
        let mut bytes = Bytes::zeroed(literals.len() * kind.size());
        for (&literal, target) in literals.iter().zip(bytes.chunks_exact_mut(kind.size())) {
            kind.write(&self.literal_scalar(literal, kind)?, target);
        }
        Ok(bytes)
    }

    fn array_of(&self, start: usize, element: Type, literals: &[Literal]) -> Result<Attribute> {
        let kind = DenseArray::kind_of(self.context, element).map_err(|error| self.place(start, error))?;
        if let Some(number) = literals.iter().find(|literal| element == Type::I1 && literal.form != Form::Bool) {
            return Err(self.error_at(number.start as usize, "an array of i1 holds `true` and `false`"));
        }
        Ok(self.context.attr(DenseArray { element, kind, bytes: self.pack(literals, kind)? }))
    }

    /// Reads `i64: 1, 2`.
    pub(super) fn dense_array(&mut self) -> Result<Attribute> {
        let (start, element) = (self.at, self.ty()?);
        let literals = if self.eat(":") { self.separated(Self::element_literal)? } else { Vec::new() };
        self.array_of(start, element, &literals)
    }

    /// Reads `[1, 2]` as a dense array.
    pub(super) fn bracketed_array(&mut self, element: Type) -> Result<Attribute> {
        let (start, literals) = (self.at, self.list("[", "]", Self::element_literal)?);
        self.array_of(start, element, &literals)
    }

    fn tensor_literal(&mut self) -> Result<Tensor> {
        let mut tensor = Tensor::default();
        if !self.is_at("[") {
            return self.tensor_element(&mut tensor).map(|()| tensor);
        }
        // How many elements each open list has so far. The first list to close at a depth sets that dimension.
        let (mut open, mut sizes): (Vec<i64>, Vec<Option<i64>>) = (Vec::new(), Vec::new());
        let ragged = |parser: &Self| parser.error("the lists of this literal differ in length or depth");
        let mut rank = None;
        loop {
            while self.eat("[") {
                open.push(0);
            }
            let is_empty_list = self.is_at("]") && open.last() == Some(&0);
            if *rank.get_or_insert(open.len()) != open.len() {
                return Err(ragged(self));
            }
            sizes.resize(open.len(), None);
            let mut added = i64::from(!is_empty_list);
            if !is_empty_list {
                self.tensor_element(&mut tensor)?;
            }
            while let Some(count) = open.pop().map(|count| count + std::mem::replace(&mut added, 1)) {
                if self.eat(",") {
                    open.push(count);
                    break;
                } else if !self.is_at("]") {
                    return Err(self.expected("',' or ']'"));
                } else if *sizes[open.len()].get_or_insert(count) != count {
                    return Err(ragged(self));
                }
                self.advance(1);
            }
            if open.is_empty() {
                return Ok(Tensor { shape: sizes.into_iter().flatten().collect(), ..tensor });
            }
        }
    }

    #[inline]
    fn tensor_element(&mut self, tensor: &mut Tensor) -> Result {
        if !self.eat("(") {
            return self.element_literal().map(|literal| tensor.literals.push(literal));
        }
        tensor.literals.push(self.element_literal()?);
        self.expect(",")?;
        tensor.literals.push(self.element_literal()?);
        tensor.pairs += 1;
        self.expect(")")
    }

    pub(super) fn elements_type(&mut self, known: Option<Type>) -> Result<Type> {
        self.suffix_type(known)?.ok_or_else(|| self.expected("':' and the type of the elements"))
    }

    pub(super) fn dense_elements(&mut self, start: usize, ty: Option<Type>) -> Result<Attribute> {
        let tensor =
            self.enclosed("<", ">", |it| if it.is_at(">") { Ok(Tensor::default()) } else { it.tensor_literal() })?;
        let ty = self.elements_type(ty)?;
        self.typed_tensor(&tensor, ty).map_err(|error| self.place(start, error))
    }

    fn typed_tensor(&self, tensor: &Tensor, ty: Type) -> Result<Attribute> {
        let (context, count) = (self.context, ty.constant_element_count(self.context)?);
        let (shape, shown) = (ty.shape(context).unwrap_or_default(), ty.display(context));
        ensure!(
            tensor.shape.is_empty() || tensor.shape == shape,
            "the literal has the shape {:?}, but its type is '{shown}'",
            tensor.shape
        );
        ensure!(count == 0 || !tensor.literals.is_empty(), "the literal is empty, but its type is '{shown}'");
        let Ok((kind, is_complex)) = DenseElements::kind_of(context, ty) else { return self.strings(tensor, ty) };
        let bytes = match tensor.literals[..] {
            [hex] if hex.form == Form::String && tensor.shape.is_empty() => {
                let bytes = self.hex_bytes(hex, 0)?.1;
                if kind.width() == 1 && !is_complex { unpack_bits(bytes, count) } else { clear_spare_bits(bytes, kind) }
            }
            _ if is_complex && tensor.pairs * 2 != tensor.literals.len() => {
                bail!("each element of '{shown}' is a pair: `(1, 2)`")
            }
            _ if !is_complex && tensor.pairs > 0 => bail!("the elements of '{shown}' are not complex"),
            _ => self.pack(&tensor.literals, kind)?,
        };
        DenseElements::from_bytes(context, ty, bytes).map(|dense| context.attr(dense))
    }

    fn strings(&self, tensor: &Tensor, ty: Type) -> Result<Attribute> {
        let string = |literal: &Literal| match literal.form {
            Form::String if tensor.pairs == 0 => Ok(self.context.name(self.string_at(literal.start as usize)?.0)),
            _ => Err(self.error_at(literal.start as usize, "the elements of this type are written as strings")),
        };
        let mut strings = tensor.literals.iter().map(string).collect::<Result<Vec<_>>>()?;
        if strings.iter().all(|&string| string == strings[0]) {
            strings.truncate(1);
        }
        Ok(self.context.intern_attribute(AttrData::DenseStrings(Box::new(DenseStrings { ty, strings }))))
    }

    /// Decodes the string `"0x.."`: a little-endian number of `header` bytes, then the data.
    pub(super) fn hex_bytes(&self, string: Literal, header: usize) -> Result<(u32, Bytes)> {
        let decode = |text: &[u8]| {
            let (head, digits) = text.strip_prefix(b"0x")?.split_at_checked(2 * header)?;
            let mut number = [0; 4];
            const_hex::decode_to_slice(head, &mut number[..header]).ok()?;
            let kept = self.file.kept.as_ref().filter(|_| string.is_upper_hex);
            if let Some(bytes) = kept.and_then(|kept| Bytes::of_hex(kept, digits)) {
                return Some((u32::from_le_bytes(number), bytes));
            }
            let mut bytes = Bytes::zeroed(digits.len() / 2);
            const_hex::decode_to_slice(digits, &mut bytes).ok()?;
            Some((u32::from_le_bytes(number), bytes))
        };
        // Searching megabytes of digits for escapes can wait until they fail to decode.
        if let [_, plain @ .., _] = self.spelling(string)
            && let Some(decoded) = decode(plain)
        {
            return Ok(decoded);
        }
        let start = string.start as usize;
        let header = if header > 0 { format!(", the first {header} bytes being the alignment") } else { String::new() };
        decode(&self.string_at(start)?.0).ok_or_else(|| {
            self.error_at(start, format!("expected `0x` and pairs of hex digits in this string{header}"))
        })
    }

    pub(super) fn sparse_elements(&mut self, start: usize, ty: Option<Type>) -> Result<Attribute> {
        let (indices, values) = self.enclosed("<", ">", |parser| {
            if parser.is_at(">") {
                return Ok(Default::default());
            }
            let indices = parser.tensor_literal()?;
            parser.expect(",")?;
            Ok((indices, parser.tensor_literal()?))
        })?;
        let ty = self.elements_type(ty)?;
        self.typed_sparse(&indices, &values, ty).map_err(|error| self.place(start, error))
    }

    fn typed_sparse(&self, indices: &Tensor, values: &Tensor, ty: Type) -> Result<Attribute> {
        let context = self.context;
        ty.constant_element_count(context)?;
        let shape = ty.shape(context).unwrap_or_default();
        let rank = shape.len() as i64;
        let index_shape =
            if indices.shape.is_empty() { vec![indices.literals.len() as i64, rank] } else { indices.shape.clone() };
        let count = index_shape[0];
        let is_table = index_shape == [count, rank] || index_shape == [count] && rank == 1;
        ensure!(
            is_table,
            "each index of '{}' needs {}",
            ty.display(context),
            crate::counted(shape.len(), "coordinate")
        );
        ensure!(indices.literals.iter().all(|literal| literal.form != Form::String), "the indices must be integers");
        let indices = self.typed_tensor(indices, context.try_ty(TensorType::new(index_shape, Type::I64))?)?;
        let values = self.typed_tensor(values, context.try_ty(TensorType::new([count], ty.element(context)))?)?;
        let coordinates = indices.get::<DenseElements>(context).into_iter().flat_map(|dense| dense.values(context));
        let is_inside =
            |(index, &size): (Scalar, &i64)| matches!(index, Scalar::Int(it) if (0.into()..size.into()).contains(&it));
        if !coordinates.zip(shape.iter().cycle()).all(is_inside) {
            return Err(Diagnostic::new(format!("an index is outside '{}'", ty.display(context))));
        }
        Ok(context.intern_attribute(AttrData::Sparse(SparseElements { ty, indices, values })))
    }
}

/// Hex data of `i1` holds a bit for each element, or one byte for all, or, as jaxlib writes it, a byte for each.
fn unpack_bits(packed: Bytes, count: usize) -> Bytes {
    match *packed {
        [all @ (0 | 0xFF)] => [all & 1][..].into(),
        _ if packed.len() == count.div_ceil(8) => {
            let mut bytes = Bytes::zeroed(count);
            bytes.iter_mut().enumerate().for_each(|(index, byte)| *byte = packed[index / 8] >> (index % 8) & 1);
            bytes
        }
        _ if packed.len() == count && packed.iter().all(|&byte| byte <= 1) => packed,
        // No valid size, so that the caller reports it.
        _ => Bytes::zeroed(if count == 0 { packed.len().max(2) } else { 0 }),
    }
}

/// Equal numbers must have equal bytes.
fn clear_spare_bits(mut bytes: Bytes, kind: ScalarKind) -> Bytes {
    let spare = 8 * kind.size() as u32 - kind.width();
    if spare > 0 {
        bytes.iter_mut().skip(kind.size() - 1).step_by(kind.size()).for_each(|top| *top &= (0xFFu32 >> spare) as u8);
    }
    bytes
}
