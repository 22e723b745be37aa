//! The things that a picture of a level is made of, as plain data with stable keys.

mod insert;
mod plane;
mod sliding_block;
mod sprite;
mod strips;
mod wall;

pub use insert::{Anchor, Insert, InsertRequest};
pub use plane::{Plane, PlaneKey, PlanePart, PlaneSide};
pub(super) use plane::{SkyPatch, planes_of};
pub(super) use sliding_block::sliding_walls_of;
pub(super) use sprite::{NEAREST, UncutSprite, WIDEST, cell_of, shade_of, standing_sprites};
pub use sprite::{Sprite, SpriteKey};
pub(super) use strips::{Placed, Standing, Strips};
pub use wall::{Wall, WallKey};
pub(super) use wall::{WallPart, gap_cover, portal_of, wall_count, walls_of};

use doom_content::image::Image;

use super::fade::Fade;
use super::lights::Light;
use super::order::PaintOrder;
use super::visibility::Shown;

/// How a surface's colours meet those behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Cover,
    Add,
    Multiply,
}

/// How a surface is painted, whatever its shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    pub image: Image,
    pub order: PaintOrder,
    /// How much of it shows. Corners are in the surface's own pixels, from its top left.
    pub shown: Shown,
    /// Its opacity. It is below 1 for what is translucent or would hide the player from a camera outside, and during a
    /// flight.
    pub opacity: f32,
    pub blend: Blend,
    /// How many pixels across a texel has to be painted to look sharp. It is `None` where no limit is needed, because
    /// the surface is far, or where none will do, because it is very near.
    pub sharpness: Option<u8>,
    /// The darkening with depth, in the classic look.
    pub fade: Option<Fade>,
    /// The light on it, in the enhanced look.
    pub light: Option<Light>,
}

impl Paint {
    pub fn whole(image: Image, order: PaintOrder) -> Self {
        Self {
            image,
            order,
            shown: Shown::Whole,
            opacity: 1.0,
            blend: Blend::Cover,
            sharpness: None,
            fade: None,
            light: None,
        }
    }
}

/// A shape under a key that stays the same from frame to frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Surface<Key, Shape> {
    pub key: Key,
    pub shape: Shape,
    pub paint: Paint,
}
