//! Who may set off a line's special, and what becomes of the line.

use super::effect::Subject;
use super::general::{GeneralEffect, STAIRS_RISE};
use super::lines::{Effect, LineSpecial, Trigger, Users};
use super::teleport::Way;
use crate::info::{Sound, ThingKind};
use crate::map::{LineFlags, LineId};
use crate::math::Facing;
use crate::sim::{Compatibility, Features, ObjectId, Simulation};

/// The missiles that set off no line. DOOM II's were never added, so they set off whatever a monster can.
const INERT_MISSILES: [ThingKind; 6] = [
    ThingKind::ROCKET,
    ThingKind::PLASMA_BALL,
    ThingKind::BFG_BALL,
    ThingKind::IMP_MISSILE,
    ThingKind::CACODEMON_MISSILE,
    ThingKind::BARON_MISSILE,
];
/// The switches that click even when nothing comes of them.
const ALWAYS_CLICKING: [u16; 3] = [46, 181, 182];

/// The rights with which an object sets off a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum User {
    Itself,
    /// Those of a living player without keys.
    StandIn,
    /// Those of a player, except at doors that are pushed or locked, and at teleporters.
    Boss,
}

/// An attempt to set off a line. A state or a boss borrows the map's first line, with a special and a tag of its own.
struct Attempt {
    id: ObjectId,
    user: User,
    line: LineId,
    tag: u16,
    /// The special's number, which becomes 0 when it is spent.
    number: u16,
}

