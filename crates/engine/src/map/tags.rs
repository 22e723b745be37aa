//! Finds the sectors or the lines that have a tag.

use crate::sorting::sort_by_key;

/// The tag and the index of each item, in that order.
#[derive(Default)]
pub struct TagIndex(Vec<(i32, u32)>);

impl TagIndex {
    pub(super) fn new(tags: impl Iterator<Item = u16>) -> Self {
        let mut entries: Vec<_> = tags.map(i32::from).zip(0..).collect();
        sort_by_key(&mut entries, |&(tag, _)| tag);
        Self(entries)
    }

    /// The indices of the items with a tag, lowest first.
    pub(super) fn find(&self, tag: u16) -> impl Iterator<Item = u32> {
        let tag = i32::from(tag);
        let from = self.0.partition_point(|&(other, _)| other < tag);
        self.0[from..].iter().map_while(move |&(other, index)| (other == tag).then_some(index))
    }
}
