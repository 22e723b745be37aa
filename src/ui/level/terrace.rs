use std::sync::Arc;

use glam::Vec2;
use leptos::prelude::*;

use super::clip_path;
use super::surfaces::read;
use crate::scene::{Parcel, Polygon, Terrace, TerraceKey};
use crate::ui::style::Style;

/// A terrace, with the `background-image` of each of its parcels.
#[derive(Clone, PartialEq)]
pub struct PaintedTerrace {
    pub terrace: Terrace,
    pub images: Vec<Option<Arc<str>>>,
}

/// Many floors in one layer, drawn small and scaled up.
pub fn terrace(key: TerraceKey, row: ArcReadSignal<PaintedTerrace>) -> impl IntoView {
    let shape = read(&row, move |PaintedTerrace { terrace, .. }| {
        let style = Style::new()
            .set_pair(["--x1", "--y1"], terrace.bounds.min)
            .set_pair(["--x2", "--y2"], terrace.bounds.max);
        style.set("--z", terrace.height).set("--coarseness", key.coarseness)
    });
    let parcels = read(&row, move |PaintedTerrace { terrace, images }| {
        let (left, top) = (terrace.bounds.min.x, terrace.bounds.max.y);
        let to_pixels =
            move |corner: &Vec2| Vec2::new(corner.x - left, top - corner.y) / f32::from(key.coarseness);
        let skin = |(parcel, image): (&Parcel, &Option<Arc<str>>)| {
            let outline =
                clip_path(parcel.polygons.iter().map(|Polygon(corners)| corners.iter().map(to_pixels)));
            let style = Style::new().set("clip-path", outline).set("background-image", image.clone());
            view! { <doom-skin class:doom-strokes=parcel.image.is_none() style=style /> }
        };
        terrace.parcels.iter().zip(images).map(skin).collect_view()
    });
    view! {
        <doom-terrace style=shape>
            <doom-face style=read(&row, |row| Style::new().set("z-index", row.terrace.order.0))>{parcels}</doom-face>
        </doom-terrace>
    }
}
