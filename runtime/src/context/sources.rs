//! The texts that were read, remembered just enough to turn an offset into a line and column.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::lines::Lines;
use super::lock;
use crate::{Context, Location, Name, Place, SharedText};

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
    /// What holds the text, if the context may keep that. It then finds lines and decodes hex data only when asked to.
    pub holder: Option<&'a SharedText>,
}

impl<'a> Source<'a> {
    /// The whole text of the file `name`.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { name, text: text.as_ref(), first_line: 1, first_column: 1, holder: None }
    }

    /// As [`new`](Self::new), and faster to read. The context keeps the text for as long as it lives.
    pub fn shared(name: &'a str, text: &'a SharedText) -> Self {
        Self { holder: Some(text), ..Self::new(name, text) }
    }

    /// The same without the mark that some editors put before UTF-8, which counts for no column.
    pub fn without_byte_order_mark(self) -> Self {
        Self { text: self.text.trim_prefix("\u{FEFF}".as_bytes()), ..self }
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
    /// The text, if it was shared. If not, `lines` is set from the start.
    pub kept: Option<SharedText>,
    lines: OnceLock<Lines>,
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
    pub fn line_and_column(&self, context: &Context, offset: u32) -> (u32, u32) {
        let lines = self.lines.get_or_init(|| Lines::of(context, self.kept.as_ref().map_or(&[], AsRef::as_ref)));
        let (count, last) = lines.newlines_before(offset);
        (self.start.0.saturating_add(count), last.map_or(self.start.1.saturating_add(offset), |last| offset - last))
    }

    pub fn place(&self, context: &Context, offset: usize) -> Place {
        let (line, column) = self.line_and_column(context, offset as u32);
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
        let mut points =
            lock(self.stated[point.offset as usize / STRETCH].get_or_init(|| Vec::with_capacity(STRETCH / 128).into()));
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
        let (line, column) = self.line_and_column(context, offset);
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

impl Sources {
    pub fn add(&self, context: &Context, source: Source) -> Arc<SourceFile> {
        let (name, kept) = (context.name(source.name), source.holder.and_then(|holder| holder.part(source.text)));
        let lines = if kept.is_some() { OnceLock::new() } else { Lines::of(context, source.text).into() };
        let start = (source.first_line, source.first_column);
        let stated = (0..=source.text.len() / STRETCH).map(|_| OnceLock::new()).collect();
        let mut file = SourceFile { name, base: None, start, kept, lines, stated };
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
