//! One picture of a level: a walk of the BSP from front to back that keeps what can be seen.

use std::hash::Hash;

use doom_engine::map::{Child, SubsectorId};
use rustc_hash::FxHashSet;

use super::crowd::SpriteGroup;
use super::interpolation::InterpolatedWorld;
use super::order::PaintOrder;
use super::overview::OverviewLayer;
use super::polygon::Edge;
use super::skyline::Skyline;
use super::solids::Solid;
use super::surface::{
    Insert, InsertRequest, Plane, PlaneKey, PlaneSide, SkyPatch, Sprite, SpriteKey, Standing, Strips,
    Surface, UncutSprite, Wall, WallKey, gap_cover, planes_of, portal_of, sliding_walls_of, standing_sprites,
    walls_of,
};
use super::viewpoint::Viewpoint;
use super::visibility::{Everything, Frustum, Visibility, Windows};

/// The most surfaces in a frame. A browser takes seconds for more, so the farthest are left out.
pub const MAX_SURFACES: usize = 3000;

/// How surfaces that cannot be seen are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Culling {
    /// Leaves out what is outside the view, and what other surfaces hide. A camera above the level falls back to the frustum.
    #[default]
    Bsp,
    Frustum,
    /// Leaves out only the surfaces that face away.
    None,
}

/// What stands in a level besides its own things, and which of those are left out.
#[derive(Clone, Copy, Default)]
pub struct ExtraObjects<'a> {
    pub inserts: &'a [InsertRequest],
    pub solids: &'a [Solid],
    /// Whether each object's sprite is left out, by its id. It may end early.
    pub left_out: &'a [bool],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub walls: Vec<Surface<WallKey, Wall>>,
    pub planes: Vec<Surface<PlaneKey, Plane>>,
    pub sprites: Vec<Surface<SpriteKey, Sprite>>,
    pub sprite_groups: Vec<SpriteGroup>,
    pub solids: Vec<Solid>,
    /// The layers that take the place of the planes from far away.
    pub overview_layers: Vec<OverviewLayer>,
    /// The inserts that can be seen, each with the index of its request.
    pub inserts: Vec<(usize, Insert)>,
    pub skyline: Skyline,
    pub(super) skies: Vec<SkyPatch>,
    /// The leaves that the camera may see into, with their places in the order.
    pub(super) leaves: Vec<(SubsectorId, PaintOrder)>,
}

impl Frame {
    pub fn new(
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
        culling: Culling,
        extras: ExtraObjects,
    ) -> Self {
        let camera = &viewpoint.camera;
        let frustum = || Frustum::new(camera, world.layout.heights.clone(), viewpoint.range);
        match (culling, camera.level_cover()) {
            (Culling::Bsp, Some(mut cover)) if viewpoint.above == 0.0 => {
                cover.lens = cover.lens.coarser(viewpoint.detail.coarseness());
                Walk::run(world, viewpoint, extras, Windows::new(&cover).with_gaps(), MAX_SURFACES)
            }
            (Culling::Bsp | Culling::Frustum, _) => {
                Walk::run(world, viewpoint, extras, frustum(), MAX_SURFACES)
            }
            (Culling::None, _) => Walk::run(world, viewpoint, extras, Everything, MAX_SURFACES),
        }
    }

    /// The surfaces of this frame and no others, as they are at another time and from another place.
    pub fn seen_again(&self, world: &InterpolatedWorld, viewpoint: &Viewpoint, extras: ExtraObjects) -> Self {
        fn keep<K, S, Id: Eq + Hash>(now: &mut Vec<Surface<K, S>>, then: &[Surface<K, S>], id: fn(&K) -> Id) {
            let kept: FxHashSet<Id> = then.iter().map(|surface| id(&surface.key)).collect();
            now.retain(|surface| kept.contains(&id(&surface.key)));
        }
        let viewpoint = &Viewpoint { trims_walls: false, ..*viewpoint };
        let mut frame = Walk::run(world, viewpoint, extras, Everything, usize::MAX);
        keep(&mut frame.walls, &self.walls, |key| *key);
        keep(&mut frame.planes, &self.planes, |key| *key);
        keep(&mut frame.sprites, &self.sprites, |key| key.object);
        Self { skies: self.skies.clone(), ..frame }
    }

    pub fn has_sky(&self) -> bool {
        !self.skies.is_empty()
    }

    pub fn surface_count(&self) -> usize {
        self.walls.len()
            + self.planes.len()
            + self.sprites.len()
            + self.sprite_groups.len()
            + self.overview_layers.len()
    }
}

#[derive(Clone, Copy)]
enum Occupant {
    Sprite(UncutSprite),
    Insert(usize),
    Solid(usize),
}

