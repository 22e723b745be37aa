//! Moving a floor or a ceiling, and fitting the objects between them.

use std::ops::Bound::{Excluded, Unbounded};

use crate::info::{Flags, StateId, ThingKind};
use crate::map::SectorId;
use crate::math::{Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::space::MAX_RADIUS;
use crate::sim::{Features, ObjectId, SectorState, Simulation};

const CRUSH_DAMAGE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    Floor,
    Ceiling,
}

impl Plane {
    pub fn opposite(self) -> Self {
        if self == Self::Floor { Self::Ceiling } else { Self::Floor }
    }
}

impl SectorState {
    pub(super) fn height(&self, plane: Plane) -> Fixed {
        if plane == Plane::Floor { self.floor } else { self.ceiling }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// What a plane does to whatever is in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Yields,
    Crushes,
    /// The force of stairs. The original never sets the field, and what it usually holds is neither true nor false.
    HurtsAndYields,
}

/// Where a plane is going, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub direction: Direction,
    pub goal: Fixed,
    pub speed: Fixed,
    pub force: Force,
}

impl Travel {
    pub fn up(goal: Fixed, speed: Fixed) -> Self {
        Self { direction: Direction::Up, goal, speed, force: Force::Yields }
    }

    pub fn down(goal: Fixed, speed: Fixed) -> Self {
        Self { direction: Direction::Down, ..Self::up(goal, speed) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Moved,
    Blocked,
    Arrived,
}

/// The state of fitting objects to a sector whose height has changed.
#[derive(Clone, Copy, Default)]
pub struct SectorChange {
    pub hurts: bool,
    pub is_blocked: bool,
}

impl Simulation<'_> {
    /// Moves a plane by one tic.
    ///
    /// It arrives only when a step would pass the goal, so landing exactly on it costs one more tic.
    #[doc(alias = "T_MovePlane")]
    pub(super) fn move_plane(&mut self, sector: SectorId, plane: Plane, travel: Travel) -> Outcome {
        let Travel { direction, speed, force, .. } = travel;
        let is_original = self.has_feature(Features::OLD_FLOORS);
        let goal = match (plane, direction) {
            (Plane::Floor, Direction::Up) if !is_original => travel.goal.min(self[sector].ceiling),
            (Plane::Ceiling, Direction::Down) if !is_original => travel.goal.max(self[sector].floor),
            _ => travel.goal,
        };
        let old = *height_of(&mut self[sector], plane);
        let (next, arrives) = match direction {
            Direction::Up => (old + speed, old + speed > goal),
            Direction::Down => (old - speed, old - speed < goal),
        };
        *height_of(&mut self[sector], plane) = if arrives { goal } else { next };
        let is_blocked = self.refit_objects(sector, force);

        let outcome = match (arrives, is_blocked, plane, direction) {
            (true, ..) => Outcome::Arrived,
            (_, false, ..) | (.., Plane::Ceiling, Direction::Up) => return Outcome::Moved,
            (.., Plane::Floor, Direction::Down) if !is_original => return Outcome::Moved,
            // From Boom on a crushing floor does its damage, but gets no further.
            (.., Plane::Floor, Direction::Up) if force == Force::Crushes && is_original => {
                return Outcome::Blocked;
            }
            (.., Plane::Ceiling, _) if force == Force::Crushes => return Outcome::Blocked,
            _ => Outcome::Blocked,
        };
        if is_blocked {
            *height_of(&mut self[sector], plane) = old;
            self.refit_objects(sector, force);
        }
        outcome
    }

    /// Fits the objects near a sector to its new height, and returns whether any has no room. In v1.9 that one need
    /// not be in the sector.
    #[doc(alias = "P_ChangeSector")]
    fn refit_objects(&mut self, sector: SectorId, force: Force) -> bool {
        self.world.scratch.sector_change = SectorChange { hurts: force != Force::Yields, is_blocked: false };
        if self.has_feature(Features::OLD_FLOORS) {
            let cells =
                self.map.blockmap.cells_by_column(self.map.sectors[sector].bounds.widened(MAX_RADIUS));
            self.all_objects_in(cells, |this, id| {
                if !this.refit(id) {
                    this.crush(id);
                }
                true
            });
        } else {
            self.boom().refit_touching(sector);
        }
        self.world.scratch.sector_change.is_blocked
    }

    /// Refits what touches a sector, newest first. Whatever arrives on the way is next.
    #[doc(alias = "P_CheckSector")]
    pub(in crate::sim) fn refit_touching(&mut self, sector: SectorId) {
        let mut pending: Vec<(u64, ObjectId)> = Vec::new();
        let mut listed_up_to = 0;
        loop {
            let objects = &self.world.touching.objects;
            pending.extend(
                objects[sector].range((Excluded(listed_up_to), Unbounded)).map(|(&pair, &id)| (pair, id)),
            );
            listed_up_to = listed_up_to.max(pending.last().map_or(0, |&(pair, _)| pair));
            let Some((pair, id)) = pending.pop().filter(|_| self.world.scratch.error.is_none()) else {
                return;
            };
            if objects[sector].contains_key(&pair) && !self[id].has(Flags::NO_BLOCKMAP) && !self.refit(id) {
                self.crush(id);
            }
        }
    }

    #[doc(alias = "P_ThingHeightClip")]
    fn refit(&mut self, id: ObjectId) -> bool {
        let was_standing = self[id].z == self[id].floor;
        self.fits_at(id, self[id].position);
        let object = &mut self.world.objects[id];
        let probe = &self.world.scratch.probe;
        object.floor = probe.floor;
        object.lowest_floor = probe.lowest_floor;
        object.ceiling = probe.ceiling;
        if was_standing {
            object.z = object.floor;
            object.unsettle();
        } else if object.top() > object.ceiling {
            object.z = object.ceiling - object.height;
        }
        object.ceiling - object.floor >= object.height
    }

    fn crush(&mut self, id: ObjectId) {
        if self[id].health <= 0 {
            self.set_state(id, StateId::CRUSHED);
            self.take_blood_color(id, id);
            let corpse = &mut self[id];
            corpse.flags.remove(Flags::SOLID);
            corpse.radius = Fixed::ZERO;
            corpse.height = Fixed::ZERO;
        } else if self[id].has(Flags::DROPPED) {
            self.remove(id);
        } else if self.is_primed(id) {
            self.destroy(id);
        } else if self[id].has(Flags::SHOOTABLE) {
            self.world.scratch.sector_change.is_blocked = true;
            if self.world.scratch.sector_change.hurts && self.every(4) {
                self.damage(id, None, None, CRUSH_DAMAGE);
                let blood = self.spawn(ThingKind::BLOOD, self[id].position, self[id].z + self[id].height / 2);
                let [x, y] = [(); 2].map(|()| Fixed(self.spread(Cause::CrushBlood) << 12));
                self[blood].momentum = Point::new(x, y);
                self.take_blood_color(blood, id);
            }
        }
    }
}

fn height_of(sector: &mut SectorState, plane: Plane) -> &mut Fixed {
    match plane {
        Plane::Floor => &mut sector.floor,
        Plane::Ceiling => &mut sector.ceiling,
    }
}
