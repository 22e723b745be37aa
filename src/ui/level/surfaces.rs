//! A surface is two elements. The outer one holds raw map numbers, from which `level.css` works out size and
//! placement. Its `<doom-face>` inherits the results, takes the camera, and is painted. Only faces are
//! restyled when the camera moves, so the trigonometry is not done again.

use std::sync::Arc;

use glam::Vec2;
use leptos::either::Either;
use leptos::prelude::*;

use super::{Painted, clip_path};
use crate::map::{LineId, SectorId};
use crate::scene::{Paint, Plane, PlaneKey, PlaneSide, Shown, Sprite, SpriteKey, Wall, WallKey};
use crate::ui::style::Style;

pub fn wall((_, line): (WallKey, LineId), wall: ArcReadSignal<Painted<WallKey, Wall>>) -> impl IntoView {
    let shape = read(&wall, |wall| {
        let Wall { place, offset } = wall.surface.shape;
        let style = Style::new()
            .set_pair(["--x1", "--y1"], place.edge.start)
            .set_pair(["--x2", "--y2"], place.edge.end);
        style.set("--bottom", place.bottom).set("--top", place.top).set_pair(["--u", "--v"], offset)
    });
    view! {
        <doom-wall data-line=line.0 style=shape>
            <doom-face style=read(&wall, painted_face) />
        </doom-wall>
    }
}

/// The texture and the outline are on a third element: on a transformed one, `clip-path` costs a mask.
pub fn plane(
    (key, sector): (PlaneKey, SectorId),
    plane: ArcReadSignal<Painted<PlaneKey, Plane>>,
) -> impl IntoView {
    let outline = plane.read_untracked().surface.shape.outline.clone();
    let bounds = outline.bounds();
    let to_pixels = |corner: &Vec2| Vec2::new(corner.x - bounds.min.x, bounds.max.y - corner.y);
    let outline: Arc<str> =
        clip_path(outline.polygons().iter().map(|polygon| polygon.0.iter().map(to_pixels))).into();

    let shape = read(&plane, move |plane| {
        let style =
            Style::new().set_pair(["--x1", "--y1"], bounds.min).set_pair(["--x2", "--y2"], bounds.max);
        style.set("--z", plane.surface.shape.height)
    });
    let skin = read(&plane, move |plane| {
        Style::new().set("clip-path", outline.clone()).set("background-image", plane.image.clone())
    });
    let face = view! {
        <doom-face style=read(&plane, |plane| face(&plane.surface.paint))>
            <doom-skin style=skin />
        </doom-face>
    };
    match key.side {
        PlaneSide::Floor => {
            Either::Left(view! { <doom-floor data-sector=sector.0 style=shape>{face}</doom-floor> })
        }
        PlaneSide::Ceiling => {
            Either::Right(view! { <doom-ceiling data-sector=sector.0 style=shape>{face}</doom-ceiling> })
        }
    }
}

pub fn sprite(_: SpriteKey, sprite: ArcReadSignal<Painted<SpriteKey, Sprite>>) -> impl IntoView {
    let shape = read(&sprite, |sprite| {
        let Sprite { position, cell, .. } = sprite.surface.shape;
        Style::of_cell(cell).set_pair(["--x", "--y"], position.truncate()).set("--z", position.z)
    });
    view! {
        <doom-sprite class:doom-fuzzy=read(&sprite, |sprite| sprite.surface.shape.is_fuzzy) style=shape>
            <doom-face style=read(&sprite, painted_face) />
        </doom-sprite>
    }
}

/// A reactive function of a row's value.
pub fn read<V: 'static, T, F: Fn(&V) -> T>(row: &ArcReadSignal<V>, part: F) -> impl Fn() -> T + use<V, T, F> {
    let row = row.clone();
    move || row.with(&part)
}

fn painted_face<K, S>(node: &Painted<K, S>) -> Style {
    face(&node.surface.paint).set("background-image", node.image.clone())
}

fn face(paint: &Paint) -> Style {
    let clip = match &paint.shown {
        Shown::Whole => None,
        Shown::Within(corners) => Some(clip_path([corners.iter().copied()])),
    };
    let opacity = (paint.opacity < 1.0).then_some(paint.opacity);
    Style::new().set("z-index", paint.order.0).set("opacity", opacity).set("clip-path", clip)
}
