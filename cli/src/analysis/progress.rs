//! A line on the terminal that says how far a long run has come.

use std::io::IsTerminal;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::console::Console;

/// A run that is shorter than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);

/// Clears its line when it is dropped.
pub(super) struct Progress {
    bar: ProgressBar,
    /// The thread that draws, until the sender is dropped.
    drawer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(console: &Console, task: &'static str) -> Self {
        let bar = ProgressBar::hidden().with_message(task).with_style(style("{spinner} {msg} ({elapsed})"));
        let is_watched = matches!(console, Console::Process) && std::io::stderr().is_terminal();
        let ((stop, stopped), drawn) = (channel(), bar.clone());
        let draw = move || {
            let is_running = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if is_running(DELAY) {
                drawn.set_draw_target(ProgressDrawTarget::stderr());
                while is_running(Duration::from_millis(100)) {
                    drawn.tick();
                }
                drawn.finish_and_clear();
            }
        };
        let thread = is_watched.then(|| std::thread::Builder::new().spawn(draw).ok()).flatten();
        Self { bar, drawer: thread.map(|thread| (stop, thread)) }
    }

    /// Goes on to a task of this many steps.
    pub fn count(&self, task: &'static str, steps: usize) {
        self.bar.set_length(steps as u64);
        self.bar.set_message(task);
        self.bar.set_style(style("{msg} [{wide_bar}] {pos}/{len}"));
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.drawer.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ").tick_chars("-\\|/ ")
}
