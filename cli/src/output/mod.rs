//! Where the program writes: standard output, a device or pipe, or a file that changes only on success.

mod draft;
#[cfg(target_os = "linux")]
mod linux;
mod pace;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use draft::Draft;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// Linux caches a file a third faster if it is written in aligned pieces. Longer ones gain nothing more.
const PIECE_SIZE: usize = 128 << 10;

/// A destination that needs no buffering. A regular file keeps its old content until [`Output::commit`].
pub(crate) struct Output {
    sink: Sink,
    failed: bool,
}

enum Sink {
    Stream(File),
    Draft(Draft),
}

impl Output {
    /// Opens `path`; `None` and `-` mean standard output. Errors leave it to the caller to name the path.
    pub(crate) fn create(path: Option<&Path>) -> io::Result<Self> {
        let sink = match path {
            Some(path) if path != "-" && path != "/dev/stdout" => open(path)?,
            _ => Sink::Stream(unbuffered_stdout()?),
        };
        Ok(Self { sink, failed: false })
    }

    /// Puts what was written in place, unless a write failed.
    pub(crate) fn commit(self) -> io::Result<()> {
        match self.sink {
            _ if self.failed => Err(io::Error::other("an earlier write failed")),
            Sink::Stream(_) => Ok(()),
            Sink::Draft(draft) => draft.commit(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match &mut self.sink {
            Sink::Stream(file) => file.write(&bytes[..bytes.len().min(PIECE_SIZE)]),
            Sink::Draft(draft) => draft.write(bytes),
        };
        written.inspect_err(|error| self.failed |= error.kind() != ErrorKind::Interrupted)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn open(path: &Path) -> io::Result<Sink> {
    let mut path = PathBuf::from(path);
    for _ in 0..MAX_LINKS {
        let metadata = match fs::symlink_metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Draft::create(path, None).map(Sink::Draft),
            other => other?,
        };
        if metadata.is_dir() {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
        } else if !(metadata.is_file() || metadata.is_symlink()) || names_a_descriptor(&path) {
            // Appending respects the shell's choice between `3>` and `3>>`.
            return File::options().append(true).open(path).map(Sink::Stream);
        } else if metadata.is_symlink() {
            path = folder_of(&path).join(fs::read_link(&path)?);
        } else if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        } else {
            let old = File::options().write(true).open(&path)?;
            return Draft::create(path, Some(old)).map(Sink::Draft);
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether `path` is like `/dev/fd/3`: somebody holds that file open, and would not see a replacement.
fn names_a_descriptor(path: &Path) -> bool {
    let folder = folder_of(path);
    folder == "/dev/fd" || (folder.starts_with("/proc") && folder.ends_with("fd"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.is_empty()).unwrap_or(Path::new("."))
}

/// A second handle on standard output, since `Stdout` searches every write for line breaks.
fn unbuffered_stdout() -> io::Result<File> {
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    Ok(handle.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(path: &Path, text: &str) -> Output {
        let mut output = Output::create(Some(path)).unwrap();
        output.write_all(text.as_bytes()).unwrap();
        output
    }

    /// Every entry of `folder`, as `name=content`.
    fn listing(folder: &Path) -> Vec<String> {
        let show =
            |it: fs::DirEntry| format!("{}={}", it.file_name().display(), fs::read_to_string(it.path()).unwrap());
        let mut entries: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(show).collect();
        entries.sort();
        entries
    }

    #[test]
    fn only_a_commit_changes_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        drop(written(&path, "dropped"));
        assert_eq!(listing(folder.path()), [""; 0]);
        written(&path, &"long".repeat(1 << 19)).commit().unwrap();
        written(&path, "kept").commit().unwrap();
        drop(written(&path, "dropped"));
        assert!(Output { failed: true, ..written(&path, "partial") }.commit().is_err());
        assert_eq!(listing(folder.path()), ["out=kept"]);
    }

    #[test]
    fn writes_of_any_length_arrive_in_order() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let lengths = [PIECE_SIZE, 1, PIECE_SIZE - 1, 0, 7, 3 * PIECE_SIZE, PIECE_SIZE - 7, 5];
        let texts: Vec<_> = (b'a'..).zip(lengths).map(|(byte, len)| vec![byte; len]).collect();
        let mut output = Output::create(Some(&path)).unwrap();
        texts.iter().for_each(|text| output.write_all(text).unwrap());
        output.commit().unwrap();
        assert!(fs::read(path).unwrap() == texts.concat());
    }

    #[test]
    fn refuses_folders_and_read_only_files() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let mut permissions = File::create(&path).unwrap().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let refusal = |path| Output::create(Some(path)).err().unwrap().to_string();
        assert_eq!(refusal(folder.path()), "it is a folder");
        assert_eq!(refusal(&path), "it is read-only");
    }

    #[cfg(unix)]
    #[test]
    fn keeps_links_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [file, hard, soft] = ["file", "hard", "soft"].map(|name| folder.path().join(name));
        symlink("file", &soft).unwrap();
        written(&soft, "new").commit().unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o751)).unwrap();
        written(&soft, "old").commit().unwrap();
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o751);

        fs::hard_link(&file, &hard).unwrap();
        written(&hard, "longer").commit().unwrap();
        assert_eq!(listing(folder.path()), ["file=longer", "hard=longer", "soft=longer"]);
        written(&hard, "x").commit().unwrap();
        assert_eq!(listing(folder.path()), ["file=x", "hard=x", "soft=x"]);
    }

    #[cfg(unix)]
    #[test]
    fn writes_to_devices() {
        written(Path::new("/dev/null"), "gone").commit().unwrap();
    }
}
