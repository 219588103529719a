//! Vectors indexed by four-byte handles.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

pub(crate) trait Handle: Copy {
    const NOUN: &'static str;

    fn at(index: usize) -> Self;

    /// The handle of a new entry.
    #[inline]
    fn checked(index: usize) -> Self {
        // The top bit is left for `Owner`.
        assert!(index < i32::MAX as usize, "an `Ir` holds under 2^31 of each: {}", Self::NOUN);
        Self::at(index)
    }

    fn position(self) -> usize;
}

macro_rules! handles {
    ($($(#[$docs:meta])* $name:ident $noun:literal)*) => {$(
        $(#[$docs])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            /// A small number that no other handle of this kind in the same `Ir` has, to index tables with.
            #[inline]
            pub fn id(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl arena::Handle for $name {
            const NOUN: &'static str = $noun;

            #[inline]
            fn at(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32 & i32::MAX as u32))
            }

            #[inline]
            fn position(self) -> usize {
                self.id()
            }
        }
    )*};
}
pub(super) use handles;

pub(crate) trait Erasable {
    fn is_erased(&self) -> bool;
}

pub(crate) struct Arena<H, T> {
    items: Vec<T>,
    handle: PhantomData<H>,
}

impl<H, T> Default for Arena<H, T> {
    fn default() -> Self {
        Self { items: Vec::new(), handle: PhantomData }
    }
}

impl<H: Handle, T: Erasable> Arena<H, T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Every entry, erased or not.
    #[inline]
    pub fn all(&self) -> &[T] {
        &self.items
    }

    #[inline]
    pub fn all_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> H {
        let handle = H::checked(self.items.len());
        self.items.push(item);
        handle
    }

    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.items.drain(..)
    }

    pub fn reserve(&mut self, count: usize) {
        _ = self.items.try_reserve(count);
    }

    /// Panics if the handle is stale.
    #[inline(always)]
    pub fn check(&self, handle: H) {
        _ = &self[handle];
    }

    #[inline]
    pub fn is_live(&self, handle: H) -> bool {
        let Some(item) = self.items.get(handle.position()) else {
            super::part_ids::leave_if_outside(handle.position());
            return false;
        };
        !item.is_erased()
    }
}

impl<H: Handle, T> Extend<T> for Arena<H, T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.items.extend(items);
        // Panics if the handles have run out.
        H::checked(self.items.len());
    }
}

#[cold]
#[track_caller]
fn stale(noun: &str, position: usize) -> ! {
    super::part_ids::leave_if_outside(position);
    panic!("this {noun} was erased, or belongs to another `Ir`")
}

impl<H: Handle, T: Erasable> Index<H> for Arena<H, T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: H) -> &T {
        match self.items.get(handle.position()) {
            Some(item) if !item.is_erased() => item,
            _ => stale(H::NOUN, handle.position()),
        }
    }
}

impl<H: Handle, T: Erasable> IndexMut<H> for Arena<H, T> {
    #[inline]
    fn index_mut(&mut self, handle: H) -> &mut T {
        match self.items.get_mut(handle.position()) {
            Some(item) if !item.is_erased() => item,
            _ => stale(H::NOUN, handle.position()),
        }
    }
}
