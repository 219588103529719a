//! The pieces of the `.mlir` files under `tests/mlir`.

use std::path::{Path, PathBuf};

/// One piece of a file, between two `// -----` lines.
pub struct Case {
    /// The file and the line that the piece starts on.
    pub name: String,
    /// Its text.
    pub text: String,
}

impl Case {
    /// The name of its file or folder, which is that of the dialect that it is about.
    pub fn dialect(&self) -> &str {
        self.name.split(['/', '.']).nth(1).unwrap_or_default()
    }
}

/// The folder `tests/mlir/{name}`.
pub fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("mlir").join(name)
}

/// The pieces of every file in the folder `tests/mlir/{name}`.
pub fn cases_in(name: &str) -> Vec<Case> {
    let files =
        walkdir::WalkDir::new(folder(name)).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let mut cases = Vec::new();
    for file in files.filter(|path| path.extension().is_some_and(|extension| extension == "mlir")) {
        let (shown, mut line) = (file.strip_prefix(folder("")).unwrap().display(), 1);
        for text in std::fs::read_to_string(&file).unwrap().split("// -----\n") {
            cases.push(Case { name: format!("{shown}:{line}"), text: text.into() });
            line += text.lines().count() + 1;
        }
    }
    assert!(!cases.is_empty(), "there are no cases in {name}");
    cases
}

/// The lines of printed text without indentation, comment lines, blank lines and the plain module around it all.
pub fn significant_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with("//")).collect();
    if let Some(open) = lines.iter().position(|line| *line == "module {") {
        lines.remove(open + lines[open..].iter().position(|line| *line == "}").unwrap());
        lines.remove(open);
    }
    lines.into_iter().map(str::trim).collect()
}
