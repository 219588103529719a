//! Pairing the ids in a [`Part`](super::Part) with those in the whole `Ir`, so that both have the same order.

use std::cell::Cell;
use std::ops::Range;

use super::{Handle, Span, Value};

/// In a part, this plus its id in the whole stands for something that was left out.
pub(super) const OUTSIDE: u32 = 1 << 30;

/// Gives up the work on a part, without the message of a panic, if the handle at `position` leads out of it.
#[cold]
pub(super) fn leave_if_outside(position: usize) {
    if position >= OUTSIDE as usize && position != Value::PLACEHOLDER.id() {
        std::panic::resume_unwind(Box::new("this handle leads out of the ops that the thread was given"));
    }
}

/// The ids of one kind of handle.
#[derive(Default)]
pub(super) struct Table {
    /// What was added, as starts and ends. Ids mostly come in order, so there are few to sort.
    runs: Vec<(u32, u32)>,
    last: (u32, u32),
    /// By the id in the part, the id in the whole.
    ids: Vec<u32>,
    /// By the low bits of an id in the whole, the last such id and that in the part.
    places: Vec<(u32, u32)>,
    has_missed: Cell<bool>,
}

const VACANT: (u32, u32) = (u32::MAX, 0);

impl Table {
    pub fn clear(&mut self) {
        self.runs.clear();
        self.ids.clear();
        self.places.clear();
        (self.last, self.has_missed) = Default::default();
    }

    #[inline]
    pub fn add(&mut self, handle: impl Handle) {
        self.add_all(handle.position()..handle.position() + 1);
    }

    #[inline]
    pub fn add_all(&mut self, ids: Range<usize>) {
        if ids.start as u32 == self.last.1 {
            self.last.1 = ids.end as u32;
        } else if !ids.is_empty() {
            self.runs.push(std::mem::replace(&mut self.last, (ids.start as u32, ids.end as u32)));
        }
    }

    /// Gives an id in the part to all that was added.
    pub fn number(&mut self) {
        self.runs.push(self.last);
        self.runs.sort_unstable();
        for &(start, end) in &self.runs {
            self.ids.extend(self.ids.last().map_or(start, |last| start.max(last + 1))..end);
        }
        let size = (2 * self.ids.len()).next_power_of_two();
        self.places.resize(size, VACANT);
        (0..).zip(&self.ids).for_each(|(index, &id)| self.places[id as usize & (size - 1)] = (id, index));
    }

    /// Whether something was asked for that is not in the part.
    pub fn has_missed(&self) -> bool {
        self.has_missed.get()
    }

    #[cold]
    fn search(&self, id: u32) -> u32 {
        let found = self.ids.binary_search(&id).inspect_err(|_| self.has_missed.set(true));
        found.map_or(OUTSIDE + id, |index| index as u32)
    }

    pub fn inward(&self) -> Inward<'_> {
        Inward { places: &self.places, table: self }
    }

    /// The way back from a part that now has `in_part` entries, to a whole that has `in_whole`.
    pub fn outward(&mut self, in_part: usize, in_whole: usize) -> Outward<'_> {
        self.ids.extend(in_whole as u32..(in_whole + in_part - self.ids.len()) as u32);
        Outward(&self.ids)
    }
}

/// Turns the ids of the side that is read into those of the side that is written.
pub(super) trait Direction: Copy {
    fn id(self, id: u32) -> u32;

    /// One past the last id that is written.
    fn end(self) -> usize;

    /// Where each entry is read and where it is written.
    fn moves(self) -> impl Iterator<Item = (usize, usize)>;

    #[inline(always)]
    fn get<H: Handle>(self, handle: H) -> H {
        H::at(self.id(handle.position() as u32) as usize)
    }

    #[inline(always)]
    fn link<H: Handle>(self, handle: Option<H>) -> Option<H> {
        Some(self.get(handle?))
    }

    /// An empty one has no entry to go by, so it gets `empty_start`.
    #[inline(always)]
    fn span(self, Span { start, len }: Span, empty_start: u32) -> Span {
        Span { start: if len == 0 { empty_start } else { self.id(start) }, len }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Inward<'a> {
    places: &'a [(u32, u32)],
    table: &'a Table,
}

impl Direction for Inward<'_> {
    #[inline(always)]
    fn id(self, id: u32) -> u32 {
        match self.places.get(id as usize & self.places.len().wrapping_sub(1)) {
            Some(&(known, index)) if known == id => index,
            _ => self.table.search(id),
        }
    }

    fn end(self) -> usize {
        self.table.ids.len()
    }

    fn moves(self) -> impl Iterator<Item = (usize, usize)> {
        self.table.ids.iter().enumerate().map(|(index, &id)| (id as usize, index))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Outward<'a>(&'a [u32]);

impl Direction for Outward<'_> {
    #[inline(always)]
    fn id(self, id: u32) -> u32 {
        self.0.get(id as usize).map_or(id.wrapping_sub(OUTSIDE), |&id| id)
    }

    fn end(self) -> usize {
        self.0.last().map_or(0, |&last| last as usize + 1)
    }

    fn moves(self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().enumerate().map(|(index, &id)| (index, id as usize))
    }
}
