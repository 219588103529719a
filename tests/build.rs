//! Copies the tutorial's first example, which defines its dialect, to where the later ones can `include!` it.

use std::path::Path;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=../docs/tutorial.md");
    let page = std::fs::read_to_string("../docs/tutorial.md")?;
    let dialect = page
        .split("```")
        .find_map(|part| part.strip_prefix("rust,standalone_crate\n"))
        .expect("the tutorial has an example");
    std::fs::write(Path::new(&std::env::var_os("OUT_DIR").expect("Cargo sets this")).join("poly.rs"), dialect)
}
