//! Where an op or a block argument came from.

use std::num::NonZeroU32;

use rustc_hash::FxHashSet;

use crate::{AttrData, Attribute, Context, IntoName, Item, Name, Place};

/// Where something came from. One that was read from text is just an offset until somebody asks.
///
/// An offset and the interned location that it stands for are different handles; to compare two locations,
/// compare their [attributes](Self::attribute).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location(NonZeroU32);

const IS_OFFSET: NonZeroU32 = NonZeroU32::new(1 << 31).unwrap();

/// What a [`Location`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LocationData {
    /// `unknown`.
    Unknown,
    /// `"file":1:2`.
    File(FileRange),
    /// `"name"(child)`.
    Named(Name, Location),
    /// `callsite(callee at caller)`.
    CallSite {
        /// The place that was called.
        callee: Location,
        /// The place of the call.
        caller: Location,
    },
    /// `fused<metadata>[..]`.
    Fused(Box<[Location]>, Option<Attribute>),
}

/// A point or a range in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileRange {
    /// The file's name.
    pub file: Name,
    /// The line and column of the start.
    pub start: (u32, u32),
    /// The line and column of the end; the same as the start for a point.
    pub end: (u32, u32),
    /// Which of those numbers were given. As in MLIR, ranges that differ in this are different locations.
    pub form: RangeForm,
}

/// How a [`FileRange`] was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RangeForm {
    /// `1`.
    Line,
    /// `1:2`.
    Point,
    /// `1:2 to :3`.
    Columns,
    /// `1:2 to 3:4`.
    Lines,
}

impl LocationData {
    pub(crate) fn for_each_child(&self, visit: &mut dyn FnMut(Item)) {
        match self {
            Self::Unknown | Self::File(_) | Self::Named(_, Location::UNKNOWN) => {}
            Self::Named(_, child) => visit(child.interned().into()),
            Self::CallSite { callee, caller } => [callee, caller].iter().for_each(|it| visit(it.interned().into())),
            Self::Fused(parts, metadata) => {
                metadata
                    .iter()
                    .copied()
                    .chain(parts.iter().map(|part| part.interned()))
                    .for_each(|it| visit(it.into()));
            }
        }
    }
}

impl Attribute {
    /// A location attribute as a location.
    pub fn as_location(self, context: &Context) -> Option<Location> {
        matches!(self.data(context), AttrData::Location(_)).then_some(Location(self.0))
    }
}

impl Location {
    /// `loc(unknown)`, in every context.
    pub const UNKNOWN: Self = Self(Attribute::UNKNOWN_LOCATION.0);

    fn intern(context: &Context, data: LocationData) -> Self {
        Self(context.intern_attribute(AttrData::Location(data)).0)
    }

    /// A point in a file. An empty name stands for `-`.
    pub fn file(context: &Context, file: impl IntoName, line: u32, column: u32) -> Self {
        let file = Some(file.into_name(context)).filter(|file| !file.as_bytes(context).is_empty());
        let (file, start) = (file.unwrap_or_else(|| context.name("-")), (line, column));
        Self::range(context, FileRange { file, start, end: start, form: RangeForm::Point })
    }

    /// A range in a file.
    pub fn range(context: &Context, range: FileRange) -> Self {
        Self::intern(context, LocationData::File(range))
    }

    /// The Rust line that calls this.
    #[track_caller]
    pub fn caller(context: &Context) -> Self {
        let caller = std::panic::Location::caller();
        Self::file(context, caller.file(), caller.line(), caller.column())
    }

    /// A name around `child`, which can be [`UNKNOWN`](Self::UNKNOWN).
    pub fn named(context: &Context, name: impl IntoName, child: Location) -> Self {
        Self::intern(context, LocationData::Named(name.into_name(context), child.resolved(context)))
    }

    /// `callee`, reached through a call at `caller`.
    pub fn call_site(context: &Context, callee: Location, caller: Location) -> Self {
        let (callee, caller) = (callee.resolved(context), caller.resolved(context));
        Self::intern(context, LocationData::CallSite { callee, caller })
    }

    /// Several locations as one. Repeats and unknown ones are dropped, and fusions of the same metadata are flattened.
    pub fn fused(context: &Context, parts: &[Location], metadata: Option<Attribute>) -> Self {
        let mut flat = Vec::new();
        for part in parts {
            match part.data(context) {
                LocationData::Fused(inner, same) if *same == metadata => flat.extend(inner),
                LocationData::Unknown => {}
                _ => flat.push(part.resolved(context)),
            }
        }
        let mut seen = FxHashSet::default();
        flat.retain(|&part| seen.insert(part));
        match (&flat[..], metadata) {
            ([], None) => Self::UNKNOWN,
            (&[only], None) => only,
            ([], Some(_)) => Self::intern(context, LocationData::Fused([Self::UNKNOWN].into(), metadata)),
            _ => Self::intern(context, LocationData::Fused(flat.into(), metadata)),
        }
    }

    #[inline]
    pub(crate) fn from_offset(offset: u32) -> Self {
        Self(IS_OFFSET | offset)
    }

    fn resolved(self, context: &Context) -> Self {
        match self.0.get().checked_sub(IS_OFFSET.get()) {
            Some(offset) => context.0.sources.resolve(context, offset),
            None => self,
        }
    }

    /// The attribute of a location inside another, which is never an offset.
    fn interned(self) -> Attribute {
        Attribute(self.0)
    }

    /// The tree that it is, unless it is only an offset.
    pub(crate) fn tree(self) -> Option<Item> {
        (self.0 < IS_OFFSET).then(|| self.interned().into())
    }

    pub(crate) fn depth(self, context: &Context) -> u32 {
        Item::from(self.resolved(context).interned()).summary(context).depth.into()
    }

    /// The location as an attribute.
    pub fn attribute(self, context: &Context) -> Attribute {
        context.note_alias(true);
        self.resolved(context).interned()
    }

    /// What the location is.
    pub fn data(self, context: &Context) -> &LocationData {
        match self.resolved(context).interned().data(context) {
            AttrData::Location(data) => data,
            _ => panic!("this location belongs to another context"),
        }
    }

    /// The first file position in the location, looking through names, calls and fusions.
    pub fn place(self, context: &Context) -> Option<Place> {
        let (mut pending, mut seen) = (vec![self], FxHashSet::default());
        while let Some(location) = pending.pop() {
            match location.data(context) {
                _ if !seen.insert(location) => {}
                LocationData::Unknown => {}
                &LocationData::File(FileRange { file, start: (line, column), .. }) => {
                    return Some(Place { file: file.as_str(context).into(), line, column });
                }
                LocationData::Named(_, child) => pending.push(*child),
                LocationData::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationData::Fused(parts, _) => pending.extend(parts.iter().rev()),
            }
        }
        None
    }
}
