use std::sync::Arc;

use glam::Vec2;

use super::{Paint, Surface};
use crate::image::{Image, PictureId};
use crate::map::SubsectorId;
use crate::scene::frame::Frame;
use crate::scene::moment::Moment;
use crate::scene::order::Order;
use crate::scene::polygon::Polygon;
use crate::scene::viewpoint::Viewpoint;
use crate::scene::visibility::Visibility;
use crate::sim::SKY_FLAT;

/// A plane has one shade. All those within this distance share theirs, so that the floor around the player
/// shows no patches and is not repainted at every step.
const EVEN_LIGHT_DISTANCE: f32 = 112.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaneSide {
    Floor,
    Ceiling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaneKey {
    pub subsector: SubsectorId,
    pub side: PlaneSide,
}

/// The floor or the ceiling of a subsector.
#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    pub outline: Arc<Polygon>,
    pub height: f32,
}

/// Adds the visible planes of a subsector, or the sky in their place.
pub fn planes_of(
    subsector: SubsectorId,
    order: Order,
    moment: &Moment,
    viewpoint: &Viewpoint,
    visibility: &impl Visibility,
    frame: &mut Frame,
) {
    let leaf = &moment.layout.leaves[subsector];
    let Some(outline) = &leaf.outline else { return };
    let sector = moment.sector(moment.map().subsectors[subsector].sector);
    let eye = viewpoint.camera.position.z;
    for (side, height, flat, faces_camera) in [
        (PlaneSide::Floor, sector.floor, sector.floor_flat, sector.floor < eye),
        (
            PlaneSide::Ceiling,
            sector.ceiling,
            sector.ceiling_flat,
            sector.ceiling > eye && viewpoint.has_ceilings(),
        ),
    ] {
        if flat == SKY_FLAT {
            frame.has_sky =
                frame.has_sky || visibility.sees_past(&leaf.polygon, height, side == PlaneSide::Ceiling);
            continue;
        }
        let Some(shown) = faces_camera.then(|| visibility.plane(&leaf.polygon, height)).flatten() else {
            continue;
        };
        let distance = leaf.polygon.distance_to(viewpoint.lamp).max(EVEN_LIGHT_DISTANCE);
        let shade = viewpoint.lighting.shade(sector.light, distance);
        let shown = shown.map(|corner| {
            let bounds = outline.bounds().rounded_out();
            Vec2::new(corner.x - bounds.min.x, bounds.max.y - corner.y)
        });
        frame.planes.push(Surface {
            key: PlaneKey { subsector, side },
            shape: Plane { outline: outline.clone(), height },
            paint: Paint {
                image: Image { picture: PictureId::Flat(moment.flat(flat)), shade },
                order,
                shown,
                opacity: match side {
                    PlaneSide::Floor => viewpoint.opacity_of_floor(&leaf.polygon, height),
                    PlaneSide::Ceiling => viewpoint.ceiling_opacity(),
                },
            },
        });
    }
}
