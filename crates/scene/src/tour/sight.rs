//! Which leaves show from each stop, in each direction.

use doom_engine::map::{Child, IdVec, NodeId, SegId, SubsectorId};
use doom_engine::sim::SKY_FLAT;
use glam::{Vec2, Vec3};

use super::rooms::Room;
use super::{DIRECTIONS, Directions, heading};
use crate::camera::{Camera, Lens};
use crate::interpolation::InterpolatedWorld;
use crate::order::PaintOrder;
use crate::polygon::Edge;
use crate::surface::{PlaneSide, portal_of};
use crate::visibility::{Portal, Upright, Visibility, Windows};

/// The widest and the tallest picture that `export.css` allows.
const LENS: Lens = Lens { size: Vec2::new(960.0, 540.0), focal: 360.0 };

/// How many nodes and leaves a walk visits before it starts to take subtrees whole.
const EXACT_VISITS: usize = 1024;
/// From then on, the subtrees that it takes whole are twice as large after this many visits.
const VISITS_PER_DOUBLING: usize = 16;

#[derive(Default)]
pub struct Sight {
    /// Leaves, and subtrees that count as seen whole. One may be listed more than once.
    pub seen: Vec<(Child, Directions)>,
    pub sky: Directions,
    /// How many nodes and leaves were visited to find out.
    pub visits: usize,
}

/// What each eye sees. `on_progress` is told the share of them that is done.
pub fn sights_from(
    world: &InterpolatedWorld,
    rooms: &IdVec<SubsectorId, Room>,
    eyes: &[Vec3],
    on_progress: &dyn Fn(f32),
) -> Vec<Sight> {
    let map = world.map();
    let portals = map.segs.ids().map(|seg| portal_of(seg, PaintOrder::default(), world)).collect();
    let mut has_sky = map.nodes.map(|_| false);
    find_sky(map.root, world, &mut has_sky);
    let mut seen = rooms.map(|_| 0);
    let sight_from = |(done, &position): (usize, &Vec3)| {
        on_progress(done as f32 / eyes.len() as f32);
        let mut sight = Sight::default();
        for direction in 0..DIRECTIONS {
            let camera = Camera { position, angle: heading(direction).to_angle(), tilt: 0.0, lens: LENS };
            let mut walk = SightWalk {
                world,
                rooms,
                portals: &portals,
                has_sky: &has_sky,
                camera,
                windows: Windows::new(&camera),
                direction: 1 << direction,
                visits: 0,
                seen: &mut seen,
                sight: &mut sight,
            };
            walk.visit(map.root);
            sight.visits += walk.visits;
        }
        for (child, directions) in &mut sight.seen {
            if let Child::Leaf(leaf) = *child {
                *directions = std::mem::take(&mut seen[leaf]);
            }
        }
        sight
    };
    eyes.iter().enumerate().map(sight_from).collect()
}

/// Notes which nodes have sky in any of their leaves, and returns whether `child` has.
fn find_sky(child: Child, world: &InterpolatedWorld, has_sky: &mut IdVec<NodeId, bool>) -> bool {
    match child {
        Child::Leaf(leaf) => {
            let sector = world.sector_in(leaf);
            [PlaneSide::Floor, PlaneSide::Ceiling].into_iter().any(|side| sector.plane(side).1 == SKY_FLAT)
        }
        Child::Node(id) => {
            let children = world.map().nodes[id].children.map(|child| find_sky(child, world, has_sky));
            has_sky[id] = children.contains(&true);
            has_sky[id]
        }
    }
}

/// A walk of the BSP from front to back, as for a frame, that only notes which leaves have something to show.
///
/// Where every stop sees most of the map, visiting each leaf would take time with the square of its size. So a
/// long walk takes ever larger subtrees whole. They hide nothing, which can only make more be drawn.
struct SightWalk<'a> {
    world: &'a InterpolatedWorld<'a>,
    rooms: &'a IdVec<SubsectorId, Room>,
    portals: &'a IdVec<SegId, Portal>,
    has_sky: &'a IdVec<NodeId, bool>,
    camera: Camera,
    windows: Windows,
    direction: Directions,
    visits: usize,
    seen: &'a mut IdVec<SubsectorId, Directions>,
    sight: &'a mut Sight,
}

impl SightWalk<'_> {
    fn visit(&mut self, child: Child) {
        let map = self.world.map();
        let layout = self.world.layout;
        let subtree = layout.subtree(child);
        self.visits += 1;
        let doublings = self.visits.saturating_sub(EXACT_VISITS) / VISITS_PER_DOUBLING;
        match child {
            _ if !self.windows.may_see_into(subtree.bounds) => {}
            Child::Node(id) if (subtree.leaf_count.ilog2() as usize) < doublings => {
                self.sight.seen.push((child, self.direction));
                if self.has_sky[id] {
                    self.sight.sky |= self.direction;
                }
            }
            Child::Node(id) => {
                let near = usize::from(!layout.partitions[id].faces(self.camera.ground()));
                self.visit(map.nodes[id].children[near]);
                self.visit(map.nodes[id].children[1 - near]);
            }
            Child::Leaf(leaf) => {
                let room = &self.rooms[leaf];
                if self.shows(room) {
                    if self.seen[leaf] == 0 {
                        self.sight.seen.push((child, 0));
                    }
                    self.seen[leaf] |= self.direction;
                }
                if self.sight.sky & self.direction == 0 && self.shows_sky(room) {
                    self.sight.sky |= self.direction;
                }
                for seg in map.subsectors[leaf].segs() {
                    self.windows.pass(&self.portals[seg]);
                }
            }
        }
    }

    fn shows(&self, room: &Room) -> bool {
        let eye = self.camera.position.z;
        let right = self.camera.axes()[0].truncate();
        let planes = room.planes.iter().map(|plane| (plane.height, plane.side == PlaneSide::Ceiling));
        let sprites = room.sprites.iter().map(|sprite| {
            let start = sprite.top.truncate() - right * f32::from(sprite.cell.left);
            let edge = Edge { start, end: start + right * f32::from(sprite.cell.width) };
            Upright { edge, bottom: sprite.top.z - f32::from(sprite.cell.height), top: sprite.top.z }
        });
        let plot = room.plots.iter().flat_map(|(_, plot)| {
            let sides = room.polygon.edges().map(Edge::reversed);
            sides.map(move |edge| Upright { edge, bottom: room.floor, top: room.floor + plot.height })
        });
        let mut uprights = room.walls.iter().map(|wall| wall.wall.place).chain(sprites).chain(plot);
        planes
            .filter(|&(height, is_above)| (height > eye) == is_above)
            .any(|(height, is_above)| self.windows.sees_past(&room.polygon, height, is_above))
            || uprights.any(|upright| self.windows.wall(upright).is_some())
    }

    fn shows_sky(&self, room: &Room) -> bool {
        let sector = self.world.sector(room.sector);
        [PlaneSide::Floor, PlaneSide::Ceiling].into_iter().any(|side| {
            let (height, flat, _) = sector.plane(side);
            flat == SKY_FLAT && self.windows.sees_past(&room.polygon, height, side == PlaneSide::Ceiling)
        })
    }
}
