//! Making room in large vectors. Growing one stalls the other threads, and unused room is never touched.

/// Makes room for `count` more items, if the memory is there.
pub(crate) fn reserve<T>(items: &mut Vec<T>, count: usize) {
    if items.try_reserve(count).is_ok() {
        #[cfg(target_os = "linux")]
        prefer_huge_pages(items.spare_capacity_mut());
    }
}

/// As `vec![item; len]`, for one that will be used all over.
pub(crate) fn filled<T: Clone>(item: T, len: usize) -> Vec<T> {
    let mut items = Vec::new();
    reserve(&mut items, len);
    items.resize(len, item);
    items
}

/// Page faults otherwise take a tenth of the time that reading, verifying and printing a large text does.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn prefer_huge_pages<T>(room: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut std::ffi::c_void, len: usize, advice: i32) -> i32;
    }
    let start = room.as_mut_ptr().cast::<u8>();
    let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    let len = size_of_val(room).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies within `room`, and this advice changes neither its contents nor its validity.
        unsafe { madvise(start.add(skipped).cast(), len, MADV_HUGEPAGE) };
    }
}
