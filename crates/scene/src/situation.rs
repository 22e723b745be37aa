//! What matters to the player now, for the cameras and markers that show him from outside.

use doom_engine::info::{Flags, TICS_PER_SECOND};
use doom_engine::sim::{Life, ObjectId};
use doom_engine::sorting::sort_by_number;
use glam::{Vec2, Vec3};

use super::interpolation::{InterpolatedWorld, Viewer};
use super::sight::clear_share;

const AIM_LENGTH: f32 = 640.0;
/// The original's automatic aim reaches this far, and this much to each side for each unit of distance.
const TARGET_RANGE: f32 = 1024.0;
const TARGET_SPREAD: f32 = 0.1;
const THREAT_RANGE: f32 = 900.0;
const MOST_THREATS: usize = 8;
/// In a crowd, only so many of the nearest are checked for a line of sight.
const MOST_SIGHT_CHECKS: usize = 24;

/// A monster, a barrel or another player.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub id: ObjectId,
    pub feet: Vec3,
    pub height: f32,
}

impl Opponent {
    pub fn middle(&self) -> Vec3 {
        self.feet + Vec3::Z * self.height / 2.0
    }
}

#[derive(Debug, Default)]
pub struct Situation {
    /// The player's speed, in map units a second.
    pub velocity: Vec2,
    /// Where a shot would end: at the target, at a wall, or some way ahead.
    pub aim: Vec3,
    /// What a shot would hit.
    pub target: Option<Opponent>,
    /// The monsters that are after the player and can see him, nearest first.
    pub threats: Vec<Opponent>,
}

impl Situation {
    pub fn of(world: &InterpolatedWorld, viewer: &Viewer) -> Self {
        let (game, chest) = (world.game, viewer.chest());
        let heading = Vec2::from_angle(viewer.angle);
        let body = game.player().body;
        let (mut in_aim, mut hunting) = (Vec::new(), Vec::new());
        for thing in world.things().filter(|thing| thing.flags.contains(Flags::SHOOTABLE) && thing.id != body)
        {
            let object = &game.world()[thing.id];
            let opponent = Opponent { id: thing.id, feet: thing.position, height: object.height.units() };
            let offset = (thing.position - chest).truncate();
            let (ahead, aside) = (offset.dot(heading), offset.perp_dot(heading).abs());
            if (0.0..TARGET_RANGE).contains(&ahead)
                && aside < object.radius.units().max(ahead * TARGET_SPREAD)
            {
                in_aim.push(opponent);
            }
            // A lost soul does not count as a kill.
            let is_monster = thing.flags.intersects(Flags::COUNTS_AS_KILL | Flags::FLOAT);
            if is_monster && object.target == Some(body) && offset.length() < THREAT_RANGE {
                hunting.push(opponent);
            }
        }
        if game.player().life != Life::Alive {
            in_aim.clear();
        }

        let nearest_in_sight = |mut opponents: Vec<Opponent>, most: usize| {
            sort_by_number(&mut opponents, |opponent| opponent.feet.distance_squared(chest));
            let checked = opponents.into_iter().take(MOST_SIGHT_CHECKS);
            checked
                .filter(|opponent| clear_share(world, chest, opponent.middle()) == 1.0)
                .take(most)
                .collect::<Vec<_>>()
        };
        let target = nearest_in_sight(in_aim, 1).pop();
        let aim = match target {
            Some(target) => {
                let length = (target.feet - chest).truncate().dot(heading);
                (chest.truncate() + heading * length).extend(target.middle().z)
            }
            None => {
                let end = chest + heading.extend(0.0) * AIM_LENGTH;
                chest.lerp(end, clear_share(world, chest, end))
            }
        };
        let velocity = game.body().momentum.units() * TICS_PER_SECOND as f32;
        Self { velocity, aim, target, threats: nearest_in_sight(hunting, MOST_THREATS) }
    }
}
