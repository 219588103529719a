//! Compares us with the reference tools. Built only with `--features reference`.

mod differential;
mod formats;
mod import;
mod irdl;
mod jax_split;
mod jaxlib;
mod linalg;
mod mlir_opt;
mod poly;
mod random_ops;
mod schema;
mod stencils;

fn main() -> std::process::ExitCode {
    let trials = [
        differential::trials(),
        formats::trials(),
        import::trials(),
        irdl::trials(),
        jax_split::trials(),
        jaxlib::trials(),
        linalg::trials(),
        mlir_opt::trials(),
        poly::trials(),
        schema::trials(),
        stencils::trials(),
    ];
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
