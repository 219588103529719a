//! `--mlir-timing`.

use std::fmt;
use std::time::{Duration, Instant};

/// How long each step has taken, over all pieces of the input.
pub(crate) struct Timing {
    start: Instant,
    steps: Vec<(&'static str, Duration)>,
}

impl Timing {
    pub fn start() -> Self {
        Self { start: Instant::now(), steps: Vec::new() }
    }

    pub fn measure<T>(&mut self, name: &'static str, step: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let outcome = step();
        self.add(name, start.elapsed());
        outcome
    }

    pub fn add(&mut self, name: &'static str, elapsed: Duration) {
        match self.steps.iter_mut().find(|(other, _)| *other == name) {
            Some((_, time)) => *time += elapsed,
            None => self.steps.push((name, elapsed)),
        }
    }
}

// The layout is mlir-opt's, so that scripts that read its report read this one.
impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (total, rule) = (self.start.elapsed(), format!("==={}===", "-".repeat(73)));
        writeln!(f, "{rule}\n{:25}... Execution time report ...\n{rule}", "")?;
        writeln!(f, "  Total Execution Time: {:.4} seconds\n\n  ----Wall Time----  ----Name----", total.as_secs_f64())?;
        let rest = total.saturating_sub(self.steps.iter().map(|(_, time)| time).sum());
        for (name, time) in self.steps.iter().chain(&[("Rest", rest), ("Total", total)]) {
            writeln!(f, "  {:8.4} ({:5.1}%)  {name}", time.as_secs_f64(), 100.0 * time.div_duration_f64(total))?;
        }
        Ok(())
    }
}
