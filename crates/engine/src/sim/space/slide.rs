//! A player who walks into a wall goes on along it.

use super::MAX_STEP;
use crate::map::{Line, LineId};
use crate::math::{Angle, Facing, Fixed, Point};
use crate::sim::{Object, ObjectId, Simulation};

/// The part of the move by which the player stops short of the wall.
const MARGIN: Fixed = Fixed(0x800);

impl Simulation<'_> {
    #[doc(alias = "P_SlideMove")]
    pub(in crate::sim) fn slide(&mut self, id: ObjectId) {
        for _ in 0..2 {
            let Some((fraction, wall)) = self.first_wall_ahead(id) else { break };
            let approach = self[id].momentum * (fraction - MARGIN);
            if fraction > MARGIN && !self.try_move(id, self[id].position + approach) {
                break;
            }
            if fraction == Fixed::ONE {
                return;
            }
            let rest = self[id].momentum * (Fixed::ONE - fraction);
            self[id].momentum = along_wall(&self.map.lines[wall], self[id].position, rest);
            if self.try_move(id, self[id].position + self[id].momentum) {
                return;
            }
        }
        if !self.try_move(id, self[id].position + Point::new(Fixed::ZERO, self[id].momentum.y)) {
            self.try_move(id, self[id].position + Point::new(self[id].momentum.x, Fixed::ZERO));
        }
    }

    /// The nearest wall in the way of the three leading corners, with its fraction of the move.
    fn first_wall_ahead(&mut self, id: ObjectId) -> Option<(Fixed, LineId)> {
        let Object { position, momentum, radius, .. } = self[id];
        let lead = momentum.map(|axis| if axis > Fixed::ZERO { radius } else { -radius });
        let corners = [lead, Point::new(-lead.x, lead.y), Point::new(lead.x, -lead.y)];
        let walls = corners.into_iter().filter_map(|corner| {
            let mut lines = self.lines_between(position + corner, position + corner + momentum);
            lines.find(|&(_, line)| self.is_wall_to(&self[id], &self.map.lines[line]))
        });
        walls.min_by_key(|&(fraction, _)| fraction)
    }

    /// Whether an object slides along a line. One that is only flagged as blocking is no wall, which is why railings
    /// are sticky.
    fn is_wall_to(&self, object: &Object, line: &Line) -> bool {
        if !line.is_two_sided() {
            return line.ray().wall_side(object.position) == Facing::Front;
        }
        self.world.opening(line).is_none_or(|opening| {
            opening.height() < object.height
                || opening.top - object.z < object.height
                || opening.bottom - object.z > MAX_STEP
        })
    }
}

#[doc(alias = "P_HitSlideLine")]
fn along_wall(wall: &Line, position: Point, step: Point) -> Point {
    let wall = wall.ray();
    if wall.delta.x.is_zero() {
        return Point::new(Fixed::ZERO, step.y);
    }
    if wall.delta.y.is_zero() {
        return Point::new(step.x, Fixed::ZERO);
    }
    let mut direction = Angle::of(wall.delta);
    if wall.wall_side(position) == Facing::Back {
        direction += Angle::HALF;
    }
    let mut between = Angle::of(step) - direction;
    if between > Angle::HALF {
        between += Angle::HALF;
    }
    direction.vector(step.rough_length() * between.cos())
}
