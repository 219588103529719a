//! Locations from the Rust call stack.

use std::backtrace::Backtrace;
use std::path::{Path, PathBuf};

use super::Builder;
use crate::{Context, Ir, Location, LocationData};

/// How built ops get their locations from the call stack; see [`Builder::with_tracebacks`].
///
/// Each frame is a `"function"("file":line:column)`, and each is the callee of a `callsite` whose caller holds the
/// rest. Frames of this crate and of the standard library are left out. A program without debug information has only
/// the line that builds the op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracebacks {
    /// The most frames to keep, from the innermost. The default is 10, and 0 gives an unknown location.
    pub max_depth: usize,
    /// What becomes of a location given with [`at`](crate::OpBuilder::at).
    pub on_explicit: OnExplicit,
    /// What becomes of the builder's own [location](Builder::location).
    pub current: CurrentLocation,
}

/// What [`Tracebacks`] do with a location that is given to one op.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnExplicit {
    /// It takes the place of the traceback.
    #[default]
    UseExplicit,
    /// It is discarded.
    UseTraceback,
}

/// What [`Tracebacks`] do with the builder's location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CurrentLocation {
    /// It is ignored until tracebacks are off again.
    #[default]
    Fallback,
    /// The names around it are also put around the op's location.
    NameWrap,
}

impl Default for Tracebacks {
    fn default() -> Self {
        Self { max_depth: 10, on_explicit: OnExplicit::default(), current: CurrentLocation::default() }
    }
}

type Caller = &'static std::panic::Location<'static>;

impl Tracebacks {
    /// The location of an op that `caller` builds.
    #[cold]
    pub(super) fn locate(
        self,
        context: &Context,
        explicit: Option<Location>,
        current: Option<Location>,
        caller: Caller,
    ) -> Location {
        let explicit = explicit.filter(|_| self.on_explicit == OnExplicit::UseExplicit);
        let base = explicit.or_else(|| call_stack(context, self.max_depth, caller)).unwrap_or(Location::UNKNOWN);
        let (mut names, mut next) = (Vec::new(), current.filter(|_| self.current == CurrentLocation::NameWrap));
        while let Some(&LocationData::Named(name, child)) = next.map(|location| location.data(context)) {
            names.push(name);
            next = Some(child);
        }
        names.into_iter().rfold(base, |inner, name| Location::named(context, name, inner))
    }
}

fn call_stack(context: &Context, max_depth: usize, caller: Caller) -> Option<Location> {
    let text = Backtrace::force_capture().to_string();
    let is_caller = |frame: &Frame| frame.line == caller.line() && frame.file.ends_with(caller.file());
    let frames = frames(&text).skip_while(|frame| !is_caller(frame)).filter(Frame::is_of_user);
    let mut locations: Vec<_> = frames.take(max_depth).map(|frame| frame.location(context)).collect();
    if locations.is_empty() && max_depth > 0 {
        locations.push(Location::file(context, caller.file(), caller.line(), caller.column()));
    }
    locations.into_iter().rev().reduce(|callers, callee| Location::call_site(context, callee, callers))
}

struct Frame<'a> {
    function: &'a str,
    file: PathBuf,
    line: u32,
    column: u32,
}

/// The frames that have a place. Stable Rust gives them only as text: a line with the function, then one with `at`.
fn frames(text: &str) -> impl Iterator<Item = Frame<'_>> {
    text.lines().zip(text.lines().skip(1)).filter_map(|(function, place)| {
        let (start, last) = place.trim_start().strip_prefix("at ")?.rsplit_once(':')?;
        let with_column = start.rsplit_once(':').and_then(|(file, line)| Some((file, line.parse().ok()?)));
        let last = last.parse().ok()?;
        let (file, line, column) = with_column.map_or((start, last, 0), |(file, line)| (file, line, last));
        // A frame that was inlined has no number.
        let function = function.trim().trim_start_matches(|it: char| it.is_ascii_digit()).trim_prefix(": ");
        // The text shortens paths inside the working folder.
        let file = if Path::new(file).starts_with(".") { std::path::absolute(file).ok()? } else { file.into() };
        Some(Frame { function, file, line, column })
    })
}

impl Frame<'_> {
    fn is_of_user(&self) -> bool {
        let is_standard =
            self.file.starts_with("/rustc") || self.file.ancestors().any(|it| it.ends_with("rustlib/src"));
        let is_ours = self.file.starts_with(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        self.file.extension().is_some_and(|it| it == "rs") && !is_standard && !is_ours
    }

    fn location(&self, context: &Context) -> Location {
        Location::named(
            context,
            self.function,
            Location::file(context, &*self.file.to_string_lossy(), self.line, self.column),
        )
    }
}

impl Ir {
    /// Sets whether the ops that are built from now on get their locations from the call stack, and returns the
    /// setting from before. Reading the stack costs far more than building an op.
    pub fn set_tracebacks(&mut self, tracebacks: Option<Tracebacks>) -> Option<Tracebacks> {
        std::mem::replace(&mut self.scratch.tracebacks, tracebacks)
    }
}

impl Builder<'_> {
    /// Runs `build` with new ops getting their locations from the call stack, then goes back.
    pub fn with_tracebacks<T>(&mut self, tracebacks: Tracebacks, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.set_tracebacks(Some(tracebacks));
        let built = build(self);
        self.set_tracebacks(outer);
        built
    }
}
