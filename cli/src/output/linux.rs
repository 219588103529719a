//! Linux's faster and tidier way to replace a file.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

use rustix::fs::{AtFlags, CWD, FallocateFlags, Mode, OFlags, RenameFlags, fallocate, linkat, open, renameat_with};

use super::folder_of;

const DESCRIPTORS: &str = "/proc/self/fd";

/// Below this size, reserving space costs more than it saves.
const WORTH_RESERVING: u64 = 1 << 20;

/// A file that has no name yet, so that even a killed process leaves nothing behind.
pub(super) fn create_unnamed(folder: &Path) -> Option<File> {
    let file = open(folder, OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC, Mode::from(0o666)).ok()?;
    Path::new(DESCRIPTORS).exists().then(|| file.into())
}

/// Allocates `length` bytes at once, which ext4 fills faster than space it must account for page by page.
pub(super) fn reserve(file: &File, length: u64) {
    if length >= WORTH_RESERVING {
        // Only a hint: the writes report a full disk.
        _ = fallocate(file, FallocateFlags::KEEP_SIZE, 0, length);
    }
}

/// Makes a file from [`create_unnamed`] appear at `target` in one step.
pub(super) fn publish(file: &File, target: &Path) -> io::Result<()> {
    let descriptor = format!("{DESCRIPTORS}/{}", file.as_raw_fd());
    let link = |name: &Path| Ok(linkat(CWD, &descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    let name = tempfile::Builder::new().make_in(folder_of(target), link)?.into_temp_path();
    // ext4 starts writing a file to disk when it is renamed over another, but not when the two are exchanged.
    // The temporary name then holds the old file, and dropping it deletes that.
    if target.is_file() && renameat_with(CWD, &*name, CWD, target, RenameFlags::EXCHANGE).is_ok() {
        return Ok(());
    }
    Ok(name.persist(target)?)
}
