//! Where the lines of a text end.

use std::ops::ControlFlow;

use crate::{Context, words};

/// So that an offset in a page takes two bytes.
const PAGE_SIZE: usize = 1 << 16;
const PAGES_AT_A_TIME: usize = 8;

pub(crate) struct Lines {
    pages: Vec<Page>,
}

struct Page {
    newlines_before: u32,
    /// The offset in the text of the last of those.
    last_before: Option<u32>,
    newlines: Box<[u16]>,
}

fn newlines_in(page: &[u8], found: &mut Vec<u16>) -> Box<[u16]> {
    const STRIDE: usize = 4 * words::CHUNK;
    let (strides, rest) = page.as_chunks::<STRIDE>();
    found.clear();
    for (stride, start) in strides.iter().zip((0usize..).step_by(STRIDE)) {
        let add = |marks, chunk| marks << words::CHUNK | u64::from(words::marks(chunk, &[(b'\n', b'\n')]));
        let mut marks = stride.as_chunks().0.iter().rev().fold(0u64, add);
        let (count, end) = (marks.count_ones() as usize, found.len() + marks.count_ones() as usize);
        // Most strides have two at most. Writing two anyway is faster than a loop of unpredictable length.
        for _ in 0..count.max(2) {
            found.push((start as u16).wrapping_add(marks.trailing_zeros() as u16));
            marks &= marks.wrapping_sub(1);
        }
        found.truncate(end);
    }
    found.extend(memchr::memchr_iter(b'\n', rest).map(|offset| (page.len() - rest.len() + offset) as u16));
    found[..].into()
}

impl Lines {
    pub fn of(context: &Context, text: &[u8]) -> Self {
        let (mut all, mut newlines_before, mut last_before) = (Vec::new(), 0, None);
        let pieces = text.chunks(PAGES_AT_A_TIME * PAGE_SIZE);
        let threads = if pieces.len() > 2 { context.thread_count() } else { 1 };
        let search = |found: &mut _, piece: &[u8]| piece.chunks(PAGE_SIZE).map(|it| newlines_in(it, found)).collect();
        crate::parallel::in_order(threads, pieces, Vec::new, search, |pages: Vec<Box<[u16]>>| {
            for newlines in pages {
                let (start, count) = (all.len() * PAGE_SIZE, newlines.len() as u32);
                let last = newlines.last().map(|&last| start as u32 + u32::from(last)).or(last_before);
                all.push(Page { newlines_before, last_before, newlines });
                (newlines_before, last_before) = (newlines_before + count, last);
            }
            ControlFlow::Continue(())
        });
        Self { pages: all }
    }

    /// How many newlines there are before `offset`, and the offset of the last of them.
    pub fn newlines_before(&self, offset: u32) -> (u32, Option<u32>) {
        let index = (offset as usize / PAGE_SIZE).min(self.pages.len().saturating_sub(1));
        let (Some(page), start) = (self.pages.get(index), (index * PAGE_SIZE) as u32) else { return (0, None) };
        let own = &page.newlines[..page.newlines.partition_point(|&newline| start + u32::from(newline) < offset)];
        (page.newlines_before + own.len() as u32, own.last().map(|&last| start + u32::from(last)).or(page.last_before))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_counting_across_pages() {
        let newlines = [0, 1, 2, 3, 70, PAGE_SIZE - 1, PAGE_SIZE, 3 * PAGE_SIZE + 5];
        for len in [0, 4, PAGE_SIZE, 3 * PAGE_SIZE + 9, 5 * PAGE_SIZE] {
            let text: Vec<_> = (0..len).map(|at| if newlines.contains(&at) { b'\n' } else { b' ' }).collect();
            let (lines, all) = (Lines::of(&Context::new(), &text), newlines.iter().copied().filter(|&at| at < len));
            for offset in newlines.iter().flat_map(|&at| [at, at + 1, 2 * PAGE_SIZE, len]).filter(|&at| at <= len) {
                let before: Vec<_> = all.clone().filter(|&at| at < offset).map(|at| at as u32).collect();
                assert_eq!(lines.newlines_before(offset as u32), (before.len() as u32, before.last().copied()));
            }
        }
    }
}
