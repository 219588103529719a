//! Settings of the C library's allocator.

/// By default glibc gives a thread's heap a page at a time, and each large table a mapping of its own. Those calls
/// make the threads wait for each other, which is a thirtieth of the time for a large input.
#[allow(unsafe_code)]
pub(crate) fn take_memory_in_large_steps() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (setting, bytes) in
        [(libc::M_TOP_PAD, 8 << 20), (libc::M_MMAP_THRESHOLD, 4 << 20), (libc::M_TRIM_THRESHOLD, 64 << 20)]
    {
        // SAFETY: these settings take any size, and change nothing that is allocated already.
        unsafe { libc::mallopt(setting, bytes) };
    }
}
