//! Stairs, in which each step is the sector behind a line of the one before.

use super::floor::Floor;
use super::lines::Pace;
use super::mover::{MoverId, MoverKind};
use super::plane::{Direction, Force, Plane, Travel};
use crate::map::{Line, SectorId};
use crate::math::Fixed;
use crate::sim::{Compatibility, Features, Simulation};

impl Simulation<'_> {
    /// Starts the stairs of each tagged sector.
    #[doc(alias = "EV_BuildStairs")]
    pub(super) fn build_stairs(&mut self, tag: u16, pace: Pace) -> bool {
        let mut has_built = false;
        let mut last = None;
        while let Some(first) = self.map.sectors_tagged(tag).find(|&id| Some(id) > last) {
            last = Some(first);
            if self.mover_of(first, Plane::Floor).is_some() {
                continue;
            }
            has_built = true;
            let top = self.build_staircase(first, pace);
            // In v1.9 the search goes on from the last step, wherever that is. MBF loses its way if that has no such tag.
            if self.has_feature(Features::OLD_STAIRS) {
                last = Some(top);
                if self.level() == Compatibility::Mbf && self.map.sectors[top].tag != tag {
                    break;
                }
            }
        }
        has_built
    }

    /// Starts one flight, and returns its last step.
    fn build_staircase(&mut self, first: SectorId, pace: Pace) -> SectorId {
        let (rise, speed) = if pace == Pace::Fast { (16, Fixed::from_int(4)) } else { (8, Fixed::ONE / 4) };
        let force = match pace {
            _ if self.level() == Compatibility::Vanilla => Force::HurtsAndYields,
            Pace::Normal => Force::Yields,
            Pace::Fast => Force::Crushes,
        };
        let counts_busy_steps = self.has_feature(Features::OLD_STAIRS) || self.level() == Compatibility::Mbf;
        let mut step = first;
        let mut height = self[first].floor + Fixed::from_int(rise);
        loop {
            self.start_step(step, Travel { force, ..Travel::up(height, speed) });
            let alike = self
                .steps_after(step, Line::is_two_sided)
                .filter(|&other| self[other].floor_flat == self[step].floor_flat);
            let next = alike.zip(1..).find(|&(other, _)| self.mover_of(other, Plane::Floor).is_none());
            let Some((next, count)) = next else { return step };
            height += Fixed::from_int(rise) * if counts_busy_steps { count } else { 1 };
            step = next;
        }
    }

    /// Starts a flight of generalised stairs, and returns whether it could. Its steps stay locked until all have arrived.
    #[doc(alias = "EV_DoGenStairs")]
    pub(super) fn build_general_stairs(
        &mut self,
        first: SectorId,
        rise: i32,
        speed: Fixed,
        ignores_flats: bool,
    ) -> bool {
        let is_free = |this: &Self, step| {
            this.mover_of(step, Plane::Floor).is_none() && !this.world.movers.locks_step(step)
        };
        let direction = if rise > 0 { Direction::Up } else { Direction::Down };
        let flat = self[first].floor_flat;
        let mut goal = self[first].floor;
        let mut flight = Vec::new();
        let mut next = Some(first).filter(|&first| is_free(self, first));
        while let Some(step) = next {
            goal += Fixed::from_int(rise);
            flight
                .push((step, self.start_step(step, Travel { direction, goal, speed, force: Force::Yields })));
            next = self
                .steps_after(step, |_| true)
                .find(|&other| (ignores_flats || self[other].floor_flat == flat) && is_free(self, other));
        }
        let has_started = !flight.is_empty();
        self.world.movers.add_flight(flight);
        has_started
    }

    fn steps_after(&self, step: SectorId, counts: fn(&Line) -> bool) -> impl Iterator<Item = SectorId> {
        self.lines_of(step)
            .filter(move |line| line.front_sector == step && counts(line))
            .filter_map(|line| line.back_sector)
    }

    fn start_step(&mut self, step: SectorId, travel: Travel) -> MoverId {
        self.start_mover(step, MoverKind::Floor(Floor { travel, becomes: None }))
    }
}
