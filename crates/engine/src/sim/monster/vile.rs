//! The arch-vile, which raises the dead and attacks with a fire that follows its victim.

use crate::info::{Flags, Sound, State, StateId, ThingKind};
use crate::math::{Bounds, Fixed, Point};
use crate::sim::space::MAX_RADIUS;
use crate::sim::{ObjectId, Simulation};

const FIRE_DISTANCE: Fixed = Fixed::from_int(24);

impl Simulation<'_> {
    #[doc(alias = "A_VileChase")]
    pub(super) fn raise_or_chase(&mut self, id: ObjectId) {
        let Some(corpse) = self.corpse_ahead(id) else { return self.chase(id) };
        self.face(id, corpse);
        self.set_state(id, StateId::VILE_HEAL);
        self.play_from(corpse, Sound::GIB);

        let info = self.kind_info(corpse);
        self.set_state(corpse, info.raise_state);
        let monster = &mut self[corpse];
        // A crushed corpse has no size to multiply, and comes back as a ghost.
        monster.height = monster.height * 4;
        monster.flags = info.flags;
        monster.health = info.health;
        monster.target = None;
    }

    fn corpse_ahead(&mut self, id: ObjectId) -> Option<ObjectId> {
        let ahead = self[id].position + self[id].heading?.step(self.kind_info(id).speed);
        let cells = self.map.blockmap.cells_by_column(Bounds::around(ahead, MAX_RADIUS * 2));
        let mut found = None;
        self.all_objects_in(cells, |this, other| {
            found = this.can_raise(other, ahead).then_some(other);
            found.is_none()
        });
        found
    }

    fn can_raise(&mut self, id: ObjectId, from: Point) -> bool {
        let corpse = &self[id];
        let info = self.kind_info(id);
        let reach = info.radius + self.info.thing(ThingKind::ARCH_VILE).radius + Fixed(1);
        let is_at_rest = corpse.has(Flags::CORPSE) && corpse.tics == State::FOREVER;
        if !is_at_rest || info.raise_state.is_null() || !corpse.position.is_within(reach, from) {
            return false;
        }
        self[id].momentum = Point::ZERO;
        self.fits_at(id, self[id].position)
    }

    #[doc(alias = "A_VileTarget")]
    pub(super) fn place_fire(&mut self, id: ObjectId, victim: ObjectId) {
        // The original passes x for y. It shows only when the fire then cannot follow.
        let x = self[victim].position.x;
        let fire = self.spawn(ThingKind::VILE_FIRE, Point::new(x, x), self[victim].z);
        self[id].tracer = Some(fire);
        self[fire].target = Some(id);
        self[fire].tracer = Some(victim);
        self.burn(fire, None);
    }

    /// Keeps the fire before the victim's eyes, for as long as the arch-vile sees him.
    #[doc(alias = "A_Fire")]
    pub(super) fn burn(&mut self, fire: ObjectId, sound: Option<Sound>) {
        self.play_from(fire, sound);
        let (Some(vile), Some(victim)) = (self[fire].target, self[fire].tracer) else { return };
        if self.sees(vile, victim) {
            let position = self[victim].position + self[victim].angle.vector(FIRE_DISTANCE);
            self.place(fire, position, self.map.sector_at(position));
            self[fire].z = self[victim].z;
        }
    }

    #[doc(alias = "A_VileAttack")]
    pub(super) fn set_off_fire(&mut self, id: ObjectId, victim: ObjectId) {
        if !self.sees(id, victim) {
            return;
        }
        self.play_from(id, Sound::EXPLOSION);
        self.hurt(victim, id, 20);
        self[victim].momentum_z = Fixed::from_int(1000) / self.kind_info(victim).mass;
        if let Some(fire) = self[id].tracer {
            // The fire keeps its old sector, which the blast's test of sight goes by.
            self[fire].position = self[victim].position - self[id].angle.vector(FIRE_DISTANCE);
            self.blast(fire, Some(id), 70);
        }
    }
}
