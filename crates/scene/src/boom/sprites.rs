//! Things that are translucent, bleed in another colour, or are cut off at a fake plane.

use doom_content::image::{Cell, PictureId};
use doom_engine::info::{Flags, StateId, ThingKind};

use super::BoomView;
use super::blending::TRANMAP;
use super::zones::{Zone, control_of};
use crate::interpolation::{InterpolatedThing, InterpolatedWorld};
use crate::surface::UncutSprite;

/// The feet of many sprites reach this far into the floor. In a crowd they need not be cut off.
const SUNKEN_ROWS: u16 = 6;

/// A thing's sprite as Boom draws it, or `None` if it is wholly behind a fake plane.
pub fn dressed(
    boom: BoomView,
    world: &InterpolatedWorld,
    thing: &InterpolatedThing,
    mut uncut: UncutSprite,
) -> Option<UncutSprite> {
    uncut.sprite.cell = boom.cut(world, thing, uncut.sprite.cell)?;
    uncut.image.picture = blood_of(thing, world).unwrap_or(uncut.image.picture);
    if is_translucent(thing, world) {
        boom.level.blendings.get(TRANMAP).apply(&mut uncut.opacity, &mut uncut.blend);
    }
    Some(uncut)
}

/// Whether [`dressed`] leaves a thing's sprite about as it is.
pub fn is_plain(boom: BoomView, world: &InterpolatedWorld, thing: &InterpolatedThing, cell: Cell) -> bool {
    let is_whole = boom.cut(world, thing, cell).is_some_and(|cut| cell.height - cut.height <= SUNKEN_ROWS);
    is_whole && !is_translucent(thing, world) && blood_of(thing, world).is_none()
}

fn blood_of(thing: &InterpolatedThing, world: &InterpolatedWorld) -> Option<PictureId> {
    let object = &world.game.world()[thing.id];
    // A crushed corpse that has been raised has its own colours again.
    let is_blood = thing.kind == ThingKind::BLOOD || object.state == StateId::CRUSHED;
    PictureId::blood(thing.state.sprite, object.blood_color).filter(|_| is_blood)
}

/// A spectre is only a spectre.
pub fn is_translucent(thing: &InterpolatedThing, world: &InterpolatedWorld) -> bool {
    (thing.flags.contains(Flags::TRANSLUCENT) || world.art.assets.info.thing(thing.kind).is_translucent)
        && !thing.flags.contains(Flags::SHADOW)
}

impl BoomView<'_> {
    /// The rows of a thing's cell that lie in the eye's zone, if any do.
    pub fn cut(self, world: &InterpolatedWorld, thing: &InterpolatedThing, cell: Cell) -> Option<Cell> {
        let Some(control) = control_of(thing.sector, world) else { return Some(cell) };
        let fake = world.own_sector(control);
        let (bottom, top) = match self.eye.zone_in(&fake) {
            Zone::Above if self.eye.height >= fake.ceiling => (fake.ceiling, f32::MAX),
            Zone::Above | Zone::Between => (fake.floor, fake.ceiling),
            Zone::Below => (f32::MIN, fake.floor),
        };
        let row = |height: f32| {
            (thing.position.z + f32::from(cell.top) - height).round().clamp(0.0, cell.height.into()) as u16
        };
        let rows = row(top)..row(bottom);
        (!rows.is_empty()).then(|| cell.band(rows))
    }
}
