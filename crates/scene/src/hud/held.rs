use doom_content::image::{Cell, Image, PictureId};
use doom_engine::sim::Power;
use glam::Vec2;

use crate::light::{Lighting, is_showing};
use crate::moment::InterpolatedWorld;

/// The weapon in hand, or its flash.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldSprite {
    pub image: Image,
    pub cell: Cell,
    /// In pixels of the original's screen.
    pub offset: Vec2,
    pub is_fuzzy: bool,
}

impl HeldSprite {
    pub(crate) fn both(moment: &InterpolatedWorld, lighting: Lighting, offset: Vec2) -> [Option<Self>; 2] {
        let (player, light) = (moment.game.player(), moment.sector(moment.game.body().sector).light);
        player.held().map(|held| {
            let state = (!held.state.is_null()).then(|| moment.art.assets.info.state(held.state))?;
            let shade = if state.bright { lighting.full_bright() } else { lighting.shade(light, 0.0) };
            Some(Self {
                image: Image { picture: PictureId::Sprite(state.sprite, 0), shade },
                cell: moment.art.cell(state, 0)?,
                offset,
                is_fuzzy: is_showing(player.powers[Power::Invisibility]),
            })
        })
    }
}
