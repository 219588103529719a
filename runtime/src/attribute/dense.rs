//! Attributes that hold many numbers.

use crate::{Attribute, Bytes, ComplexType, Context, Name, Result, Scalar, ScalarKind, Type, bail, ensure};

fn pack(kind: ScalarKind, values: impl IntoIterator<Item = impl Into<Scalar>>) -> Result<Bytes> {
    let values: Vec<Scalar> = values.into_iter().map(Into::into).collect();
    let mut bytes = Bytes::zeroed(values.len() * kind.size());
    for (index, (value, target)) in values.iter().zip(bytes.chunks_exact_mut(kind.size())).enumerate() {
        let Some(fitted) = kind.fit(value) else { bail!("the value at index {index} does not fit the element type") };
        kind.write(&fitted, target);
    }
    Ok(bytes)
}

/// A flat list of numbers: `array<i64: 1, 2>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseArray {
    pub(crate) element: Type,
    pub(crate) kind: ScalarKind,
    pub(crate) bytes: Bytes,
}

impl DenseArray {
    /// An array of `values`, each of which must fit `element`.
    pub fn new(context: &Context, element: Type, values: impl IntoIterator<Item = impl Into<Scalar>>) -> Result<Self> {
        let kind = Self::kind_of(context, element)?;
        Ok(Self { element, kind, bytes: pack(kind, values)? })
    }

    pub(crate) fn kind_of(context: &Context, element: Type) -> Result<ScalarKind> {
        let is_whole = |kind: &ScalarKind| kind.width() == 1 || kind.width().is_multiple_of(8);
        match ScalarKind::of(context, element).filter(|kind| is_whole(kind) && element != Type::INDEX) {
            Some(kind) => Ok(kind),
            None => {
                bail!("an array holds i1, or integers or floats of whole bytes, not '{}'", element.display(context))
            }
        }
    }

    /// The type of the elements.
    pub fn element(&self) -> Type {
        self.element
    }

    /// The numbers.
    pub fn values(&self) -> impl ExactSizeIterator<Item = Scalar> {
        self.bytes.chunks_exact(self.kind.size()).map(|bytes| self.kind.read(bytes))
    }
}

/// The numbers of a constant vector, tensor or memref. If they are all equal, one is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseElements {
    ty: Type,
    kind: ScalarKind,
    is_complex: bool,
    pub(crate) bytes: Bytes,
}

impl DenseElements {
    /// Elements of the static type `ty`: all in row-major order, or one for all. A complex element is two values.
    pub fn new(context: &Context, ty: Type, values: impl IntoIterator<Item = impl Into<Scalar>>) -> Result<Self> {
        Self::from_bytes(context, ty, pack(Self::kind_of(context, ty)?.0, values)?)
    }

    /// Elements from their little-endian bytes: those of all, or of one for all. An `i1` takes a byte.
    pub fn from_bytes(context: &Context, ty: Type, mut bytes: Bytes) -> Result<Self> {
        let (kind, is_complex) = Self::kind_of(context, ty)?;
        let (size, count) = (kind.size() << usize::from(is_complex), element_count(context, ty)?);
        let fits = bytes.len() == size || Some(bytes.len()) == count.checked_mul(size);
        ensure!(fits, "{} bytes of data do not fit '{}'", bytes.len(), ty.display(context));
        if bytes.len() > size && bytes.repeats_after(size) {
            bytes = bytes[..size].into();
        }
        Ok(Self { ty, kind, is_complex, bytes })
    }

    /// How the elements of `ty` are stored, and whether each is a pair.
    pub(crate) fn kind_of(context: &Context, ty: Type) -> Result<(ScalarKind, bool)> {
        let element = ty.element(context);
        let part = element.get::<ComplexType>(context).map_or(element, |complex| complex.0);
        match ScalarKind::of(context, part) {
            Some(kind) => Ok((kind, part != element)),
            None => bail!("the elements of '{}' are not numbers", ty.display(context)),
        }
    }

    /// The vector, tensor or memref type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// How each number is stored.
    pub fn kind(&self) -> ScalarKind {
        self.kind
    }

    /// Whether each element is two numbers.
    pub fn is_complex(&self) -> bool {
        self.is_complex
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(&self) -> bool {
        self.bytes.len() == self.kind.size() << usize::from(self.is_complex)
    }

    /// The stored bytes: those of one element if it [is a splat](Self::is_splat).
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The stored numbers: those of one element if it [is a splat](Self::is_splat).
    pub fn stored(&self) -> impl ExactSizeIterator<Item = Scalar> + Clone {
        self.bytes.chunks_exact(self.kind.size()).map(|bytes| self.kind.read(bytes))
    }

    /// The element at this row-major position, which for a splat can be any; `None` for complex elements.
    pub fn get(&self, position: usize) -> Option<Scalar> {
        let bytes = self.bytes.chunks_exact(self.kind.size()).nth(if self.is_splat() { 0 } else { position });
        bytes.filter(|_| !self.is_complex).map(|bytes| self.kind.read(bytes))
    }

    /// Every number in row-major order, with a splat repeated.
    pub fn values(&self, context: &Context) -> impl Iterator<Item = Scalar> {
        let count = element_count(context, self.ty).unwrap_or(0);
        self.stored().cycle().take(count.saturating_mul(1 + usize::from(self.is_complex)))
    }
}

impl Type {
    /// The number of elements of a type that constant elements can have.
    pub(crate) fn constant_element_count(self, context: &Context) -> Result<usize> {
        element_count(context, self)
    }
}

fn element_count(context: &Context, ty: Type) -> Result<usize> {
    let shown = ty.display(context);
    let Some(shaped) = ty.shaped(context) else {
        bail!("elements need a tensor, vector or memref type, not '{shown}'")
    };
    ensure!(shaped.is_static(), "elements need a type of static shape, not '{shown}'");
    match shaped.element_count().and_then(|count| usize::try_from(count).ok()) {
        Some(count) => Ok(count),
        None => bail!("'{shown}' has more elements than 63 bits can count"),
    }
}

/// The strings of a constant tensor whose elements are not numbers. If they are all equal, one is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseStrings {
    /// The tensor's type.
    pub ty: Type,
    /// The strings in row-major order, or one for all.
    pub strings: Vec<Name>,
}

/// A constant tensor given by the elements that are not zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SparseElements {
    /// The tensor's type.
    pub ty: Type,
    /// Dense `i64` elements: a row of coordinates for each value.
    pub indices: Attribute,
    /// Dense elements of rank 1.
    pub values: Attribute,
}
