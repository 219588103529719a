//! Turns the tutorial into doctests. Its examples are the files of one crate, each named by its first line.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../docs/tutorial.md");
    let page = fs::read_to_string("../docs/tutorial.md")?;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets this"));
    let test_files = out.join("tutorial");
    _ = fs::remove_dir_all(&test_files);
    fs::create_dir(&test_files)?;

    let mut library = String::new();
    let mut programs = vec![format!("fn main() {{ regiolect_cli::testing::check_folder({test_files:?}); }}\n")];
    for (language, code) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        let path = code.lines().next().unwrap_or_default().trim_start_matches("// ");
        match (language, path.strip_prefix("tests/files/")) {
            ("rust", _) if path.starts_with("src/lib.rs") => library += code,
            ("rust", _) => programs.push(code.into()),
            ("mlir", Some(name)) => fs::write(test_files.join(name), code)?,
            _ => assert!(matches!(language, "sh" | "text"), "nothing tests the example that starts with `{path}`"),
        }
    }
    let doctest = |program| format!("```rust,standalone_crate\nmod poly {{\n{library}}}\n{program}```\n");
    fs::write(out.join("tutorial.md"), programs.iter().map(doctest).collect::<String>())
}
