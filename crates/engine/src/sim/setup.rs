//! The start of a level.

use super::world::Thinker;
use super::{Compatibility, Event, Life, MAX_PLAYERS, ObjectId, PlayerId, Score, Simulation, World};
use crate::info::{Edition, Flags, ThingKind};
use crate::map::{MapError, Thing, ThingFlags};

/// The things that only DOOM II has.
const SEQUEL_THINGS: [i16; 10] = [64, 65, 66, 67, 68, 69, 71, 84, 88, 89];

impl<'a> Simulation<'a> {
    /// Replaces the world with the start of this map. The players keep what they carry.
    #[doc(alias = "P_SetupLevel")]
    pub fn start_level(&mut self) -> Result<(), MapError> {
        if let Some(player) = self.world.present_players().find(|&player| !self.has_start(player)) {
            return Err(self.map.unusable(format!("has no start for player {}", player.index() + 1)));
        }
        let events = std::mem::take(&mut self.world.events);
        *self.world = World { events, ..World::empty(self.map, self.world.game, self.world.players.clone()) };
        self.push_event(Event::LevelStart);
        for player in &mut self.world.players {
            player.score = Score::default();
            player.frags = [0; MAX_PLAYERS];
            player.attacker = None;
            player.body = ObjectId::default();
            if player.life == Life::Dead {
                player.life = Life::Respawning;
            }
        }

        for thing in self.things() {
            self.place_thing(thing);
        }
        if self.options().deathmatch.is_some() {
            for player in self.world.present_players() {
                self.enter_deathmatch(player, true);
            }
        }
        self.start_sector_specials();
        if self.level() >= Compatibility::Boom {
            self.start_scrollers();
            self.world.thinkers.push(Thinker::Forces);
        }
        Ok(())
    }

    /// The map's things. DOOM stops reading them at the first that belongs to its sequel.
    pub(super) fn things(&self) -> impl Iterator<Item = Thing> + use<'a> {
        let knows_all = self.edition() == Edition::Doom2;
        let is_known = move |thing: &Thing| knows_all || !SEQUEL_THINGS.contains(&thing.editor_number);
        self.map.things.iter().copied().take_while(is_known)
    }

    #[doc(alias = "P_SpawnMapThing")]
    fn place_thing(&mut self, thing: Thing) {
        let options = *self.options();
        if let Some(player) = PlayerId::starting_at(&thing) {
            if options.deathmatch.is_none() && self[player].is_present {
                self.spawn_player(player, thing);
            }
            return;
        }
        let appears = thing.editor_number > 0
            && thing.flags.contains(options.skill.thing_flag())
            && (options.is_multiplayer
                || options.coop_spawns
                || !thing.flags.contains(ThingFlags::MULTIPLAYER_ONLY));
        if !appears {
            return;
        }
        let Some(kind) = self.info.kind_numbered(thing.editor_number) else { return };
        let flags = self.info.thing(kind).flags;
        let is_monster = kind == ThingKind::LOST_SOUL || flags.contains(Flags::COUNTS_AS_KILL);
        if (options.no_monsters && is_monster)
            || (options.deathmatch.is_some() && flags.contains(Flags::NOT_IN_DEATHMATCH))
        {
            return;
        }

        let id = self.spawn_thing(kind, thing);
        if let tics @ 1.. = self[id].tics {
            self[id].tics = self.random().roll(tics);
        }
        self.world.totals.kills += i32::from(flags.contains(Flags::COUNTS_AS_KILL));
        self.world.totals.items += i32::from(flags.contains(Flags::COUNTS_AS_ITEM));
    }
}
