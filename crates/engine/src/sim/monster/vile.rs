//! The arch-vile, which raises the dead and attacks with a fire that follows its victim.

use crate::info::{Flags, Sound, State, StateId, ThingKind};
use crate::math::{Bounds, Fixed, Point};
use crate::sim::space::MAX_RADIUS;
use crate::sim::{Compatibility, Features, Object, ObjectId, Simulation};

const FIRE_DISTANCE: Fixed = Fixed::from_int(24);

impl Simulation<'_> {
    /// Raises a corpse within `radius` of the next step and enters `state`, or else chases.
    #[doc(alias = "A_VileChase")]
    pub(in crate::sim) fn raise_or_chase(
        &mut self,
        id: ObjectId,
        radius: Fixed,
        state: StateId,
        sound: Option<Sound>,
    ) {
        let Some(corpse) = self.corpse_ahead(id, radius) else { return self.chase(id) };
        self.face(id, corpse);
        self.set_state(id, state);
        self.play_from(corpse, sound);

        let info = self.kind_info(corpse);
        self.set_state(corpse, info.raise_state);
        let flags = self.flags_of(self[corpse].kind);
        let has_ghosts = self.has_feature(Features::GHOSTS);
        let forgets = self.level() >= Compatibility::Mbf;
        let monster = &mut self[corpse];
        // A crushed corpse has no size to multiply, and so comes back as a ghost.
        (monster.radius, monster.height) =
            if has_ghosts { (monster.radius, monster.height * 4) } else { (info.radius, info.height) };
        monster.flags = flags;
        monster.health = info.health;
        monster.target = None;
        if forgets {
            monster.last_enemy = None;
        }
        self.take_side_of(corpse, id);
        self.join_side(corpse);
    }

    fn corpse_ahead(&mut self, id: ObjectId, radius: Fixed) -> Option<ObjectId> {
        let ahead = self[id].position + self[id].heading?.step(self.speed_of(self[id].kind));
        let cells = self.map.blockmap.cells_by_column(Bounds::around(ahead, MAX_RADIUS * 2));
        let mut found = None;
        self.all_objects_in(cells, |this, other| {
            found = this.can_raise(other, ahead, radius).then_some(other);
            found.is_none()
        });
        found
    }

    fn can_raise(&mut self, id: ObjectId, from: Point, radius: Fixed) -> bool {
        let corpse = &self[id];
        let info = self.kind_info(id);
        let reach = info.radius + radius + Fixed(1);
        let is_at_rest = corpse.has(Flags::CORPSE) && corpse.tics == State::FOREVER;
        if !is_at_rest || info.raise_state.is_null() || !corpse.position.is_within(reach, from) {
            return false;
        }
        self[id].momentum = Point::ZERO;
        let Object { position, radius: own_radius, .. } = self[id];
        if self.has_feature(Features::GHOSTS) {
            return self.fits_at(id, position);
        }
        self[id].radius = info.radius;
        self[id].flags.insert(Flags::SOLID);
        let fits = self.fits_at(id, position);
        self[id].radius = own_radius;
        self[id].flags.remove(Flags::SOLID);
        fits
    }

    #[doc(alias = "A_VileTarget")]
    pub(super) fn place_fire(&mut self, id: ObjectId, victim: ObjectId) {
        // Before MBF it takes x for y. That shows only when the fire then cannot follow.
        let Point { x, y } = self[victim].position;
        let y = if self.level() >= Compatibility::Mbf { y } else { x };
        let fire = self.spawn(ThingKind::VILE_FIRE, Point::new(x, y), self[victim].z);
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
            self.blast(fire, Some(id), 70, 70);
        }
    }
}
