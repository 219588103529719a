//! Compares us with the reference tools. Built only with `--features reference`.

mod differential;
mod formats;
mod jaxlib;
mod mlir_opt;
mod poly;
mod stencils;

fn main() -> std::process::ExitCode {
    let trials = [
        differential::trials(),
        formats::trials(),
        jaxlib::trials(),
        mlir_opt::trials(),
        poly::trials(),
        stencils::trials(),
    ];
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
