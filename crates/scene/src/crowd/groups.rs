//! Far sprites, many to a node. Each is one of that node's backgrounds.

use doom_content::image::Image;
use doom_engine::map::SubsectorId;
use doom_engine::sorting::sort_by_key;
use glam::{IVec2, Vec2, Vec3};

use crate::camera::Camera;
use crate::order::PaintOrder;
use crate::polygon::Rect;

/// A group is a stretch of this many pixels across the picture, and its members' depths differ by less than this factor.
const WIDTH_PIXELS: f32 = 256.0;
const DEPTH_FACTOR: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpriteGroupKey {
    leaf: Option<SubsectorId>,
    band: i16,
    column: i16,
}

/// Sprites as one picture, which faces the camera as a single sprite does.
#[derive(Clone, Debug, PartialEq)]
pub struct SpriteGroup {
    pub key: SpriteGroupKey,
    pub order: PaintOrder,
    /// The place of its nearest member, and where that is in its own pixels.
    pub position: Vec3,
    pub origin: Vec2,
    pub size: IVec2,
    /// The camera's angle and tilt. A group is too wide to face it only roughly.
    pub angle: f32,
    pub tilt: f32,
    /// The map units in one of its pixels.
    pub scale: f32,
    /// Its sprites, from the nearest on.
    pub members: Vec<Member>,
    /// Where they stand on the map, and the lowest and the highest of their feet.
    pub(crate) plan: Rect,
    pub(crate) heights: [f32; 2],
}

/// A sprite of a group. Its place and size are in the group's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub image: Image,
    pub place: IVec2,
    pub size: IVec2,
}

/// A sprite that is to be drawn in a group.
pub struct FarSprite {
    pub image: Image,
    pub position: Vec3,
    /// The leaf that it stands in, where the order follows the BSP.
    pub leaf: Option<SubsectorId>,
    pub depth: f32,
    /// Its origin and its box, in pixels of the picture that are as tall as a sprite's texels.
    pub origin: Vec2,
    pub bounds: Rect,
}

impl FarSprite {
    fn key(&self) -> SpriteGroupKey {
        let band = self.depth.log(DEPTH_FACTOR) as i16;
        // The columns of neighbouring bands are staggered, so that their ends do not line up.
        let column = (self.origin.x / WIDTH_PIXELS + f32::from(band % 2) / 2.0).floor() as i16;
        SpriteGroupKey { leaf: self.leaf, band, column }
    }
}

/// Puts sprites into groups. They come from the nearest on. `order_of` gives the first place in painter's order for
/// a leaf's sprites, or `None` if it is out of sight.
pub fn group(
    sprites: &[FarSprite],
    camera: &Camera,
    order_of: impl Fn(Option<SubsectorId>) -> Option<PaintOrder>,
) -> Vec<SpriteGroup> {
    let mut keyed: Vec<_> = sprites.iter().map(|sprite| (sprite.key(), sprite)).collect();
    sort_by_key(&mut keyed, |(key, _)| {
        let leaf = key.leaf.map_or(0, |leaf| i64::from(leaf.0));
        (leaf << 32) + (i64::from(key.band) << 16) + i64::from(key.column)
    });
    let group = |members: &[(SpriteGroupKey, &FarSprite)]| {
        let (key, nearest) = members[0];
        let order = order_of(key.leaf)?.behind_sprites(key.band);
        let sprites = || members.iter().map(|&(_, sprite)| sprite);
        let bounds = Rect::around(sprites().flat_map(|sprite| [sprite.bounds.min, sprite.bounds.max]));
        let corner = bounds.min.round();
        let member = |&FarSprite { image, bounds: Rect { min, max }, .. }: &FarSprite| Member {
            image,
            place: (min.round() - corner).as_ivec2(),
            size: (max - min).round().as_ivec2().max(IVec2::ONE),
        };
        let feet = || sprites().map(|sprite| sprite.position.z);
        Some(SpriteGroup {
            key,
            order,
            position: nearest.position,
            origin: nearest.origin - corner,
            size: (bounds.max.ceil() - corner).as_ivec2() + 1,
            angle: camera.angle,
            tilt: camera.tilt,
            scale: nearest.depth / camera.lens.focal,
            members: sprites().map(member).collect(),
            plan: Rect::around(sprites().map(|sprite| sprite.position.truncate())),
            heights: [feet().fold(f32::MAX, f32::min), feet().fold(f32::MIN, f32::max)],
        })
    };
    keyed.chunk_by(|a, b| a.0 == b.0).filter_map(group).collect()
}
