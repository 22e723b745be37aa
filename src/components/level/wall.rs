use leptos::either::Either;
use leptos::prelude::*;

use super::light::lighting;
use super::surface::{clip_to, face_style, layer_style, margin_of};
use crate::components::style::Style;
use crate::signals::level::PaintedWall;

/// The upper, middle or lower part of a seg. Its sheet is `wall.css`.
#[component]
pub fn Wall(wall: ArcReadSignal<PaintedWall>) -> impl IntoView {
    move || {
        let wall = wall.read();
        view! { <DOOM-WALL data-line=wall.source.0 style=wall_style(&wall)>{wall_face(&wall)}</DOOM-WALL> }
    }
}

/// A wall's ends, heights and texture offset, in map units.
pub fn wall_style(wall: &PaintedWall) -> Style {
    let doom_scene::Wall { place, offset, overlap, is_reversed } = wall.surface.shape;
    let edge = if is_reversed { place.edge.reversed() } else { place.edge };
    Style::of_line(edge.start, edge.end)
        .set("--bottom-z", place.bottom)
        .set("--top-z", place.top)
        .set_pair(["--offset-x", "--offset-y"], offset)
        .set("--overlap", overlap)
}

/// The painted face of a wall, with its light. A reversed wall has both on a skin, which mirrors them back.
pub fn wall_face(PaintedWall { surface, image, .. }: &PaintedWall) -> impl IntoView + use<> {
    let paint = &surface.paint;
    let (face, content) = if surface.shape.is_reversed {
        let skin =
            Style::new().set("clip-path", clip_to(&paint.shown)).set("background-image", image.clone());
        let content = view! { <DOOM-SKIN style=skin>{lighting(paint)}</DOOM-SKIN> };
        // A style keeps its list of properties, so that the face stays the same element.
        let face =
            layer_style(paint).set("clip-path", None::<String>).set("background-image", None::<String>);
        (face, Either::Left(content))
    } else {
        (face_style(paint).set("background-image", image.clone()), Either::Right(lighting(paint)))
    };
    let margin = margin_of(paint, surface.shape.place.edge.delta().length());
    view! { <DOOM-FACE class:doom-near=margin.is_some() style=face.set("--doom-margin", margin)>{content}</DOOM-FACE> }
}
