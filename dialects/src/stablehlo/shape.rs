//! Shapes whose sizes can be unknown or only bounded, and when two types could be the same at run time.

use std::ops::Deref;

use regiolect::TupleType;
use regiolect::prelude::*;

use super::Bounds;
pub(crate) use crate::sizes::{could_be_equal, show_sizes};

/// One dimension of a tensor. Either number can be [`DYNAMIC`].
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Dim {
    pub size: i64,
    pub bound: i64,
}

impl From<i64> for Dim {
    fn from(size: i64) -> Self {
        Self { size, bound: DYNAMIC }
    }
}

impl Dim {
    /// The largest size that it can have, if there is one.
    pub fn limit(self) -> Option<i64> {
        [self.size, self.bound].into_iter().find(|&size| size != DYNAMIC)
    }

    /// What the two say together, if they could be one dimension.
    pub fn merge(self, other: Self) -> Option<Self> {
        match (self.size, other.size) {
            (DYNAMIC, DYNAMIC) => Some(Self {
                size: DYNAMIC,
                bound: self.limit().into_iter().chain(other.limit()).min().unwrap_or(DYNAMIC),
            }),
            (DYNAMIC, size) => self.limit().is_none_or(|limit| size <= limit).then_some(other),
            (_, DYNAMIC) => other.merge(self),
            (size, other) => (size == other).then_some(self),
        }
    }

    /// Applies `change` to the size, or else to the bound. It works in `i128`, where a few products cannot overflow.
    pub fn map(self, change: impl FnOnce(i128) -> i128) -> Result<Self> {
        let Some(changed) = self.limit().map(|limit| change(limit.into())) else { return Ok(self) };
        let Ok(limit @ 0..) = i64::try_from(changed) else { bail!("would give a dimension of size {changed}") };
        Ok(if self.size == DYNAMIC { Self { size: DYNAMIC, bound: limit } } else { limit.into() })
    }
}

/// The sizes, bounds and element type of a ranked tensor. It dereferences to the sizes.
#[derive(Clone, Copy)]
pub(crate) struct Shape<'a> {
    pub sizes: &'a [i64],
    bounds: &'a [i64],
    pub element: Type,
}

impl Deref for Shape<'_> {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        self.sizes
    }
}

impl<'a> Shape<'a> {
    pub fn of(ir: &'a Ir, value: Value) -> Self {
        Self::of_type(ir, value.ty(ir))
    }

    /// Any other type looks like a scalar of itself.
    pub fn of_type(context: &'a Context, ty: Type) -> Self {
        let Some(tensor) = ty.get::<TensorType>(context) else { return Self { sizes: &[], bounds: &[], element: ty } };
        let bounds = tensor.encoding.and_then(|encoding| encoding.get::<Bounds>(context));
        Self {
            sizes: tensor.shape.as_deref().unwrap_or_default(),
            bounds: bounds.map_or(&[], |it| &it.bounds),
            element: tensor.element,
        }
    }

    pub fn rank(self) -> usize {
        self.sizes.len()
    }

    pub fn dim(self, index: usize) -> Dim {
        Dim { size: self.sizes[index], bound: self.bounds.get(index).copied().unwrap_or(DYNAMIC) }
    }

    pub fn dims(self) -> impl Iterator<Item = Dim> {
        (0..self.rank()).map(move |index| self.dim(index))
    }

    /// The size of a dimension whose number is already checked.
    pub fn size(self, dimension: i64) -> i64 {
        self.sizes[dimension as usize]
    }

    /// The dimensions that none of `lists` names.
    pub fn without<const N: usize>(self, lists: [&[i64]; N]) -> impl Iterator<Item = Dim> {
        let is_named = member_of(&lists);
        (0..).zip(self.dims()).filter(move |(at, _)| !is_named(at)).map(|(_, dim)| dim)
    }
}

/// Tells whether a dimension is in any of `lists`, without going through them each time.
pub(crate) fn member_of(lists: &[&[i64]]) -> impl Fn(&i64) -> bool + use<> {
    let mut all = lists.concat();
    all.sort_unstable();
    move |dimension| all.binary_search(dimension).is_ok()
}

/// The tensor type with these dimensions.
pub(crate) fn tensor(context: &Context, dims: impl IntoIterator<Item: Into<Dim>>, element: Type) -> Result<Type> {
    let (mut sizes, mut bounds) = (Vec::new(), Vec::new());
    for dim in dims.into_iter().map(Into::into) {
        if dim.bound != DYNAMIC {
            bounds.resize(sizes.len(), DYNAMIC);
            bounds.push(dim.bound);
        }
        sizes.push(dim.size);
    }
    let mut encoding = None;
    if !bounds.is_empty() {
        bounds.resize(sizes.len(), DYNAMIC);
        encoding = Some(context.try_attr(Bounds { bounds })?);
    }
    context.try_ty(TensorType { shape: Some(sizes), element, encoding })
}

/// The type of a tensor with one element.
pub(crate) fn scalar(context: &Context, element: Type) -> Type {
    context.ty(TensorType::new([], element))
}

/// The type of each part of a complex number; any other type is its own.
pub(crate) fn real_part(context: &Context, element: Type) -> Type {
    element.get::<ComplexType>(context).map_or(element, |complex| complex.0)
}

/// Whether two lists of sizes could be equal at run time.
pub(crate) fn all_agree(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| could_be_equal(left, right))
}

/// Whether two element types are equal, or one is quantized and so could stand for the other.
pub(crate) fn elements_agree(context: &Context, left: Type, right: Type) -> bool {
    left == right || left.is_opaque(context) || right.is_opaque(context)
}

/// Whether two types could be the same at run time: they differ only in sizes that one leaves open, within its
/// bounds, or in quantization.
pub fn is_compatible(context: &Context, left: Type, right: Type) -> bool {
    let (mut next, mut pending) = (Some((left, right)), Vec::new());
    while let Some((left, right)) = next {
        match (left.get::<TupleType>(context), right.get::<TupleType>(context)) {
            _ if left == right => {}
            (Some(left), Some(right)) if left.0.len() == right.0.len() => {
                pending.extend(left.0.iter().copied().zip(right.0.iter().copied()));
            }
            _ if are_compatible_tensors(context, left, right) => {}
            _ => return false,
        }
        next = pending.pop();
    }
    true
}

fn are_compatible_tensors(context: &Context, left: Type, right: Type) -> bool {
    let [first, second] = [left, right].map(|ty| Shape::of_type(context, ty));
    left.is::<TensorType>(context)
        && right.is::<TensorType>(context)
        && left.has_compatible_shape(context, right)
        && first.dims().zip(second.dims()).all(|(left, right)| left.merge(right).is_some())
        && elements_agree(context, first.element, second.element)
}
