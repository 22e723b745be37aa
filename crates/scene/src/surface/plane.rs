use doom_content::image::{Image, PictureId};
use doom_engine::map::SubsectorId;
use doom_engine::sim::SKY_FLAT;
use glam::Vec2;

use super::{Paint, Surface};
use crate::fade::plane_shading;
use crate::frame::Frame;
use crate::interpolation::InterpolatedWorld;
use crate::joining::RegionId;
use crate::layout::Outline;
use crate::order::PaintOrder;
use crate::polygon::Polygon;
use crate::viewpoint::Viewpoint;
use crate::visibility::Visibility;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaneSide {
    Floor,
    Ceiling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaneKey {
    pub subsector: SubsectorId,
    pub side: PlaneSide,
    pub part: PlanePart,
}

/// What a plane's surface covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlanePart {
    /// Its own subsector.
    Leaf,
    /// That and its neighbours, as one.
    Region(RegionId),
    /// The gap that a missing texture leaves in front of it.
    Overflow,
}

/// A floor or a ceiling through which the sky is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkyPatch {
    pub subsector: SubsectorId,
    pub side: PlaneSide,
    pub height: f32,
    pub order: PaintOrder,
}

/// The floor or the ceiling of a subsector or a region.
#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    pub outline: Outline,
    pub height: f32,
    /// The texel at the map's origin, if the flat has scrolled.
    pub offset: Option<Vec2>,
}

/// Adds the visible planes of a subsector, or the sky in their place.
pub fn planes_of(
    subsector: SubsectorId,
    order: PaintOrder,
    world: &InterpolatedWorld,
    viewpoint: &Viewpoint,
    visibility: &mut impl Visibility,
    frame: &mut Frame,
) {
    let leaf = &world.layout.leaves[subsector];
    let Some(outline) = &leaf.outline else { return };
    let sector = world.sector_in(subsector);
    let eye = viewpoint.camera.position.z;
    for (side, faces_camera) in [
        (PlaneSide::Floor, sector.floor < eye),
        (PlaneSide::Ceiling, sector.ceiling > eye && viewpoint.has_ceilings()),
    ] {
        let (height, flat, light) = sector.plane(side);
        if flat == SKY_FLAT {
            if visibility.sees_past(&leaf.polygon, height, side == PlaneSide::Ceiling) {
                frame.skies.push(SkyPatch { subsector, side, height, order });
            }
            continue;
        }
        if !faces_camera {
            continue;
        }
        let Some(shown) = visibility.plane(&leaf.polygon, height) else { continue };
        let offset = world.flat_offset(world.layout.leaf_sectors[subsector], side);
        let surface = |part, outline: Outline, plan: &Polygon| {
            let (shade, fade) = plane_shading(light, plan, outline.bounds(), height, viewpoint);
            let opacity = match side {
                PlaneSide::Floor => viewpoint.opacity_of_floor(plan, height),
                PlaneSide::Ceiling => viewpoint.ceiling_opacity(),
            };
            let image = Image { picture: PictureId::Flat(world.flat(flat)), shade };
            let sharpness = viewpoint.plane_sharpness(plan.distance_to(viewpoint.camera.ground()), height);
            let paint = Paint { opacity, sharpness, fade, ..Paint::whole(image, order) };
            Surface {
                key: PlaneKey { subsector, side, part },
                shape: Plane { outline, height, offset },
                paint,
            }
        };
        let bounds = outline.bounds();
        let mut own = surface(PlanePart::Leaf, outline.clone(), &leaf.polygon);
        own.paint.shown = shown
            .cropped_to(bounds)
            .map(|corner| Vec2::new(corner.x - bounds.min.x, bounds.max.y - corner.y));
        frame.planes.push(own);

        let overflow = visibility.fill_gaps(&leaf.polygon, height);
        if !overflow.is_empty() {
            let outline = Outline::new(overflow);
            frame.planes.push(surface(PlanePart::Overflow, outline.clone(), &outline.bounds().into()));
        }
    }
}
