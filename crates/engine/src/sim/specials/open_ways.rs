//! A level with every way through it open, for visitors who cannot press a switch.

use super::ceiling::CeilingKind;
use super::door::DoorKind;
use super::floor::FloorGoal;
use super::general::{GeneralEffect, LiftGoal, PlaneMove};
use super::lift::LiftKind;
use super::lines::{Effect, LineSpecial, Pace, Trigger, Users};
use super::plane::{Direction, Plane};
use super::teleport::Way;
use crate::info::ThingKind;
use crate::map::{LineId, SectorId};
use crate::math::{Fixed, Point};
use crate::sim::Simulation;

const CEILING_GAP: Fixed = Fixed::from_int(4);
const HEADROOM: Fixed = Fixed::from_int(56);
const DOOR: Effect = Effect::Door(DoorKind::Open, Pace::Normal);
/// What the death of a boss may do, by tag.
const AFTER_BOSSES: [(u16, Effect); 2] =
    [(666, DOOR), (666, Effect::Floor(FloorGoal::DownToLowest, Pace::Normal))];
const DELAYED_DOOR_SECTOR: u16 = 14;

impl Simulation<'_> {
    /// Raises every door at once, and lowers each floor or lift that can sink and that blocks a way.
    pub fn open_every_way(&mut self) {
        let map = self.map;
        let mut changes: Vec<(SectorId, Effect)> = Vec::new();
        let mut tagged = Vec::from(AFTER_BOSSES);
        for line in map.lines.iter() {
            match LineSpecial::at_level(line.special, self.level()) {
                Some(LineSpecial { trigger: Trigger::Push, effect, .. }) => {
                    changes.extend(line.back_sector.map(|door| (door, effect)));
                }
                Some(LineSpecial { effect, .. })
                    if line.tag != 0 && !tagged.contains(&(line.tag, effect)) =>
                {
                    tagged.push((line.tag, effect));
                }
                _ => {}
            }
        }
        for (tag, effect) in tagged.into_iter().rev() {
            changes.extend(map.sectors_tagged(tag).map(|sector| (sector, effect)));
        }
        let delayed = map.sectors.entries().filter(|(_, sector)| sector.special == DELAYED_DOOR_SECTOR);
        changes.extend(delayed.map(|(door, _)| (door, DOOR)));
        // Twice, since how far one goes can depend on its neighbour.
        for &(sector, effect) in changes.iter().chain(&changes) {
            self.open(sector, effect);
        }
        let ids: Vec<_> = self.world.objects.iter().map(|(id, _)| id).collect();
        for id in ids {
            let sector = self[id].sector;
            if self[id].z == map.sectors[sector].floor {
                self[id].z = self[sector].floor;
            }
        }
    }

    fn open(&mut self, sector: SectorId, effect: Effect) {
        use FloorGoal::*;
        let mut floor = self[sector].floor;
        let mut ceiling = self[sector].ceiling;
        let is_low = |over: Fixed| over - floor < HEADROOM;
        let blocks_a_way = is_low(ceiling) || self.neighbours(sector).any(|other| is_low(other.ceiling));
        match effect {
            _ if !blocks_a_way || self.neighbours(sector).next().is_none() => {}
            Effect::Door(DoorKind::Open | DoorKind::OpenThenClose, _)
            | Effect::General(GeneralEffect::Door {
                kind: DoorKind::Open | DoorKind::OpenThenClose, ..
            }) => {
                ceiling = ceiling.max(self.lowest_ceiling_near(sector) - CEILING_GAP);
            }
            Effect::Ceiling(CeilingKind::UpToHighest) => {
                ceiling = ceiling.max(self.highest_ceiling_near(sector))
            }
            Effect::Floor(DownToHighest | DownToAboveHighest, _) => {
                floor = floor.min(self.highest_floor_near(sector));
            }
            Effect::Floor(DownToLowest | DownToLowestAndMatch, _)
            | Effect::Lift(LiftKind::DownAndBack(_) | LiftKind::Perpetual)
            | Effect::General(GeneralEffect::Lift {
                goal: LiftGoal::LowestFloor | LiftGoal::NextFloor | LiftGoal::Perpetual,
                ..
            })
            | Effect::Donut => floor = self.lowest_floor_near(sector),
            Effect::Floor(DownToNext, _) => floor = self.next_height(sector, Plane::Floor, Direction::Down),
            Effect::General(GeneralEffect::Plane(motion @ PlaneMove { plane: Plane::Floor, .. })) => {
                floor = floor.min(self.goal_of(sector, motion))
            }
            Effect::General(GeneralEffect::Plane(motion)) => {
                ceiling = ceiling.max(self.goal_of(sector, motion))
            }
            _ => {}
        }
        self[sector].floor = floor;
        self[sector].ceiling = ceiling;
    }

    /// Each line that teleports a player, and where to.
    pub fn teleports(&self) -> Vec<(LineId, Point)> {
        let targets: Vec<_> = self.world.objects_of(ThingKind::TELEPORT_TARGET).map(|id| &self[id]).collect();
        let teleports = self.map.lines.entries().filter_map(|(id, line)| {
            let special = LineSpecial::at_level(line.special, self.level())?;
            if !matches!(special.effect, Effect::Teleport(Way::Ordinary | Way::ToThing))
                || special.users == Users::Monsters
            {
                return None;
            }
            let tagged = targets.iter().filter(|target| self.map.sectors[target.sector].tag == line.tag);
            Some((id, tagged.min_by_key(|target| target.sector)?.position))
        });
        teleports.collect()
    }
}
