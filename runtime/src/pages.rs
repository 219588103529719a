//! Has Linux map new memory in batches, which takes a quarter less time than a fault for each page.

/// Maps the room for the next `count` items of `items`, as far as it has that room.
pub(crate) fn map_room<T>(items: &mut Vec<T>, count: usize) {
    let room = items.spare_capacity_mut();
    let count = count.min(room.len());
    map(room[..count].as_mut_ptr().cast(), count * size_of::<T>());
}

/// A vector of `len` items.
pub(crate) fn filled<T>(len: usize, make: impl FnMut() -> T) -> Vec<T> {
    let mut items = Vec::with_capacity(len);
    map_room(&mut items, len);
    items.resize_with(len, make);
    items
}

#[cfg(all(target_os = "linux", feature = "linux-tuning"))]
#[allow(unsafe_code)]
fn map(start: *mut u8, len: usize) {
    /// A multiple of the size of a page on most processors. On others the call fails, and does nothing.
    const PAGE: usize = 4 << 10;
    let skipped = start.addr().next_multiple_of(PAGE) - start.addr();
    if let Some(len) = len.checked_sub(skipped).filter(|&len| len >= 4 * PAGE) {
        // SAFETY: the range lies in an allocation of ours, and this advice changes no byte of it.
        _ = unsafe { rustix::mm::madvise(start.add(skipped).cast(), len, rustix::mm::Advice::LinuxPopulateWrite) };
    }
}

#[cfg(not(all(target_os = "linux", feature = "linux-tuning")))]
fn map(_: *mut u8, _: usize) {}
