use doom_engine::sim::{Player, Power};
use doom_engine::wad::{Colours, Palette, Rgb};
use glam::Vec3;

use crate::light::is_showing;

const FIRST_RED: i32 = 1;
const FIRST_GOLD: i32 = 9;
const GREEN: i32 = 13;

/// A translucent colour that does to the picture what one of the original's palettes does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    pub colour: Rgb,
    pub opacity: f32,
}

impl Tint {
    /// The tint of a player's picture, if it has one. Berserk is red too, and fades over 22 seconds.
    #[doc(alias = "ST_doPaletteStuff")]
    pub fn of(player: &Player, colours: &Colours) -> Option<Self> {
        let rage = if player.has(Power::Berserk) { 12 - (player.powers[Power::Berserk] >> 6) } else { 0 };
        let number = match (player.damage_flash.max(rage), player.pickup_flash) {
            (red @ 1.., _) => FIRST_RED + ((red + 7) / 8).min(7),
            (_, gold @ 1..) => FIRST_GOLD + ((gold + 7) / 8).min(3),
            _ if is_showing(player.powers[Power::RadiationSuit]) => GREEN,
            _ => return None,
        };
        Self::between(colours.palette(0), colours.palette(number as usize))
    }

    /// The tint for an outside view. That does not turn negative while the player is invulnerable, and has this instead.
    pub fn seen_from_outside(player: &Player, colours: &Colours) -> Option<Self> {
        let glow = Self { colour: [255, 244, 200], opacity: 0.3 };
        Self::of(player, colours).or(is_showing(player.powers[Power::Invulnerability]).then_some(glow))
    }

    /// The tint that turns one palette into another, worked out from the darkest and the brightest colour.
    fn between(plain: &Palette, tinted: &Palette) -> Option<Self> {
        let vector = |rgb: Rgb| Vec3::from(rgb.map(f32::from));
        let brightness = |&index: &usize| plain[index].map(u32::from).iter().sum::<u32>();
        let dark = (0..256).min_by_key(brightness)?;
        let bright = (0..256).max_by_key(brightness)?;
        let contrast = |palette: &Palette| (vector(palette[bright]) - vector(palette[dark])).element_sum();
        let opacity = 1.0 - contrast(tinted) / contrast(plain);
        let colour = (vector(tinted[dark]) - vector(plain[dark]) * (1.0 - opacity)) / opacity;
        (opacity > 0.0).then(|| Self { colour: colour.round().to_array().map(|part| part as u8), opacity })
    }
}
