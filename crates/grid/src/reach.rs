//! Where the player can get to, cell by cell and key by key.

use std::collections::VecDeque;

use super::Place;
use super::cells::Heading;
use super::layout::HEADROOM;
use super::plan::Plan;
use super::tile::{Door, Effect, Role};

const HIGHEST_STEP: i32 = 24;
const PLAYER_HEIGHT: i32 = 56;
/// What still shows of an open door.
const LINTEL: i32 = 4;

/// One bit for each lock.
type Keys = u8;

struct Search<'a> {
    plan: &'a Plan,
    /// For each cell, one bit for each set of keys that it was reached with.
    reached: Vec<u8>,
    /// Where push walls have come to rest.
    filled: Vec<bool>,
    pending: Vec<(Place, Keys)>,
    /// These wait until all else is explored, since a wall that has moved may be in the way.
    pushes: VecDeque<(Place, Heading, Keys)>,
}

/// For each cell of the plan.
pub fn reachable(plan: &Plan) -> Vec<bool> {
    let count = plan.grid.cells().len();
    let (reached, filled) = (vec![0; count], vec![false; count]);
    let mut search = Search { plan, reached, filled, pending: Vec::new(), pushes: VecDeque::new() };
    search.enter(plan.start, 0);
    loop {
        while let Some((place, keys)) = search.pending.pop() {
            Heading::ALL.into_iter().for_each(|heading| search.try_step(place, heading, keys));
        }
        let Some((wall, heading, keys)) = search.pushes.pop_front() else { break };
        let index = |place| plan.grid.index(place);
        if index(wall).is_some_and(|index| search.reached[index] == 0)
            && let Some(rest) = plan.track(wall, heading).last().and_then(index)
        {
            search.filled[rest] = true;
        }
        search.enter(wall, keys);
    }
    search.reached.into_iter().map(|sets| sets != 0).collect()
}

impl Search<'_> {
    fn try_step(&mut self, from: Place, heading: Heading, keys: Keys) {
        let (plan, to) = (self.plan, from.step(heading));
        let [here, there] = [from, to].map(|place| plan.cell(place).floor());
        let fits = |place: Place| {
            let is_along = || [heading, heading.opposite()].contains(&plan.passage(place));
            let headroom = plan.cell(place).floor() + HEADROOM - LINTEL - here.max(there);
            !matches!(plan.role(place), Role::Doorway(_)) || headroom >= PLAYER_HEIGHT && is_along()
        };
        if there - here > HIGHEST_STEP || !fits(from) || !fits(to) {
            return;
        }
        match plan.role(to) {
            Role::Wall(_) | Role::Lot(_) | Role::Thing(_, Effect::Lamp | Effect::Obstacle) => {}
            Role::Doorway(Door::Locked(lock)) if keys & 1 << lock as u8 == 0 => {}
            Role::PushWall => self.pushes.push_back((to, heading, keys)),
            Role::Thing(_, Effect::Key(lock)) => self.enter(to, keys | 1 << lock as u8),
            _ => self.enter(to, keys),
        }
    }

    fn enter(&mut self, place: Place, keys: Keys) {
        let Some(index) = self.plan.grid.index(place) else { return };
        if !self.filled[index] && self.reached[index] & 1 << keys == 0 {
            self.reached[index] |= 1 << keys;
            // The level ends there.
            self.pending.extend((self.plan.role(place) != Role::Exit).then_some((place, keys)));
        }
    }
}
