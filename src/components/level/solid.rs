use std::sync::Arc;

use doom_model::{Face, Rgb};
use doom_scene::Shape;
use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

use super::surface::clip_to;
use crate::components::sheets::style_nonce;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// A 3D object in the level. Its sheet is `solid.css`.
///
/// It has one place in painter's order, and within that its faces have their own.
#[component]
pub fn Solid(solid: ArcReadSignal<doom_scene::Solid>) -> impl IntoView {
    let camera_state = GameSignals::expect().camera_state;
    let style = {
        let solid = solid.clone();
        move || {
            let doom_scene::Solid { position, angle, order, shown, .. } = &*solid.read();
            Style::new()
                .set_pair(["--x", "--y"], position.truncate())
                .set("--z", position.z)
                .set("--turn", *angle)
                .set("perspective", format!("{}px", camera_state.read().camera.lens.focal))
                .set("z-index", order.0)
                .set("clip-path", clip_to(shown))
        }
    };
    let shape = ArcMemo::new({
        let solid = solid.clone();
        move |_| solid.read().shape.clone()
    });
    let class = {
        let shape = shape.clone();
        move || format!("doom-model {}", shape.read().sheet.class)
    };
    let facets = move || {
        let shape = shape.get();
        let solid = solid.clone();
        let count = shape.faces.len();
        let ranks = ArcMemo::new(move |_| {
            let mut ranks = vec![None; count];
            for (&(index, shade), rank) in solid.read().faces.iter().filter(|face| face.0 < count).zip(0..) {
                ranks[index] = Some((rank, shade));
            }
            ranks
        });
        let facet = |(index, face)| {
            let ranks = ranks.clone();
            facet(face, ArcMemo::new(move |_| ranks.read()[index]))
        };
        let facets = shape.faces.iter().enumerate().map(facet).collect_view();
        // Another shape has other properties, so the key keeps this one's nodes from being reused for it.
        let address = Arc::as_ptr(&shape) as usize;
        keyed([(address, facets)], |(address, _)| *address, |_, (_, facets)| (|_| {}, facets))
    };
    view! { <doom-solid class=class style=style>{facets}</doom-solid> }
}

/// One face of a solid. `shown` is its rank and its shade, or `None` while it faces away.
///
/// As for a wall, the outer element works out the placement and the `<doom-face>` takes the camera.
fn facet(face: &Face, shown: ArcMemo<Option<(i32, Rgb)>>) -> impl IntoView + use<> {
    let (place, paint) = face.outer_and_inner_style();
    let class = format!("face {}", face.class);
    move || {
        let (rank, [red, green, blue]) = shown.get()?;
        let style = Style::new().set("z-index", rank).set("color", format!("rgb({red} {green} {blue})"));
        Some(view! {
            <DOOM-FACET style=place.clone()>
                <DOOM-FACE style=style>
                    <DOOM-PAINT class=class.clone() style=paint.clone() />
                </DOOM-FACE>
            </DOOM-FACET>
        })
    }
}

/// The style sheet of a shape's materials. It outlasts the shape's solids, because a sheet that comes or goes
/// restyles the whole level.
#[component]
pub fn Materials(shape: ArcReadSignal<Arc<Shape>>) -> impl IntoView {
    view! { <style nonce=style_nonce() inner_html=move || shape.read().sheet.rules.clone() /> }
}