impl Simulation<'_> {
    #[doc(alias = "P_CrossSpecialLine")]
    pub(in crate::sim) fn cross_line(&mut self, id: ObjectId, line: LineId, from: Facing) {
        if !INERT_MISSILES.contains(&self[id].kind) {
            self.attempt(id, line, |this, attempt| this.cross(attempt, from));
        }
    }

    #[doc(alias = "P_ShootSpecialLine")]
    pub(in crate::sim) fn shoot_line(&mut self, id: ObjectId, line: LineId) {
        self.attempt(id, line, Self::hit);
    }

    /// Uses a line, and returns whether it is one that this object may try, whatever came of it.
    #[doc(alias = "P_UseSpecialLine")]
    pub(in crate::sim) fn use_line(&mut self, id: ObjectId, line: LineId, side: Facing) -> bool {
        side == Facing::Front && self.attempt(id, line, Self::press)
    }

    /// Sets off a special that no line has, as a switch or else by walking. Returns what is left of its number.
    pub(in crate::sim) fn set_off_special(&mut self, id: ObjectId, user: User, number: u16, tag: u16) -> u16 {
        let Some(line) = self.map.lines.id(0) else { return number };
        let mut attempt = Attempt { id, user, line, tag, number };
        let is_general =
            self.special_of(&attempt).is_some_and(|special| matches!(special.effect, Effect::General(_)));
        if !self.press(&mut attempt) && (is_general || user == User::Boss) {
            self.cross(&mut attempt, Facing::Front);
        }
        attempt.number
    }

    fn attempt<T>(
        &mut self,
        id: ObjectId,
        line: LineId,
        run: impl FnOnce(&mut Self, &mut Attempt) -> T,
    ) -> T {
        let number = self.world.line_specials[line];
        let mut attempt = Attempt { id, user: User::Itself, line, tag: self.map.lines[line].tag, number };
        let outcome = run(self, &mut attempt);
        if attempt.number != number {
            self.world.line_specials[line] = attempt.number;
        }
        outcome
    }

    /// In v1.9 a line that works once is spent even if nothing came of it.
    fn cross(&mut self, attempt: &mut Attempt, from: Facing) {
        let Some(special) = self.special_of(attempt).filter(|special| special.trigger == Trigger::Walk)
        else {
            return;
        };
        let is_crusher = matches!(special.effect, Effect::General(GeneralEffect::Crusher { .. }));
        if (is_crusher && self.level() < Compatibility::Mbf21)
            || !self.has_keys(attempt, special)
            || !self.has_tag(attempt, special)
        {
            return;
        }
        let is_backwards = from == Facing::Back && matches!(special.effect, Effect::Teleport(_));
        let has_worked = !is_backwards && self.carry_out(attempt, special);
        if !special.repeats && (has_worked || self.level() == Compatibility::Vanilla) {
            attempt.number = 0;
        }
    }

    fn hit(&mut self, attempt: &mut Attempt) {
        if let Some(special) = self.special_of(attempt).filter(|special| special.trigger == Trigger::Gun)
            && self.has_keys(attempt, special)
            && self.has_tag(attempt, special)
        {
            let has_worked = self.carry_out(attempt, special);
            self.click_if(has_worked || self.level() == Compatibility::Vanilla, attempt, special);
        }
    }

    fn press(&mut self, attempt: &mut Attempt) -> bool {
        let Some(special) = self.special_of(attempt) else { return false };
        let is_general = matches!(special.effect, Effect::General(_));
        let is_hidden =
            !self.acts_as_player(attempt) && self.map.lines[attempt.line].flags.contains(LineFlags::SECRET);
        if (is_general && !self.has_keys(attempt, special))
            || (!is_general && is_hidden)
            || !matches!(special.trigger, Trigger::Switch | Trigger::Push)
            || !self.has_tag(attempt, special)
        {
            return false;
        }
        match (special.trigger, special.effect) {
            _ if !is_general && !self.has_keys(attempt, special) => {}
            (Trigger::Push, Effect::Door(kind, pace)) => {
                if self.push_door(attempt.id, attempt.line, attempt.tag, kind, pace) && !special.repeats {
                    attempt.number = 0;
                }
            }
            (Trigger::Push, _) => {
                if self.carry_out(attempt, special) && !special.repeats {
                    attempt.number = 0;
                }
            }
            (_, Effect::Floor(..)) if self.push_wall(attempt.line) => {}
            (_, Effect::Exit(_)) if self.is_too_dead_to_exit(attempt) => {
                self.play_from(attempt.id, Sound::NO_WAY)
            }
            _ => {
                let has_worked = self.carry_out(attempt, special);
                self.click_if(has_worked, attempt, special);
            }
        }
        true
    }

    fn click_if(&mut self, has_worked: bool, attempt: &mut Attempt, special: LineSpecial) {
        if has_worked || ALWAYS_CLICKING.contains(&attempt.number) {
            self.flip_switch(attempt.line, special.repeats);
            if !special.repeats {
                attempt.number = 0;
            }
        }
    }

    /// The attempt's special, if its user has the right to it.
    fn special_of(&self, attempt: &Attempt) -> Option<LineSpecial> {
        let special = LineSpecial::at_level(attempt.number, self.level())?;
        let is_door =
            matches!(special.effect, Effect::Door(..) | Effect::General(GeneralEffect::Door { .. }));
        let is_pushed_door = is_door && special.trigger == Trigger::Push;
        let is_secret = self.map.lines[attempt.line].flags.contains(LineFlags::SECRET);
        let is_allowed = match special.effect {
            Effect::Teleport(_) if attempt.user == User::Boss => false,
            _ if attempt.user == User::Boss && (is_pushed_door || special.keys.is_some()) => false,
            _ if self.acts_as_player(attempt) => special.users != Users::Monsters,
            Effect::General(_) if is_door && is_secret => false,
            _ => special.users != Users::Players,
        };
        is_allowed.then_some(special)
    }

    fn acts_as_player(&self, attempt: &Attempt) -> bool {
        attempt.user != User::Itself || self[attempt.id].player.is_some()
    }

    fn has_keys(&mut self, attempt: &Attempt, special: LineSpecial) -> bool {
        let is_door = special.trigger == Trigger::Push || matches!(special.effect, Effect::General(_));
        let player = self[attempt.id].player.filter(|_| attempt.user == User::Itself);
        special.keys.is_none_or(|keys| player.is_some_and(|player| self.unlocks(player, keys, is_door)))
    }

    /// Whether the line has a tag, or needs none. Without this check, tag 0 means every sector that has no tag.
    #[doc(alias = "P_CheckTag")]
    fn has_tag(&self, attempt: &Attempt, special: LineSpecial) -> bool {
        use GeneralEffect::{Door, Lift};
        attempt.tag != 0
            || match (special.trigger, special.effect) {
                (Trigger::Push, _)
                | (_, Effect::Exit(_) | Effect::Lights(_) | Effect::Teleport(Way::Ordinary)) => true,
                (_, Effect::Teleport(Way::ToThing)) if special.users == Users::Anyone => true,
                // Boom forgets to check these two.
                (Trigger::Walk, Effect::General(Door { is_locked: true, .. }))
                | (Trigger::Gun, Effect::General(Lift { .. })) => true,
                (_, Effect::General(_)) => false,
                _ => self.has_feature(Features::ZERO_TAGS),
            }
    }

    fn is_too_dead_to_exit(&self, attempt: &Attempt) -> bool {
        let player = self[attempt.id].player.filter(|_| attempt.user == User::Itself);
        !self.has_feature(Features::DEAD_PLAYERS_EXIT)
            && player.is_some_and(|player| self[player].health <= 0)
    }

    /// Applies the special's effect, and returns whether anything came of it.
    fn carry_out(&mut self, attempt: &mut Attempt, special: LineSpecial) -> bool {
        let line = &self.map.lines[attempt.line];
        let is_pushed = special.trigger == Trigger::Push;
        let sectors = if is_pushed {
            line.back_sector.into_iter().collect()
        } else {
            self.map.sectors_tagged(attempt.tag).collect()
        };
        let subject =
            Subject { sectors, tag: attempt.tag, front: Some(line.front_sector), trigger: special.trigger };
        let has_worked = match special.effect {
            Effect::Teleport(way) => self.teleport(attempt.id, way, attempt.line, attempt.tag),
            Effect::Exit(_) if self.is_too_dead_to_exit(attempt) => false,
            effect => self.apply(effect, &subject),
        };
        if has_worked && matches!(special.effect, Effect::General(GeneralEffect::Stairs { .. })) {
            attempt.number ^= STAIRS_RISE;
        }
        has_worked
    }
}
