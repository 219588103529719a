//! A user's program with dialects that are imported from Debian's `.td` files, built once for all the tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regiolect_import::Imported;
use regiolect_tests::run_tool;

const INCLUDE: &str = "/usr/lib/llvm-22/include";

/// Each dialect with its file, from this folder or from `mlir/Dialect`.
pub const DIALECTS: &[(&str, &str)] = &[
    ("async", "Async/IR/AsyncOps.td"),
    ("awkward", "awkward.td"),
    ("bufferization", "Bufferization/IR/BufferizationOps.td"),
    ("emitc", "EmitC/IR/EmitC.td"),
    ("gpu", "GPU/IR/GPUOps.td"),
    ("index", "Index/IR/IndexOps.td"),
    ("shape", "Shape/IR/ShapeOps.td"),
    ("tosa", "Tosa/IR/TosaOps.td"),
    ("vector", "Vector/IR/VectorOps.td"),
];

pub struct Program {
    folder: PathBuf,
    dialects: Vec<(&'static str, Imported)>,
}

pub fn import(name: &str, file: &str) -> Result<Imported, String> {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("reference/import").join(file);
    let path = if own.exists() { own.display().to_string() } else { format!("{INCLUDE}/mlir/Dialect/{file}") };
    let json = run_tool("llvm-tblgen-22", &["--dump-json", "-I", INCLUDE, &path], "")?;
    regiolect_import::import(json.as_bytes(), name).map_err(|error| error.to_string())
}

impl Program {
    pub fn get() -> Result<&'static Self, String> {
        static PROGRAM: LazyLock<Result<Program, String>> = LazyLock::new(Program::build);
        PROGRAM.as_ref().map_err(String::clone)
    }

    fn build() -> Result<Self, String> {
        let dialects = DIALECTS.iter().map(|&(name, file)| Ok((name, import(name, file)?)));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("imported");
        let program = Self { folder, dialects: dialects.collect::<Result<_, String>>()? };
        program.write().map_err(|error| error.to_string())?;
        program.cargo(&["build"])?;
        Ok(program)
    }

    fn write(&self) -> std::io::Result<()> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let dependency = |name: &str, folder: &str, features: &[&str]| {
            format!(
                "{name} = {{ path = {:?}, default-features = false, features = {features:?} }}\n",
                root.join(folder)
            )
        };
        let manifest = [
            "[workspace]\n[package]\nname = 'imported'\nedition = '2024'\n[profile.dev]\ndebug = false\n".into(),
            "[lints.rust]\nwarnings = 'deny'\n[dependencies]\n".into(),
            dependency("regiolect", "runtime", &[]),
            dependency("regiolect-cli", "cli", &[]),
            dependency("regiolect-dialects", "dialects", &["arith", "func"]),
        ];
        let source = self.folder.join("src");
        fs::create_dir_all(&source)?;
        fs::write(self.folder.join("Cargo.toml"), manifest.concat())?;
        fs::copy(root.join("Cargo.lock"), self.folder.join("Cargo.lock"))?;
        fs::write(
            source.join("main.rs"),
            "use imported as _;\nfn main() -> std::process::ExitCode { regiolect_cli::main() }",
        )?;
        fs::write(
            source.join("lib.rs"),
            DIALECTS.iter().map(|it| format!("pub mod r#{};\n", it.0)).collect::<String>(),
        )?;
        self.dialects.iter().try_for_each(|(name, it)| fs::write(source.join(format!("{name}.rs")), &it.source))
    }

    /// What Cargo prints to standard output, or else its errors.
    pub fn cargo(&self, arguments: &[&str]) -> Result<String, String> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", self.folder.join("target")).arg("--offline");
        let run = cargo.args(arguments).output().map_err(|error| error.to_string())?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if run.status.success() { Ok(text(&run.stdout)) } else { Err(text(&run.stderr) + &text(&run.stdout)) }
    }

    /// The text of a file that Cargo made.
    pub fn built(&self, path: &str) -> Result<String, String> {
        fs::read_to_string(self.folder.join("target").join(path)).map_err(|error| format!("{path}: {error}"))
    }

    pub fn dialect(&self, name: &str) -> &Imported {
        &self.dialects.iter().find(|it| it.0 == name).expect("the dialect is in the list").1
    }

    pub fn opt(&self, flags: &[&str], input: &str) -> Result<String, String> {
        let program = self.folder.join("target/debug/imported").display().to_string();
        run_tool(&program, &[&["opt", "--allow-unregistered-dialect"], flags].concat(), input)
    }
}
