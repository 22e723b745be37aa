use leptos::prelude::*;

use super::plane::{OutlineCache, plane_face};
use crate::components::style::Style;
use crate::signals::level::PaintedPlane;

/// The floor of a subsector, or of several that look alike. Its sheet is `floor.css`.
#[component]
pub fn Floor(floor: ArcReadSignal<PaintedPlane>) -> impl IntoView {
    let mut outline = OutlineCache::default();
    move || {
        let floor = floor.read();
        let shape = &floor.surface.shape;
        let style = Style::of_rect(shape.outline.bounds()).set("--floor-z", shape.height);
        view! { <DOOM-FLOOR data-sector=floor.source.0 style=style>{plane_face(&floor, &mut outline)}</DOOM-FLOOR> }
    }
}
