//! What MBF's monsters mind as they walk: lifts, crushers, ledges, and their distance from others.

use crate::info::{Flags, ThingKind, WeaponFlags};
use crate::math::{Angle, Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::space::{MAX_STEP, Move};
use crate::sim::specials::Direction;
use crate::sim::{Features, ObjectId, Simulation};

/// The distance from its master within which a dog jumps down after him.
const JUMP_RANGE: Fixed = Fixed::from_int(144);
/// The line specials by whose tags a monster knows a lift that is at rest.
const LIFT_LINES: [u16; 34] = [
    10, 14, 15, 20, 21, 22, 47, 53, 62, 66, 67, 68, 87, 88, 95, 120, 121, 122, 123, 143, 144, 148, 149, 162,
    163, 181, 182, 211, 227, 228, 231, 232, 235, 236,
];

impl Simulation<'_> {
    /// Takes a step, and gives up the heading if it led off a shared lift or under a crusher.
    #[doc(alias = "P_SmartMove")]
    pub(in crate::sim) fn step_with_care(&mut self, id: ObjectId) -> bool {
        let tag_of = |id: ObjectId| self.map.sectors[self[id].sector].tag;
        let shares_lift = !self.has_feature(Features::LEAVES_LIFTS)
            && self[id].target.is_some_and(|target| self[target].health > 0 && tag_of(target) == tag_of(id))
            && self.is_on_lift(id);
        let minds_crushers = self.has_feature(Features::AVOIDS_CRUSHERS) && self.ceiling_over(id).is_none();
        let jumps = self.could_jump(id) && self.draw(Cause::DogJump) < 235;
        if !self.move_along_heading(id, if jumps { Move::Jump } else { Move::Step }) {
            return false;
        }

        let has_left_lift = shares_lift && self.draw(Cause::StayOnLift) < 230 && !self.is_on_lift(id);
        let turns_back = has_left_lift
            || (minds_crushers
                && self.ceiling_over(id).is_some_and(|direction| {
                    direction == Direction::Down || self.draw(Cause::AvoidCrusher) < 200
                }));
        if turns_back {
            self[id].heading = None;
        }
        true
    }

    /// Picks a heading away from a ledge, a friend that is too near or a blow, or else towards the target.
    pub(in crate::sim) fn choose_heading_with_care(&mut self, id: ObjectId, target: ObjectId) {
        self[id].retreat_count = 0;
        let escape = self.way_from_ledge(id);
        if escape != Point::ZERO {
            self.head_for(id, escape);
            self[id].move_count = 1;
            return;
        }
        let offset = self[target].position - self[id].position;
        let distance = offset.rough_length();
        let is_crowding = self[id].is_fellow_friend(&self[target])
            && distance < Fixed::from_int(self.options().rules.friend_distance.into())
            && !self.is_on_lift(target)
            && self.ceiling_over(id).is_none();
        let backs_away = !is_crowding && self.fears_blow(id, target, distance);
        if backs_away {
            self[id].retreat_count = self.draw(Cause::BackAway) as u8 & 15;
        }
        self.head_for(id, if is_crowding || backs_away { Point::ZERO - offset } else { offset });
        if self[id].retreat_count > 0 {
            self[id].move_count = self[id].retreat_count.into();
        }
    }

    /// Whether a monster that can shoot is too near an enemy that fights at arm's length.
    fn fears_blow(&self, id: ObjectId, target: ObjectId, distance: Fixed) -> bool {
        let enemy = self.kind_info(target);
        let holds_melee_weapon = |player| self.weapon_info(player).flags.contains(WeaponFlags::FLEE_MELEE);
        self.has_feature(Features::BACKING_AWAY)
            && self[target].health > 0
            && !self[id].sides_with(&self[target])
            && !self.kind_info(id).missile_state.is_null()
            && self[id].kind != ThingKind::LOST_SOUL
            && ((enemy.missile_state.is_null() && distance < enemy.melee_range * 2)
                || (self[target].player.is_some_and(holds_melee_weapon) && distance < enemy.melee_range * 3))
    }

    /// The way off the ledges that a monster hangs over. It is zero if there are none.
    #[doc(alias = "P_AvoidDropoff")]
    fn way_from_ledge(&self, id: ObjectId) -> Point {
        let monster = &self[id];
        let hangs_over = monster.floor - monster.lowest_floor > MAX_STEP && monster.z <= monster.floor;
        if !hangs_over
            || monster.has(Flags::DROP_OFF | Flags::FLOAT)
            || self.has_feature(Features::OLD_LEDGES)
        {
            return Point::ZERO;
        }
        let mut way = Point::ZERO;
        for line in self.lines_across(monster.bounds()).into_iter().map(|line| &self.map.lines[line]) {
            let Some(back) = line.back_sector else { continue };
            let drops = |high, low| {
                self.world.sectors[high].floor == monster.z
                    && self.world.sectors[low].floor < monster.z - MAX_STEP
            };
            let angle = match (drops(back, line.front_sector), drops(line.front_sector, back)) {
                (true, _) => line.start.angle_to(line.end),
                (_, true) => Angle::of(line.start - line.end),
                _ => continue,
            };
            way += Point::new(-angle.sin() * 32, angle.cos() * 32);
        }
        way
    }

    fn could_jump(&self, id: ObjectId) -> bool {
        let dog = &self[id];
        let is_helper = self.info.rules.helper == Some(dog.kind) && dog.has(Flags::FRIEND);
        (dog.kind == ThingKind::DOG || is_helper)
            && self.has_feature(Features::DOG_JUMPING)
            && dog.target.map(|target| &self[target]).is_some_and(|master| {
                dog.sides_with(master) && dog.position.rough_distance(master.position) < JUMP_RANGE
            })
    }

    #[doc(alias = "P_IsOnLift")]
    fn is_on_lift(&self, id: ObjectId) -> bool {
        let sector = self[id].sector;
        let tag = self.map.sectors[sector].tag;
        self.world.has_running_lift(sector)
            || (tag != 0
                && self
                    .map
                    .lines_tagged(tag)
                    .any(|line| LIFT_LINES.contains(&self.world.line_specials[line])))
    }

    /// Down if any ceiling over an object is coming down, or else up if any is going up.
    #[doc(alias = "P_IsUnderDamage")]
    fn ceiling_over(&self, id: ObjectId) -> Option<Direction> {
        let directions =
            self.world.touching.sectors_of(id).filter_map(|sector| self.world.ceiling_direction(sector));
        directions.max_by_key(|&direction| direction == Direction::Down)
    }
}
