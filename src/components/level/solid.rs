//! A solid in the level. It has one place in painter's order, and within that its faces have their own.

use std::sync::Arc;

use doom_model::{Face, Rgb};
use doom_scene::{Shape, Shown, Solid, SolidKey};
use leptos::prelude::*;

use super::clip_path;
use crate::components::style::Style;

pub fn solid(_: SolidKey, row: ArcReadSignal<Solid>) -> impl IntoView {
    let (placed, shaped) = (row.clone(), row.clone());
    let style = move || {
        let Solid { position, angle, order, shown, .. } = &*placed.read();
        let clip = match shown {
            Shown::Whole => None,
            Shown::Within(corners) => Some(clip_path([corners.iter().copied()])),
        };
        let style = Style::new().set_pair(["--x", "--y"], position.truncate()).set("--z", position.z);
        style.set("--turn", *angle).set("z-index", order.0).set("clip-path", clip)
    };
    let shape = ArcMemo::new(move |_| shaped.read().shape.clone());
    let class = shape.clone();
    let facets = move || {
        let (shape, row) = (shape.get(), row.clone());
        let count = shape.faces.len();
        let ranks = ArcMemo::new(move |_| {
            let mut ranks = vec![None; count];
            for (&(index, shade), rank) in row.read().faces.iter().filter(|face| face.0 < count).zip(0..) {
                ranks[index] = Some((rank, shade));
            }
            ranks
        });
        let facet = |(index, face)| {
            let ranks = ranks.clone();
            facet(face, ArcMemo::new(move |_| ranks.read()[index]))
        };
        // Another shape has other properties, so none of this one's nodes may be kept for it.
        let facets = shape.faces.iter().enumerate().map(facet).collect_view();
        leptos::tachys::view::keyed::keyed(
            [(Arc::as_ptr(&shape) as usize, facets)],
            |facets| facets.0,
            |_, facets| (|_| {}, facets.1),
        )
    };
    view! { <doom-solid class=move || format!("doom-model {}", class.read().sheet.class) style=style>{facets}</doom-solid> }
}

/// As for a wall, the outer element works out the placement and the face takes the camera.
fn facet(face: &Face, shown: ArcMemo<Option<(i32, Rgb)>>) -> impl IntoView + use<> {
    let (place, paint) = face.parted_style();
    let class = format!("face {}", face.class);
    move || {
        let (rank, [red, green, blue]) = shown.get()?;
        Some(view! {
            <DOOM-FACET style=place.clone()>
                <DOOM-FACE style=Style::new().set("z-index", rank).set("color", format!("rgb({red} {green} {blue})"))>
                    <DOOM-PAINT class=class.clone() style=paint.clone() />
                </DOOM-FACE>
            </DOOM-FACET>
        })
    }
}

/// A shape's materials outlast its solids: a sheet that comes or goes restyles the whole level.
pub fn materials(_: usize, row: ArcReadSignal<Arc<Shape>>) -> impl IntoView {
    view! { <style inner_html=move || row.read().sheet.rules.clone() /> }
}
