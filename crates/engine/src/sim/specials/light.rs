//! Lights that flicker, blink or glow, and lines that change them.

use super::sectors::OLD_TYPE_BITS;
use crate::map::{Map, SectorId};
use crate::math::Fixed;
use crate::sim::chance::Cause;
use crate::sim::world::Thinker;
use crate::sim::{Compatibility, Features, Simulation};

const STROBE_BRIGHT_TICS: i32 = 5;
const GLOW_STEP: i16 = 8;
pub(super) const FAST_STROBE: Pattern = Pattern::Strobe { dark_tics: 15 };
pub(super) const SLOW_STROBE: Pattern = Pattern::Strobe { dark_tics: 35 };

/// What a line does to lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LightChange {
    To(i16),
    ToBrightest,
    ToDarkest,
    Strobe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Flicker,
    Fire,
    Strobe { dark_tics: i32 },
    Glow { step: i16 },
}

impl Pattern {
    pub const GLOW: Self = Self::Glow { step: -GLOW_STEP };
}

/// A sector's light, moving between its own level and that of its darkest neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub sector: SectorId,
    pub pattern: Pattern,
    pub dark: i16,
    pub bright: i16,
    pub tics_left: i32,
}

impl Light {
    pub(in crate::sim) fn is_valid_for(&self, map: &Map) -> bool {
        self.sector.index() < map.sectors.len()
    }
}

impl Simulation<'_> {
    pub(super) fn start_light(&mut self, sector: SectorId, pattern: Pattern, is_in_step: bool) {
        let darkest = self.darkest_near(sector);
        let bright = self[sector].light;
        let (dark, tics_left) = match pattern {
            Pattern::Flicker => (darkest, self.flicker_tics()),
            Pattern::Fire => (darkest.saturating_add(16), 4),
            Pattern::Glow { .. } => (darkest, 1),
            Pattern::Strobe { .. } => (
                if darkest == bright { 0 } else { darkest },
                if is_in_step { 1 } else { self.roll(Cause::Lights, 8) },
            ),
        };
        self[sector].special &= if self.level() == Compatibility::Vanilla { 0 } else { !OLD_TYPE_BITS };
        self.world.thinkers.push(Thinker::Light(Light { sector, pattern, dark, bright, tics_left }));
    }

    pub(in crate::sim) fn run_light(&mut self, light: Light) -> Light {
        let Light { sector, mut pattern, dark, bright, tics_left } = light;
        if tics_left > 1 {
            return Light { tics_left: tics_left - 1, ..light };
        }
        let now = self[sector].light;
        let (level, tics_left) = match pattern {
            Pattern::Flicker if now == bright => (dark, self.roll(Cause::Lights, 8)),
            Pattern::Flicker => (bright, self.flicker_tics()),
            Pattern::Strobe { .. } if now == dark => (bright, STROBE_BRIGHT_TICS),
            Pattern::Strobe { dark_tics } => (dark, dark_tics),
            Pattern::Fire => {
                let dip = (self.draw(Cause::Lights) & 3) as i16 * 16;
                (if now.saturating_sub(dip) < dark { dark } else { bright.saturating_sub(dip) }, 4)
            }
            Pattern::Glow { step } => {
                let next = now.saturating_add(step);
                let turns = if step < 0 { next <= dark } else { next >= bright };
                pattern = Pattern::Glow { step: if turns { -step } else { step } };
                (if turns { now } else { next }, 1)
            }
        };
        self[sector].light = level;
        Light { pattern, tics_left, ..light }
    }

    /// How long a flickering light stays bright: 1 or 65 tics, because the original masks with 64 where it meant 63.
    fn flicker_tics(&mut self) -> i32 {
        (self.draw(Cause::Lights) & 64) + 1
    }

    /// Sets each tagged light to a level between its darkest and its brightest neighbour.
    #[doc(alias = "EV_LightTurnOnPartway")]
    pub(super) fn blend_lights(&mut self, tag: u16, brightness: Fixed) {
        for sector in self.map.sectors_tagged(tag) {
            let bright = brightness * i32::from(self.brightest_near(sector));
            let dark = (Fixed::ONE - brightness) * i32::from(self.darkest_near(sector));
            self[sector].light = (bright + dark).to_int() as i16;
        }
    }

    pub(super) fn change_lights(&mut self, tag: u16, change: LightChange) {
        // In v1.9 all get the level that was found for the first.
        let mut brightest = 0;
        for sector in self.map.sectors_tagged(tag) {
            match change {
                LightChange::To(level) => self[sector].light = level,
                LightChange::ToDarkest => self[sector].light = self.darkest_near(sector),
                LightChange::ToBrightest => {
                    if brightest == 0 || !self.has_feature(Features::OLD_NEIGHBOURS) {
                        brightest = self.brightest_near(sector);
                    }
                    self[sector].light = brightest;
                }
                LightChange::Strobe
                    if self[sector].mover.is_none() || self.level() >= Compatibility::Boom =>
                {
                    self.start_light(sector, SLOW_STROBE, false)
                }
                LightChange::Strobe => {}
            }
        }
    }
}
