//! How a monster finds its way: in eight directions, by trial and error.

use crate::info::Flags;
use crate::math::{Angle, Facing, Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::motion::{FLOAT_SPEED, Friction};
use crate::sim::space::Move;
use crate::sim::{Compatibility, Features, ObjectId, Simulation};

/// The distance along an axis within which a target is straight ahead on the other.
const DEAD_ZONE: Fixed = Fixed::from_int(10);

/// A monster's direction of walking, in eighths of a turn from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading(pub u8);

impl Heading {
    pub const EAST: Self = Self(0);
    const COMPASS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

    pub fn angle(self) -> Angle {
        Angle::from_eighths(self.0.into())
    }

    pub fn step(self, speed: i32) -> Point {
        let (x, y) = Self::COMPASS[usize::from(self.0 % 8)];
        // A little more than the 46341 that would keep the speed.
        let length = if x != 0 && y != 0 { Fixed(47000) } else { Fixed::ONE } * speed;
        Point::new(length * x, length * y)
    }

    fn of(x: i32, y: i32) -> Option<Self> {
        Self::COMPASS.iter().position(|&signs| signs == (x, y)).map(|eighths| Self(eighths as u8))
    }

    fn opposite(self) -> Self {
        Self(self.0 ^ 4)
    }
}

impl Simulation<'_> {
    /// Moves a monster one step along its heading. Floating up or down, or trying a door, counts as one.
    pub(super) fn step(&mut self, id: ObjectId) -> bool {
        if self.level() >= Compatibility::Mbf {
            self.boom().step_with_care(id)
        } else {
            self.move_along_heading(id, Move::Step)
        }
    }

    #[doc(alias = "P_Move")]
    pub(super) fn move_along_heading(&mut self, id: ObjectId, how: Move) -> bool {
        let Some(heading) = self[id].heading else { return false };
        let footing = if self.has_feature(Features::MONSTER_FRICTION) {
            self.take_footing(id)
        } else {
            Friction::NORMAL
        };
        let mut speed = self.speed_of(self[id].kind);
        if footing.is_mud() {
            let normal = Friction::NORMAL.grip.0;
            speed = match (normal - (normal - footing.grip.0) / 2).wrapping_mul(speed) / normal {
                0 => 1,
                slowed => slowed,
            };
        }
        let from = self[id].position;
        let stride = heading.step(speed);
        if self.try_move(id, from + stride, how) {
            let is_airborne = self.world.scratch.probe.is_airborne;
            let monster = &mut self[id];
            if footing.is_ice() {
                // The step only pushes. All that was found about the new place stands.
                monster.position = from;
                monster.momentum += stride * (footing.grip * 8);
            }
            monster.flags.remove(Flags::IN_FLOAT);
            if !monster.has(Flags::FLOAT) && !is_airborne {
                monster.z = monster.floor;
            }
            return true;
        }

        let monster = &mut self.world.objects[id];
        let probe = &self.world.scratch.probe;
        if monster.has(Flags::FLOAT) && probe.has_room {
            monster.z += if monster.z < probe.floor { FLOAT_SPEED } else { -FLOAT_SPEED };
            monster.flags.insert(Flags::IN_FLOAT);
            return true;
        }
        self.tries_doors(id)
    }

    /// Uses the special lines that a blocked step touched, and returns whether the monster waits for them.
    ///
    /// From Boom on it sometimes gives up, and so does not stay stuck beside a door.
    fn tries_doors(&mut self, id: ObjectId) -> bool {
        let mut found_door = false;
        let mut was_in_the_way = false;
        while let Some(line) = self.world.scratch.probe.special_lines.pop() {
            self[id].heading = None;
            if self.use_line(id, line, Facing::Front) {
                found_door = true;
                was_in_the_way |= self.world.scratch.probe.blocking_line == Some(line);
            }
        }
        if !found_door || self.has_feature(Features::STUCK_AT_DOORS) {
            found_door
        } else if self.level() == Compatibility::Boom {
            self.draw(Cause::WalkCount) & 3 != 0
        } else {
            (self.draw(Cause::Door) < 230) == was_in_the_way
        }
    }

    /// Picks a monster's new heading.
    ///
    /// It prefers to head for the target, then to go on as before, and turns back only as a last resort.
    #[doc(alias = "P_NewChaseDir")]
    pub(super) fn choose_heading(&mut self, id: ObjectId) {
        let Some(target) = self[id].target else { return };
        if self.level() >= Compatibility::Mbf {
            self.boom().choose_heading_with_care(id, target);
        } else {
            self.head_for(id, self[target].position - self[id].position);
        }
    }

    pub(super) fn head_for(&mut self, id: ObjectId, offset: Point) {
        let old = self[id].heading;
        let back = old.map(Heading::opposite);
        let takes = |this: &mut Self, heading: Option<Heading>| heading != back && this.try_walk(id, heading);
        let [x, y] =
            [offset.x, offset.y].map(|axis| i32::from(axis > DEAD_ZONE) - i32::from(axis < -DEAD_ZONE));
        if x != 0 && y != 0 && takes(self, Heading::of(x, y)) {
            return;
        }

        let mut likely = [Heading::of(x, 0), Heading::of(0, y), old];
        if self.draw(Cause::AxisSwap) > 200 || offset.y.abs() > offset.x.abs() {
            likely.swap(0, 1);
        }
        if likely.into_iter().any(|heading| takes(self, heading)) {
            return;
        }

        let mut all: [_; 8] = std::array::from_fn(|eighths| Some(Heading(eighths as u8)));
        if self.draw(Cause::SearchOrder) & 1 == 0 {
            all.reverse();
        }
        if !all.into_iter().any(|heading| takes(self, heading)) && !self.try_walk(id, back) {
            self[id].heading = None;
        }
    }

    #[doc(alias = "P_TryWalk")]
    fn try_walk(&mut self, id: ObjectId, heading: Option<Heading>) -> bool {
        self[id].heading = heading;
        let has_moved = heading.is_some() && self.step(id);
        if has_moved {
            self[id].move_count = self.draw(Cause::WalkCount) & 15;
        }
        has_moved
    }
}
