//! The places that a player looks for: keys, locked doors and exits.

use doom_engine::game::Game;
use doom_engine::map::LineId;
use doom_engine::sim::{Exit, Item, Key, Lock, exit_of, lock_of};
use glam::Vec3;

use super::MarkerKey;
use crate::boom::is_boom;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Edge;

/// Lines of one kind that are nearer to each other than this, such as the two sides of a door, are one landmark.
const SAME_PLACE: f32 = 192.0;
/// More would cover the map.
const MOST_OF_A_SORT: usize = 32;
const HEIGHT: f32 = 48.0;
const LAST_ORIGINAL_SPECIAL: u16 = 141;

/// A place worth finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Key(Lock),
    Door(Lock),
    Exit(Exit),
}

/// The lines of a map that are locked doors or exits.
pub struct LandmarkLines(Vec<(LineId, Landmark)>);

impl LandmarkLines {
    pub fn of(game: &Game) -> Self {
        let map = game.map();
        // Some of Freedoom's maps have stray lines of Boom's, which do nothing.
        let working =
            || map.lines.entries().filter(|(_, line)| line.special <= LAST_ORIGINAL_SPECIAL || is_boom(game));
        let mut lines: Vec<(LineId, Landmark)> = Vec::new();
        let middle = |id: LineId| Edge::from(map.lines[id].ray()).at(0.5);
        let exits = working().filter_map(|(id, line)| Some((id, Landmark::Exit(exit_of(line.special)?))));
        let doors = working().filter_map(|(id, line)| Some((id, Landmark::Door(lock_of(line.special)?))));
        for (id, landmark) in exits.chain(doors) {
            let is_same = |&(other, kind): &(LineId, Landmark)| {
                kind == landmark && middle(other).distance(middle(id)) < SAME_PLACE
            };
            if lines.len() < MOST_OF_A_SORT && !lines.iter().any(is_same) {
                lines.push((id, landmark));
            }
        }
        Self(lines)
    }

    /// The lines that have not been used up and the keys that still lie about, each with its place.
    pub(super) fn landmarks(&self, world: &InterpolatedWorld) -> Vec<(MarkerKey, Landmark, Vec3)> {
        let unused = self.0.iter().filter(|&&(id, _)| world.game.world().line_specials[id] != 0);
        let lines = unused.map(|&(id, landmark)| {
            let line = &world.map().lines[id];
            let height = world.sector(line.front_sector).floor + HEIGHT;
            (MarkerKey::Line(id), landmark, Edge::from(line.ray()).at(0.5).extend(height))
        });
        let keys = world.things().filter_map(|thing| {
            let (Item::Key(key), _) = Item::with_sprite(thing.state.sprite)? else { return None };
            Some((
                MarkerKey::Item(thing.id),
                Landmark::Key(lock_for(key)),
                thing.position + Vec3::Z * HEIGHT / 2.0,
            ))
        });
        lines.chain(keys.take(MOST_OF_A_SORT)).collect()
    }
}

fn lock_for(key: Key) -> Lock {
    match key {
        Key::BlueCard | Key::BlueSkull => Lock::Blue,
        Key::YellowCard | Key::YellowSkull => Lock::Yellow,
        Key::RedCard | Key::RedSkull => Lock::Red,
    }
}
