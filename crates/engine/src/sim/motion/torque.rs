//! MBF's lifeless things tip off the ledges that they hang over.

use crate::info::Flags;
use crate::map::Line;
use crate::math::{Angle, Fixed, Point};
use crate::sim::object::Marks;
use crate::sim::{Features, Object, ObjectId, Simulation};

/// The gear up to which a nudge is made stronger, and beyond which weaker.
const NEUTRAL_GEAR: u8 = 6;
const TOP_GEAR: u8 = 22;
const MAX_NUDGE_SQUARED: Fixed = Fixed::from_int(4);

impl Object {
    /// Lets a toppling object that has all but settled tip with full force again.
    pub(in crate::sim) fn unsettle(&mut self) {
        if self.marks.contains(Marks::TOPPLING) && self.gear >= TOP_GEAR {
            self.gear = 0;
        }
    }
}

impl Simulation<'_> {
    /// Gives an object that lies on its floor its turn.
    pub(in crate::sim) fn rest(&mut self, id: ObjectId) {
        if self[id].momentum != Point::ZERO || self.is_sentient(id) {
            return;
        }
        let object = &self[id];
        let was_toppling = object.marks.contains(Marks::TOPPLING);
        let hangs_over = object.z > object.lowest_floor
            && !object.has(Flags::NO_GRAVITY)
            && !self.has_feature(Features::NO_TORQUE);
        if hangs_over {
            for line in self.lines_across(object.bounds()) {
                self.tip_over(id, &self.map.lines[line]);
            }
        }
        let object = &mut self[id];
        let is_toppling = object.momentum != Point::ZERO;
        object.marks.insert(Marks::ARMED);
        object.marks.set(Marks::TOPPLING, is_toppling);
        object.gear = if hangs_over && (was_toppling || is_toppling) {
            object.gear.saturating_add(1).min(TOP_GEAR)
        } else {
            0
        };
    }

    /// Nudges an object away from a line, if its centre is over the low side of that line.
    #[doc(alias = "PIT_ApplyTorque")]
    fn tip_over(&mut self, id: ObjectId, line: &Line) {
        let Some(back) = line.back_sector else { return };
        let Object { position, z, gear, .. } = self[id];
        let wall = line.ray().delta;
        let offset = |centre: Fixed, start: Fixed| centre.to_int() - start.to_int();
        let lever = Fixed(wall.x.to_int()) * offset(position.y, line.start.y)
            - Fixed(wall.y.to_int()) * offset(position.x, line.start.x);
        let (under, beyond) =
            if lever < Fixed::ZERO { (line.front_sector, back) } else { (back, line.front_sector) };
        if self[under].floor >= z || self[beyond].floor < z {
            return;
        }

        let (long, short) = (wall.x.abs().max(wall.y.abs()), wall.x.abs().min(wall.y.abs()));
        let cosine = (Angle::of_ratio(short / long) + Angle::QUARTER).sin();
        let mut gear = gear.min(TOP_GEAR);
        let geared = Fixed(cosine.0 << NEUTRAL_GEAR >> gear);
        let mut nudge = wall * (lever * geared / long);
        let mut size = nudge.x * nudge.x + nudge.y * nudge.y;
        while size > MAX_NUDGE_SQUARED && gear < TOP_GEAR {
            gear += 1;
            nudge = nudge.map(|axis| axis >> 1);
            size = size >> 1;
        }
        self[id].gear = gear;
        self[id].momentum += Point::new(-nudge.y, nudge.x);
    }
}
