use std::sync::Arc;

use doom_scene::{FloorGroup, Polygon, Rect};
use glam::Vec2;
use leptos::prelude::*;

use super::surface::clip_path;
use crate::components::style::Style;
use crate::signals::level::PaintedOverviewLayer;

/// Many floors in one layer, drawn small and scaled up for a camera far above. Its sheet is `overview-layer.css`.
#[component]
pub fn OverviewLayer(layer: ArcReadSignal<PaintedOverviewLayer>) -> impl IntoView {
    move || {
        let PaintedOverviewLayer { layer, images } = &*layer.read();
        let Rect { min, max } = layer.bounds;
        let coarseness = layer.key.coarseness;
        let to_pixels = |corner: &Vec2| Vec2::new(corner.x - min.x, max.y - corner.y) / f32::from(coarseness);
        let skin = |(group, image): (&FloorGroup, &Option<Arc<str>>)| {
            let outline =
                clip_path(group.polygons.iter().map(|Polygon(corners)| corners.iter().map(to_pixels)));
            let style = Style::new().set("clip-path", outline).set("background-image", image.clone());
            view! { <DOOM-SKIN class:doom-strokes=group.image.is_none() style=style /> }
        };
        let skins = layer.groups.iter().zip(images).map(skin).collect_view();
        let style =
            Style::of_rect(layer.bounds).set("--floor-z", layer.height).set("--coarseness", coarseness);
        view! {
            <DOOM-OVERVIEW-LAYER style=style>
                <DOOM-FACE style=Style::new().set("z-index", layer.order.0)>{skins}</DOOM-FACE>
            </DOOM-OVERVIEW-LAYER>
        }
    }
}
