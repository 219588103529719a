//! A file's new content, kept aside until it is complete.
//!
//! This guards against a process that fails, not a machine that does: nothing is synced to disk.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

#[cfg(target_os = "linux")]
use super::linux;
use super::pace::Pace;
use super::{PIECE_SIZE, folder_of};

/// Dropping a draft leaves no trace of it.
pub(super) struct Draft {
    file: File,
    /// The start of the next piece.
    pending: Vec<u8>,
    pace: Pace,
    /// `None` while the file is in no folder.
    name: Option<TempPath>,
    target: PathBuf,
    /// The file at `target`, open for writing.
    old: Option<File>,
    /// Whether the draft can take the old file's place. If not, it is copied into the old file.
    stands_in: bool,
}

impl Draft {
    pub(super) fn create(target: PathBuf, old: Option<File>) -> io::Result<Self> {
        let (file, name, stands_in) = match (create_in(folder_of(&target)), &old) {
            (Ok((file, name)), None) => (file, name, true),
            (Ok((file, name)), Some(old)) => {
                let metadata = old.metadata()?;
                #[cfg(target_os = "linux")]
                linux::reserve(&file, metadata.len());
                let stands_in = imitate(&file, &metadata);
                (file, name, stands_in)
            }
            // A writable file may be in a folder that is not.
            (Err(_), Some(_)) => (tempfile::tempfile()?, None, false),
            (Err(error), None) => return Err(error),
        };
        Ok(Self { file, pending: Vec::new(), pace: Pace::default(), name, target, old, stands_in })
    }

    /// Takes `bytes` up to the end of the current piece, and returns how many that is.
    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = &bytes[..bytes.len().min(PIECE_SIZE - self.pending.len())];
        if taken.len() == PIECE_SIZE {
            return self.pace.write(&self.file, taken).map(|()| PIECE_SIZE);
        }
        self.pending.extend_from_slice(taken);
        if self.pending.len() == PIECE_SIZE {
            self.pace.write(&self.file, &self.pending)?;
            self.pending.clear();
        }
        Ok(taken.len())
    }

    pub(super) fn commit(mut self) -> io::Result<()> {
        self.file.write_all(&self.pending)?;
        let length = self.file.stream_position()?;
        match self.old.take() {
            None => self.rename(),
            Some(old) => {
                // Gives back reserved space that went unused.
                self.file.set_len(length)?;
                // Renaming fails on a file that is a mount point, as in a container.
                if self.stands_in && self.rename().is_ok() { Ok(()) } else { overwrite(&old, &self.file, length) }
            }
        }
    }

    fn rename(&mut self) -> io::Result<()> {
        let name = self.name.take();
        #[cfg(target_os = "linux")]
        let name = match name {
            None => return linux::publish(&self.file, &self.target),
            named => named,
        };
        Ok(name.ok_or(io::ErrorKind::NotFound)?.persist(&self.target)?)
    }
}

/// An empty file on the file system of `folder`, with the permissions that any new file would get.
fn create_in(folder: &Path) -> io::Result<(File, Option<TempPath>)> {
    #[cfg(target_os = "linux")]
    if let Some(file) = linux::create_unnamed(folder) {
        return Ok((file, None));
    }
    let (file, name) =
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path)).map(NamedTempFile::into_parts)?;
    Ok((file, Some(name)))
}

/// Gives `file` the owner and permissions of `old`, and tells whether it can now replace `old` unnoticed.
fn imitate(file: &File, old: &Metadata) -> bool {
    #[cfg(unix)]
    let same_identity = {
        use std::os::unix::fs::{MetadataExt, fchown};
        old.nlink() == 1 && fchown(file, Some(old.uid()), Some(old.gid())).is_ok()
    };
    #[cfg(not(unix))]
    let same_identity = true;
    file.set_permissions(old.permissions()).is_ok() && same_identity
}

/// Copies `new` into `old`. The part that needs more space goes first, so that a full disk can be undone.
fn overwrite(old: &File, new: &File, length: u64) -> io::Result<()> {
    let copy = |start: u64, end: u64| {
        let (mut old, mut new) = (old, new);
        old.seek(SeekFrom::Start(start))?;
        new.seek(SeekFrom::Start(start))?;
        io::copy(&mut new.take(end - start), &mut old)
    };
    let old_length = old.metadata()?.len();
    let shared = old_length.min(length);
    if let Err(error) = copy(shared, length) {
        old.set_len(old_length)?;
        return Err(error);
    }
    copy(0, shared)?;
    old.set_len(length)
}
