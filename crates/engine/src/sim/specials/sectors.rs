//! The meaning of each sector special.

use strum::FromRepr;

use super::light::{FAST_STROBE, Pattern, SLOW_STROBE};
use crate::info::Flags;
use crate::map::SectorId;
use crate::sim::chance::Cause;
use crate::sim::{Compatibility, Exit, Features, ObjectId, PlayerId, Power, SectorState, Simulation};

/// The special of a floor that hurts and then ends the level. Nothing kills a player on it.
pub const EXIT_DAMAGE_SECTOR: u16 = Special::DamageThenExit as u16;

// From Boom on a special is made of bits, of which the lowest five are one of the original's.
pub(super) const OLD_TYPE_BITS: u16 = 31;
const DAMAGE_BITS: u16 = 3 << 5;
const SECRET_BIT: u16 = 1 << 7;
pub const FRICTION_BIT: u16 = 1 << 8;
pub(super) const PUSHER_BIT: u16 = 1 << 9;
/// In MBF21: the bits of damage choose a kind of death instead.
const DEATH_BIT: u16 = 1 << 12;
const KILLS_MONSTERS_BIT: u16 = 1 << 13;

const DEADLY_DAMAGE: i32 = 10_000;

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

impl SectorState {
    pub(in crate::sim) fn has(&self, bit: u16) -> bool {
        (self.special | self.kept_bits) & bit != 0
    }
}

impl Simulation<'_> {
    #[doc(alias = "P_SpawnSpecials")]
    pub(in crate::sim) fn start_sector_specials(&mut self) {
        use Special::*;
        let has_bits = self.level() >= Compatibility::Boom;
        for sector in self.map.sectors.ids() {
            let number = self[sector].special;
            let is_secret = number == Secret as u16 || (has_bits && number & SECRET_BIT != 0);
            self.world.totals.secrets += i32::from(is_secret);
            let Some(special) = Special::from_repr(if has_bits { number & OLD_TYPE_BITS } else { number })
            else {
                continue;
            };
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
                Secret | LightDamage | MediumDamage | HeavyDamage | DamageThenExit => {}
            }
            let sector = &mut self[sector];
            match special {
                StrobeAndHeavyDamage => sector.special |= if has_bits { DAMAGE_BITS } else { number },
                DoorClosesLater | DoorOpensLater => {
                    sector.special = 0;
                    sector.kept_bits = number & (SECRET_BIT | FRICTION_BIT | PUSHER_BIT);
                }
                _ => {}
            }
        }
    }

    /// Applies the special of a player's sector, if his feet are on the floor under his centre.
    #[doc(alias = "P_PlayerInSpecialSector")]
    pub(in crate::sim) fn apply_sector_special(&mut self, id: PlayerId) {
        use Special::*;
        let body = self[id].body;
        let sector = self[body].sector;
        let number = self[sector].special;
        if self[body].z != self[sector].floor {
            return;
        }
        let has_bits = self.level() >= Compatibility::Boom;
        let strength = usize::from((number & DAMAGE_BITS) >> DAMAGE_BITS.trailing_zeros());
        if !has_bits || number <= OLD_TYPE_BITS {
            self.hurt_by_floor(id, Special::from_repr(number));
        } else if number & DEATH_BIT != 0 && self.level() >= Compatibility::Mbf21 {
            self.kill_by_floor(id, strength);
        } else {
            self.hurt_by_floor(
                id,
                [None, Some(LightDamage), Some(MediumDamage), Some(HeavyDamage)][strength],
            );
        }
        if number == Secret as u16 || (has_bits && self[sector].has(SECRET_BIT)) {
            self.find_secret(id, sector);
        }
    }

    fn find_secret(&mut self, id: PlayerId, sector: SectorId) {
        self[id].score.secrets += 1;
        let sector = &mut self[sector];
        sector.kept_bits &= !SECRET_BIT;
        sector.special &= !SECRET_BIT;
        if sector.special <= OLD_TYPE_BITS {
            sector.special = 0;
        }
    }

    fn hurt_by_floor(&mut self, id: PlayerId, special: Option<Special>) {
        let has_suit = self[id].has(Power::RadiationSuit);
        let damage = match special {
            Some(Special::LightDamage) if !has_suit => 5,
            Some(Special::MediumDamage) if !has_suit => 10,
            // A suit leaks.
            Some(Special::HeavyDamage | Special::StrobeAndHeavyDamage)
                if !has_suit || self.draw(Cause::SuitLeak) < 5 =>
            {
                20
            }
            Some(Special::DamageThenExit) => {
                self[id].is_god &= !self.has_feature(Features::WEAK_GOD_MODE);
                20
            }
            _ => return,
        };
        if self.every(32) {
            self.damage(self[id].body, None, None, damage);
        }
        if special == Some(Special::DamageThenExit) && self[id].health <= 10 {
            self.world.exit = Some(Exit::Normal);
        }
    }

    /// Kills a player, unless the weakest kind of floor finds him protected. The two strongest kill all, and end the level.
    fn kill_by_floor(&mut self, id: PlayerId, strength: usize) {
        let exit = [None, None, Some(Exit::Normal), Some(Exit::Secret)][strength];
        if strength == 0 && (self[id].has(Power::RadiationSuit) || self[id].has(Power::Invulnerability)) {
            return;
        }
        for player in self.world.present_players().filter(|&player| player == id || exit.is_some()) {
            self.damage(self[player].body, None, None, DEADLY_DAMAGE);
        }
        self.world.exit = exit.or(self.world.exit);
    }

    /// Kills a monster that stands in a sector which MBF21 makes deadly to them.
    pub(in crate::sim) fn apply_deadly_floor(&mut self, id: ObjectId) {
        let object = &self[id];
        let is_standing = object.z == object.floor && !object.has(Flags::FLOAT) && !object.is_removed;
        if self[object.sector].has(KILLS_MONSTERS_BIT)
            && is_standing
            && object.player.is_none()
            && object.has(Flags::SHOOTABLE)
        {
            self.damage(id, None, None, DEADLY_DAMAGE);
        }
    }
}
