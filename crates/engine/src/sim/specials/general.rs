//! Boom's generalised lines, whose numbers are made of bit fields.

use super::door::DoorKind;
use super::lines::{Effect, LineSpecial, Trigger, Users};
use super::lock::{Keys, Lock};
use super::plane::{Direction, Plane};
use crate::math::Fixed;
use crate::sim::Key;

pub const FIRST: u16 = 0x2f80;
/// The bit that is set for stairs that rise. Each use of the line turns it over.
pub const STAIRS_RISE: u16 = 1 << 8;

/// What a generalised line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneralEffect {
    Plane(PlaneMove),
    Door {
        kind: DoorKind,
        speed: Fixed,
        wait: i32,
        is_locked: bool,
    },
    Lift {
        goal: LiftGoal,
        speed: Fixed,
        wait: i32,
    },
    /// Stairs that rise, or with a negative `rise` sink.
    Stairs {
        rise: i32,
        speed: Fixed,
        ignores_flats: bool,
    },
    Crusher {
        speed: Fixed,
        is_silent: bool,
    },
}

/// A floor or a ceiling that moves once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaneMove {
    pub plane: Plane,
    pub direction: Direction,
    pub goal: PlaneGoal,
    pub speed: Fixed,
    pub crushes: bool,
    /// What it takes on arriving, and from where.
    pub change: Option<(Change, Model)>,
}

/// Where a floor or a ceiling goes. The first three are heights of the same plane of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaneGoal {
    Highest,
    Lowest,
    Next,
    /// For a floor the lowest neighbouring ceiling, and for a ceiling the highest neighbouring floor.
    NearestOpposite,
    OwnOpposite,
    ByShortestTexture,
    By(i32),
}

/// What a sector takes from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    FlatAndNoSpecial,
    Flat,
    FlatAndSpecial,
}

/// The sector that another takes its look from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The one in front of the line.
    Trigger,
    /// The first neighbour at the height that it ends at.
    Neighbour,
}

/// How low a lift goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiftGoal {
    LowestFloor,
    NextFloor,
    LowestCeiling,
    /// Between the lowest and the highest floor, for ever.
    Perpetual,
}

/// A number, less the first of its class.
#[derive(Clone, Copy)]
struct Fields(u16);

impl Fields {
    fn has(self, bit: u32) -> bool {
        self.0 >> bit & 1 == 1
    }

    /// The value that the field from `bit` up picks.
    fn pick<T: Copy, const N: usize>(self, bit: u32, values: [T; N]) -> T {
        values[usize::from(self.0 >> bit) % N]
    }

    fn speed(self, slowest: i32) -> Fixed {
        Fixed::from_int(slowest * self.pick(3, [1, 2, 4, 8]))
    }
}

pub fn decode(number: u16) -> Option<LineSpecial> {
    use DoorKind::*;
    use GeneralEffect::{Crusher, Door, Lift, Stairs};
    use LiftGoal::*;

    let first =
        [0x6000, 0x4000, 0x3c00, 0x3800, 0x3400, 0x3000, FIRST].into_iter().find(|&first| number >= first)?;
    let fields = Fields(number - first);
    let (effect, is_for_monsters) = match first {
        _ if number >= 0x8000 => return None,
        0x6000 => plane_move(Plane::Floor, fields),
        0x4000 => plane_move(Plane::Ceiling, fields),
        0x3c00 => {
            let kind = fields.pick(5, [OpenThenClose, Open, CloseThenOpen, Close]);
            let wait = fields.pick(8, [35, 150, 300, 1050]);
            (Door { kind, speed: fields.speed(2), wait, is_locked: false }, fields.has(7))
        }
        0x3800 => {
            let kind = fields.pick(5, [OpenThenClose, Open]);
            (Door { kind, speed: fields.speed(2), wait: 150, is_locked: true }, false)
        }
        0x3400 => {
            let goal = fields.pick(8, [LowestFloor, NextFloor, LowestCeiling, Perpetual]);
            (Lift { goal, speed: fields.speed(2), wait: fields.pick(6, [35, 105, 175, 350]) }, fields.has(5))
        }
        0x3000 => {
            let rise = fields.pick(6, [4, 8, 16, 24]) * fields.pick(8, [-1, 1]);
            let speed = Fixed::ONE / 4 * fields.pick(3, [1, 2, 8, 16]);
            (Stairs { rise, speed, ignores_flats: fields.has(9) }, fields.has(5))
        }
        _ => (Crusher { speed: fields.speed(1), is_silent: fields.has(6) }, fields.has(5)),
    };
    Some(LineSpecial {
        trigger: fields.pick(1, [Trigger::Walk, Trigger::Switch, Trigger::Gun, Trigger::Push]),
        repeats: fields.has(0),
        effect: Effect::General(effect),
        keys: matches!(effect, Door { is_locked: true, .. }).then(|| keys(fields)),
        users: if is_for_monsters { Users::Anyone } else { Users::Players },
    })
}

/// A floor's or a ceiling's move, and whether monsters may start it. Without a change, the model's bit says that.
fn plane_move(plane: Plane, fields: Fields) -> (GeneralEffect, bool) {
    use PlaneGoal::*;
    let change = fields
        .pick(10, [None, Some(Change::FlatAndNoSpecial), Some(Change::Flat), Some(Change::FlatAndSpecial)]);
    let motion = PlaneMove {
        plane,
        direction: fields.pick(6, [Direction::Down, Direction::Up]),
        goal: fields.pick(
            7,
            [Highest, Lowest, Next, NearestOpposite, OwnOpposite, ByShortestTexture, By(24), By(32)],
        ),
        speed: fields.speed(1),
        crushes: fields.has(12),
        change: change.map(|change| (change, fields.pick(5, [Model::Trigger, Model::Neighbour]))),
    };
    (GeneralEffect::Plane(motion), change.is_none() && fields.has(5))
}

fn keys(fields: Fields) -> Keys {
    use Key::*;
    use Keys::*;
    let [red, blue, yellow] = [Lock::Red, Lock::Blue, Lock::Yellow].map(OfColor);
    let [a, b, c, d, e, f] = [RedCard, BlueCard, YellowCard, RedSkull, BlueSkull, YellowSkull].map(Exactly);
    if fields.has(9) {
        fields.pick(6, [Any, red, blue, yellow, red, blue, yellow, EachColor])
    } else {
        fields.pick(6, [Any, a, b, c, d, e, f, AllSix])
    }
}
