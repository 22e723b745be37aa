//! The start of a level.

use super::chance::Cause;
use super::space::Touching;

use super::{
    Compatibility, Event, GlobalFlags, Life, MAX_PLAYERS, ObjectId, PlayerId, Score, Simulation, World,
};
use crate::info::{Edition, Flags, ThingKind};
use crate::map::{MapError, Thing, ThingFlags};

/// The things that only DOOM II has.
const SEQUEL_THINGS: [i16; 10] = [64, 65, 66, 67, 68, 69, 71, 84, 88, 89];

/// The numbers of the things that change the music, each to its own song.
const MUSIC_CHANGERS: std::ops::RangeInclusive<i16> = 14100..=14164;

impl<'a> Simulation<'a> {
    /// Replaces the world with the start of this map. The players keep what they carry.
    #[doc(alias = "P_SetupLevel")]
    pub fn start_level(&mut self) -> Result<(), MapError> {
        if let Some(player) = self.world.present_players().find(|&player| !self.has_start(player)) {
            return Err(self.map.unusable(format!("has no start for player {}", player.index() + 1)));
        }
        let events = std::mem::take(&mut self.world.events);
        let changed_line_effects = std::mem::take(&mut self.world.changed_line_effects);
        let empty = World::empty(self.map, self.world.game, self.world.players.clone());
        *self.world = World { events, changed_line_effects, ..empty };
        if self.level() >= Compatibility::Boom {
            self.world.game.level_start = self.world.game.tic;
            self.world.touching = Touching::new(self.map);
        }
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

        let mut has_helper = [false; MAX_PLAYERS];
        for thing in self.things() {
            match PlayerId::starting_at(&thing) {
                Some(player) => self.place_start(player, thing, &mut has_helper[player.index()]),
                None => self.place_thing(thing),
            }
        }
        if self.options().deathmatch.is_some() {
            for player in self.world.present_players() {
                self.enter_deathmatch(player, true);
            }
        }
        self.start_sector_specials();
        if self.level() >= Compatibility::Boom {
            self.boom().start_forces();
            if self.edition() == Edition::Doom2 {
                self.find_cube_targets();
                self.world.game.flags.remove(GlobalFlags::ODD_CUBE);
            }
        }
        Ok(())
    }

    /// The map's things, without those of DOOM II in DOOM. Version 1.9 stops reading at the first of them.
    pub(super) fn things(&self) -> impl Iterator<Item = Thing> + use<'a> {
        let knows_all = self.edition() == Edition::Doom2;
        let reads_on = self.level() >= Compatibility::Boom;
        let is_known = move |thing: &Thing| knows_all || !SEQUEL_THINGS.contains(&thing.editor_number);
        self.map.things.iter().copied().take_while(move |thing| reads_on || is_known(thing)).filter(is_known)
    }

    /// The kind that maps place with a number. Where a patch gives it to several, Boom takes the last.
    pub(super) fn kind_numbered(&self, editor_number: i16) -> Option<ThingKind> {
        match editor_number {
            _ if self.level() == Compatibility::Vanilla => self.info.kind_numbered(editor_number),
            _ if MUSIC_CHANGERS.contains(&editor_number) => Some(ThingKind::MUSIC_CHANGER),
            // The starts of players 5 to 8.
            4001..=4004 => None,
            _ => self.info.last_kind_numbered(editor_number),
        }
    }

    /// Puts a player at his start, or a helper in the place of one who is absent.
    fn place_start(&mut self, player: PlayerId, start: Thing, has_helper: &mut bool) {
        let options = *self.options();
        let is_for_helper =
            !options.is_multiplayer && (1..=options.rules.helpers.into()).contains(&player.index());
        if is_for_helper && !std::mem::replace(has_helper, true) {
            self.place_kind(self.info.rules.helper.unwrap_or(ThingKind::DOG), start, true);
        } else if options.deathmatch.is_none() && self[player].is_present {
            self.spawn_player(player, start);
        }
    }

    /// The flags of a thing that count at this level.
    fn known_flags(&self, thing: &Thing) -> ThingFlags {
        let later = ThingFlags::NOT_IN_DEATHMATCH | ThingFlags::NOT_IN_COOP | ThingFlags::FRIEND;
        match self.level() {
            Compatibility::Vanilla => thing.flags - later,
            Compatibility::Boom => thing.flags - ThingFlags::FRIEND,
            _ if thing.flags.contains(ThingFlags::RESERVED) => thing.flags - later,
            _ => thing.flags,
        }
    }

    #[doc(alias = "P_SpawnMapThing")]
    fn place_thing(&mut self, thing: Thing) {
        let options = *self.options();
        let known = self.known_flags(&thing);
        let left_out_by = match options.deathmatch {
            _ if !options.is_multiplayer && !options.coop_spawns => ThingFlags::MULTIPLAYER_ONLY,
            Some(_) => ThingFlags::NOT_IN_DEATHMATCH,
            None => ThingFlags::NOT_IN_COOP,
        };
        if thing.editor_number <= 0
            || !known.contains(options.skill.thing_flag())
            || known.contains(left_out_by)
        {
            return;
        }
        let Some(kind) = self.kind_numbered(thing.editor_number) else { return };
        let flags = self.info.thing(kind).flags;
        let is_monster = kind == ThingKind::LOST_SOUL || flags.contains(Flags::COUNTS_AS_KILL);
        let is_left_out = (options.no_monsters && is_monster)
            || (options.deathmatch.is_some() && flags.contains(Flags::NOT_IN_DEATHMATCH));
        if !is_left_out {
            self.place_kind(kind, thing, known.contains(ThingFlags::FRIEND));
        }
    }

    fn place_kind(&mut self, kind: ThingKind, thing: Thing, is_friend: bool) {
        let id = self.spawn_thing(kind, thing);
        if let tics @ 1.. = self[id].tics {
            self[id].tics = self.roll(Cause::FirstTics, tics);
        }
        if is_friend && !self[id].has(Flags::FRIEND) {
            self[id].flags.insert(Flags::FRIEND);
            self.join_side(id);
        }
        self.world.totals.kills +=
            i32::from(self[id].has(Flags::COUNTS_AS_KILL) && !self[id].has(Flags::FRIEND));
        self.world.totals.items += i32::from(self[id].has(Flags::COUNTS_AS_ITEM));
    }
}
