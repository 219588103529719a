//! Makes the program start sooner on Linux.

fn main() {
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    let setting = |name: &str| variable(&format!("CARGO_CFG_TARGET_{name}"));
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !setting("FEATURE").contains("crt-static") {
        // At a fixed address, as GCC's compilers are. Otherwise the loader has to adjust every pointer in the
        // descriptors of all dialects, which is a fifth of the time that a small input takes.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With the unwinder inside, there is one library less to load. A cross linker may not have GCC's.
        if variable("HOST") == variable("TARGET") {
            println!("cargo::rustc-link-arg-bins=-Wl,--push-state,--whole-archive,-l:libgcc_eh.a,--pop-state");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
