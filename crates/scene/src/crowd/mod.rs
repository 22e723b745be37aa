//! Draws ten thousand monsters with a few hundred nodes. Sprites that nearer ones cover are left out, and far ones
//! are put into groups.

mod coverage;
mod groups;
mod mask;

use doom_content::image::{Cell, Image, PictureId, SpriteName};
use doom_engine::info::Flags;
use doom_engine::sorting::sort_by_number;
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

use self::coverage::Coverage;
use self::groups::{FarSprite, group};
pub use self::groups::{Member, SpriteGroup, SpriteGroupKey};
use self::mask::Mask;
use super::camera::PIXEL_ASPECT;
use super::detail::Detail;
use super::frame::Frame;
use super::interpolation::{InterpolatedThing, InterpolatedWorld};
use super::order::PaintOrder;
use super::polygon::Rect;
use super::solids::Solid;
use super::surface::{WIDEST, cell_of, shade_of};
use super::viewpoint::Viewpoint;

/// With fewer things than this in the field of view, walls hide most of them and the rest seldom overlap.
const SMALLEST_CROWD: usize = 400;
/// The samples that a covered sprite has to show before it comes back. One that is drawn stays while it shows any, so
/// that a sliver does not come and go in every frame.
const SAMPLES_TO_APPEAR: u32 = 3;
/// The same where a crowd is thinned, as shares of a sprite's box.
const SHARE_TO_APPEAR: f32 = 0.3;
const SHARE_TO_STAY: f32 = 0.22;
/// A sprite that is nearer than this is never covered, and covers nothing: it may be drawn faintly, or not at all.
const NEAREST: f32 = 16.0;
/// A sprite is far when its texels are less than this many pixels wide.
const FAR_TEXEL: f32 = 0.7;
/// Far sprites are grouped once a picture has more than this many, and until it has less than half.
const MOST_FAR_SPRITES: usize = 100;

/// Draws a picture without the sprites of the objects that are marked, by id. Those past the list's end are not.
pub type Draw<'a> = &'a mut dyn FnMut(&[bool]) -> Frame;

/// How a picture shows sprites.
#[derive(Clone, Copy)]
pub struct CrowdView<'a> {
    pub world: &'a InterpolatedWorld<'a>,
    pub viewpoint: &'a Viewpoint,
    /// The solids, some of which replace things.
    pub solids: &'a [Solid],
    /// Their magnification.
    pub sprite_scale: f32,
    /// Whether it is from so far above that all monsters count as far, and the BSP gives no order.
    pub is_overview: bool,
}

/// A thing in the field of view.
struct Candidate<'a> {
    thing: InterpolatedThing<'a>,
    cell: Cell,
    in_view: Vec3,
    /// Whether it is only a picture. A spectre needs a node for its mask, and so does what is translucent or cut off.
    is_plain: bool,
}

/// What is kept of a crowd from one picture to the next.
#[derive(Default)]
pub struct Crowd {
    /// Whether each object was covered in the latest picture, by its id.
    covered: Vec<bool>,
    /// The mask of each cell that has been seen, by its sheet and its place there.
    masks: FxHashMap<(SpriteName, u16, u16), Mask>,
    is_grouping: bool,
}

impl Crowd {
    /// Has a picture drawn, with as few nodes for a crowd as will do.
    pub fn draw(&mut self, view: CrowdView, draw: Draw) -> Frame {
        let shown = self.uncovered(view);
        let far = || shown.iter().filter(|candidate| view.is_groupable(candidate));
        if !self.is_grouping && !view.is_overview {
            // Only the picture itself tells how many of them no wall hides.
            let frame = draw(&self.covered);
            let to_view = view.viewpoint.camera.to_view();
            let drawn = frame.sprites.iter().filter(|sprite| view.is_far(to_view(sprite.shape.position).z));
            if shown.is_empty() || drawn.count() <= MOST_FAR_SPRITES {
                return frame;
            }
        }

        let mut left_out = self.covered.clone();
        for candidate in far() {
            mark(&mut left_out, &candidate.thing);
        }
        let mut frame = draw(&left_out);
        let sprites: Vec<_> = far().map(|candidate| view.far_sprite(candidate)).collect();
        let order_of = |leaf| match leaf {
            Some(leaf) => frame.leaves.iter().find(|seen| seen.0 == leaf).map(|seen| seen.1.first_sprite()),
            None => Some(PaintOrder::OVERVIEW_GROUPS),
        };
        frame.sprite_groups = group(&sprites, &view.viewpoint.camera, order_of);
        let grouped: usize = frame.sprite_groups.iter().map(|group| group.members.len()).sum();
        self.is_grouping = grouped * 2 >= MOST_FAR_SPRITES;
        frame
    }

