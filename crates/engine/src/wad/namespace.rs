//! The lumps of one kind, from all files together.

use std::collections::HashMap;

use super::LumpName;
use crate::sorting::sort_by_key;

/// How far apart the first and the last flat of one of the original's animations lie, at most.
const ANIMATION_SPAN: usize = 3;

/// Where a lump is: the index of its file, and its index in that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Location {
    pub file: usize,
    pub index: usize,
}

/// Lumps by name, in order. A later lump replaces an earlier one.
#[derive(Default)]
pub struct Namespace {
    order: Vec<LumpName>,
    locations: HashMap<LumpName, Location>,
}

impl Namespace {
    pub fn get(&self, name: LumpName) -> Option<Location> {
        self.locations.get(&name).copied()
    }

    pub fn names(&self) -> &[LumpName] {
        &self.order
    }

    pub fn entries(&self) -> impl Iterator<Item = (LumpName, Location)> {
        self.order.iter().map(|name| (*name, self.locations[name]))
    }

    /// Adds one file's lumps at the end, replacements too.
    pub fn append(&mut self, entries: &[(LumpName, Location)]) {
        let last: HashMap<_, _> = entries.iter().copied().collect();
        self.order.retain(|name| !last.contains_key(name));
        self.order.extend(entries.iter().filter(|(name, at)| last[name] == *at).map(|(name, _)| name));
        self.locations.extend(last);
    }

    /// Adds one file's lumps so that animations survive: a replacement keeps its place, and new lumps that
    /// the file puts between two frames of an animation stay between them. The others go to the end.
    pub fn merge(&mut self, entries: &[(LumpName, Location)]) {
        let places: HashMap<LumpName, usize> = self.order.iter().copied().zip(0..).collect();
        let mut ranked: Vec<(usize, LumpName)> = self.order.drain(..).enumerate().collect();
        let mut previous = None;
        let mut run_start = ranked.len();
        for &(name, location) in entries {
            let is_new = self.locations.insert(name, location).is_none();
            if is_new {
                ranked.push((usize::MAX, name));
            } else if let Some(&place) = places.get(&name) {
                if previous
                    .is_some_and(|previous| (previous + 1..=previous + ANIMATION_SPAN).contains(&place))
                {
                    for (rank, _) in &mut ranked[run_start..] {
                        *rank = place - 1;
                    }
                }
                previous = Some(place);
                run_start = ranked.len();
            }
        }
        sort_by_key(&mut ranked, |&(rank, _)| i64::try_from(rank).unwrap_or(i64::MAX));
        self.order.extend(ranked.into_iter().map(|(_, name)| name));
    }
}
