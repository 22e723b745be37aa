//! Skies that lines give to sectors, and where each shows when several are in view.

use std::f32::consts::TAU;

use doom_content::image::PictureId;
use doom_engine::map::{Line, LineId, SubsectorId};
use doom_engine::sim::{Features, SKY_FLAT};
use glam::Vec2;

use super::BoomView;
use super::scrolling::side_offset;
use crate::camera::{Camera, PIXEL_ASPECT};
use crate::frame::Frame;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Polygon;
use crate::sky::Sky;
use crate::surface::portal_of;
use crate::viewpoint::Viewpoint;
use crate::visibility::Columns;

/// Each sky costs a row of layers. Where more are in view, the nearest stands in for the farthest.
const MOST_SKIES: usize = 4;
/// The units of a side's offset that turn its sky once round.
const OFFSET_PER_TURN: f32 = 65536.0;
/// The texture's row at the horizon, before the side's offset.
const HORIZON: f32 = -28.0;
const USUAL_HEIGHT: f32 = 128.0;
/// A sky that repeats downwards reaches this many rows above and below the horizon, which no picture passes.
const REACH: f32 = 384.0;

/// The line that a sky comes from, or `None` for the level's own.
type Source = Option<LineId>;

/// The skies of a frame, from the back. `camera` is the one that shows it.
pub fn skies(
    boom: BoomView,
    world: &InterpolatedWorld,
    frame: &Frame,
    viewpoint: &Viewpoint,
    camera: &Camera,
) -> Vec<Sky> {
    let source_in = |leaf: SubsectorId| boom.level.transfers.sectors[world.layout.leaf_sectors[leaf]].sky;
    let mut sources: Vec<Source> = Vec::new();
    for source in frame.skies.iter().map(|patch| source_in(patch.subsector)) {
        if !sources.contains(&source) && sources.len() < MOST_SKIES {
            sources.push(source);
        }
    }
    let mut skies: Vec<Sky> = sources.iter().map(|&source| sky_from(source, boom, world)).collect();
    if let (2.., Some(cover)) = (skies.len(), camera.level_cover()) {
        for (leaf, part) in parts_of_sky(world, frame, &cover, camera) {
            if let Some(index @ 1..) = sources.iter().position(|&source| source == source_in(leaf)) {
                skies[index].outline.push(part);
            }
        }
    }
    let mut is_first = true;
    skies.retain(|sky| std::mem::take(&mut is_first) || !sky.outline.is_empty());
    let ignores_power_ups = world.game.world().game.options.rules.has(Features::SKY_IGNORES_COLORMAP);
    if let (Some(shade), false) = (viewpoint.lighting.fixed, ignores_power_ups) {
        skies.iter_mut().for_each(|sky| sky.image.shade = shade);
    }
    skies
}

fn sky_from(source: Source, boom: BoomView, world: &InterpolatedWorld) -> Sky {
    let line = source.map(|id| &world.map().lines[id]);
    let Some((line, name)) = line.and_then(|line| Some((line, world.textures(line.front)[0]?))) else {
        return Sky::of_level(world);
    };
    let scrolled = side_offset(boom, line.front);
    let offset = world.map().sides[line.front].offset.units() + scrolled;
    let mut sky = Sky {
        turn: offset.x / OFFSET_PER_TURN * TAU,
        is_mirrored: line.special == Line::MIRRORED_SKY,
        ..Sky::of_texture(name, world.art)
    };
    // One that lies as the level's own does is continued above as that is.
    let height = world.art.texture_size(name).y;
    if height != USUAL_HEIGHT || offset.y % height != 0.0 || scrolled.y != 0.0 {
        let above = (REACH / height).ceil() * height;
        sky.image.picture = PictureId::Wall(name);
        sky.horizon = above + (offset.y + HORIZON).rem_euclid(height);
        sky.rows = above + height + REACH;
    }
    sky
}

/// How far the skies from above, or from below, have filled a column.
#[derive(Clone, Copy)]
struct Filled {
    /// Its height above the eye over its depth, with the sign turned for below.
    slope: f32,
    /// The number of the seg that filled it last. Between two columns that have the same, the edge is straight.
    by: usize,
}

/// The parts of the picture that each leaf's sky takes, from the front, as the original paints them. They may reach
/// under surfaces, which are drawn over all skies anyway.
fn parts_of_sky(
    world: &InterpolatedWorld,
    frame: &Frame,
    cover: &Camera,
    camera: &Camera,
) -> Vec<(SubsectorId, Polygon)> {
    let (columns, to_view, eye) = (Columns::new(cover), camera.to_view(), camera.position);
    let in_picture = |column: f32, slope: f32| {
        let seen = to_view(columns.position(column, 1.0).extend(eye.z + slope));
        (camera.lens.size / 2.0 + Vec2::new(seen.x, -seen.y) / seen.z * camera.lens.focal).round()
    };
    let edge = |sign: f32| Filled {
        slope: (camera.lens.reach().y.atan() - sign * camera.tilt).tan() / PIXEL_ASPECT,
        by: usize::MAX,
    };
    let mut filled = [-1.0, 1.0].map(|sign| (sign, vec![edge(sign); columns.count]));
    let mut parts = Vec::new();
    for &(leaf, order) in &frame.leaves {
        let sector = world.sector_in(leaf);
        for seg in world.map().subsectors[leaf].segs() {
            let portal = portal_of(seg, order, world);
            let Some(span) = columns.span(portal.edge).filter(|span| !span.is_sliver) else { continue };
            let heights = [(sector.floor_flat == SKY_FLAT).then_some(sector.floor), portal.sky_above];
            for ((sign, filled), height) in filled.iter_mut().zip(heights) {
                let Some(height) = height else { continue };
                let slope = |column: usize| *sign * (height - eye.z) * span.nearness(column);
                let open: Vec<usize> =
                    span.columns.clone().filter(|&at| slope(at) < filled[at].slope).collect();
                for run in
                    open.chunk_by(|&left, &right| left + 1 == right && filled[left].by == filled[right].by)
                {
                    let (left, right) = (run[0], run[run.len() - 1]);
                    let least = -edge(-*sign).slope;
                    let corners = [
                        (left as f32 - 0.5, filled[left].slope),
                        (right as f32 + 0.5, filled[right].slope),
                        (right as f32 + 0.5, slope(right)),
                        (left as f32 - 0.5, slope(left)),
                    ];
                    let corners = corners.map(|(column, slope)| in_picture(column, *sign * slope.max(least)));
                    parts.push((leaf, Polygon(corners.into())));
                }
                for column in open {
                    filled[column] = Filled { slope: slope(column), by: seg.index() };
                }
            }
        }
    }
    parts
}
