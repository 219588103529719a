//! Chooses between writing each piece of a file whole and in parts.
//!
//! Linux caches a whole piece in one large page, which is fastest as a rule. But a virtual machine's host takes unused
//! large pages back, and returning one takes ten times as long as the write. Parts go to small pages, which it leaves.

use std::io::{self, Write};
use std::time::{Duration, Instant};

const PART_SIZE: usize = 8 << 10;

/// A piece that is written whole in less time than this leaves nothing to gain.
const SLOW: Duration = Duration::from_micros(100);

/// How many pieces go by before the other way is tried. It doubles each time that way is no better.
const WAITS: std::ops::RangeInclusive<u32> = 4..=256;

#[derive(Default)]
pub(super) struct Pace {
    is_in_parts: bool,
    /// How long the last piece took that was written the usual way.
    usual: Duration,
    wait: u32,
    waited: u32,
}

impl Pace {
    pub(super) fn write(&mut self, mut file: impl Write, piece: &[u8]) -> io::Result<()> {
        let (size, started) = (if self.is_next_in_parts() { PART_SIZE } else { piece.len() }, Instant::now());
        piece.chunks(size).try_for_each(|part| file.write_all(part))?;
        self.note(started.elapsed());
        Ok(())
    }

    fn is_trial(&self) -> bool {
        self.waited >= self.wait && (self.is_in_parts || self.usual > SLOW)
    }

    fn is_next_in_parts(&self) -> bool {
        self.is_in_parts != self.is_trial()
    }

    fn note(&mut self, time: Duration) {
        if !self.is_trial() {
            (self.usual, self.waited) = (time, self.waited.saturating_add(1));
        } else if time < self.usual {
            *self = Self { is_in_parts: !self.is_in_parts, usual: time, wait: *WAITS.start(), waited: 0 };
        } else {
            (self.wait, self.waited) = ((2 * self.wait).clamp(*WAITS.start(), *WAITS.end()), 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 1000 pieces go in parts, if a piece takes these many microseconds whole and in parts.
    fn in_parts(pace: &mut Pace, whole: u64, parts: u64) -> usize {
        let write = |_: &_| {
            let is_in_parts = pace.is_next_in_parts();
            pace.note(Duration::from_micros(if is_in_parts { parts } else { whole }));
            is_in_parts
        };
        (0..1000).filter(write).count()
    }

    #[test]
    fn takes_the_faster_way_and_seldom_tries_the_other() {
        let mut pace = Pace::default();
        assert_eq!(in_parts(&mut pace, 20, 50), 0);
        assert!(in_parts(&mut pace, 270, 50) > 985);
        assert!(in_parts(&mut pace, 20, 50) <= 256);
        assert!(in_parts(&mut pace, 500, 8_000) < 15);
    }
}
