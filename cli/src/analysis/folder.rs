//! The output folder of a split. The files of one run replace those of the last as a whole, and no other is touched.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use regiolect::{Diagnostic, Result, bail};
use regiolect_analysis::Manifest;
use tempfile::TempDir;

/// New files wait in a hidden folder, the stage. Dropping it removes them.
pub(super) struct Folder {
    path: PathBuf,
    stage: TempDir,
    /// Whether the folder is yet to be made. The stage then lies beside it, and becomes it in one step.
    is_new: bool,
    /// The files of the older run that are still there, its manifest first.
    old: Vec<String>,
    /// The files in the stage, in the order in which they are to appear.
    new: Vec<String>,
    /// The names of everything else in the folder.
    others: HashSet<String>,
    /// Makes a second run on this folder wait.
    _lock: Option<File>,
}

fn failure(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::new(format!("cannot write to '{}': {error}", path.display()))
}

fn stage_in(folder: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(".regiolect-").tempdir_in(folder)
}

impl Folder {
    /// Refuses to replace a run that `input` is a file of.
    pub fn open(path: &Path, input: &Path) -> Result<Self> {
        if let (Err(_), Some(parent), Some(name)) = (path.symlink_metadata(), path.parent(), path.file_name()) {
            let stage = fs::create_dir_all(parent).and_then(|()| stage_in(parent)).map_err(failure(path))?;
            let (old, new, others) = Default::default();
            return Ok(Self { path: parent.join(name), stage, is_new: true, old, new, others, _lock: None });
        }
        if !path.is_dir() {
            bail!("cannot write to '{}': it is not a folder", path.display());
        }
        let folder = Self::survey(path).map_err(failure(path))?;
        let is_inside = |input: &PathBuf| input.parent() == path.canonicalize().ok().as_deref();
        let input = input.canonicalize().ok().filter(is_inside);
        if let Some(name) = input.and_then(|input| folder.old.iter().find(|name| input.ends_with(name))) {
            bail!("the input '{name}' belongs to the split in '{}', which this one would replace", path.display());
        }
        Ok(folder)
    }

    fn survey(path: &Path) -> io::Result<Self> {
        // Not every system can lock a folder.
        let _lock = File::open(path).ok().filter(|folder| folder.lock().is_ok());
        let (mut files, mut others) = (HashSet::new(), HashSet::new());
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            let names = if entry.file_type()?.is_file() { &mut files } else { &mut others };
            names.extend(entry.file_name().into_string());
        }
        let manifest = files.contains(Manifest::FILE).then(|| fs::read(path.join(Manifest::FILE))).transpose()?;
        let mut old = manifest.and_then(|text| Manifest::files(&text)).unwrap_or_default();
        old.retain(|name| files.remove(name));
        others.extend(files);
        Ok(Self { path: path.into(), stage: stage_in(path)?, is_new: false, old, new: Vec::new(), others, _lock })
    }

    pub fn add(&mut self, name: String, content: &[u8]) -> Result {
        if self.others.contains(&name) {
            let path = self.path.join(name);
            bail!(
                "'{}' is in the way, and no manifest says that a split wrote it; move it, or choose another folder",
                path.display()
            );
        }
        fs::write(self.stage.path().join(&name), content).map_err(failure(&self.path))?;
        self.new.push(name);
        Ok(())
    }

    /// Moves the old files out and the new ones in, or else moves everything back. The old manifest goes first and
    /// the new one comes last, so a manifest never lies beside the parts of another run.
    pub fn commit(mut self) -> Result {
        let (path, stage) = (&self.path, self.stage.path());
        if self.is_new {
            return fs::rename(stage, path).map_err(failure(path)).map(|()| self.stage.disable_cleanup(true));
        }
        let out = self.old.iter().map(|name| (path.join(name), stage.join(format!("old-{name}"))));
        let moves: Vec<_> = out.chain(self.new.iter().map(|name| (stage.join(name), path.join(name)))).collect();
        let failed = moves.iter().enumerate().find_map(|(done, (from, to))| Some((done, fs::rename(from, to).err()?)));
        let Some((done, error)) = failed else { return Ok(()) };
        let error = failure(path)(error);
        if moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from)).is_ok() {
            return Err(error);
        }
        let note = format!("what is missing of the older run is in '{}'", stage.display());
        self.stage.disable_cleanup(true);
        Err(error.note(None, note))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_that_fails_half_way_brings_the_older_run_back() {
        let root = tempfile::tempdir().unwrap();
        let manifest = r#"{"format": "regiolect-split", "version": 1, "parts": [{"file": "part_00000.mlir"}]}"#;
        let old = [("manifest.json", manifest), ("part_00000.mlir", "old")];
        old.iter().for_each(|(name, text)| fs::write(root.path().join(name), text).unwrap());

        let mut folder = Folder::open(root.path(), Path::new("-")).unwrap();
        for name in ["part_00000.mlir", "part_00001.mlir", "manifest.json"] {
            folder.add(name.into(), b"new").unwrap();
        }
        fs::remove_file(folder.stage.path().join("manifest.json")).unwrap();
        assert!(folder.commit().is_err());

        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 2);
        old.iter().for_each(|(name, text)| assert_eq!(fs::read_to_string(root.path().join(name)).unwrap(), *text));
    }
}
