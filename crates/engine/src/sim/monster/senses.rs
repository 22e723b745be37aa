//! How a monster notices a player.

use crate::info::Flags;
use crate::map::LineFlags;
use crate::math::Angle;
use crate::sim::combat::MELEE_RANGE;
use crate::sim::{ObjectId, Simulation};

impl Simulation<'_> {
    /// Alerts the sectors that a noise reaches.
    ///
    /// It spreads through every open gap, and through one line that blocks sound but not two.
    #[doc(alias = "P_NoiseAlert")]
    pub(in crate::sim) fn make_noise(&mut self, maker: ObjectId) {
        let mut is_reached = self.map.sectors.map(|_| false);
        let mut pending = vec![self[maker].sector];
        let mut muffled = Vec::new();
        for _blocking_lines in 0..=1 {
            while let Some(sector) = pending.pop() {
                if std::mem::replace(&mut is_reached[sector], true) {
                    continue;
                }
                self[sector].heard = Some(maker);
                for line in self.map.sectors[sector].lines.iter().map(|&line| &self.map.lines[line]) {
                    if let Some(beyond) = line.across_from(sector).filter(|&beyond| !is_reached[beyond])
                        && self.world.opening(line).is_some_and(|opening| opening.is_open())
                    {
                        let blocks = line.flags.contains(LineFlags::BLOCKS_SOUND);
                        if blocks { muffled.push(beyond) } else { pending.push(beyond) }
                    }
                }
            }
            pending.append(&mut muffled);
        }
    }

    #[doc(alias = "A_Look")]
    pub(super) fn look(&mut self, id: ObjectId) {
        self[id].target_lock = 0;
        if self.hears_target(id) || self.finds_player(id, false) {
            let info = self.kind_info(id);
            self.play_voice(id, info.see_sound);
            self.set_state(id, info.see_state);
        }
    }

    fn hears_target(&mut self, id: ObjectId) -> bool {
        let Some(target) = self[self[id].sector].heard.filter(|&target| self[target].has(Flags::SHOOTABLE))
        else {
            return false;
        };
        self[id].target = Some(target);
        !self[id].has(Flags::AMBUSH) || self.sees(id, target)
    }

    /// Whether a monster sees a player, who then becomes its target.
    ///
    /// It tries two players at most, and never the slot before the one that it starts at. So a monster that starts at
    /// the second slot misses a lone player on its first look.
    #[doc(alias = "P_LookForPlayers")]
    pub(super) fn finds_player(&mut self, id: ObjectId, all_around: bool) -> bool {
        let stop = self[id].last_look.previous();
        let mut tries = 0;
        let mut missed = None;
        loop {
            let slot = self[id].last_look;
            let player = &self[slot];
            if player.is_present {
                if tries == 2 || slot == stop {
                    return false;
                }
                // Sight is by far the dearest test, so it comes last, and only once for a lone player.
                let is_worth_a_look = missed != Some(slot) && player.health > 0;
                if is_worth_a_look
                    && (all_around || self.is_facing(id, player.body))
                    && self.sees(id, player.body)
                {
                    self[id].target = Some(player.body);
                    return true;
                }
                tries += 1;
                missed = Some(slot);
            }
            self[id].last_look = slot.next();
        }
    }

    /// Whether `other` is in the half of the circle that a monster faces.
    ///
    /// Whatever is close enough to touch is noticed from behind too.
    fn is_facing(&self, id: ObjectId, other: ObjectId) -> bool {
        let (from, to) = (self[id].position, self[other].position);
        let bearing = from.angle_to(to) - self[id].angle;
        bearing <= Angle::QUARTER || bearing >= -Angle::QUARTER || from.rough_distance(to) <= MELEE_RANGE
    }
}
