//! A surface is two elements. The outer one holds raw map numbers, from which `level.css` works out size and
//! placement. Its `<doom-face>` inherits the results, takes the camera, and is painted. Only faces are
//! restyled when the camera moves, so the trigonometry is not done again.
//!
//! Each is one reactive function, and so one effect: most surfaces come and go without ever changing.

use std::sync::Arc;

use doom_engine::map::{LineId, SectorId};
use doom_scene::{Outline, Paint, Plane, PlaneKey, PlaneSide, Shown, Sprite, SpriteKey, Wall, WallKey};
use glam::Vec2;
use leptos::either::Either;
use leptos::prelude::*;

use super::clip_path;
use super::light::lighting;
use super::rows::Painted;
use crate::components::style::Style;

pub fn wall((_, line): (WallKey, LineId), row: ArcReadSignal<Painted<WallKey, Wall>>) -> impl IntoView {
    move || {
        let Painted { surface, image } = &*row.read();
        let Wall { place, offset, overlap } = surface.shape;
        let shape = Style::between(place.edge.start, place.edge.end).set("--bottom", place.bottom);
        view! {
            <DOOM-WALL data-line=line.0 style=shape.set("--top", place.top).set_pair(["--u", "--v"], offset).set("--overlap", overlap)>
                <DOOM-FACE style=face(&surface.paint).set("background-image", image.clone())>
                    {lighting(&surface.paint)}
                </DOOM-FACE>
            </DOOM-WALL>
        }
    }
}

/// The texture and the outline are on a third element: on a transformed one, `clip-path` costs a mask.
pub fn plane(
    (key, sector): (PlaneKey, SectorId),
    row: ArcReadSignal<Painted<PlaneKey, Plane>>,
) -> impl IntoView {
    // An outline seldom changes, and its path can be long.
    let mut known: Option<(Outline, Arc<str>)> = None;
    move || {
        let Painted { surface, image } = &*row.read();
        let (outline, bounds) = (&surface.shape.outline, surface.shape.outline.bounds());
        known.take_if(|(old, _)| old != outline);
        let (_, path) = known.get_or_insert_with(|| (outline.clone(), path_of(outline)));
        let shape = Style::between(bounds.min, bounds.max).set("--z", surface.shape.height);
        let skin = Style::new().set("clip-path", path.clone()).set("background-image", image.clone());
        let face = view! {
            <DOOM-FACE style=face(&surface.paint)>
                <DOOM-SKIN style=skin>{lighting(&surface.paint)}</DOOM-SKIN>
            </DOOM-FACE>
        };
        match key.side {
            PlaneSide::Floor => {
                Either::Left(view! { <DOOM-FLOOR data-sector=sector.0 style=shape>{face}</DOOM-FLOOR> })
            }
            PlaneSide::Ceiling => {
                Either::Right(view! { <DOOM-CEILING data-sector=sector.0 style=shape>{face}</DOOM-CEILING> })
            }
        }
    }
}

/// A plane's outline as a `clip-path`, in its own pixels.
fn path_of(outline: &Outline) -> Arc<str> {
    let bounds = outline.bounds();
    let to_pixels = |corner: &Vec2| Vec2::new(corner.x - bounds.min.x, bounds.max.y - corner.y);
    clip_path(outline.polygons().iter().map(|polygon| polygon.0.iter().map(to_pixels))).into()
}

pub fn sprite(_: SpriteKey, row: ArcReadSignal<Painted<SpriteKey, Sprite>>) -> impl IntoView {
    move || {
        let Painted { surface, image } = &*row.read();
        let Sprite { position, cell, is_fuzzy } = surface.shape;
        let shape = Style::of_cell(cell).set_pair(["--x", "--y"], position.truncate()).set("--z", position.z);
        view! {
            <DOOM-SPRITE class:doom-fuzzy=is_fuzzy style=shape>
                <DOOM-FACE class="doom-facing" style=face(&surface.paint).set("background-image", image.clone()) />
            </DOOM-SPRITE>
        }
    }
}

fn face(paint: &Paint) -> Style {
    let clip = match &paint.shown {
        Shown::Whole => None,
        Shown::Within(corners) => Some(clip_path([corners.iter().copied()])),
    };
    let opacity = (paint.opacity < 1.0).then_some(paint.opacity);
    Style::new().set("z-index", paint.order.0).set("opacity", opacity).set("clip-path", clip)
}