    /// Notes which things of a crowd nearer ones cover, and returns the others from the nearest on.
    fn uncovered<'a>(&mut self, view: CrowdView<'a>) -> Vec<Candidate<'a>> {
        let was_covered = std::mem::take(&mut self.covered);
        let mut candidates = view.candidates();
        if candidates.len() <= SMALLEST_CROWD {
            return Vec::new();
        }
        sort_by_number(&mut candidates, |candidate| candidate.in_view.z);

        let Viewpoint { camera, subject, detail, .. } = view.viewpoint;
        // What stands between a camera outside and the player may be faded.
        let faded_until = subject.map_or(0.0, |subject| camera.to_view()(subject).z + NEAREST);
        let faded_until = if view.is_overview { 0.0 } else { faded_until };
        let stretch = Vec2::new(1.0, view.stretch());
        let mut coverage = Coverage::new(camera.lens.size, *detail);
        candidates.retain(|&Candidate { ref thing, cell, in_view, is_plain }| {
            let sprite = thing.state.sprite;
            let mask = self
                .masks
                .entry((sprite, cell.x, cell.y))
                .or_insert_with(|| Mask::of(sprite, cell, view.world.art));
            let (origin, texel) = view.project(in_view);
            let top_left = origin - Vec2::new(cell.left.into(), cell.top.into()) * stretch * texel;
            let placed = coverage.place(mask, cell.mirrored, top_left, stretch * texel);
            let was_covered = was_covered.get(thing.id.index()) == Some(&true);
            let enough = if view.is_thinned(in_view.z) {
                (placed.area() * if was_covered { SHARE_TO_APPEAR } else { SHARE_TO_STAY }).ceil() as u32
            } else if was_covered {
                SAMPLES_TO_APPEAR
            } else {
                1
            };
            let shows = coverage.shows(&placed, enough);
            if !shows {
                mark(&mut self.covered, thing);
            } else if is_plain && in_view.z > faded_until {
                coverage.add(&placed);
            }
            shows
        });
        candidates
    }
}

impl<'a> CrowdView<'a> {
    /// The things in the field of view, unless the level has too few for a crowd.
    fn candidates(self) -> Vec<Candidate<'a>> {
        let Self { world, viewpoint, solids, .. } = self;
        let mut candidates = Vec::new();
        if world.game.world().objects.iter().nth(SMALLEST_CROWD).is_none() {
            return candidates;
        }
        let to_view = viewpoint.camera.to_view();
        let reach = viewpoint.camera.lens.reach();
        for thing in world.things() {
            let in_view = to_view(thing.position);
            if in_view.z >= NEAREST
                && (in_view.truncate().abs() - WIDEST).cmplt(reach * in_view.z).all()
                && thing.id != viewpoint.body
                && (!self.is_overview || thing.flags.contains(Flags::COUNTS_AS_KILL))
                && !solids.iter().any(|solid| solid.replaces(thing.id))
                && let Some(cell) = cell_of(&thing, world, viewpoint)
            {
                let is_plain = !thing.flags.contains(Flags::SHADOW)
                    && world.boom.is_none_or(|boom| (boom.code.is_plain)(boom, world, &thing, cell));
                candidates.push(Candidate { thing, cell, in_view, is_plain });
            }
        }
        candidates
    }

    /// How much taller than wide a texel is. A sprite leans back to face the camera, and only its upright part is
    /// stretched.
    fn stretch(self) -> f32 {
        let (sin, cos) = self.viewpoint.camera.tilt.sin_cos();
        sin * sin + cos * cos * PIXEL_ASPECT
    }

    /// Where a point is in the picture, and the width there of a sprite's texel, in pixels.
    fn project(self, in_view: Vec3) -> (Vec2, f32) {
        let lens = self.viewpoint.camera.lens;
        let scale = lens.focal / in_view.z;
        (lens.size / 2.0 + Vec2::new(in_view.x, -in_view.y) * scale, scale * self.sprite_scale)
    }

    fn is_far(self, depth: f32) -> bool {
        let Viewpoint { camera, detail, .. } = self.viewpoint;
        self.is_overview || camera.lens.focal < depth * FAR_TEXEL * detail.coarseness()
    }

    /// Whether a sprite is left out when most of it is covered. Magnified sprites would show nothing but their heads.
    fn is_thinned(self, depth: f32) -> bool {
        self.is_overview || self.viewpoint.detail != Detail::Full && self.is_far(depth)
    }

    /// Whether a thing is far, and is only a picture. A player has colours of his own.
    fn is_groupable(self, candidate: &Candidate) -> bool {
        self.is_far(candidate.in_view.z) && candidate.is_plain && candidate.thing.flags.color() == 0
    }

    fn far_sprite(self, &Candidate { ref thing, cell, in_view, .. }: &Candidate) -> FarSprite {
        let (origin, texel) = self.project(in_view);
        let origin = origin / Vec2::new(1.0, self.stretch());
        let min = origin - Vec2::new(cell.left.into(), cell.top.into()) * texel;
        let picture = PictureId::SpriteFrame {
            sprite: thing.state.sprite,
            place: [cell.x, cell.y],
            is_mirrored: cell.mirrored,
        };
        let leaf = || self.world.layout.leaf_at(thing.position.truncate(), self.world.map());
        FarSprite {
            image: Image { picture, shade: shade_of(thing, self.world, self.viewpoint) },
            position: thing.position,
            leaf: (!self.is_overview).then(leaf),
            depth: in_view.z,
            origin,
            bounds: Rect { min, max: min + Vec2::new(cell.width.into(), cell.height.into()) * texel },
        }
    }
}

/// Marks a thing in a list by id.
fn mark(list: &mut Vec<bool>, thing: &InterpolatedThing) {
    let index = thing.id.index();
    list.resize(list.len().max(index + 1), false);
    list[index] = true;
}
