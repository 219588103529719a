//! `regiolect new`: a crate with a dialect, a pass, a file test and a program.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, process};

use clap::Args;
use heck::ToUpperCamelCase;
use regiolect::Context;
use toml_writer::ToTomlValue;

use crate::console::{Console, Failure};

/// In these, `starter` and `Starter` stand for the new name.
const FILES: [(&str, &str); 4] = [
    ("src/lib.rs", include_str!("../starter/src/lib.rs")),
    ("src/main.rs", include_str!("../starter/src/main.rs")),
    ("tests/files.rs", include_str!("../starter/tests/files.rs")),
    ("tests/files/square.mlir", include_str!("../starter/tests/files/square.mlir")),
];

/// A crate of one of these names would hide one that it uses.
const TAKEN: [&str; 6] = ["regiolect", "regiolect_cli", "regiolect_dialects", "std", "core", "alloc"];

#[derive(Args)]
pub(crate) struct NewOptions {
    /// The folder to create. Its last part names the crate and the dialect.
    name: PathBuf,
    /// Depend on Regiolect from this checkout. The default is the one that this program was built from, if it is
    /// still there, and otherwise the registry.
    #[arg(long, value_name = "FOLDER", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Depend on Regiolect from this git repository.
    #[arg(long, value_name = "URL")]
    git: Option<String>,
}

/// Where the new crate gets Regiolect from.
enum Source {
    Registry,
    Git(String),
    Checkout(PathBuf),
}

impl std::fmt::Display for Source {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Registry => formatter.write_str("the registry (`--path` and `--git` choose otherwise)"),
            Self::Git(url) => formatter.write_str(url),
            Self::Checkout(root) => write!(formatter, "'{}'", root.display()),
        }
    }
}

impl Source {
    fn choose(options: &NewOptions) -> Result<Self, String> {
        let checkout = |folder: &Path| {
            folder.canonicalize().ok().filter(|it| it.join("runtime/Cargo.toml").is_file()).map(Self::Checkout)
        };
        match (&options.git, &options.path) {
            (Some(url), _) => Ok(Self::Git(url.clone())),
            (_, Some(path)) => checkout(path).ok_or(format!("'{}' is not a checkout of Regiolect", path.display())),
            _ => Ok(checkout(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap_or(Self::Registry)),
        }
    }

    /// The TOML that locates the crate in this folder of the repository.
    fn of(&self, folder: &str) -> String {
        match self {
            Self::Registry => format!("version = {}", env!("CARGO_PKG_VERSION").to_toml_value()),
            Self::Git(url) => format!("git = {}", url.to_toml_value()),
            Self::Checkout(root) => format!("path = {}", root.join(folder).display().to_string().to_toml_value()),
        }
    }

    /// What follows the `[dependencies]` that cargo ends a new manifest with.
    fn dependencies(&self) -> String {
        let [runtime, cli, dialects] = ["runtime", "cli", "dialects"].map(|folder| self.of(folder));
        format!(
            "regiolect = {{ {runtime} }}\n\
             regiolect-cli = {{ {cli}, default-features = false }}\n\
             regiolect-dialects = {{ {dialects}, default-features = false, features = [\"arith\", \"func\"] }}\n\n\
             [dev-dependencies]\n\
             regiolect-cli = {{ {cli}, default-features = false, features = [\"testing\"] }}\n"
        )
    }
}

pub(crate) fn run(options: &NewOptions, console: &mut Console) -> Result<(), Failure> {
    let folder = options.name.display();
    let (name, source) =
        create(options).map_err(|cause| Failure::Message(format!("error: cannot create '{folder}': {cause}")))?;
    let pass = name.replace('_', "-");
    console.print(&format!(
        "Created '{folder}' with the dialect `{name}`. It gets Regiolect from {source}. In it, try:\n  \
         cargo test\n  cargo run -- opt tests/files/square.mlir --{pass}-to-arith\n"
    ))
}

/// Returns the name of the dialect, and where the crate gets Regiolect from.
fn create(options: &NewOptions) -> Result<(String, Source), String> {
    let name = options.name.file_name().unwrap_or_default().to_string_lossy().replace('-', "_");
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
    if !name.starts_with(|first: char| first.is_ascii_lowercase()) || !name.chars().all(is_plain) {
        return Err("a name starts with a lower-case letter, and goes on with those, digits, `_` and `-`".into());
    }
    let dialects = Context::new().dialects().map_err(|error| error.to_string())?;
    if TAKEN.contains(&&*name) || dialects.iter().any(|dialect| dialect.name == name) {
        return Err(format!("`{name}` is the name of a dialect or crate that it would use"));
    }
    let source = Source::choose(options)?;
    // Cargo refuses keywords and folders that exist, and joins the workspace or repository around it.
    let cargo =
        process::Command::new("cargo").args(["new", "--quiet", "--edition=2024", "--"]).arg(&options.name).output();
    let cargo = cargo.map_err(|error| format!("cannot run cargo: {error}"))?;
    if !cargo.status.success() {
        let complaint = String::from_utf8_lossy(&cargo.stderr);
        return Err(complaint.lines().next().unwrap_or_default().trim_start_matches("error: ").into());
    }
    fill(&options.name, &name, &source).map(|()| (name, source)).map_err(|error| error.to_string())
}

fn fill(folder: &Path, name: &str, source: &Source) -> io::Result<()> {
    fs::create_dir_all(folder.join("tests/files"))?;
    let (pass, title) = (name.replace('_', "-") + "-to-arith", name.to_upper_camel_case());
    let placeholder = regex_lite::Regex::new("starter-to-arith|starter|Starter").expect("the pattern is valid");
    for (path, text) in FILES {
        let text = placeholder.replace_all(text, |found: &regex_lite::Captures| match &found[0] {
            "starter" => name,
            "Starter" => &title,
            _ => &pass,
        });
        fs::write(folder.join(path), &*text)?;
    }
    fs::File::options().append(true).open(folder.join("Cargo.toml"))?.write_all(source.dependencies().as_bytes())
}
