use leptos::prelude::*;

use super::plane::{OutlineCache, plane_face};
use crate::components::style::Style;
use crate::signals::level::PaintedPlane;

/// The ceiling of a subsector, or of several that look alike. Its sheet is `ceiling.css`.
#[component]
pub fn Ceiling(ceiling: ArcReadSignal<PaintedPlane>) -> impl IntoView {
    let mut outline = OutlineCache::default();
    move || {
        let ceiling = ceiling.read();
        let shape = &ceiling.surface.shape;
        let style = Style::of_rect(shape.outline.bounds()).set("--ceiling-z", shape.height);
        view! { <DOOM-CEILING data-sector=ceiling.source.0 style=style>{plane_face(&ceiling, &mut outline)}</DOOM-CEILING> }
    }
}
