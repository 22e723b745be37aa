//! The sides of a sliding door or a push wall, while it moves.

use doom_content::image::PictureId;
use doom_engine::map::SubsectorId;
use glam::Vec2;

use super::wall::wall_paint;
use super::{Surface, Wall, WallKey, WallPart};
use crate::interpolation::InterpolatedWorld;
use crate::order::PaintOrder;
use crate::polygon::{Edge, Polygon, Rect};
use crate::viewpoint::Viewpoint;
use crate::visibility::{Portal, Upright, Visibility};

/// Adds what can be seen of a block in this leaf, and hides what is behind it. Such a leaf is a rectangle.
pub fn sliding_walls_of(
    subsector: SubsectorId,
    leaf: PaintOrder,
    world: &InterpolatedWorld,
    viewpoint: &Viewpoint,
    visibility: &mut impl Visibility,
    walls: &mut Vec<Surface<WallKey, Wall>>,
) -> Option<()> {
    let map = world.map();
    let own = &world.map().subsectors[subsector];
    let slide = world.slide_in(own.sector)?;
    let home = &map.sectors[slide.home];
    let sector = world.sector(own.sector);
    let outside = home.lines.iter().find_map(|&line| {
        let line = &map.lines[line];
        if line.front_sector == slide.home { line.back } else { Some(line.front) }
    });
    let texture = world.textures(outside?)[0]?;
    let picture = PictureId::Wall(texture);
    let repeat = world.art.texture_size(texture).x.max(1.0);

    let shift = slide.shifts[0].units().lerp(slide.shifts[1].units(), world.fraction);
    let block = Rect::around(
        home.lines
            .iter()
            .flat_map(|&line| [map.lines[line].start, map.lines[line].end].map(|end| end.units() + shift)),
    );
    let bounds = world.layout.leaves[subsector].polygon.bounds();
    if !block.overlaps(bounds) {
        return None;
    }
    let part = Rect { min: block.min.max(bounds.min), max: block.max.min(bounds.max) };

    let whole = Polygon::from(block);
    let part = Polygon::from(part);
    for (index, (edge, side)) in (0..).zip(part.edges().map(Edge::reversed).zip(whole.edges())) {
        // The others are where the leaf cuts through the block.
        let is_outer = side.distance_to(edge.start) < 0.01 && side.distance_to(edge.end) < 0.01;
        if !is_outer || !edge.faces(viewpoint.camera.ground()) {
            continue;
        }
        let place = Upright { edge, bottom: sector.floor, top: sector.ceiling };
        if let Some(shown) = visibility.wall(place) {
            // The texture travels with the block. At rest it lines up with the map's axes.
            let along = (edge.start - shift).dot(edge.delta().normalize_or_zero());
            let offset = Vec2::new(along.rem_euclid(repeat), 0.0);
            walls.push(Surface {
                key: WallKey {
                    seg: own.segs().next()?,
                    part: WallPart::SlidingBlock(index),
                    is_door: world.layout.is_door[slide.home],
                },
                shape: Wall::new(place, offset, viewpoint),
                // Over the leaf's own walls, which are all behind it.
                paint: wall_paint(place, shown, picture, sector.light, leaf.see_through_walls(), viewpoint),
            });
        }
        visibility.pass(&Portal::solid(edge, &sector, leaf));
    }
    Some(())
}
