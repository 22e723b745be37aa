//! The meaning of each sector special.

use strum::FromRepr;

use super::light::{FAST_STROBE, Pattern, SLOW_STROBE};
use crate::sim::{Exit, PlayerId, Power, Simulation};

/// The special of a floor that hurts and then ends the level. Nothing kills a player on it.
pub const EXIT_DAMAGE_SECTOR: u16 = Special::DamageThenExit as u16;

#[derive(Clone, Copy, PartialEq, Eq, FromRepr)]
#[repr(u16)]
enum Special {
    Flicker = 1,
    FastStrobe = 2,
    SlowStrobe = 3,
    StrobeAndHeavyDamage = 4,
    MediumDamage = 5,
    LightDamage = 7,
    Glow = 8,
    Secret = 9,
    DoorClosesLater = 10,
    DamageThenExit = 11,
    SlowStrobeInStep = 12,
    FastStrobeInStep = 13,
    DoorOpensLater = 14,
    HeavyDamage = 16,
    Fire = 17,
}

impl Simulation<'_> {
    #[doc(alias = "P_SpawnSpecials")]
    pub(in crate::sim) fn start_sector_specials(&mut self) {
        use Special::*;
        for sector in self.map.sectors.ids() {
            let Some(special) = Special::from_repr(self[sector].special) else { continue };
            match special {
                Flicker => self.start_light(sector, Pattern::Flicker, false),
                Fire => self.start_light(sector, Pattern::Fire, false),
                Glow => self.start_light(sector, Pattern::GLOW, false),
                FastStrobe | StrobeAndHeavyDamage => self.start_light(sector, FAST_STROBE, false),
                SlowStrobe => self.start_light(sector, SLOW_STROBE, false),
                FastStrobeInStep => self.start_light(sector, FAST_STROBE, true),
                SlowStrobeInStep => self.start_light(sector, SLOW_STROBE, true),
                DoorClosesLater => self.close_door_after(sector, 30),
                DoorOpensLater => self.open_door_after(sector, 5 * 60),
                Secret => self.world.totals.secrets += 1,
                LightDamage | MediumDamage | HeavyDamage | DamageThenExit => {}
            }
            let lasts = matches!(
                special,
                Secret | LightDamage | MediumDamage | HeavyDamage | StrobeAndHeavyDamage | DamageThenExit
            );
            self[sector].special = if lasts { special as u16 } else { 0 };
        }
    }

    /// Applies the special of a player's sector, if his feet are on the floor under his centre.
    #[doc(alias = "P_PlayerInSpecialSector")]
    pub(in crate::sim) fn apply_sector_special(&mut self, id: PlayerId) {
        let body = self[id].body;
        let has_suit = self[id].has(Power::RadiationSuit);
        let sector = self[body].sector;
        if self[body].z != self[sector].floor {
            return;
        }
        let special = Special::from_repr(self[sector].special);
        let damage = match special {
            Some(Special::LightDamage) if !has_suit => 5,
            Some(Special::MediumDamage) if !has_suit => 10,
            // A suit leaks.
            Some(Special::HeavyDamage | Special::StrobeAndHeavyDamage)
                if !has_suit || self.random().draw() < 5 =>
            {
                20
            }
            Some(Special::DamageThenExit) => {
                self[id].is_god = false;
                20
            }
            Some(Special::Secret) => {
                self[sector].special = 0;
                self[id].score.secrets += 1;
                return;
            }
            _ => return,
        };
        if self.every(32) {
            self.damage(body, None, None, damage);
        }
        if special == Some(Special::DamageThenExit) && self[id].health <= 10 {
            self.world.exit = Some(Exit::Normal);
        }
    }
}
