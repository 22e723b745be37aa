//! Finds the sprites of a crowd that nearer ones cover. Ten thousand monsters then take a few hundred nodes.

mod coverage;
mod mask;

use doom_content::image::{Cell, SpriteName};
use doom_engine::info::Flags;
use doom_engine::sim::ObjectId;
use doom_engine::sorting::sort_by_number;
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

use self::coverage::Coverage;
use self::mask::Mask;
use super::camera::PIXEL_ASPECT;
use super::interpolation::InterpolatedWorld;
use super::solids::Solid;
use super::surface::{WIDEST, cell_of};
use super::viewpoint::Viewpoint;

/// With fewer things than this in the field of view, walls hide most of them and the rest seldom overlap.
const SMALLEST_CROWD: usize = 400;
/// The samples that a hidden sprite has to show before it comes back. One that is drawn stays while it shows any, so
/// that a sliver does not come and go in every frame.
const SAMPLES_TO_APPEAR: u32 = 3;
/// A sprite that is nearer than this is never hidden, and hides nothing: it may be drawn faintly, or not at all.
const NEAREST: f32 = 16.0;

/// A thing in the field of view.
struct Candidate {
    id: ObjectId,
    sprite: SpriteName,
    cell: Cell,
    in_view: Vec3,
    /// Whether what is behind it cannot be seen.
    is_opaque: bool,
}

/// The things that are hidden, and what is kept to find them again.
#[derive(Default)]
pub struct Crowd {
    /// Whether each object was hidden in the latest picture, by its id.
    hidden: Vec<bool>,
    /// The mask of each cell that has been seen, by its sheet and its place there.
    masks: FxHashMap<(SpriteName, u16, u16), Mask>,
}

impl Crowd {
    /// Whether each object is hidden, by its id. Those past the end are not.
    pub fn find_hidden(
        &mut self,
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
        solids: &[Solid],
    ) -> &[bool] {
        let was_hidden = std::mem::take(&mut self.hidden);
        let mut candidates = candidates(world, viewpoint, solids);
        if candidates.is_empty() {
            return &[];
        }
        sort_by_number(&mut candidates, |candidate| candidate.in_view.z);

        let lens = viewpoint.camera.lens;
        let mut coverage = Coverage::new(lens.size);
        // A sprite leans back to face the camera, and only its upright part is stretched.
        let (sin, cos) = viewpoint.camera.tilt.sin_cos();
        let texel = Vec2::new(1.0, sin * sin + cos * cos * PIXEL_ASPECT);
        for Candidate { id, sprite, cell, in_view, is_opaque } in candidates {
            let mask = self
                .masks
                .entry((sprite, cell.x, cell.y))
                .or_insert_with(|| Mask::of(sprite, cell, world.art));
            let scale = lens.focal / in_view.z;
            let origin = lens.size / 2.0 + Vec2::new(in_view.x, -in_view.y) * scale;
            let top_left = origin - Vec2::new(cell.left.into(), cell.top.into()) * texel * scale;
            let placed = coverage.place(mask, cell.mirrored, top_left, texel * scale);
            let enough = if was_hidden.get(id.index()) == Some(&true) { SAMPLES_TO_APPEAR } else { 1 };
            if !coverage.shows(&placed, enough) {
                self.hidden.resize(self.hidden.len().max(id.index() + 1), false);
                self.hidden[id.index()] = true;
            } else if is_opaque {
                coverage.add(&placed);
            }
        }
        &self.hidden
    }
}

/// The things in the field of view, if they are a crowd.
fn candidates(world: &InterpolatedWorld, viewpoint: &Viewpoint, solids: &[Solid]) -> Vec<Candidate> {
    let to_view = viewpoint.camera.to_view();
    let reach = viewpoint.camera.lens.reach();
    let is_in_view = |in_view: Vec3| {
        in_view.z >= NEAREST && (in_view.truncate().abs() - WIDEST).cmplt(reach * in_view.z).all()
    };
    let in_view = || world.things().filter(|thing| is_in_view(to_view(thing.position)));
    if world.game.world().objects.iter().nth(SMALLEST_CROWD).is_none()
        || in_view().nth(SMALLEST_CROWD).is_none()
    {
        return Vec::new();
    }
    // What stands between a camera outside and the player may be faded.
    let faded_until = viewpoint.subject.map_or(0.0, |subject| to_view(subject).z + NEAREST);
    let sprites = in_view()
        .filter(|thing| thing.id != viewpoint.body && !solids.iter().any(|solid| solid.replaces(thing.id)));
    let candidates = sprites.filter_map(|thing| {
        let in_view = to_view(thing.position);
        Some(Candidate {
            id: thing.id,
            sprite: thing.state.sprite,
            cell: cell_of(&thing, world, viewpoint)?,
            in_view,
            is_opaque: !thing.flags.contains(Flags::SHADOW) && in_view.z > faded_until,
        })
    });
    candidates.collect()
}
