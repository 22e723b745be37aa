//! A model on its own, which a drag or the arrow keys turn.

use std::sync::Arc;

use doom_model::{FIRST_ANGLE, Face, Mesh, STAGE_STYLE, STYLE, StandaloneModel};
use glam::{DQuat, Vec2};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use crate::components::rotation::css_rotation;
use crate::components::sheets::style_nonce;

const DEGREES_PER_PIXEL: f32 = 0.5;
const DEGREES_PER_KEY: f32 = 15.0;
const MAX_PITCH: f32 = 60.0;
/// The order of flat layers is worked out again after a turn of this many degrees.
const SORTING_STEP: f32 = 7.5;

/// A mesh outside a level, in a box of its own.
///
/// It is for a page that reads its models itself, with the crate `leptos-doom-model`. To show a file, use
/// [`Model`](super::Model).
#[component]
pub fn Stage(mesh: Arc<Mesh>, #[prop(into)] label: MaybeProp<String>) -> impl IntoView {
    let staged = Arc::new(StandaloneModel::new(&mesh));
    let degrees = RwSignal::new(Vec2::new(FIRST_ANGLE as f32, 0.0));
    let turn = move |by: Vec2| {
        degrees.update(|now| *now = Vec2::new(now.x + by.x, (now.y + by.y).clamp(-MAX_PITCH, MAX_PITCH)))
    };

    let last_pointer = StoredValue::new(None::<Vec2>);
    let place = |event: &PointerEvent| Vec2::new(event.client_x() as f32, event.client_y() as f32);
    let press = move |event: PointerEvent| {
        _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        last_pointer.set_value(Some(place(&event)));
    };
    let drag = move |event: PointerEvent| {
        if let Some(from) = last_pointer.get_value() {
            last_pointer.set_value(Some(place(&event)));
            turn((place(&event) - from) * DEGREES_PER_PIXEL);
        }
    };
    let key = move |event: KeyboardEvent| {
        let arrows =
            [("ArrowLeft", -Vec2::X), ("ArrowRight", Vec2::X), ("ArrowUp", -Vec2::Y), ("ArrowDown", Vec2::Y)];
        if let Some((_, direction)) = arrows.into_iter().find(|(name, _)| *name == event.key()) {
            event.prevent_default();
            turn(direction * DEGREES_PER_KEY);
        }
    };
    let rotate = move || {
        // CSS has Y downwards.
        let [x, y, z, w] = rotation(degrees.get()).to_array();
        css_rotation(DQuat::from_xyzw(-x, y, -z, w))
    };

    let stop = Memo::new(move |_| (degrees.get() / SORTING_STEP).round());
    let sorted = staged.clone();
    let ranks = Memo::new(move |_| sorted.ranks(rotation(stop.get() * SORTING_STEP)));
    let face = |(index, face): (usize, Face)| {
        let class = format!("face {}", face.class);
        let style = staged.style_of(&face);
        let rank = move || ranks.read().get(index).map(usize::to_string);
        view! { <div class=class style=style style:z-index=rank /> }
    };
    view! {
        <style nonce=style_nonce() inner_html=[STAGE_STYLE, STYLE, &staged.sheet.rules].concat() />
        <div
            class="doom-model-stage doom-model-held"
            role="img"
            tabindex="0"
            aria-label=move || label.get().unwrap_or_else(|| "A model".into())
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=move |_| last_pointer.set_value(None)
            on:pointercancel=move |_| last_pointer.set_value(None)
            on:keydown=key
        >
            <div class="doom-model-view">
                <div class=staged.class() style:rotate=rotate>
                    {staged.faces().into_iter().enumerate().map(face).collect_view()}
                </div>
            </div>
        </div>
    }
}

fn rotation(degrees: Vec2) -> DQuat {
    DQuat::from_rotation_x(degrees.y.to_radians().into())
        * DQuat::from_rotation_y(degrees.x.to_radians().into())
}
