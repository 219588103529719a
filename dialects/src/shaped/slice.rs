//! Ops with offsets, sizes and strides.

use regiolect::interfaces::Slice;
use regiolect::prelude::*;

#[op_shape(traits(Pure), implements(SliceLike), verify, format(
    $source "" custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides) attr-dict ":" type($source) "to" type($result)
))]
pub(crate) struct Slicing<In, Out> {
    source: Operand<In>,
    offsets: Vec<Operand<Index>>,
    sizes: Vec<Operand<Index>>,
    strides: Vec<Operand<Index>>,
    static_offsets: Attr<[i64]>,
    static_sizes: Attr<[i64]>,
    static_strides: Attr<[i64]>,
    result: OpResult<Out>,
}

/// Implements `SliceLike` for ops with the six usual fields. In parentheses: the builder's other parameters.
macro_rules! slice_like {
    ($($op:ident($($before:ident),*; $($after:ident)?)),*) => {$(
        impl SliceLike for $op {
            fn slice(self, ir: &Ir) -> regiolect::interfaces::Slice<'_> {
                regiolect::interfaces::Slice {
                    offsets: MixedList::new(self.offsets(ir), self.static_offsets(ir)),
                    sizes: MixedList::new(self.sizes(ir), self.static_sizes(ir)),
                    strides: MixedList::new(self.strides(ir), self.static_strides(ir)),
                }
            }
        }

        impl $op {
            /// Builds the op from lists of constants and values, such as `&mixed![row, 0]`.
            #[track_caller]
            pub fn mixed(
                builder: &mut Builder,
                $($before: Value,)*
                offsets: &[Mixed],
                sizes: &[Mixed],
                strides: &[Mixed],
                $($after: Type)?
            ) -> Self {
                let [at, size, step] = [offsets, sizes, strides].map(Mixed::split);
                Self::build(builder, $($before,)* &at.0, &size.0, &step.0, &at.1, &size.1, &step.1, $($after)?)
            }
        }
    )*};
}
pub(crate) use slice_like;

/// Checks that `slice` lies in `whole`, and that `part` has its elements and its sizes, apart from some 1s.
pub(crate) fn check_slice(ir: &Ir, what: &str, part: Value, whole: Value, slice: Slice) -> Result {
    slice.check_within(super::shape_of(ir, whole))?;
    let sizes = slice.sizes.constants;
    let element = |value: Value| value.ty(ir).element(ir);
    super::check_type(ir, "the slice's element type", element(part), element(whole))?;
    let mut kept = super::shape_of(ir, part).iter().peekable();
    let fits = sizes.iter().all(|size| kept.next_if_eq(&size).is_some() || *size == 1) && kept.next().is_none();
    ensure!(
        fits,
        "{what} must have the sizes {}, of which it can leave out 1s, but is '{}'",
        super::show_sizes(sizes),
        part.ty(ir).display(ir)
    );
    Ok(())
}
