//! Starts the effect of a line in its sectors.

use super::ceiling::CeilingKind;
use super::floor::FloorGoal;
use super::general::{GeneralEffect, LiftGoal};
use super::lift::LiftKind;
use super::lines::{Effect, Pace, Trigger};
use super::plane::Plane;
use crate::map::SectorId;
use crate::sim::{Compatibility, Simulation};

/// What an effect is applied to, and how it came to be.
pub struct Subject {
    pub sectors: Vec<SectorId>,
    pub tag: u16,
    /// The sector in front of the line, whose look some floors take on.
    pub front: Option<SectorId>,
    pub trigger: Trigger,
}

impl Simulation<'_> {
    pub(in crate::sim) fn apply_to_tag(&mut self, effect: Effect, tag: u16) {
        let sectors = self.map.sectors_tagged(tag).collect();
        self.apply(effect, &Subject { sectors, tag, front: None, trigger: Trigger::Walk });
    }

    /// Applies an effect, and returns whether anything came of it.
    pub(super) fn apply(&mut self, effect: Effect, subject: &Subject) -> bool {
        let Subject { tag, front, .. } = *subject;
        match effect {
            Effect::Door(kind, pace) => {
                self.for_idle(subject, Plane::Ceiling, &|this, sector| this.start_door(sector, kind, pace))
            }
            Effect::Floor(goal, pace) => self
                .for_idle(subject, Plane::Floor, &|this, sector| this.start_floor(sector, goal, pace, front)),
            Effect::Donut => subject.sectors.iter().filter(|&&pillar| self.start_donut(pillar)).count() > 0,
            Effect::Stairs(pace) => self.build_stairs(tag, pace),
            Effect::Lift(kind) => {
                if matches!(kind, LiftKind::Perpetual | LiftKind::Toggle) {
                    self.world.movers.set_lifts_stopped(tag, false);
                }
                self.for_idle(subject, Plane::Floor, &|this, sector| this.start_lift(sector, kind, front))
                    || kind == LiftKind::Toggle
            }
            Effect::Ceiling(kind) => {
                let has_restarted = kind.is_crusher() && self.world.movers.set_ceilings_stopped(tag, false);
                self.for_idle(subject, Plane::Ceiling, &|this, sector| this.start_ceiling(sector, kind))
                    || (has_restarted && self.level() >= Compatibility::Boom)
            }
            Effect::CeilingAndFloor => {
                let has_risen = self.apply(Effect::Ceiling(CeilingKind::UpToHighest), subject);
                // As a switch, it gets to the floor only if no ceiling has started.
                let lowers = !has_risen || subject.trigger == Trigger::Walk;
                (lowers && self.apply(Effect::Floor(FloorGoal::DownToLowest, Pace::Normal), subject))
                    || has_risen
            }
            Effect::StopLift => {
                self.world.movers.set_lifts_stopped(tag, true);
                true
            }
            Effect::StopCrusher => self.world.movers.set_ceilings_stopped(tag, true),
            Effect::Lights(change) => {
                self.change_lights(tag, change);
                true
            }
            Effect::Exit(exit) => {
                self.world.exit = Some(exit);
                true
            }
            Effect::MatchFloor(model) => {
                for &sector in &subject.sectors {
                    self.match_floor(sector, model, front);
                }
                !subject.sectors.is_empty()
            }
            Effect::Elevator(goal) => {
                subject.sectors.iter().filter(|&&sector| self.start_elevator(sector, goal, front)).count() > 0
            }
            Effect::General(effect) => self.boom().apply_general(effect, subject),
            Effect::Teleport(_) => false,
        }
    }

    pub(in crate::sim) fn apply_general(&mut self, effect: GeneralEffect, subject: &Subject) -> bool {
        let Subject { tag, front, trigger, .. } = *subject;
        match effect {
            GeneralEffect::Plane(motion) => self.for_idle(subject, motion.plane, &|this, sector| {
                this.start_plane_move(sector, motion, front)
            }),
            GeneralEffect::Door { kind, speed, wait, is_locked } => {
                self.for_idle(subject, Plane::Ceiling, &|this, sector| {
                    let light_tag = if trigger == Trigger::Push { tag } else { 0 };
                    let door = this.new_door(sector, kind, speed, light_tag);
                    this.run_new_door(sector, super::Door { wait, ..door }, is_locked);
                })
            }
            GeneralEffect::Lift { goal, speed, wait } => {
                if goal == LiftGoal::Perpetual {
                    self.world.movers.set_lifts_stopped(tag, false);
                }
                self.for_idle(subject, Plane::Floor, &|this, sector| {
                    this.start_general_lift(sector, tag, goal, speed, wait)
                })
            }
            GeneralEffect::Stairs { rise, speed, ignores_flats } => {
                subject
                    .sectors
                    .iter()
                    .filter(|&&first| self.build_general_stairs(first, rise, speed, ignores_flats))
                    .count()
                    > 0
            }
            GeneralEffect::Crusher { speed, is_silent } => {
                self.apply(Effect::Ceiling(CeilingKind::GeneralCrusher { speed, is_silent }), subject)
            }
        }
    }

    /// Calls `start` for each sector whose plane has no mover, and returns whether there was any.
    fn for_idle(&mut self, subject: &Subject, plane: Plane, start: &dyn Fn(&mut Self, SectorId)) -> bool {
        let mut has_started = false;
        for &sector in &subject.sectors {
            if self.mover_of(sector, plane).is_none() {
                start(self, sector);
                has_started = true;
            }
        }
        has_started
    }
}
