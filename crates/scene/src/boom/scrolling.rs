//! How far walls and flats have scrolled.

use doom_engine::map::{SectorId, SideId};
use doom_engine::sim::Scrolled;
use glam::Vec2;
use rustc_hash::FxHashMap;

use super::BoomView;
use super::zones::dressed_as;
use crate::interpolation::InterpolatedWorld;
use crate::surface::PlaneSide;

/// A flat repeats after so many texels.
const FLAT_SIDE: f32 = 64.0;

/// The shift of all that scrolls, at the time of a picture.
#[derive(Default)]
pub struct Scrolling(FxHashMap<Scrolled, Vec2>);

impl Scrolling {
    pub fn follow(&mut self, world: &InterpolatedWorld) {
        self.0.clear();
        for scroller in &world.game.world().scrollers {
            let shift = scroller.shift.units() - scroller.step.units() * (1.0 - world.fraction);
            *self.0.entry(scroller.scrolled).or_default() += shift;
        }
    }
}

pub fn side_offset(boom: BoomView, side: SideId) -> Vec2 {
    boom.level.scrolling.0.get(&Scrolled::Side(side)).copied().unwrap_or_default()
}

/// It is in whole texels, since each change paints the surface again.
pub fn flat_offset(boom: BoomView, world: &InterpolatedWorld, id: SectorId, side: PlaneSide) -> Option<Vec2> {
    let id = dressed_as(boom, world, id);
    let scrolled = if side == PlaneSide::Floor { Scrolled::Floor(id) } else { Scrolled::Ceiling(id) };
    Some(boom.level.scrolling.0.get(&scrolled)?.round().rem_euclid(Vec2::splat(FLAT_SIDE)))
}
