use doom_content::image::{Image, PictureId};
use doom_engine::map::{LineFlags, Seg, SegId};
use doom_engine::sim::SKY_FLAT;
use doom_engine::wad::LumpName;
use glam::Vec2;

use super::{Blend, Paint, PlaneSide, Surface};
use crate::fade::wall_shading;
use crate::interpolation::{InterpolatedSector, InterpolatedWorld};
use crate::order::PaintOrder;
use crate::polygon::{Edge, Rect};
use crate::tricks::is_self_referencing;
use crate::viewpoint::Viewpoint;
use crate::visibility::{Portal, Shown, Upright, Visibility};

/// Within this distance, a texel of a wall is many pixels wide.
const NEAR: f32 = 64.0;
/// From above, a wall stands no higher than this over the higher floor beside it.
const TRIMMED_HEIGHT: f32 = 128.0;
const LOWEST_WAY_THROUGH: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WallPart {
    Upper,
    Middle,
    Lower,
    /// A side of a door or a block that slides through the seg's subsector.
    SlidingBlock(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallKey {
    pub seg: SegId,
    pub part: WallPart,
    /// Whether the wall is a side of a door, as opposed to the frame around it.
    pub is_door: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub place: Upright,
    /// The texel at its top left corner.
    pub offset: Vec2,
    /// How far it reaches under its neighbours, in map units, so that no seam shows.
    pub overlap: f32,
    /// Whether it is to be laid out from its end to its start, with its texture mirrored back.
    ///
    /// Chromium works out which part of a layer is in view as an origin and a width, in 32-bit floats. For a wall that
    /// starts towards the horizon both are near a million, so their sum is off by up to 1/32 of a texel. Beside the
    /// camera that is a pixel or more at the picture's edge, which would be left undrawn.
    pub is_reversed: bool,
}

impl Wall {
    /// A wall with the overlap for its distance. The overlap stretches the texture, so a near wall has less.
    pub(super) fn new(place: Upright, offset: Vec2, viewpoint: &Viewpoint) -> Self {
        let distance = place.edge.distance_to(viewpoint.camera.ground());
        let overlap = match distance {
            _ if viewpoint.above > 0.0 => 0.4,
            ..NEAR => 0.1,
            ..640.0 => 0.4,
            _ => 1.0,
        };
        let is_reversed =
            viewpoint.is_level() && distance < NEAR && passes_on_the_right(place.edge, viewpoint);
        Self { place, offset, overlap, is_reversed }
    }
}

/// Whether a wall comes from a vanishing point within the picture, and leaves it at its right edge.
fn passes_on_the_right(edge: Edge, viewpoint: &Viewpoint) -> bool {
    let heading = Vec2::from_angle(viewpoint.camera.angle);
    let is_in_picture =
        |direction: Vec2| direction.normalize_or_zero().dot(heading) > viewpoint.least_slant();
    let from_camera = |point: Vec2| point - viewpoint.camera.ground();
    is_in_picture(-edge.delta()) && !is_in_picture(from_camera(edge.end))
}

/// One part of a seg, before it is known whether it can be seen.
struct Piece {
    part: WallPart,
    bottom: f32,
    top: f32,
    picture: PictureId,
    /// The height of the texture's first row, before the side's own offset.
    peg: f32,
    light: i16,
}

/// Adds the visible walls of a seg that faces the camera.
pub fn walls_of(
    id: SegId,
    leaf: PaintOrder,
    world: &InterpolatedWorld,
    viewpoint: &Viewpoint,
    visibility: &impl Visibility,
    walls: &mut Vec<Surface<WallKey, Wall>>,
) {
    // A shut seg ends the view, so no plane behind it can run over its gaps.
    let has_gaps = || matches!(sides_of(id, world), (front, Some(back)) if !is_shut(&front, &back));
    for mut piece in pieces(id, world).into_iter().flatten() {
        if viewpoint.trims_walls {
            piece.trim(id, world);
        }
        let is_gap = matches!(piece.picture, PictureId::Flat(_)) && visibility.leaves_gaps() && has_gaps();
        let order = if matches!(piece.picture, PictureId::Masked(_)) {
            leaf.see_through_walls()
        } else {
            leaf.walls()
        };
        if piece.top > piece.bottom
            && !is_gap
            && let Some(shown) = visibility.wall(piece.place(id, world))
        {
            walls.push(piece.surface(id, shown, order, world, viewpoint));
        }
    }
}

/// A wall with the flat behind a missing texture, for a gap that no plane has run over. The original leaves such a
/// gap unpainted. This is drawn before all else, so that it shows only there.
pub fn gap_cover(
    id: SegId,
    side: PlaneSide,
    world: &InterpolatedWorld,
    viewpoint: &Viewpoint,
) -> Option<Surface<WallKey, Wall>> {
    let [upper, _, lower] = pieces(id, world);
    let piece = if side == PlaneSide::Floor { lower } else { upper }?;
    Some(piece.surface(id, Shown::Whole, PaintOrder::FIRST, world, viewpoint))
}

impl Piece {
    /// Lowers the wall for a camera above. One that hangs over a way through is left with no height, unless it is a door.
    fn trim(&mut self, id: SegId, world: &InterpolatedWorld) {
        let (front, back) = sides_of(id, world);
        let floor = back.map_or(front.floor, |back| back.floor.max(front.floor));
        let is_door = world.map().segs[id].back_sector.is_some_and(|back| world.layout.is_door[back]);
        if self.part == WallPart::Upper && !is_door && self.bottom - floor >= LOWEST_WAY_THROUGH {
            self.top = self.bottom;
        } else {
            self.top = self.top.min(floor + TRIMMED_HEIGHT);
        }
    }

    fn place(&self, id: SegId, world: &InterpolatedWorld) -> Upright {
        Upright { edge: Edge::from(&world.map().segs[id]), bottom: self.bottom, top: self.top }
    }

    fn surface(
        &self,
        id: SegId,
        shown: Shown,
        order: PaintOrder,
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
    ) -> Surface<WallKey, Wall> {
        let place = self.place(id, world);
        let seg = &world.map().segs[id];
        let offset = world.texture_offset(seg) + Vec2::new(0.0, self.peg - self.top);
        let is_door =
            self.part == WallPart::Upper && seg.back_sector.is_some_and(|back| world.layout.is_door[back]);
        let mut paint = wall_paint(place, shown, self.picture, self.light, order, viewpoint);
        if let (Some(boom), PictureId::Masked(_)) = (world.boom, self.picture) {
            (boom.code.blend_wall)(boom, seg.line, &mut paint);
        }
        Surface {
            key: WallKey { seg: id, part: self.part, is_door },
            shape: Wall::new(place, offset.round(), viewpoint),
            paint,
        }
    }
}

/// The sectors that are drawn in front of a seg and behind it.
fn sides_of(id: SegId, world: &InterpolatedWorld) -> (InterpolatedSector, Option<InterpolatedSector>) {
    let seg = &world.map().segs[id];
    let front = world.sector(world.layout.seg_sectors[id]);
    (
        front,
        if is_self_referencing(seg) {
            Some(front)
        } else {
            seg.back_sector.map(|sector| world.sector(sector))
        },
    )
}

fn is_shut(front: &InterpolatedSector, back: &InterpolatedSector) -> bool {
    back.ceiling <= front.floor || back.floor >= front.ceiling
}

pub(super) fn wall_paint(
    place: Upright,
    shown: Shown,
    picture: PictureId,
    light: i16,
    order: PaintOrder,
    viewpoint: &Viewpoint,
) -> Paint {
    let Upright { edge, top, .. } = place;
    let has_holes = matches!(picture, PictureId::Masked(_));
    let (shade, fade) = wall_shading(light, edge, has_holes, viewpoint);
    Paint {
        image: Image { picture, shade },
        fade,
        order,
        shown: shown
            .cropped_to(Rect {
                min: Vec2::new(0.0, place.bottom),
                max: Vec2::new(place.edge.delta().length(), top),
            })
            .map(|corner| corner.with_y(top - corner.y)),
        opacity: viewpoint.opacity_of_wall(place, has_holes),
        blend: Blend::Cover,
        sharpness: viewpoint.wall_sharpness(edge.distance_to(viewpoint.camera.ground())),
        light: None,
    }
}

pub fn wall_count(seg: SegId, world: &InterpolatedWorld) -> usize {
    pieces(seg, world).into_iter().flatten().filter(|piece| piece.top > piece.bottom).count()
}

fn pieces(id: SegId, world: &InterpolatedWorld) -> [Option<Piece>; 3] {
    let seg = &world.map().segs[id];
    let (front, back) = sides_of(id, world);
    let light = front.light;
    let [upper, middle, lower] = world.textures(seg.side);
    let flags = world.map().lines[seg.line].flags;
    let upper_unpegged = flags.contains(LineFlags::UPPER_UNPEGGED);
    let lower_unpegged = flags.contains(LineFlags::LOWER_UNPEGGED);
    let height = |texture: Option<LumpName>| texture.map_or(0.0, |name| world.art.texture_size(name).y);

    let Some(back) = back else {
        let peg = if lower_unpegged { front.floor + height(middle) } else { front.ceiling };
        let (bottom, top) = (front.floor, front.ceiling);
        let wall =
            |name| Piece { part: WallPart::Middle, bottom, top, picture: PictureId::Wall(name), peg, light };
        return [None, middle.map(wall), None];
    };

    // Where a texture is missing, the flat behind it stands in for the plane that would run over the gap.
    let or_flat = |texture: Option<LumpName>, flat| match texture {
        Some(name) => Some(PictureId::Wall(name)),
        None => (flat != SKY_FLAT).then(|| PictureId::Flat(world.flat(flat))),
    };
    let above = || {
        let peg = if upper_unpegged { front.ceiling } else { back.ceiling + height(upper) };
        let picture = or_flat(upper, back.ceiling_flat)?;
        Some(Piece {
            part: WallPart::Upper,
            bottom: back.ceiling.max(front.floor),
            top: front.ceiling,
            picture,
            peg,
            light,
        })
    };
    let below = || {
        let ceiling = if share_sky(&front, &back) { back.ceiling } else { front.ceiling };
        let peg = if lower_unpegged { ceiling } else { back.floor };
        let picture = or_flat(lower, back.floor_flat)?;
        Some(Piece {
            part: WallPart::Lower,
            bottom: front.floor,
            top: back.floor.min(ceiling),
            picture,
            peg,
            light,
        })
    };
    // A see-through texture is drawn once, not tiled downwards, so its offset moves the wall itself.
    let between = |name| {
        // It hangs between the line's own sectors, whichever are drawn.
        let [own, other] = [seg.front_sector, seg.back_sector.unwrap_or(seg.front_sector)]
            .map(|id| if world.is_fake(id) { world.own_sector(id) } else { world.sector(id) });
        let peg = if lower_unpegged {
            own.floor.max(other.floor) + height(middle)
        } else {
            own.ceiling.min(other.ceiling)
        };
        let first_row = peg + world.texture_offset(seg).y;
        // A plane cuts it off only where something about that plane changes, or if it is fake.
        let goes_on = |side| {
            let is_same = front.plane(side) == back.plane(side)
                || side == PlaneSide::Ceiling && share_sky(&front, &back) && front.light == back.light;
            is_same && !world.is_fake(seg.front_sector)
        };
        let floor = if goes_on(PlaneSide::Floor) { f32::MIN } else { front.floor.max(back.floor) };
        let ceiling = if goes_on(PlaneSide::Ceiling) {
            f32::MAX
        } else if share_sky(&front, &back) {
            back.ceiling
        } else {
            front.ceiling.min(back.ceiling)
        };
        let (bottom, top) = ((first_row - height(middle)).max(floor), first_row.min(ceiling));
        let light = if world.is_fake(seg.front_sector) { light } else { own.light };
        Piece { part: WallPart::Middle, bottom, top, picture: PictureId::Masked(name), peg, light }
    };
    [
        if back.ceiling < front.ceiling && !share_sky(&front, &back) { above() } else { None },
        middle.map(between),
        if back.floor > front.floor { below() } else { None },
    ]
}

/// Whether both ceilings are sky. No upper wall is drawn between those, which lets the sky's height vary.
fn share_sky(front: &InterpolatedSector, back: &InterpolatedSector) -> bool {
    front.ceiling_flat == SKY_FLAT && back.ceiling_flat == SKY_FLAT
}

pub fn portal_of(id: SegId, order: PaintOrder, world: &InterpolatedWorld) -> Portal {
    let seg = &world.map().segs[id];
    let (front, back) = sides_of(id, world);
    let solid = Portal::solid(seg.into(), &front, order);
    let Some(back) = back else { return solid };

    let floor = front.floor.max(back.floor);
    let sky_above = solid.sky_above;
    let is_shut = is_shut(&front, &back);
    let (ceiling, sky_above) = if !share_sky(&front, &back) {
        (front.ceiling.min(back.ceiling), sky_above)
    } else if is_shut || front.light != back.light {
        // The original only paints the sky where something about the ceiling changes.
        (back.ceiling, Some(back.ceiling))
    } else {
        (f32::INFINITY, None)
    };
    if is_shut {
        return Portal { sky_above, ..solid };
    }
    let [upper, middle, lower] = world.textures(seg.side);
    let lacks_lower = lower.is_none() && back.floor > front.floor;
    let lacks_upper = upper.is_none() && back.ceiling < front.ceiling && !share_sky(&front, &back);
    let gaps = [lacks_lower, lacks_upper].map(|is_lacking| is_lacking.then_some(id));
    Portal { opening: floor..ceiling, sky_above, has_see_through_wall: middle.is_some(), gaps, ..solid }
}

impl From<&Seg> for Edge {
    fn from(seg: &Seg) -> Self {
        Self { start: seg.start.units(), end: seg.end.units() }
    }
}
