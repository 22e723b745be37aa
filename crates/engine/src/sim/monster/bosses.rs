//! What the death of the last of a kind does to a level.

use crate::info::{Edition, Flags, ThingKind, Traits};

use crate::sim::specials::{DoorKind, Effect, FloorGoal, Pace, User};
use crate::sim::{Compatibility, Exit, ObjectId, Simulation};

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
        let kind = self[id].kind;
        let usual = self.boss_death_effect(id).filter(|_| self.boss_actions.is_none());
        let mut own = self.boss_actions.into_iter().flatten().filter(|action| action.kind == kind).peekable();
        if (usual.is_none() && own.peek().is_none())
            || self.world.present_players().all(|player| self[player].health <= 0)
            || !self.was_last_alive(id)
        {
            return;
        }
        if let Some((effect, tag)) = usual {
            self.apply_to_tag(effect, tag);
        }
        for action in own {
            self.set_off_special(id, User::Boss, action.special, action.tag);
        }
    }

    fn boss_death_effect(&self, id: ObjectId) -> Option<(Effect, u16)> {
        let is = |boss| self.has_trait(id, boss);
        let lower_floor = Effect::Floor(FloorGoal::DownToLowest, Pace::Normal);
        let exit = Effect::Exit(Exit::Normal);
        // Before The Ultimate DOOM any boss would do, save a baron outside the first episode.
        let takes_any = self.edition() < Edition::Ultimate
            && self.level() == Compatibility::Vanilla
            && self[id].kind != ThingKind::BARON;
        let effect = match (self.map.name.episode(), self.map.name.number()) {
            (None, 7) if is(Traits::MAP07_BOSS_1) => lower_floor,
            (None, 7) if is(Traits::MAP07_BOSS_2) => {
                return Some((Effect::Floor(FloorGoal::UpByTexture, Pace::Normal), SECOND_BOSS_TAG));
            }
            (Some(1), 8) if is(Traits::E1M8_BOSS) || takes_any => lower_floor,
            (Some(2), 8) if is(Traits::E2M8_BOSS) => exit,
            (Some(3), 8) if is(Traits::E3M8_BOSS) => exit,
            (Some(4), 6) if is(Traits::E4M6_BOSS) => Effect::Door(DoorKind::Open, Pace::Fast),
            (Some(4), 8) if is(Traits::E4M8_BOSS) => lower_floor,
            (Some(episode), 8) if episode >= 5 || takes_any => exit,
            _ => return None,
        };
        Some((effect, BOSS_TAG))
    }

    #[doc(alias = "A_KeenDie")]
    pub(super) fn handle_keen_death(&mut self, id: ObjectId) {
        self[id].flags.remove(Flags::SOLID);
        if self.was_last_alive(id) {
            self.apply_to_tag(Effect::Door(DoorKind::Open, Pace::Normal), BOSS_TAG);
        }
    }

    fn was_last_alive(&self, id: ObjectId) -> bool {
        self.world.objects_of(self[id].kind).all(|other| other == id || self[other].health <= 0)
    }
}
