//! Fake floors and ceilings, and light from other sectors.
//!
//! The fake planes of the sector that the eye is in divide its heights into three zones. The eye's zone decides how
//! every sector with fake planes is drawn.

use doom_engine::map::SectorId;
use doom_engine::sim::{Compatibility, SKY_FLAT};
use doom_engine::wad::LumpName;

use super::BoomView;
use crate::interpolation::{InterpolatedSector, InterpolatedWorld, Viewer};
use crate::viewpoint::Viewpoint;

/// They are in the order of the textures that name their colormaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zone {
    Above,
    #[default]
    Between,
    Below,
}

/// Where a level is seen from. A camera above the level shows the zone of the player's eyes.
#[derive(Clone, Copy, Default)]
pub struct Eye {
    pub zone: Zone,
    pub height: f32,
    sector: SectorId,
    is_above_level: bool,
}

impl Eye {
    pub fn of(world: &InterpolatedWorld, viewer: &Viewer, viewpoint: &Viewpoint) -> Self {
        let (map, is_above_level) = (world.map(), viewpoint.above > 0.0);
        let place = if is_above_level { viewer.eye } else { viewpoint.camera.position };
        let sector = map.subsectors[world.layout.leaf_at(place.truncate(), map)].sector;
        let zone = match control_of(sector, world).map(|control| world.own_sector(control)) {
            Some(fake) if place.z <= fake.floor => Zone::Below,
            Some(fake) if place.z >= fake.ceiling => Zone::Above,
            _ => Zone::Between,
        };
        Self { zone, height: place.z, sector, is_above_level }
    }

    /// The name that may be the colormap of the whole picture. A camera above the level has none.
    pub fn colormap_name(self, world: &InterpolatedWorld) -> Option<LumpName> {
        let map = world.map();
        let line = map.sectors[self.sector].fake_heights.filter(|_| !self.is_above_level)?;
        let side = &map.sides[map.lines[line].front];
        [side.upper, side.middle, side.lower][self.zone as usize]
    }

    /// The zone in which a sector with these fake planes is drawn.
    pub fn zone_in(self, fake: &InterpolatedSector) -> Zone {
        match self.zone {
            // From above, the rest of the level is in view too. Only the planes that the player has passed give way.
            Zone::Below if self.is_above_level && fake.floor < self.height => Zone::Between,
            Zone::Above if self.is_above_level && fake.ceiling > self.height => Zone::Between,
            zone => zone,
        }
    }
}

/// The sector whose floor and ceiling are a sector's fake ones.
pub fn control_of(id: SectorId, world: &InterpolatedWorld) -> Option<SectorId> {
    let map = world.map();
    Some(map.lines[map.sectors[id].fake_heights?].front_sector)
}

/// The sector whose flats and light are drawn in a sector: its control sector outside the middle zone.
pub fn dressed_as(boom: BoomView, world: &InterpolatedWorld, id: SectorId) -> SectorId {
    let is_outside = |&control: &SectorId| {
        let fake = world.own_sector(control);
        match boom.eye.zone_in(&fake) {
            Zone::Above => world.own_sector(id).ceiling > fake.ceiling,
            Zone::Between => false,
            Zone::Below => true,
        }
    };
    control_of(id, world).filter(is_outside).unwrap_or(id)
}

#[doc(alias = "R_FakeFlat")]
pub fn drawn_sector(boom: BoomView, world: &InterpolatedWorld, id: SectorId) -> InterpolatedSector {
    let own = world.own_sector(id);
    let dress = dressed_as(boom, world, id);
    let mut drawn = match control_of(id, world).map(|control| world.own_sector(control)) {
        None => own,
        Some(fake) if dress == id => InterpolatedSector { floor: fake.floor, ceiling: fake.ceiling, ..own },
        Some(fake) => {
            // The surface lies a unit towards the eye's zone. If that passed the eye, half the picture would be empty.
            let surface = |plane: f32, side: f32| match (boom.eye.height - plane) * side {
                0.0..1.5 => boom.eye.height - side / 2.0,
                _ => plane + side,
            };
            // The surface never shows the sky. It takes the control sector's other flat.
            let or_other = |flat, other| if flat == SKY_FLAT { other } else { flat };
            if boom.eye.zone == Zone::Above {
                let floor_flat = or_other(fake.floor_flat, fake.ceiling_flat);
                let floor = surface(fake.ceiling, 1.0);
                InterpolatedSector { floor, ceiling: own.ceiling, floor_flat, ..fake }
            } else {
                // For a camera above the level the water is drained, and what hangs over it stays.
                let ceiling = if boom.eye.is_above_level { fake.ceiling } else { surface(fake.floor, -1.0) };
                let ceiling_flat = or_other(fake.ceiling_flat, fake.floor_flat);
                InterpolatedSector { floor: own.floor, ceiling, ceiling_flat, ..fake }
            }
        }
    };
    let lights = boom.level.transfers.sectors[dress].lights;
    let [floor, ceiling] = lights.map(|source| source.map_or(drawn.light, |id| world.own_sector(id).light));
    drawn.plane_lights = [floor, ceiling];
    let is_mbf = world.game.world().game.options.rules.level >= Compatibility::Mbf;
    drawn.thing_light = if is_mbf { floor.midpoint(ceiling) } else { own.light };
    drawn
}
