//! A player who walks into a wall goes on along it.

use super::{MAX_STEP, Move};
use crate::info::Sound;
use crate::map::{Line, LineId};
use crate::math::{Angle, Facing, Fixed, Point};
use crate::sim::{Compatibility, Object, ObjectId, Simulation};

/// The part of the move by which the player stops short of the wall.
const MARGIN: Fixed = Fixed(0x800);

impl Simulation<'_> {
    #[doc(alias = "P_SlideMove")]
    pub(in crate::sim) fn slide(&mut self, id: ObjectId) {
        for _ in 0..2 {
            let Some((fraction, wall)) = self.first_wall_ahead(id) else { break };
            let approach = self[id].momentum * (fraction - MARGIN);
            if fraction > MARGIN && !self.try_move(id, self[id].position + approach, Move::Push) {
                break;
            }
            if fraction == Fixed::ONE {
                return;
            }
            let rest = self[id].momentum * (Fixed::ONE - fraction);
            let momentum = self.along_wall(id, &self.map.lines[wall], rest);
            self[id].momentum = momentum;
            if let Some(player) = self.player_in(id) {
                let Point { x, y } = self[player].bob_momentum;
                let slower = |bob: Fixed, slide: Fixed| if bob.abs() > slide.abs() { slide } else { bob };
                self[player].bob_momentum = Point::new(slower(x, momentum.x), slower(y, momentum.y));
            }
            if self.try_move(id, self[id].position + self[id].momentum, Move::Push) {
                return;
            }
        }
        if !self.try_move(id, self[id].position + Point::new(Fixed::ZERO, self[id].momentum.y), Move::Push) {
            self.try_move(id, self[id].position + Point::new(self[id].momentum.x, Fixed::ZERO), Move::Push);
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

    /// What is left of a step that meets a wall. On ice, a steep one bounces off.
    #[doc(alias = "P_HitSlideLine")]
    fn along_wall(&mut self, id: ObjectId, wall: &Line, step: Point) -> Point {
        let wall = wall.ray();
        let is_on_ice = self.slides_on_ice(id, step);
        let (across, bounced, slid) = if wall.delta.x.is_zero() {
            (
                step.x.abs() > step.y.abs(),
                Point::new(-step.x / 2, step.y / 2),
                Point::new(Fixed::ZERO, step.y),
            )
        } else if wall.delta.y.is_zero() {
            (
                step.y.abs() > step.x.abs(),
                Point::new(step.x / 2, -step.y / 2),
                Point::new(step.x, Fixed::ZERO),
            )
        } else {
            let mut direction = Angle::of(wall.delta);
            if wall.wall_side(self[id].position) == Facing::Back {
                direction += Angle::HALF;
            }
            // Boom adds a trifle, so that rounding cannot reverse a step that is square to the wall.
            let trifle = Angle(if self.level() >= Compatibility::Boom { 10 } else { 0 });
            let between = Angle::of(step) + trifle - direction;
            let folded = if between > Angle::HALF { between + Angle::HALF } else { between };
            (
                between > Angle::EIGHTH && between < Angle::from_eighths(3),
                (direction - between).vector(step.rough_length() / 2),
                direction.vector(step.rough_length() * folded.cos()),
            )
        };
        if is_on_ice && across {
            self.play_from(id, Sound::GRUNT);
            return bounced;
        }
        slid
    }
}
