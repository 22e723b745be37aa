//! Setting off a line's special.

use super::lift::LiftKind;
use super::lines::{Effect, LineSpecial, Trigger, Users};
use crate::info::ThingKind;
use crate::map::{LineFlags, LineId, SectorId};
use crate::math::Facing;
use crate::sim::{ObjectId, Simulation};

/// The missiles that set off no line. DOOM II's were never added, so they set off whatever a monster can.
const INERT_MISSILES: [ThingKind; 6] = [
    ThingKind::ROCKET,
    ThingKind::PLASMA_BALL,
    ThingKind::BFG_BALL,
    ThingKind::IMP_MISSILE,
    ThingKind::CACODEMON_MISSILE,
    ThingKind::BARON_MISSILE,
];

impl Simulation<'_> {
    /// Sets off a line that an object has walked over. A line that works once is spent even if nothing came of it.
    #[doc(alias = "P_CrossSpecialLine")]
    pub(in crate::sim) fn cross_line(&mut self, id: ObjectId, line: LineId, from: Facing) {
        let Some(special) = self.special_for(id, line, &[Trigger::Walk]) else { return };
        if INERT_MISSILES.contains(&self[id].kind) {
            return;
        }
        match special.effect {
            Effect::Teleport if from == Facing::Front => self.teleport(id, self.map.lines[line].tag),
            effect => _ = self.apply(effect, line),
        }
        if !special.repeats {
            self.world.line_specials[line] = 0;
        }
    }

    #[doc(alias = "P_ShootSpecialLine")]
    pub(in crate::sim) fn shoot_line(&mut self, id: ObjectId, line: LineId) {
        if let Some(special) = self.special_for(id, line, &[Trigger::Gun]) {
            self.apply(special.effect, line);
            self.flip_switch(line, special.repeats);
        }
    }

    /// Uses a line, and returns whether it is one that this object may try, whatever came of it.
    #[doc(alias = "P_UseSpecialLine")]
    pub(in crate::sim) fn use_line(&mut self, id: ObjectId, line: LineId, side: Facing) -> bool {
        let is_hidden = self[id].player.is_none() && self.map.lines[line].flags.contains(LineFlags::SECRET);
        if side != Facing::Front || is_hidden {
            return false;
        }
        let Some(special) = self.special_for(id, line, &[Trigger::Switch, Trigger::Push]) else {
            return false;
        };
        if special.lock.is_some_and(|lock| !self.unlocks(id, lock, special.trigger)) {
            return true;
        }
        match (special.trigger, special.effect) {
            (Trigger::Push, Effect::Door(kind, pace)) => self.push_door(id, line, kind, pace),
            (Trigger::Switch, Effect::Floor(..)) if self.push_wall(line) => {}
            (_, effect) if self.apply(effect, line) => self.flip_switch(line, special.repeats),
            _ => {}
        }
        true
    }

    fn special_for(&self, id: ObjectId, line: LineId, triggers: &[Trigger]) -> Option<LineSpecial> {
        let special = LineSpecial::numbered(self.world.line_specials[line])?;
        let group = if self[id].player.is_some() { Users::Players } else { Users::Monsters };
        (triggers.contains(&special.trigger) && [group, Users::Anyone].contains(&special.users))
            .then_some(special)
    }

    fn apply(&mut self, effect: Effect, line: LineId) -> bool {
        let line = &self.map.lines[line];
        self.apply_to_tag(effect, line.tag, Some(line.front_sector))
    }

    /// Applies an effect to the tagged sectors, and returns whether anything started. Some floors take on the look of
    /// `model`.
    pub(in crate::sim) fn apply_to_tag(&mut self, effect: Effect, tag: u16, model: Option<SectorId>) -> bool {
        match effect {
            Effect::Door(kind, pace) => {
                self.for_idle(tag, |this, sector| this.start_door(sector, kind, pace))
            }
            Effect::Floor(goal, pace) => {
                self.for_idle(tag, |this, sector| this.start_floor(sector, goal, pace, model))
            }
            Effect::Donut => self.for_idle(tag, Self::start_donut),
            Effect::Stairs(pace) => self.build_stairs(tag, pace),
            Effect::Lift(kind) => {
                if kind == LiftKind::Perpetual {
                    self.world.movers.set_lifts_stopped(tag, false);
                }
                self.for_idle(tag, |this, sector| this.start_lift(sector, kind, model))
            }
            Effect::Ceiling(kind) => {
                if kind.crushes() {
                    self.world.movers.set_ceilings_stopped(tag, false);
                }
                self.for_idle(tag, |this, sector| this.start_ceiling(sector, kind))
            }
            Effect::StopLift => self.world.movers.set_lifts_stopped(tag, true),
            Effect::StopCrusher => self.world.movers.set_ceilings_stopped(tag, true),
            Effect::Lights(change) => {
                self.change_lights(tag, change);
                true
            }
            Effect::Exit(exit) => {
                self.world.exit = Some(exit);
                true
            }
            Effect::Teleport => false,
        }
    }

    /// Calls `start` for each tagged sector that has no mover, and returns whether there was any.
    pub(super) fn for_idle(&mut self, tag: u16, mut start: impl FnMut(&mut Self, SectorId)) -> bool {
        let mut has_started = false;
        for sector in self.map.sectors_tagged(tag) {
            if self[sector].mover.is_none() {
                start(self, sector);
                has_started = true;
            }
        }
        has_started
    }
}
