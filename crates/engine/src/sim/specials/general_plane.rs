//! Boom's generalised floors and ceilings.

use super::ceiling::{Ceiling, CeilingKind};
use super::floor::Floor;
use super::general::{Model, PlaneGoal, PlaneMove};
use super::mover::MoverKind;
use super::neighbours::shifted_within_limits;
use super::plane::{Direction, Force, Plane, Travel};
use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::Simulation;

impl Simulation<'_> {
    #[doc(alias = "EV_DoGenFloor", alias = "EV_DoGenCeiling")]
    pub(super) fn start_plane_move(&mut self, sector: SectorId, motion: PlaneMove, front: Option<SectorId>) {
        let PlaneMove { plane, direction, speed, crushes, .. } = motion;
        let goal = self.goal_of(sector, motion);
        let becomes = motion.change.and_then(|(change, model)| {
            let meets_opposite = matches!(motion.goal, PlaneGoal::NearestOpposite | PlaneGoal::OwnOpposite);
            let matched = if meets_opposite { plane.opposite() } else { plane };
            let model =
                if model == Model::Trigger { front } else { self.neighbour_at(sector, matched, goal) };
            Some(self.look_of(model?, plane, change))
        });
        let mover = match plane {
            Plane::Floor => {
                let force = if crushes { Force::Crushes } else { Force::Yields };
                MoverKind::Floor(Floor { travel: Travel { direction, goal, speed, force }, becomes })
            }
            Plane::Ceiling => {
                let kind = CeilingKind::General { crushes };
                MoverKind::Ceiling(Ceiling { kind, bottom: goal, top: goal, speed, direction, becomes })
            }
        };
        self.start_mover(sector, mover);
    }

    pub(super) fn goal_of(
        &self,
        sector: SectorId,
        PlaneMove { plane, direction, goal, .. }: PlaneMove,
    ) -> Fixed {
        let height = self[sector].height(plane);
        let sign = if direction == Direction::Up { 1 } else { -1 };
        match (goal, plane) {
            (PlaneGoal::Highest, Plane::Floor) | (PlaneGoal::NearestOpposite, Plane::Ceiling) => {
                self.highest_floor_near(sector)
            }
            (PlaneGoal::Lowest, Plane::Ceiling) | (PlaneGoal::NearestOpposite, Plane::Floor) => {
                self.lowest_ceiling_near(sector)
            }
            (PlaneGoal::Highest, Plane::Ceiling) => self.highest_ceiling_near(sector),
            (PlaneGoal::Lowest, Plane::Floor) => self.lowest_floor_near(sector),
            (PlaneGoal::Next, _) => self.next_height(sector, plane, direction),
            (PlaneGoal::OwnOpposite, _) => self[sector].height(plane.opposite()),
            (PlaneGoal::ByShortestTexture, _) => {
                shifted_within_limits(height, sign * self.shortest_texture(sector, plane, false).to_int())
            }
            (PlaneGoal::By(units), _) => height + Fixed::from_int(sign * units),
        }
    }
}
