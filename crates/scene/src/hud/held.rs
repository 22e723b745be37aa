use doom_content::image::{Cell, Image, PictureId};
use doom_engine::sim::Power;
use glam::Vec2;

use crate::interpolation::InterpolatedWorld;
use crate::light::{Lighting, is_showing};

/// The weapon in hand, or its flash.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldSprite {
    pub image: Image,
    pub cell: Cell,
    /// Its position, in pixels of the original's screen.
    pub offset: Vec2,
    pub is_fuzzy: bool,
}

impl HeldSprite {
    pub(crate) fn both(world: &InterpolatedWorld, lighting: Lighting, offset: Vec2) -> [Option<Self>; 2] {
        let player = world.game.player();
        let light = world.own_sector(world.game.body().sector).light;
        player.weapon_sprites().map(|held| {
            let state = (!held.state.is_null()).then(|| world.art.assets.info.state(held.state))?;
            let shade = if state.bright { lighting.full_bright() } else { lighting.shade(light, 0.0) };
            Some(Self {
                image: Image { picture: PictureId::Sprite(state.sprite, 0), shade },
                cell: world.art.cell(state, 0)?,
                offset,
                is_fuzzy: is_showing(player.powers[Power::Invisibility]),
            })
        })
    }
}
