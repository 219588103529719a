//! Times the same work on a million binary ops in Regiolect and in pliron, each on one thread.

mod ours;
mod theirs;

use std::process::Command;
use std::time::Instant;

const FUNCTIONS: usize = 1_000;
const OPS_IN_EACH: usize = 1_000;
const OPS: usize = FUNCTIONS * OPS_IN_EACH;
const RUNS: usize = 5;
const MEASURES: [&str; 6] =
    ["build, ns", "walk, ns", "verify, ns", "list, ns", "replace uses and erase, ns", "memory, bytes"];

/// A module of functions, in which each op adds the two values before it.
trait Subject {
    type Add;

    fn build() -> Self;

    /// Counts the adds, by a walk with a cast of each op.
    fn count(&self) -> usize;

    fn verify(&self);

    /// The adds, in a new vector.
    fn list(&self) -> Vec<Self::Add>;

    /// Replaces each add with its left operand.
    fn erase(&mut self, adds: &[Self::Add]);
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e9 / OPS as f64)
}

/// The [`MEASURES`], for each op.
fn measure<S: Subject>() -> [f64; 6] {
    let resident = || memory_stats::memory_stats().expect("this platform reports memory").physical_mem;
    let before = resident();
    let (mut subject, build) = timed(S::build);
    let bytes = (resident() - before) as f64 / OPS as f64;
    let ((count, walk), ((), verify)) = (timed(|| subject.count()), timed(|| subject.verify()));
    let (adds, list) = timed(|| subject.list());
    let ((), erase) = timed(|| subject.erase(&adds));
    assert_eq!((count, subject.count()), (OPS, 0));
    subject.verify();
    [build, walk, verify, list, erase, bytes]
}

/// Each run is a process of its own, so that none reuses memory that another has touched.
fn run(library: &str) -> Vec<f64> {
    let output = Command::new(std::env::current_exe().unwrap()).arg(library).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().map(|line| line.parse().unwrap()).collect()
}

fn main() {
    if let Some(library) = std::env::args().nth(1) {
        let figures = if library == "regiolect" { measure::<ours::Ours>() } else { measure::<theirs::Theirs>() };
        return figures.iter().for_each(|figure| println!("{figure}"));
    }
    let runs: Vec<_> = (0..RUNS).map(|_| ["regiolect", "pliron"].map(run)).collect();
    println!("{:<28}{:>10}{:>10}{:>8}", "for each op, median", "regiolect", "pliron", "ratio");
    for (index, name) in MEASURES.iter().enumerate() {
        let [ours, theirs] = [0, 1].map(|library| {
            let mut figures: Vec<f64> = runs.iter().map(|run| run[library][index]).collect();
            figures.sort_by(f64::total_cmp);
            figures[RUNS / 2]
        });
        println!("{name:<28}{ours:>10.1}{theirs:>10.1}{:>7.1}x", theirs / ours);
    }
}
