//! Links the program at a fixed address on Linux, as GCC's compilers are. Otherwise the loader has to adjust every
//! pointer in the descriptors of all dialects, which is a fifth of the time that a small input takes.

fn main() {
    let setting = |name: &str| std::env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !setting("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        println!("cargo::rustc-link-arg-bins=-Wl,--push-state,--whole-archive,-l:libgcc_eh.a,--pop-state");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
