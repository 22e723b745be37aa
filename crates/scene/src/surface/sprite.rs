use std::f32::consts::{FRAC_PI_4, PI, TAU};

use doom_content::image::{Cell, Image, PictureId, Shade};
use doom_engine::info::{Flags, ThingKind};
use doom_engine::sim::ObjectId;
use glam::{Vec2, Vec3};

use super::strips::{Placed, Standing};
use super::{Blend, Paint, Surface};
use crate::frame::ExtraObjects;
use crate::interpolation::{InterpolatedThing, InterpolatedWorld};
use crate::order::PaintOrder;
use crate::polygon::Edge;
use crate::viewpoint::Viewpoint;
use crate::visibility::Upright;

/// The least depth of a sprite. Any nearer, and one texel would fill the picture.
pub const NEAREST: f32 = 8.0;
/// No sprite reaches farther than this from its origin.
pub const WIDEST: f32 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpriteKey {
    pub object: ObjectId,
    /// The object's kind. An id is used again once its object is gone, perhaps for one of another kind.
    pub kind: ThingKind,
    pub strip: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// The name of the thing's kind, such as `imp` or `rocket`.
    pub name: &'static str,
    /// Whether the thing's kind is a missile. Unlike the thing's own flag, this stays set while it explodes.
    pub is_projectile: bool,
    pub position: Vec3,
    pub cell: Cell,
    pub is_fuzzy: bool,
}

/// A thing's whole picture, before it has a place in painter's order.
#[derive(Clone, Copy)]
pub struct UncutSprite {
    object: ObjectId,
    kind: ThingKind,
    pub sprite: Sprite,
    pub image: Image,
    pub opacity: f32,
    pub blend: Blend,
}

impl UncutSprite {
    /// A thing's sprite, or `None` when it has no picture, is behind a fake plane, or is the viewer's own body seen from
    /// inside.
    pub fn of(thing: &InterpolatedThing, world: &InterpolatedWorld, viewpoint: &Viewpoint) -> Option<Self> {
        let opacity = if thing.id == viewpoint.body { viewpoint.outside } else { 1.0 };
        let cell = cell_of(thing, world, viewpoint)?;
        if opacity <= 0.0 {
            return None;
        }
        let shade = shade_of(thing, world, viewpoint);
        let info = world.art.assets.info.thing(thing.kind);
        let uncut = Self {
            object: thing.id,
            kind: thing.kind,
            sprite: Sprite {
                name: info.name,
                is_projectile: info.flags.contains(Flags::MISSILE),
                position: thing.position,
                cell,
                is_fuzzy: thing.flags.contains(Flags::SHADOW),
            },
            image: Image { picture: PictureId::Sprite(thing.state.sprite, thing.flags.color() as u8), shade },
            opacity,
            blend: Blend::Cover,
        };
        world.boom.map_or(Some(uncut), |boom| (boom.code.sprite)(boom, world, thing, uncut))
    }

    pub fn whole(self, order: PaintOrder) -> Surface<SpriteKey, Sprite> {
        let paint = Paint { opacity: self.opacity, blend: self.blend, ..Paint::whole(self.image, order) };
        Surface {
            key: SpriteKey { object: self.object, kind: self.kind, strip: 0 },
            shape: self.sprite,
            paint,
        }
    }

    pub fn in_strips<T>(self, placed: &Placed<T>) -> impl Iterator<Item = Surface<SpriteKey, Sprite>> {
        placed.runs.iter().zip(0..=u8::MAX).map(move |((columns, order), strip)| {
            let mut surface = self.whole(*order);
            surface.key.strip = strip;
            surface.shape.cell = self.sprite.cell.strip(columns.clone());
            surface
        })
    }
}

/// The light on a thing.
pub fn shade_of(thing: &InterpolatedThing, world: &InterpolatedWorld, viewpoint: &Viewpoint) -> Shade {
    if thing.state.bright {
        return viewpoint.lighting.full_bright();
    }
    let heading = Vec2::from_angle(viewpoint.camera.angle);
    let depth = (thing.position.truncate() - viewpoint.light_origin).dot(heading);
    viewpoint.lighting.shade(world.sector(thing.sector).thing_light, depth.max(1.0))
}

/// The frame that a thing shows the camera, or `None` when it has no picture.
pub fn cell_of(thing: &InterpolatedThing, world: &InterpolatedWorld, viewpoint: &Viewpoint) -> Option<Cell> {
    // From above, what counts is which way up the picture is.
    let bearing = if viewpoint.above > 0.0 {
        viewpoint.camera.angle
    } else {
        (thing.position.truncate() - viewpoint.camera.ground()).to_angle()
    };
    world.art.cell(thing.state, rotation(bearing, thing.angle))
}

/// The things that may be in the picture, turned to face the camera.
pub fn standing_sprites(
    world: &InterpolatedWorld,
    viewpoint: &Viewpoint,
    extras: ExtraObjects,
) -> impl Iterator<Item = Standing<UncutSprite>> {
    let camera = &viewpoint.camera;
    let to_view = camera.to_view();
    let reach = camera.lens.reach();
    let right = camera.axes()[0].truncate();
    world.things().filter_map(move |thing| {
        let in_view = to_view(thing.position);
        let is_in_view = in_view.z >= NEAREST
            && in_view.x.abs() - WIDEST < in_view.z * reach.x
            && extras.left_out.get(thing.id.index()) != Some(&true)
            && !extras.solids.iter().any(|solid| solid.replaces(thing.id));
        if !is_in_view {
            return None;
        }
        let uncut = UncutSprite::of(&thing, world, viewpoint)?;
        let leaf = world.layout.leaf_at(thing.position.truncate(), world.map());
        let cell = uncut.sprite.cell;
        let sector = world.sector_in(leaf);
        let start = thing.position.truncate() - right * f32::from(cell.left);
        let edge = Edge { start, end: start + right * f32::from(cell.width) };
        let top = thing.position.z + f32::from(cell.top);
        Some(Standing {
            what: uncut,
            place: Upright { edge, bottom: top - f32::from(cell.height), top },
            sector_heights: sector.floor..sector.ceiling,
            depth: in_view.z,
            stays_whole: false,
            origin: Some((thing.position.truncate(), leaf)),
        })
    })
}

/// Which of a thing's eight pictures is seen along `bearing`. Picture 0 shows its front.
fn rotation(bearing: f32, facing: f32) -> u8 {
    ((bearing - facing + PI + FRAC_PI_4 / 2.0).rem_euclid(TAU) / FRAC_PI_4) as u8 % 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_shows_its_front_to_those_it_faces() {
        let seen_looking_east =
            [180.0, 160.0, 135.0, 90.0, 0.0, 225.0].map(|facing: f32| rotation(0.0, facing.to_radians()));
        assert_eq!(seen_looking_east, [0, 0, 1, 2, 4, 7]);
    }
}
