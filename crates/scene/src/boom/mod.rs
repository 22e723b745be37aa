//! What Boom and its successors add to the picture. The site and the element download it for a game that needs it.

mod blending;
mod colormaps;
mod scrolling;
mod skies;
mod sprites;
mod transfers;
mod zones;

use std::sync::Arc;

use doom_content::image::{Cell, Colormap};
use doom_engine::game::Game;
use doom_engine::map::{LineId, SectorId, SideId};
use doom_engine::sim::Compatibility;
use doom_engine::wad::LumpName;
use doom_lazy::lazy;
use glam::Vec2;

use self::blending::Blendings;
use self::colormaps::Colormaps;
use self::scrolling::Scrolling;
pub use self::sprites::is_translucent;
use self::transfers::Transfers;
use self::zones::Eye;
use crate::camera::Camera;
use crate::detail::Detail;
use crate::frame::Frame;
use crate::interpolation::{InterpolatedSector, InterpolatedThing, InterpolatedWorld, Viewer};
use crate::sky::Sky;
use crate::surface::{Paint, PlaneSide, UncutSprite};
use crate::viewpoint::Viewpoint;

/// The functions through which all of that code is reached.
pub struct Boom {
    pub(crate) view: View,
    pub(crate) sector: fn(BoomView, &InterpolatedWorld, SectorId) -> InterpolatedSector,
    pub(crate) textures: fn(BoomView, &InterpolatedWorld, SideId) -> [Option<LumpName>; 3],
    pub(crate) side_offset: fn(BoomView, SideId) -> Vec2,
    pub(crate) flat_offset: fn(BoomView, &InterpolatedWorld, SectorId, PlaneSide) -> Option<Vec2>,
    pub(crate) blend_wall: fn(BoomView, LineId, &mut Paint),
    pub(crate) sprite:
        fn(BoomView, &InterpolatedWorld, &InterpolatedThing, UncutSprite) -> Option<UncutSprite>,
    pub(crate) is_plain: fn(BoomView, &InterpolatedWorld, &InterpolatedThing, Cell) -> bool,
    pub(crate) skies: fn(BoomView, &InterpolatedWorld, &Frame, &Viewpoint, &Camera) -> Vec<Sky>,
}

type View = for<'a> fn(
    &'a Boom,
    &'a mut Option<BoomLevel>,
    &InterpolatedWorld,
    &Viewer,
    &mut Viewpoint,
) -> BoomView<'a>;

const CODE: Boom = Boom {
    view,
    sector: zones::drawn_sector,
    textures: transfers::textures,
    side_offset: scrolling::side_offset,
    flat_offset: scrolling::flat_offset,
    blend_wall: blending::blend_wall,
    sprite: sprites::dressed,
    is_plain: sprites::is_plain,
    skies: skies::skies,
};

lazy! {
    /// Until it is loaded, every level is drawn as v1.9 draws it.
    #[module = boom]
    pub static BOOM: Boom = CODE;
}

pub fn is_boom(game: &Game) -> bool {
    game.world().game.options.rules.level >= Compatibility::Boom
}

/// What is kept from one picture of a level to the next.
pub struct BoomLevel {
    transfers: Transfers,
    blendings: Blendings,
    colormaps: Colormaps,
    scrolling: Scrolling,
}

/// A level's effects, as one camera sees them.
#[derive(Clone, Copy)]
pub struct BoomView<'a> {
    pub code: &'a Boom,
    level: &'a BoomLevel,
    eye: Eye,
    pub colormap: Option<&'a Arc<Colormap>>,
}

impl BoomLevel {
    pub fn new(world: &InterpolatedWorld) -> Self {
        let transfers = Transfers::of(world);
        let mut blendings = Blendings::of(&transfers);
        blendings.read_arrivals(world.art);
        Self { transfers, blendings, colormaps: Colormaps::default(), scrolling: Scrolling::default() }
    }

    /// The level as it looks from between all fake planes, before anything has scrolled.
    pub fn still_view(&self) -> BoomView<'_> {
        BoomView { code: &CODE, level: self, eye: Eye::default(), colormap: None }
    }
}

impl BoomView<'_> {
    /// The sector whose light lies on a sector's floor.
    pub fn floor_lit_by(self, id: SectorId) -> SectorId {
        self.level.transfers.sectors[id].lights[0].unwrap_or(id)
    }

    /// The texture of the sky that a line gives to a sector.
    pub fn sky_of(self, id: SectorId, world: &InterpolatedWorld) -> Option<LumpName> {
        world.textures(world.map().lines[self.level.transfers.sectors[id].sky?].front)[0]
    }
}

/// Brings a level's effects up to date for a picture, and suits the viewpoint's light to its colormap.
fn view<'a>(
    code: &'a Boom,
    level: &'a mut Option<BoomLevel>,
    world: &InterpolatedWorld,
    viewer: &Viewer,
    viewpoint: &mut Viewpoint,
) -> BoomView<'a> {
    let level = level.get_or_insert_with(|| BoomLevel::new(world));
    level.blendings.read_arrivals(world.art);
    level.scrolling.follow(world);
    let eye = Eye::of(world, viewer, viewpoint);
    let name = eye.colormap_name(world);
    if let Some(name) = name {
        level.colormaps.read(name, world.art);
    }
    let colormap = name.and_then(|name| level.colormaps.apply(name, &mut viewpoint.lighting));
    // Fog fades in the enhanced look too.
    viewpoint.lighting.fades |= viewpoint.lighting.haze != [0; 3] && viewpoint.detail == Detail::Full;
    BoomView { code, level, eye, colormap }
}
