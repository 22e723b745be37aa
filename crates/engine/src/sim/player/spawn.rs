//! Where players enter a level, and re-enter it in a game of several.

use enum_map::EnumMap;

use super::{EYE_HEIGHT, Life, Player, PlayerId};
use crate::info::{Ammo, Flags, ThingKind};
use crate::map::Thing;
use crate::math::{Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::{Compatibility, Simulation};

const MAX_DEATHMATCH_STARTS: usize = 10;
const DEATHMATCH_TRIES: usize = 20;
const MAX_CORPSES: usize = 32;

impl Simulation<'_> {
    pub(in crate::sim) fn has_start(&self, id: PlayerId) -> bool {
        self.start_of(id).is_some()
            || (self.options().deathmatch.is_some() && !self.deathmatch_starts().is_empty())
    }

    #[doc(alias = "P_SpawnPlayer")]
    pub(in crate::sim) fn spawn_player(&mut self, id: PlayerId, start: Thing) {
        if self[id].life == Life::Respawning {
            let Player { score, frags, .. } = self[id];
            let health = self.info.rules.start_health;
            let max_ammo = EnumMap::from_fn(|ammo| self.info.ammo[ammo].max);
            self[id] = Player { score, frags, health, max_ammo, ..Player::new(true) };
            self[id].ammo[Ammo::Bullets] = self.info.rules.start_bullets;
        }
        let body = self.spawn_on_floor(ThingKind::PLAYER, start.position);
        self[body].flags.insert(Flags::of_color(id.index() as u32));
        self[body].angle = start.angle();
        self[body].player = Some(id);
        self[body].health = self[id].health;

        let eye_z = self[body].z + EYE_HEIGHT;
        let has_all_keys = self.options().deathmatch.is_some();
        let player = &mut self[id];
        player.life = Life::Alive;
        player.body = body;
        player.eye_height = EYE_HEIGHT;
        player.eye_z = eye_z;
        player.weapon_sprites = EnumMap::default();
        player.next_weapon = None;
        player.is_refiring = false;
        player.bob_momentum = Point::ZERO;
        if has_all_keys {
            player.keys = EnumMap::from_fn(|_| true);
        }
        self.raise_weapon(id);
    }

    /// Brings a dead player back at the first free start, and leaves his old body behind.
    #[doc(alias = "G_DoReborn")]
    pub fn respawn_player(&mut self, id: PlayerId) {
        let corpse = self[id].body;
        self[corpse].player = None;
        if self.options().deathmatch.is_some() {
            self.enter_deathmatch(id, false);
            return;
        }
        let starts: Vec<Thing> =
            [id].into_iter().chain(PlayerId::ALL).filter_map(|id| self.start_of(id)).collect();
        let free = starts.iter().find(|&&start| self.claims_start(id, start));
        if let Some(&start) = free.or(starts.first()) {
            self.spawn_player(id, start);
        }
    }

    #[doc(alias = "G_DeathMatchSpawnPlayer")]
    pub(in crate::sim) fn enter_deathmatch(&mut self, id: PlayerId, is_first_time: bool) {
        let starts = self.deathmatch_starts();
        let tries = if starts.is_empty() { 0 } else { DEATHMATCH_TRIES };
        let free = (0..tries).find_map(|_| {
            let start = starts[self.draw(Cause::DeathmatchStart) as usize % starts.len()];
            let is_free = if is_first_time {
                let mut earlier = self.world.present_players().take_while(|&other| other != id);
                earlier.all(|other| self[self[other].body].position != start.position)
            } else {
                self.claims_start(id, start)
            };
            is_free.then_some(start)
        });
        if let Some(start) = free.or(self.start_of(id)).or(starts.first().copied()) {
            self.spawn_player(id, start);
        }
    }

    /// Moves a player anywhere, with no fog and no harm to what is there.
    pub fn put_player(&mut self, id: PlayerId, position: Point) {
        let body = self[id].body;
        let sector = self.map.sector_at(position);
        self.place(body, position, sector);
        let floor = self[sector].floor;
        let ceiling = self[sector].ceiling;
        self[body].z = floor;
        self[body].floor = floor;
        self[body].lowest_floor = floor;
        self[body].ceiling = ceiling;
        self[id].eye_z = floor + EYE_HEIGHT;
    }

    /// Whether a start is free. If it is, the old body joins the corpses and the fog appears.
    #[doc(alias = "G_CheckSpot")]
    fn claims_start(&mut self, id: PlayerId, start: Thing) -> bool {
        let corpse = self[id].body;
        // From Boom on, only what is solid is blocked by others.
        let flags = self[corpse].flags;
        self[corpse].flags.insert(Flags::SOLID);
        let is_free = self.fits_at(corpse, start.position);
        self[corpse].flags.set(Flags::SOLID, flags.contains(Flags::SOLID));
        if !is_free {
            return false;
        }
        if self.world.corpses.len() == MAX_CORPSES
            && let Some(oldest) = self.world.corpses.pop_front()
        {
            self.remove(oldest);
        }
        self.world.corpses.push_back(corpse);
        let floor = self[self.map.sector_at(start.position)].floor;
        self.spawn_teleport_fog(
            start.position + fog_direction(start, self.level()).map(|axis| axis * 20),
            floor,
        );
        true
    }

    /// A player's start: the last, if the map has several.
    fn start_of(&self, id: PlayerId) -> Option<Thing> {
        self.things().filter(|thing| PlayerId::starting_at(thing) == Some(id)).last()
    }

    fn deathmatch_starts(&self) -> Vec<Thing> {
        self.things()
            .filter(Thing::is_deathmatch_start)
            .take(if self.level() == Compatibility::Vanilla { MAX_DEATHMATCH_STARTS } else { usize::MAX })
            .collect()
    }
}

/// The direction from a start to its fog.
///
/// From west to south-east the original indexes before its sine table, and finds these tangents there.
fn fog_direction(start: Thing, level: Compatibility) -> Point {
    let (x, y) = match start.degrees / 45 {
        _ if level >= Compatibility::Boom => return start.angle().vector(Fixed::ONE),
        4 => (25, -170_910_304),
        5 => (65_586, -65_485),
        6 => (25, 25),
        7 => (46_358, 65_586),
        _ => return start.angle().vector(Fixed::ONE),
    };
    Point::new(Fixed(x), Fixed(y))
}
