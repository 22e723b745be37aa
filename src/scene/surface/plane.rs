use glam::Vec2;

use super::{Paint, Surface};
use crate::image::{Image, PictureId, Shade};
use crate::map::SubsectorId;
use crate::scene::frame::Frame;
use crate::scene::joining::FieldId;
use crate::scene::layout::Outline;
use crate::scene::moment::Moment;
use crate::scene::order::Order;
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
    /// When it is drawn as one with its neighbours.
    pub field: Option<FieldId>,
}

/// A floor or a ceiling through which the sky is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkyPatch {
    pub subsector: SubsectorId,
    pub side: PlaneSide,
    pub height: f32,
    pub order: Order,
}

/// The floor or the ceiling of a subsector or a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    pub outline: Outline,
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
    for (side, faces_camera) in [
        (PlaneSide::Floor, sector.floor < eye),
        (PlaneSide::Ceiling, sector.ceiling > eye && viewpoint.has_ceilings()),
    ] {
        let (height, flat, light) = sector.look(side);
        if flat == SKY_FLAT {
            if visibility.sees_past(&leaf.polygon, height, side == PlaneSide::Ceiling) {
                frame.skies.push(SkyPatch { subsector, side, height, order });
            }
            continue;
        }
        let Some(shown) = faces_camera.then(|| visibility.plane(&leaf.polygon, height)).flatten() else {
            continue;
        };
        let shade = plane_shade(light, leaf.polygon.distance_to(viewpoint.lamp), viewpoint);
        let bounds = outline.bounds();
        let shown = shown
            .cropped_to(bounds)
            .map(|corner| Vec2::new(corner.x - bounds.min.x, bounds.max.y - corner.y));
        frame.planes.push(Surface {
            key: PlaneKey { subsector, side, field: None },
            shape: Plane { outline: outline.clone(), height },
            paint: Paint {
                image: Image { picture: PictureId::Flat(moment.flat(flat)), shade },
                order,
                shown,
                opacity: match side {
                    PlaneSide::Floor => viewpoint.opacity_of_floor(&leaf.polygon, height),
                    PlaneSide::Ceiling => viewpoint.ceiling_opacity(),
                },
                light: None,
            },
        });
    }
}

/// `distance` is to its nearest point.
pub fn plane_shade(light: i16, distance: f32, viewpoint: &Viewpoint) -> Shade {
    viewpoint.lighting.shade(light, distance.max(EVEN_LIGHT_DISTANCE))
}