struct Walk<'a, V> {
    world: &'a InterpolatedWorld<'a>,
    viewpoint: &'a Viewpoint,
    visibility: V,
    strips: Strips<Occupant>,
    frame: Frame,
    /// How many surfaces it stops at.
    limit: usize,
}

impl<'a, V: Visibility> Walk<'a, V> {
    fn run(
        world: &'a InterpolatedWorld,
        viewpoint: &'a Viewpoint,
        extras: ExtraObjects,
        visibility: V,
        limit: usize,
    ) -> Frame {
        let uncut_sprites = standing_sprites(world, viewpoint, extras).map(
            |Standing { what, place, sector_heights, depth, stays_whole, origin }| Standing {
                what: Occupant::Sprite(what),
                place,
                sector_heights,
                depth,
                stays_whole,
                origin,
            },
        );
        let inserts = extras.inserts.iter().enumerate();
        let inserts = inserts
            .filter_map(|(index, request)| request.standing(Occupant::Insert(index), world, viewpoint));
        let solids = extras.solids.iter().enumerate();
        let solids =
            solids.filter_map(|(index, solid)| solid.standing(Occupant::Solid(index), world, viewpoint));
        let strips = Strips::new(uncut_sprites.chain(inserts).chain(solids).collect(), world);
        let mut walk = Self { world, viewpoint, visibility, strips, frame: Frame::default(), limit };
        walk.visit(world.map().root, 0);

        let mut frame = walk.frame;
        let gaps = walk.visibility.open_gaps().iter();
        frame.walls.extend(gaps.filter_map(|&(seg, side)| gap_cover(seg, side, world, viewpoint)));
        let is_sky_above = frame.has_sky() && frame.skies.iter().all(|sky| sky.side == PlaneSide::Ceiling);
        if is_sky_above && viewpoint.is_level() && viewpoint.pitch == 0.0 {
            frame.skyline = walk.visibility.skyline();
        }
        for placed in walk.strips.place(viewpoint) {
            match placed.what {
                Occupant::Sprite(uncut) => frame.sprites.extend(uncut.in_strips(&placed)),
                Occupant::Insert(index) => frame.inserts.push((index, Insert::of(&placed))),
                Occupant::Solid(index) => frame.solids.push(extras.solids[index].placed(&placed, viewpoint)),
            }
        }
        frame
    }

    /// Walks a subtree. `rank` counts the leaves behind `child`, seen or not, so that turning never changes the order.
    fn visit(&mut self, child: Child, rank: i32) {
        let layout = self.world.layout;
        if self.frame.surface_count() >= self.limit
            || !self.visibility.may_see_into(layout.subtree(child).bounds)
        {
            return;
        }
        match child {
            Child::Leaf(subsector) => self.visit_leaf(subsector, PaintOrder::of_leaf(rank)),
            Child::Node(id) => {
                let [front, back] = self.world.map().nodes[id].children;
                let is_in_front = layout.partitions[id].faces(self.viewpoint.camera.ground());
                let (near, far) = if is_in_front { (front, back) } else { (back, front) };
                self.visit(near, rank + layout.subtree(far).leaf_count);
                self.visit(far, rank);
            }
        }
    }

    fn visit_leaf(&mut self, subsector: SubsectorId, order: PaintOrder) {
        let Self { world, viewpoint, visibility, strips, frame, .. } = self;
        frame.leaves.push((subsector, order));
        strips.look_into(subsector, order, visibility);
        if viewpoint.cuts_away(&world.layout.leaves[subsector].polygon.0) {
            return;
        }
        planes_of(subsector, order, world, viewpoint, visibility, frame);
        sliding_walls_of(subsector, order, world, viewpoint, visibility, &mut frame.walls);
        for id in world.map().subsectors[subsector].segs() {
            let edge = Edge::from(&world.map().segs[id]);
            if edge.faces(viewpoint.camera.ground()) && !viewpoint.cuts_away(&[edge.start, edge.end]) {
                walls_of(id, order, world, viewpoint, visibility, &mut frame.walls);
                let portal = portal_of(id, order, world);
                let passed = visibility.pass(&portal);
                if passed.hides {
                    strips.pass(portal.edge, viewpoint);
                }
                // The sky can show above a far wall while the leaf's own ceiling is out of sight.
                if passed.shows_sky && frame.skies.last().is_none_or(|sky| sky.subsector != subsector) {
                    frame.skies.push(SkyPatch {
                        subsector,
                        side: PlaneSide::Ceiling,
                        height: portal.sector_heights.end,
                        order,
                    });
                }
            }
        }
    }
}
