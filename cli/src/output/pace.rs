//! Chooses the size of the parts in which each piece of a file is written.
//!
//! Linux caches each part in one page of that size, and larger is faster as a rule. But a virtual machine's host takes
//! unused large pages back, and returning one takes ten times as long as the write. It leaves the smaller ones.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::PIECE_SIZE;

const SIZES: [usize; 4] = [PIECE_SIZE, 32 << 10, 16 << 10, 8 << 10];

/// A piece that is written in less time than this gains nothing from smaller parts.
const SLOW: Duration = Duration::from_micros(100);

/// After a trial of another size, the usual one gets this many times the time that the trial lost.
const CAUTION: u32 = 16;

/// Sizes are positions in [`SIZES`].
#[derive(Default)]
pub(super) struct Pace {
    size: usize,
    /// How long the last piece took in parts of that size.
    usual: Duration,
    last_tried: usize,
    /// How long it is until the next trial; `None` once that is due.
    wait: Option<Duration>,
}

impl Pace {
    pub(super) fn write(&mut self, mut file: impl Write, piece: &[u8]) -> io::Result<()> {
        let (size, started) = (self.next_size(), Instant::now());
        piece.chunks(SIZES[size]).try_for_each(|part| file.write_all(part))?;
        self.note(size, started.elapsed());
        Ok(())
    }

    fn next_size(&self) -> usize {
        match self.wait {
            Some(_) => self.size,
            None if self.usual <= SLOW => self.size.saturating_sub(1),
            None => (self.last_tried + 1..).map(|it| it % SIZES.len()).find(|&it| it != self.size).unwrap_or_default(),
        }
    }

    fn note(&mut self, size: usize, time: Duration) {
        if size == self.size {
            (self.usual, self.wait) = (time, self.wait.and_then(|wait| wait.checked_sub(time)));
            return;
        }
        (self.last_tried, self.wait) = (size, Some(CAUTION * time.saturating_sub(self.usual)));
        if time < self.usual {
            self.size = size;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How much longer than the least possible 1000 pieces take, if one takes these many microseconds for each size.
    fn loss(pace: &mut Pace, times: [u64; SIZES.len()]) -> f64 {
        let write = |_| {
            let size = pace.next_size();
            pace.note(size, Duration::from_micros(times[size]));
            times[size]
        };
        (0..1000).map(write).sum::<u64>() as f64 / (1000 * times.into_iter().min().unwrap()) as f64 - 1.0
    }

    #[test]
    fn finds_the_fastest_size_and_seldom_tries_the_others() {
        let mut pace = Pace::default();
        assert_eq!(loss(&mut pace, [20, 30, 40, 60]), 0.0);
        for times in
            [[270, 30, 40, 60], [270, 280, 290, 60], [270, 280, 40, 60], [20, 30, 40, 60], [500, 2_000, 4_000, 8_000]]
        {
            assert!(loss(&mut pace, times) < 0.25, "{times:?}");
        }
    }
}
