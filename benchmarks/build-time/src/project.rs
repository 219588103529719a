//! A generated crate that depends on one library, and the CPU time of building it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

pub struct Library {
    pub name: &'static str,
    /// Its entry under `[dependencies]`.
    pub dependency: &'static str,
    /// The dialect, and what its ops share.
    pub header: &'static str,
    /// Ten different ops, with `@N` wherever the number of the copy goes.
    pub ten_ops: &'static str,
}

impl Library {
    pub fn dialect(&self, copies: usize) -> String {
        let ops = (0..copies).map(|copy| self.ten_ops.replace("@N", &copy.to_string()));
        std::iter::once(self.header.to_owned()).chain(ops).collect::<Vec<_>>().join("\n")
    }
}

pub struct Project(PathBuf);

impl Project {
    /// Writes the crate and downloads its dependencies. Unless `is_warm`, nothing of an earlier build is left.
    pub fn new(library: &Library, is_warm: bool) -> io::Result<Self> {
        let Library { name, dependency, .. } = library;
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/generated").join(name);
        if !is_warm && folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(folder.join("src"))?;
        // The cold build is of an empty crate, which uses no dependency.
        let lints = "[lints.cargo]\nunused_dependencies = 'allow'";
        let package = format!("[package]\nname = 'dialect'\nedition = '2024'\n[workspace]\n{lints}");
        // Cargo builds a dependency from a registry in this way, but not one from a path.
        let profile = "[profile.dev.package.'*']\nincremental = false";
        fs::write(folder.join("Cargo.toml"), format!("{package}\n{profile}\n[dependencies]\n{name} = {dependency}\n"))?;
        fs::write(folder.join("src/lib.rs"), "")?;
        let project = Self(folder);
        project.cargo(&["fetch"])?;
        if is_warm {
            project.cargo(&["clean", "--package", "dialect"])?;
        }
        Ok(project)
    }

    /// The CPU seconds of a debug build with `source` as the crate's only file.
    pub fn build(&self, source: &str) -> io::Result<f64> {
        fs::write(self.0.join("src/lib.rs"), source)?;
        let before = seconds_of_children()?;
        self.cargo(&["build", "--offline"])?;
        Ok(seconds_of_children()? - before)
    }

    fn cargo(&self, arguments: &[&str]) -> io::Result<()> {
        let mut command = Command::new(env!("CARGO"));
        command.args(arguments).arg("--quiet").current_dir(&self.0);
        // A shared folder or a compiler cache would hide work.
        command.env("CARGO_TARGET_DIR", "target").env("RUSTC_WRAPPER", "").env_remove("CARGO_INCREMENTAL");
        if command.status()?.success() {
            return Ok(());
        }
        Err(io::Error::other(format!("`cargo {}` failed in {}", arguments.join(" "), self.0.display())))
    }
}

/// User and system time of all the processes that have ended under this one.
fn seconds_of_children() -> io::Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}
