use std::sync::Arc;

use doom_scene::{FloorGroup, OverviewLayer, OverviewLayerKey, Polygon, Rect};
use glam::Vec2;
use leptos::prelude::*;

use super::clip_path;
use crate::components::style::Style;

/// A terrace, with the `background-image` of each of its parcels.
#[derive(Clone, PartialEq)]
pub struct PaintedOverviewLayer {
    pub terrace: OverviewLayer,
    pub images: Vec<Option<Arc<str>>>,
}

/// Many floors in one layer, drawn small and scaled up.
pub fn terrace(key: OverviewLayerKey, row: ArcReadSignal<PaintedOverviewLayer>) -> impl IntoView {
    move || {
        let PaintedOverviewLayer { terrace, images } = &*row.read();
        let Rect { min, max } = terrace.bounds;
        let to_pixels =
            |corner: &Vec2| Vec2::new(corner.x - min.x, max.y - corner.y) / f32::from(key.coarseness);
        let skin = |(parcel, image): (&FloorGroup, &Option<Arc<str>>)| {
            let outline =
                clip_path(parcel.polygons.iter().map(|Polygon(corners)| corners.iter().map(to_pixels)));
            let style = Style::new().set("clip-path", outline).set("background-image", image.clone());
            view! { <DOOM-SKIN class:doom-strokes=parcel.image.is_none() style=style /> }
        };
        let skins = terrace.parcels.iter().zip(images).map(skin).collect_view();
        view! {
            <DOOM-TERRACE style=Style::between(min, max).set("--z", terrace.height).set("--coarseness", key.coarseness)>
                <DOOM-FACE style=Style::new().set("z-index", terrace.order.0)>{skins}</DOOM-FACE>
            </DOOM-TERRACE>
        }
    }
}
