//! Hints to the processor. Each saves up to a twentieth of the time to read, verify and print.

/// Starts to bring `items[index]` into the cache, without waiting for it. Any index will do.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and cannot fault, whatever the address, and the target has the instruction.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T1);
    }
    _ = address;
}

/// As [`prefetch`], for an entry that is about to be written, and may be in the cache of another core.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn prefetch_to_write<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index).cast::<u8>();
    // SAFETY: as above. Processors that lack this instruction ignore it.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::asm!("prefetchw [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
    _ = address;
}
