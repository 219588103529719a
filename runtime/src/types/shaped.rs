//! Vectors, tensors and memrefs.

use super::{Type, TypeData};
use crate::interfaces::TensorEncoding;
use crate::{AttrData, Attribute, Context, Result, bail, ensure};

/// A size, stride or offset that is known only at run time: `?` in text.
pub const DYNAMIC: i64 = i64::MIN;

/// A vector type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VectorType {
    /// The size of each dimension.
    pub shape: Vec<i64>,
    /// For each dimension, whether its size is a multiple known only at run time. Empty if none is.
    pub scalable: Vec<bool>,
    /// The type of the elements.
    pub element: Type,
}

/// A tensor type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TensorType {
    /// The size of each dimension, or [`DYNAMIC`]; `None` if the rank is unknown.
    pub shape: Option<Vec<i64>>,
    /// The type of the elements.
    pub element: Type,
    /// Further information that a dialect attaches, such as sparsity.
    pub encoding: Option<Attribute>,
}

/// The type of a reference to memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemRefType {
    /// The size of each dimension, or [`DYNAMIC`]; `None` if the rank is unknown.
    pub shape: Option<Vec<i64>>,
    /// The type of the elements.
    pub element: Type,
    /// An affine map or a strided layout; `None` for the identity.
    pub layout: Option<Attribute>,
    /// Where the memory is; `None` for the default space.
    pub memory_space: Option<Attribute>,
}

/// What vectors, tensors and memrefs have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shaped<'a> {
    /// The size of each dimension, or [`DYNAMIC`]; `None` if the rank is unknown.
    pub shape: Option<&'a [i64]>,
    /// The type of the elements.
    pub element: Type,
}

impl Shaped<'_> {
    /// The number of dimensions, if it is known.
    pub fn rank(self) -> Option<usize> {
        self.shape.map(<[i64]>::len)
    }

    /// Whether the rank and every size are known.
    pub fn is_static(self) -> bool {
        self.shape.is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The number of elements, if the shape is static and the number fits an `i64`.
    pub fn element_count(self) -> Option<i64> {
        let shape = self.shape.filter(|_| self.is_static())?;
        if shape.contains(&0) { Some(0) } else { shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)) }
    }

    /// Whether the two shapes could be the same at run time.
    pub fn is_compatible_with(self, other: Shaped) -> bool {
        let (Some(left), Some(right)) = (self.shape, other.shape) else { return true };
        left.len() == right.len() && left.iter().zip(right).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
    }
}

impl Type {
    /// The shape and element type of a vector, tensor or memref.
    #[inline]
    pub fn shaped(self, context: &Context) -> Option<Shaped<'_>> {
        match self.data(context) {
            TypeData::Vector(vector) => Some(Shaped { shape: Some(&vector.shape), element: vector.element }),
            TypeData::Tensor(TensorType { shape, element, .. })
            | TypeData::MemRef(MemRefType { shape, element, .. }) => {
                Some(Shaped { shape: shape.as_deref(), element: *element })
            }
            _ => None,
        }
    }

    /// The sizes of a ranked vector, tensor or memref.
    pub fn shape(self, context: &Context) -> Option<&[i64]> {
        self.shaped(context)?.shape
    }

    /// The element type of a vector, tensor or memref; any other type is its own.
    pub fn element(self, context: &Context) -> Type {
        self.shaped(context).map_or(self, |shaped| shaped.element)
    }

    /// The same vector, tensor or memref of `element`; for any other type, `element` itself.
    pub fn with_element(self, context: &Context, element: Type) -> Result<Type> {
        match self.data(context) {
            TypeData::Vector(vector) => context.try_ty(VectorType { element, ..vector.clone() }),
            TypeData::Tensor(tensor) => context.try_ty(TensorType { element, ..tensor.clone() }),
            TypeData::MemRef(memref) => context.try_ty(MemRefType { element, ..memref.clone() }),
            _ => Ok(element),
        }
    }

    /// Whether both are scalars, or both are shaped and could have the same shape at run time.
    pub fn has_compatible_shape(self, context: &Context, other: Type) -> bool {
        let scalable = |ty: Type| ty.get::<VectorType>(context).map_or(&[][..], |vector| &vector.scalable);
        match (self.shaped(context), other.shaped(context)) {
            (Some(left), Some(right)) => left.is_compatible_with(right) && scalable(self) == scalable(other),
            (left, right) => left == right,
        }
    }
}

