//! What the death of the last of a kind does to a level.

use crate::info::{Edition, Flags, ThingKind};
use crate::map::MapName;
use crate::sim::specials::{DoorKind, Effect, FloorGoal, Pace};
use crate::sim::{Exit, ObjectId, Simulation};

const BOSS_TAG: u16 = 666;
const SECOND_BOSS_TAG: u16 = 667;

/// What a map's own description asks for when the last of a kind has died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BossAction {
    pub kind: ThingKind,
    /// The number of a line's special.
    pub special: u16,
    pub tag: u16,
}

impl Simulation<'_> {
    #[doc(alias = "A_BossDeath")]
    pub(super) fn handle_boss_death(&mut self, id: ObjectId) {
        if let Some((effect, tag)) = boss_death_effect(self.map.name, self[id].kind, self.edition())
            && self.world.present_players().any(|player| self[player].health > 0)
            && self.was_last_alive(id)
        {
            self.apply_to_tag(effect, tag, None);
        }
    }

    #[doc(alias = "A_KeenDie")]
    pub(super) fn handle_keen_death(&mut self, id: ObjectId) {
        self[id].flags.remove(Flags::SOLID);
        if self.was_last_alive(id) {
            self.apply_to_tag(Effect::Door(DoorKind::Open, Pace::Normal), BOSS_TAG, None);
        }
    }

    fn was_last_alive(&self, id: ObjectId) -> bool {
        self.world.objects_of(self[id].kind).all(|other| other == id || self[other].health <= 0)
    }
}

fn boss_death_effect(map: MapName, boss: ThingKind, edition: Edition) -> Option<(Effect, u16)> {
    use ThingKind as Kind;
    let lower_floor = Effect::Floor(FloorGoal::DownToLowest, Pace::Normal);
    let exit = Effect::Exit(Exit::Normal);
    let effect = match (map.episode(), map.number(), boss) {
        (None, 7, Kind::MANCUBUS) => lower_floor,
        (None, 7, Kind::ARACHNOTRON) => {
            return Some((Effect::Floor(FloorGoal::UpByTexture, Pace::Normal), SECOND_BOSS_TAG));
        }
        (Some(1), 8, Kind::BARON) | (Some(4), 8, Kind::SPIDER) => lower_floor,
        (Some(2), 8, Kind::CYBERDEMON) | (Some(3), 8, Kind::SPIDER) | (Some(5..), 8, _) => exit,
        (Some(4), 6, Kind::CYBERDEMON) => Effect::Door(DoorKind::Open, Pace::Fast),
        // Before The Ultimate DOOM any boss would do, save a baron outside the first episode.
        (_, _, Kind::BARON) => return None,
        (Some(1), 8, _) if edition < Edition::Ultimate => lower_floor,
        (Some(_), 8, _) if edition < Edition::Ultimate => exit,
        _ => return None,
    };
    Some((effect, BOSS_TAG))
}
