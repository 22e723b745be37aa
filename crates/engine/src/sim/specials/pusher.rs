//! Boom's wind, currents, and points that push or pull.

use super::sectors::PUSHER_BIT;
use crate::info::{Flags, ThingKind};
use crate::map::SectorId;
use crate::math::{Angle, Bounds, Fixed, Point};
use crate::sim::object::Marks;
use crate::sim::space::MAX_RADIUS;
use crate::sim::{Compatibility, Features, Object, ObjectId, Simulation, World};

/// A force that acts for as long as its sector's special says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pusher {
    pub kind: PusherKind,
    pub sector: SectorId,
    /// The vector of its line, in whole units held as raw numbers.
    pub strength: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PusherKind {
    /// Blows players along, at half its strength on the ground.
    Wind,
    /// Carries the players who are on the ground.
    Current,
    /// Pushes away from an object or pulls towards it, in any sector.
    Point(ObjectId),
}

impl Pusher {
    pub(in crate::sim) fn source(&self) -> Option<ObjectId> {
        if let PusherKind::Point(source) = self.kind { Some(source) } else { None }
    }
}

impl Object {
    /// Adds the push of a conveyor or a pusher.
    pub(super) fn carry(&mut self, push: Point) {
        self.momentum += push;
        self.marks.insert(Marks::CARRIED);
    }
}

impl Simulation<'_> {
    #[doc(alias = "P_SpawnPushers")]
    pub(in crate::sim) fn start_pushers(&mut self) {
        let is_source = |object: &Object| matches!(object.kind, ThingKind::PUSHER | ThingKind::PULLER);
        let sources: Vec<_> = self
            .world
            .objects
            .iter()
            .filter(|(_, object)| is_source(object))
            .map(|(id, object)| (id, object.sector))
            .collect();
        for line in self.map.lines.iter().filter(|line| matches!(line.special, 224..=226)) {
            let strength = line.ray().delta.map(|axis| Fixed(axis.to_int()));
            for sector in self.map.sectors_tagged(line.tag) {
                let kind = match line.special {
                    224 => Some(PusherKind::Wind),
                    225 => Some(PusherKind::Current),
                    _ => sources
                        .iter()
                        .rfind(|&&(_, home)| home == sector)
                        .map(|&(id, _)| PusherKind::Point(id)),
                };
                self.world.pushers.extend(kind.map(|kind| Pusher { kind, sector, strength }));
            }
        }
    }

    #[doc(alias = "T_Pusher")]
    pub(in crate::sim) fn run_pushers(&mut self) {
        for index in 0..self.world.pushers.len() {
            let Pusher { kind, sector, strength } = self.world.pushers[index];
            match kind {
                _ if !self.has_feature(Features::PUSHERS) || !self[sector].has(PUSHER_BIT) => {}
                PusherKind::Point(source) => self.push_from_point(source, strength.rough_length().0),
                _ => self.push_along(sector, kind, strength),
            }
        }
    }

    fn push_along(&mut self, sector: SectorId, kind: PusherKind, strength: Point) {
        let water = self.map.fake_heights(sector).map(|control| self[control].floor);
        let half = strength.map(|axis| axis >> 1);
        let World { touching, objects, sectors, players, .. } = self.world;
        for id in touching.objects_in(sector) {
            let object = &mut objects[id];
            let Some(player) = object.player.filter(|_| !object.has(Flags::NO_GRAVITY | Flags::NO_CLIP))
            else {
                continue;
            };
            let push = match kind {
                PusherKind::Current if object.z > water.unwrap_or(sectors[sector].floor) => Point::ZERO,
                PusherKind::Current => strength,
                _ if object.z > water.unwrap_or(object.floor) => strength,
                _ if water.is_some_and(|surface| players[player.index()].eye_z < surface) => Point::ZERO,
                _ => half,
            };
            object.carry(push.map(|axis| axis * 512));
        }
    }

    /// Boom's force falls evenly with distance and acts on players. MBF's falls with its square, and acts on more.
    fn push_from_point(&mut self, source: ObjectId, magnitude: i32) {
        // A conveyor can move the source, but that changes only who sees it.
        let center = self[source].origin.position;
        let is_mbf = self.level() >= Compatibility::Mbf;
        let reach = Bounds::around(center, Fixed::from_int(magnitude) * 2 + MAX_RADIUS);
        self.all_objects_in(self.map.blockmap.cells_by_column(reach), |this, id| {
            let object = &this[id];
            let is_moved = !object.has(Flags::NO_CLIP)
                && if is_mbf {
                    this.is_sentient(id) || object.has(Flags::SHOOTABLE)
                } else {
                    object.player.is_some() && !object.has(Flags::NO_GRAVITY)
                };
            let offset = object.position - center;
            let mut force = (magnitude - (offset.rough_length().to_int() >> 1)) << 8;
            if is_mbf && force > 0 {
                let square = i64::from(offset.x.to_int()).pow(2) + i64::from(offset.y.to_int()).pow(2);
                force = ((i64::from(magnitude) << 23) / (square + 1)) as i32;
            }
            if is_moved && force > 0 && this.sees(id, source) {
                let turn = if this[source].kind == ThingKind::PUSHER { Angle::HALF } else { Angle::ZERO };
                let push = (object.position.angle_to(center) + turn).vector(Fixed(force));
                this[id].carry(push);
            }
            true
        });
    }
}
