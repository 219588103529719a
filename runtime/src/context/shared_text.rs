//! Text that a context can keep without copying it.

use std::ops::Range;
use std::sync::Arc;

/// Bytes that are cheap to clone, such as a `String` or a mapped file. See [`Source::shared`](crate::Source::shared).
#[derive(Clone)]
pub struct SharedText {
    owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
    range: Range<usize>,
}

impl SharedText {
    /// Takes `owner`, which must give the same bytes each time.
    pub fn new(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self { range: 0..owner.as_ref().len(), owner: Arc::new(owner) }
    }

    /// Shares `part`, if that lies in this text.
    pub(crate) fn part(&self, part: &[u8]) -> Option<Self> {
        let start = self.range.start + self.as_ref().element_offset(part.first()?)?;
        let range = start..start + part.len();
        (range.end <= self.range.end).then(|| Self { owner: self.owner.clone(), range })
    }
}

impl AsRef<[u8]> for SharedText {
    fn as_ref(&self) -> &[u8] {
        &(*self.owner).as_ref()[self.range.clone()]
    }
}

impl std::fmt::Debug for SharedText {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "SharedText({} bytes)", self.range.len())
    }
}
