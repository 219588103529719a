//! Large, deep and explosive inputs. Each case runs in a process of its own, on a thread with the stack that a library
//! user's has, under caps on memory and CPU time that only work out of proportion to the input reaches.
//!
//! `cargo test --test limits -- --case NAME SIZE` runs one case at any size, to profile it.

mod commands;
mod deep;
mod explosive;
mod import;
mod irdl;
mod large;
mod linalg;
mod opdsl;
mod stencils;
mod text;
mod yaml;

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Failed, Trial};

struct Case {
    name: &'static str,
    size: usize,
    run: fn(usize),
}

/// Lists the functions of a module as its `CASES`, each with the size that it gets.
macro_rules! cases {
    ($($run:ident: $size:expr,)*) => {
        pub const CASES: &[crate::Case] = &[$(crate::Case { name: stringify!($run), size: $size, run: $run }),*];
    };
}
use cases;

/// The size for a release build; a debug build gets a twentieth.
const fn scaled(size: usize) -> usize {
    if cfg!(debug_assertions) { size / 20 } else { size }
}

fn all_cases() -> impl Iterator<Item = &'static Case> {
    let programs = [commands::CASES, deep::CASES, explosive::CASES, large::CASES, linalg::CASES, stencils::CASES];
    programs.into_iter().chain([import::CASES, irdl::CASES, opdsl::CASES, yaml::CASES]).flatten()
}

#[cfg(unix)]
fn cap(resource: rustix::process::Resource, most: u64) {
    rustix::process::setrlimit(resource, rustix::process::Rlimit { current: Some(most), maximum: Some(most) }).unwrap();
}

fn run_capped(case: &'static Case, size: usize) -> ExitCode {
    #[cfg(unix)]
    {
        cap(rustix::process::Resource::Cpu, 60);
        cap(rustix::process::Resource::Data, if cfg!(debug_assertions) { 1 << 30 } else { 3 << 30 });
        cap(rustix::process::Resource::Core, 0);
    }
    let thread = std::thread::Builder::new().stack_size(2 << 20).spawn(move || (case.run)(size)).unwrap();
    if thread.join().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run_in_child(case: &Case) -> Result<(), Failed> {
    let child = Command::new(std::env::current_exe()?).args(["--case", case.name, &case.size.to_string()]).output()?;
    let errors = String::from_utf8_lossy(&child.stderr);
    if child.status.success() { Ok(()) } else { Err(format!("{}\n{errors:.3000}", child.status).into()) }
}

fn main() -> ExitCode {
    if let [_, flag, name, size] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--case"
    {
        return run_capped(all_cases().find(|case| case.name == name).expect("no such case"), size.parse().unwrap());
    }
    let trials = all_cases().map(|case| Trial::test(case.name, || run_in_child(case)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
