use doom_engine::map::LineId;
use leptos::prelude::*;

use super::light::lighting;
use super::surface::face_style;
use crate::components::style::Style;
use crate::signals::level::PaintedWall;

/// The upper, middle or lower part of a seg. Its sheet is `wall.css`.
#[component]
pub fn Wall(line: LineId, wall: ArcReadSignal<PaintedWall>) -> impl IntoView {
    move || {
        let wall = wall.read();
        view! { <DOOM-WALL data-line=line.0 style=wall_style(&wall)>{wall_face(&wall)}</DOOM-WALL> }
    }
}

/// A wall's ends, heights and texture offset, in map units.
pub fn wall_style(wall: &PaintedWall) -> Style {
    let doom_scene::Wall { place, offset, overlap } = wall.surface.shape;
    Style::of_line(place.edge.start, place.edge.end)
        .set("--bottom-z", place.bottom)
        .set("--top-z", place.top)
        .set_pair(["--offset-x", "--offset-y"], offset)
        .set("--overlap", overlap)
}

/// The painted face of a wall, with its light.
pub fn wall_face(PaintedWall { surface, image }: &PaintedWall) -> impl IntoView + use<> {
    let style = face_style(&surface.paint).set("background-image", image.clone());
    view! { <DOOM-FACE style=style>{lighting(&surface.paint)}</DOOM-FACE> }
}
