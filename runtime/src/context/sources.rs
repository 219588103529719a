//! The texts that were read, remembered just enough to turn an offset into a line and column.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::lock;
use crate::{Context, Location, Name, Place, words};

/// MLIR text to read.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// The file name that errors and locations give.
    pub name: &'a str,
    /// The text. Strings in it need not be UTF-8.
    pub text: &'a [u8],
    /// The number of its first line, for text cut out of a larger file.
    pub first_line: u32,
    /// The column of its first byte, likewise.
    pub first_column: u32,
}

impl<'a> Source<'a> {
    /// The whole text of the file `name`.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { name, text: text.as_ref(), first_line: 1, first_column: 1 }
    }

    /// The same without the mark that some editors put before UTF-8, which counts for no column.
    pub fn without_byte_order_mark(self) -> Self {
        Self { text: self.text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(self.text), ..self }
    }
}

impl<'a, Text: AsRef<[u8]> + ?Sized> From<&'a Text> for Source<'a> {
    fn from(text: &'a Text) -> Self {
        Self::new("<text>", text)
    }
}

pub(crate) struct SourceFile {
    pub name: Name,
    /// Where its offsets start among those of all files; `None` once there is no room left in a `Location`.
    base: Option<u32>,
    /// The line and column of its first byte.
    pub start: (u32, u32),
    newlines: Vec<u32>,
    /// For each stretch of [`STRETCH`] bytes, the `loc("file":line:column)` of its ops, sorted by offset. They nearly all
    /// differ, so they are interned only if asked for.
    stated: Box<[OnceLock<Mutex<Vec<StatedPoint>>>]>,
}

/// Short enough that one thread mostly has a stretch to itself, and that an insertion moves few points.
const STRETCH: usize = 16 << 10;

#[derive(Clone, Copy)]
pub(crate) struct StatedPoint {
    /// Where it stands in the text.
    pub offset: u32,
    pub file: Name,
    pub line: u32,
    pub column: u32,
}

impl SourceFile {
    pub fn line_and_column(&self, offset: u32) -> (u32, u32) {
        let lines_before = self.newlines.partition_point(|&newline| newline < offset);
        let column = lines_before
            .checked_sub(1)
            .map_or(self.start.1.saturating_add(offset), |line| offset - self.newlines[line]);
        (self.start.0.saturating_add(lines_before as u32), column)
    }

    /// The offset of the first newline from `offset` on.
    pub fn line_end(&self, offset: usize) -> Option<usize> {
        let line = self.newlines.partition_point(|&newline| (newline as usize) < offset);
        self.newlines.get(line).map(|&newline| newline as usize)
    }

    pub fn line_count(&self) -> usize {
        self.newlines.len() + 1
    }

    pub fn place(&self, context: &Context, offset: usize) -> Place {
        let (line, column) = self.line_and_column(offset as u32);
        Place { file: self.name.as_str(context).into(), line, column }
    }

    #[inline]
    pub fn location(&self, context: &Context, offset: usize) -> Location {
        match self.base {
            Some(base) => Location::from_offset(base + offset as u32),
            None => self.interned_location(context, offset as u32),
        }
    }

    /// The location that stands for `point`.
    pub fn stated_location(&self, context: &Context, point: StatedPoint) -> Location {
        let Some(base) = self.base else { return Location::file(context, point.file, point.line, point.column) };
        let mut points = lock(self.stated[point.offset as usize / STRETCH].get_or_init(Mutex::default));
        let later = points.iter().rev().take_while(|other| other.offset > point.offset).count();
        let position = points.len() - later;
        points.insert(position, point);
        Location::from_offset(base + point.offset)
    }

    fn interned_location(&self, context: &Context, offset: u32) -> Location {
        let stated = self.stated.get(offset as usize / STRETCH).and_then(OnceLock::get).and_then(|points| {
            let points = lock(points);
            points.binary_search_by_key(&offset, |point| point.offset).ok().map(|index| points[index])
        });
        if let Some(StatedPoint { file, line, column, .. }) = stated {
            return Location::file(context, file, line, column);
        }
        let (line, column) = self.line_and_column(offset);
        Location::file(context, self.name, line, column)
    }
}

#[derive(Default)]
pub(crate) struct Sources {
    /// In the order of their offsets.
    files: boxcar::Vec<Arc<SourceFile>>,
    /// Where the offsets of the next file start. Whoever adds one holds this.
    end: Mutex<u32>,
    /// How many of `files` can be read.
    count: AtomicUsize,
}

fn newlines_in(piece: &[u8], start: usize) -> Vec<u32> {
    const STRIDE: usize = 4 * words::CHUNK;
    let (strides, rest) = piece.as_chunks::<STRIDE>();
    let mut found = Vec::with_capacity(piece.len() / 32);
    for (stride, start) in strides.iter().zip((start..).step_by(STRIDE)) {
        let add = |marks, chunk| marks << words::CHUNK | u64::from(words::marks(chunk, &[(b'\n', b'\n')]));
        let mut marks = stride.as_chunks().0.iter().rev().fold(0u64, add);
        while marks != 0 {
            found.push(start as u32 + marks.trailing_zeros());
            marks &= marks - 1;
        }
    }
    found.extend(memchr::memchr_iter(b'\n', rest).map(|offset| (start + piece.len() - rest.len() + offset) as u32));
    found
}

fn find_newlines(context: &Context, text: &[u8]) -> Vec<u32> {
    const PIECE_SIZE: usize = 512 << 10;
    let (pieces, mut all): (Vec<_>, _) = (text.chunks(PIECE_SIZE).zip((0..).step_by(PIECE_SIZE)).collect(), Vec::new());
    let threads = if pieces.len() > 2 { context.thread_count() } else { 1 };
    let add = |found: Vec<u32>| {
        all.extend(found);
        ControlFlow::Continue(())
    };
    crate::parallel::in_order(threads, &pieces, || (), |(), &(piece, start)| newlines_in(piece, start), add);
    all
}

impl Sources {
    pub fn add(&self, context: &Context, source: Source) -> Arc<SourceFile> {
        let (name, newlines) = (context.name(source.name), find_newlines(context, source.text));
        let start = (source.first_line, source.first_column);
        let stated = (0..=source.text.len() / STRETCH).map(|_| OnceLock::new()).collect();
        let mut file = SourceFile { name, base: None, start, newlines, stated };
        let mut base = lock(&self.end);
        let Ok(end) = i32::try_from(*base as usize + source.text.len() + 1) else { return Arc::new(file) };
        file.base = Some(std::mem::replace(&mut base, end as u32));
        let file = Arc::new(file);
        self.count.store(self.files.push(file.clone()) + 1, Ordering::Release);
        file
    }

    /// The file, line and column at `offset`, as an interned location.
    pub fn resolve(&self, context: &Context, offset: u32) -> Location {
        let (mut low, mut high) = (0, self.count.load(Ordering::Acquire));
        while high - low > 1 {
            let middle = low.midpoint(high);
            *if self.files[middle].base <= Some(offset) { &mut low } else { &mut high } = middle;
        }
        let file = &self.files[low];
        file.interned_location(context, offset - file.base.unwrap_or(0))
    }
}
