//! Barrels and pillars as solids, turned on a lathe from their own sprites.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::{Picture, Png};
use doom_engine::info::ThingKind;
use doom_model::{Image, primitive};
use rustc_hash::FxHashMap;

use super::Shape;

/// The exploding barrel, six pillars, and the tall technical column.
const ROUND_THINGS: [i16; 8] = [2035, 30, 31, 32, 33, 36, 37, 48];
/// The sides around a solid. Each face is a layer, so they are few.
const SIDES: usize = 8;
const MAX_BANDS: usize = 4;

#[derive(Default)]
pub struct RoundThings(FxHashMap<ThingKind, Option<Arc<Shape>>>);

impl RoundThings {
    pub fn shape_of(&mut self, kind: ThingKind, art: &Art) -> Option<&Arc<Shape>> {
        let thing = art.assets.info.thing(kind);
        let state = art.assets.info.state(thing.spawn_state);
        if !ROUND_THINGS.contains(&thing.editor_number) || art.cell(state, 0).is_none() {
            return None;
        }
        self.0.entry(kind).or_insert_with(|| lathed(&art.frame_picture(state)?, art).map(Arc::new)).as_ref()
    }
}

/// The solid with a picture's outline, or `None` when a WAD has put something lopsided in its place.
fn lathed(picture: &Picture, art: &Art) -> Option<Shape> {
    let palette = art.colours.palette(0);
    let solid = |y: usize| (0..picture.width).filter(move |&x| picture.pixel(x, y).is_some());
    let rows = (0..picture.height).rev().filter_map(|y| {
        let colours = solid(y).filter_map(|x| Some(palette[usize::from(picture.pixel(x, y)?)]));
        primitive::Row::new(picture.height - 1 - y, solid(y).next()?..solid(y).next_back()? + 1, colours)
    });
    let rows: Vec<_> = rows.collect();
    let strays = rows.iter().filter(|row| (row.middle() - picture.width as f64 / 2.0).abs() > 3.0);
    if strays.count() * 4 >= rows.len() {
        return None;
    }

    // The solid only comes close to the outline, so the picture is continued past it.
    let filled = Picture::from_fn(picture.width, picture.height, |x, y| {
        solid(y).min_by_key(|other| other.abs_diff(x)).map_or(Some(0), |x| picture.pixel(x, y))
    });
    let size = [picture.width, picture.height].map(|side| side as u32).into();
    let image = Image::opaque_png(Png::encode(&filled, palette).file(palette), size);
    Shape::new(primitive::lathe(image, &rows, SIDES, MAX_BANDS)?).ok()
}