/// Any type of another dialect passes: only that dialect could say that it makes no element.
fn check_element(context: &Context, container: &str, element: Type, also: fn(&TypeData) -> bool) -> Result {
    use TypeData::{Dialect, Float, Index, Integer, Opaque};
    let data = element.data(context);
    let fits = matches!(data, Integer(_) | Index | Float(_) | Dialect(_) | Opaque(_)) || also(data);
    ensure!(fits, "invalid {container} element type '{}'", element.display(context));
    Ok(())
}

fn check_sizes(container: &str, shape: &Option<Vec<i64>>) -> Result {
    match shape.iter().flatten().find(|&&size| size < 0 && size != DYNAMIC) {
        Some(size) => bail!("a {container} cannot have the negative size {size}"),
        None => Ok(()),
    }
}

impl VectorType {
    /// A vector of fixed size.
    pub fn new(shape: impl Into<Vec<i64>>, element: Type) -> Self {
        Self { shape: shape.into(), scalable: Vec::new(), element }
    }

    pub(super) fn check(&mut self, context: &Context) -> Result {
        ensure!(self.shape.iter().all(|&size| size > 0), "the sizes of a vector must be positive constants");
        if self.scalable.contains(&true) {
            ensure!(self.scalable.len() == self.shape.len(), "a scalable vector needs one flag for each dimension");
        } else {
            self.scalable = Vec::new();
        }
        check_element(context, "vector", self.element, |_| false)
    }
}

impl TensorType {
    /// A ranked tensor with no encoding.
    pub fn new(shape: impl Into<Vec<i64>>, element: Type) -> Self {
        Self { shape: Some(shape.into()), element, encoding: None }
    }

    /// A tensor of unknown rank.
    pub fn unranked(element: Type) -> Self {
        Self { shape: None, element, encoding: None }
    }

    pub(super) fn check(&mut self, context: &Context) -> Result {
        check_sizes("tensor", &self.shape)?;
        ensure!(self.shape.is_some() || self.encoding.is_none(), "an unranked tensor cannot have an encoding");
        let encoding = self.encoding.and_then(|encoding| encoding.interface::<dyn TensorEncoding>(context));
        if let Some((encoding, shape)) = encoding.zip(self.shape.as_deref()) {
            self.encoding = Some(encoding.for_tensor(context, shape, self.element)?);
        }
        check_element(context, "tensor", self.element, |data| {
            matches!(data, TypeData::Complex(_) | TypeData::Vector(_))
        })
    }
}

impl MemRefType {
    /// A ranked memref with the identity layout, in the default memory space.
    pub fn new(shape: impl Into<Vec<i64>>, element: Type) -> Self {
        Self { shape: Some(shape.into()), element, layout: None, memory_space: None }
    }

    /// Also drops an identity layout and memory space 0, so that each type has one form.
    pub(super) fn check(&mut self, context: &Context) -> Result {
        check_sizes("memref", &self.shape)?;
        check_element(context, "memref", self.element, |data| {
            matches!(data, TypeData::Complex(_) | TypeData::Vector(_) | TypeData::MemRef(_))
        })?;
        self.check_layout(context)?;
        let Some(space) = self.memory_space else { return Ok(()) };
        match space.data(context) {
            AttrData::Integer(_, value) if value.is_zero() => self.memory_space = None,
            AttrData::Integer(..) | AttrData::String(..) | AttrData::Dictionary(_) => {}
            AttrData::Dialect(_) | AttrData::Opaque(..) => {}
            _ => bail!("{} cannot be a memory space", space.display(context)),
        }
        Ok(())
    }

    fn check_layout(&mut self, context: &Context) -> Result {
        let Some(layout) = self.layout else { return Ok(()) };
        let Some(rank) = self.shape.as_ref().map(Vec::len) else { bail!("an unranked memref cannot have a layout") };
        let layout_rank = match layout.data(context) {
            AttrData::AffineMap(map) => {
                self.layout = self.layout.filter(|_| !map.is_identity());
                map.dims as usize
            }
            AttrData::Strided(strided) => strided.strides.len(),
            AttrData::Dialect(_) | AttrData::Opaque(..) => rank,
            _ => bail!("{} cannot be the layout of a memref", layout.display(context)),
        };
        ensure!(layout_rank == rank, "the layout has rank {layout_rank}, but the memref has rank {rank}");
        Ok(())
    }
}
