//! Where the player can get to, cell by cell and key by key.

use std::collections::VecDeque;

use super::GridPosition;
use super::layout::HEADROOM;
use super::position::Heading;
use super::resolved::ResolvedGrid;
use super::tile::{Door, ThingEffect, TileKind};

const MAX_STEP_UP: i32 = 24;
const PLAYER_HEIGHT: i32 = 56;
/// How much of an open door still shows below the ceiling.
const OPEN_DOOR_OVERHANG: i32 = 4;

/// The keys that the player holds, with one bit for each lock.
type Keys = u8;

/// A flood fill over positions and the keys held there.
struct Search<'a> {
    resolved: &'a ResolvedGrid,
    /// For each cell, one bit for each set of keys that it was reached with.
    reached: Vec<u8>,
    /// For each cell, whether a push wall has come to rest on it.
    is_blocked: Vec<bool>,
    pending: Vec<(GridPosition, Keys)>,
    /// The push walls to push, and from which way. They wait until all else is explored, since a wall that
    /// has moved may be in the way.
    pushes: VecDeque<(GridPosition, Heading, Keys)>,
}

/// For each cell, whether the player can get there.
pub fn reachable(resolved: &ResolvedGrid) -> Vec<bool> {
    let count = resolved.grid.cells().len();
    let mut search = Search {
        resolved,
        reached: vec![0; count],
        is_blocked: vec![false; count],
        pending: Vec::new(),
        pushes: VecDeque::new(),
    };
    search.enter(resolved.start, 0);
    loop {
        while let Some((place, keys)) = search.pending.pop() {
            for heading in Heading::ALL {
                search.try_step(place, heading, keys);
            }
        }
        let Some((wall, heading, keys)) = search.pushes.pop_front() else { break };
        let index = |place| resolved.grid.index(place);
        if index(wall).is_some_and(|index| search.reached[index] == 0)
            && let Some(rest) = resolved.push_path(wall, heading).last().and_then(index)
        {
            search.is_blocked[rest] = true;
        }
        search.enter(wall, keys);
    }
    search.reached.into_iter().map(|sets| sets != 0).collect()
}

impl Search<'_> {
    fn try_step(&mut self, from: GridPosition, heading: Heading, keys: Keys) {
        let resolved = self.resolved;
        let to = from.step(heading);
        let [here, there] = [from, to].map(|place| resolved.cell(place).floor());
        // A doorway has to be high enough, and is entered only from its front or its back.
        let fits = |place: GridPosition| {
            let is_along = || [heading, heading.opposite()].contains(&resolved.door_axis(place));
            let headroom = resolved.cell(place).floor() + HEADROOM - OPEN_DOOR_OVERHANG - here.max(there);
            !matches!(resolved.kind(place), TileKind::Doorway(_)) || headroom >= PLAYER_HEIGHT && is_along()
        };
        if there - here > MAX_STEP_UP || !fits(from) || !fits(to) {
            return;
        }
        match resolved.kind(to) {
            TileKind::Wall(_)
            | TileKind::Lot(_)
            | TileKind::Thing(_, ThingEffect::Lamp | ThingEffect::Obstacle) => {}
            TileKind::Doorway(Door::Locked(lock)) if keys & 1 << lock as u8 == 0 => {}
            TileKind::PushWall => self.pushes.push_back((to, heading, keys)),
            TileKind::Thing(_, ThingEffect::Key(lock)) => self.enter(to, keys | 1 << lock as u8),
            _ => self.enter(to, keys),
        }
    }

    fn enter(&mut self, place: GridPosition, keys: Keys) {
        let Some(index) = self.resolved.grid.index(place) else { return };
        if !self.is_blocked[index] && self.reached[index] & 1 << keys == 0 {
            self.reached[index] |= 1 << keys;
            // The level ends at an exit, so nothing is reached through one.
            if self.resolved.kind(place) != TileKind::Exit {
                self.pending.push((place, keys));
            }
        }
    }
}
