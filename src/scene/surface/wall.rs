use glam::Vec2;

use super::{Paint, Surface};
use crate::image::{Image, PictureId};
use crate::map::{LineFlags, Seg, SegId};
use crate::scene::moment::{Moment, SectorNow};
use crate::scene::order::Order;
use crate::scene::polygon::{Edge, Rect};
use crate::scene::viewpoint::Viewpoint;
use crate::scene::visibility::{Portal, Shown, Upright, Visibility};
use crate::sim::SKY_FLAT;
use crate::wad::LumpName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WallPart {
    Upper,
    Middle,
    Lower,
    /// A side of a door or a block that slides through the seg's subsector.
    Slab(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallKey {
    pub seg: SegId,
    pub part: WallPart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub place: Upright,
    /// The texel at its top left corner.
    pub offset: Vec2,
}

/// One part of a seg, before it is known whether it can be seen.
struct Piece {
    part: WallPart,
    bottom: f32,
    top: f32,
    picture: PictureId,
    /// The height of the texture's first row, before the side's own offset.
    peg: f32,
}

/// Adds the visible walls of a seg that faces the camera.
pub fn walls_of(
    id: SegId,
    leaf: Order,
    moment: &Moment,
    viewpoint: &Viewpoint,
    visibility: &impl Visibility,
    walls: &mut Vec<Surface<WallKey, Wall>>,
) {
    let seg = &moment.map().segs[id];
    let edge = Edge::from(seg);
    for Piece { part, bottom, top, picture, peg } in pieces(seg, moment).into_iter().flatten() {
        let place = Upright { edge, bottom, top };
        let Some(shown) = (top > bottom).then(|| visibility.wall(place)).flatten() else { continue };
        let offset = moment.texture_offset(seg) + Vec2::new(0.0, peg - top);
        let order =
            if matches!(picture, PictureId::Masked(_)) { leaf.see_through_walls() } else { leaf.walls() };
        walls.push(Surface {
            key: WallKey { seg: id, part },
            shape: Wall { place, offset: offset.round() },
            paint: wall_paint(place, shown, picture, moment.sector(seg.front_sector).light, order, viewpoint),
        });
    }
}

pub(super) fn wall_paint(
    place: Upright,
    shown: Shown,
    picture: PictureId,
    light: i16,
    order: Order,
    viewpoint: &Viewpoint,
) -> Paint {
    let Upright { edge, top, .. } = place;
    // What is near fills more of the picture, so it counts for more than the middle does.
    let distance = edge.distance_to(viewpoint.lamp).midpoint(edge.at(0.5).distance(viewpoint.lamp)) * 0.9;
    Paint {
        image: Image { picture, shade: viewpoint.lighting.wall_shade(light, edge, distance) },
        order,
        shown: shown
            .cropped_to(Rect {
                min: Vec2::new(0.0, place.bottom),
                max: Vec2::new(place.edge.delta().length(), top),
            })
            .map(|corner| corner.with_y(top - corner.y)),
        opacity: viewpoint.opacity_of_wall(place),
        light: None,
    }
}

pub fn wall_count(seg: &Seg, moment: &Moment) -> usize {
    pieces(seg, moment).into_iter().flatten().filter(|piece| piece.top > piece.bottom).count()
}

fn pieces(seg: &Seg, moment: &Moment) -> [Option<Piece>; 3] {
    let front = moment.sector(seg.front_sector);
    let [upper, middle, lower] = moment.textures(seg.side);
    let flags = moment.map().lines[seg.line].flags;
    let (upper_unpegged, lower_unpegged) =
        (flags.contains(LineFlags::UPPER_UNPEGGED), flags.contains(LineFlags::LOWER_UNPEGGED));
    let height = |texture: Option<LumpName>| texture.map_or(0.0, |name| moment.art.texture_size(name).y);

    let Some(back) = seg.back_sector.map(|sector| moment.sector(sector)) else {
        let peg = if lower_unpegged { front.floor + height(middle) } else { front.ceiling };
        let (bottom, top) = (front.floor, front.ceiling);
        let wall = |name| Piece { part: WallPart::Middle, bottom, top, picture: PictureId::Wall(name), peg };
        return [None, middle.map(wall), None];
    };

    // Where a texture is missing, the original lets the flat behind it run over the gap.
    let or_flat = |texture: Option<LumpName>, flat| match texture {
        Some(name) => Some(PictureId::Wall(name)),
        None => (flat != SKY_FLAT).then(|| PictureId::Flat(moment.flat(flat))),
    };
    let above = || {
        let peg = if upper_unpegged { front.ceiling } else { back.ceiling + height(upper) };
        let picture = or_flat(upper, back.ceiling_flat).filter(|_| !share_sky(&front, &back))?;
        Some(Piece {
            part: WallPart::Upper,
            bottom: back.ceiling.max(front.floor),
            top: front.ceiling,
            picture,
            peg,
        })
    };
    let below = || {
        let ceiling = if share_sky(&front, &back) { back.ceiling } else { front.ceiling };
        let peg = if lower_unpegged { ceiling } else { back.floor };
        let picture = or_flat(lower, back.floor_flat)?;
        Some(Piece { part: WallPart::Lower, bottom: front.floor, top: back.floor.min(ceiling), picture, peg })
    };
    // A see-through texture is drawn once, not tiled downwards, so its offset moves the wall itself.
    let between = |name| {
        let (floor, ceiling) = (front.floor.max(back.floor), front.ceiling.min(back.ceiling));
        let peg = if lower_unpegged { floor + height(middle) } else { ceiling };
        let first_row = peg + moment.texture_offset(seg).y;
        let (bottom, top) = ((first_row - height(middle)).max(floor), first_row.min(ceiling));
        Piece { part: WallPart::Middle, bottom, top, picture: PictureId::Masked(name), peg }
    };
    [
        (back.ceiling < front.ceiling).then(above).flatten(),
        middle.map(between),
        (back.floor > front.floor).then(below).flatten(),
    ]
}

/// Between two sky ceilings no upper wall is drawn, which lets the height of the sky vary.
fn share_sky(front: &SectorNow, back: &SectorNow) -> bool {
    front.ceiling_flat == SKY_FLAT && back.ceiling_flat == SKY_FLAT
}

pub fn portal_of(seg: &Seg, order: Order, moment: &Moment) -> Portal {
    let front = moment.sector(seg.front_sector);
    let sky_above = (front.ceiling_flat == SKY_FLAT).then_some(front.ceiling);
    let solid = Portal { edge: seg.into(), opening: SHUT, sky_above, has_see_through_wall: false, order };
    let Some(back) = seg.back_sector.map(|sector| moment.sector(sector)) else { return solid };

    let floor = front.floor.max(back.floor);
    let is_shut = back.ceiling <= front.floor || back.floor >= front.ceiling;
    let (ceiling, sky_above) = match share_sky(&front, &back) {
        false => (front.ceiling.min(back.ceiling), sky_above),
        // The original only paints the sky where something about the ceiling changes.
        true if is_shut || front.light != back.light => (back.ceiling, Some(back.ceiling)),
        true => (f32::INFINITY, None),
    };
    let opening = if is_shut { SHUT } else { floor..ceiling };
    Portal { opening, sky_above, has_see_through_wall: moment.textures(seg.side)[1].is_some(), ..solid }
}

pub(super) const SHUT: std::ops::Range<f32> = f32::INFINITY..f32::NEG_INFINITY;

impl From<&Seg> for Edge {
    fn from(seg: &Seg) -> Self {
        Self { start: seg.start.units(), end: seg.end.units() }
    }
}
