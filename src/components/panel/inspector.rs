use doom_scene::MAX_SURFACES;
use enum_map::Enum;
use leptos::html;
use leptos::prelude::*;

use super::pointed_surface::PointedSurface;
use crate::components::inspection::{Counts, CullingChoice, Part};
use crate::signals::GameSignals;

const CULLINGS: [(CullingChoice, &str); 4] = [
    (CullingChoice::Bsp, "BSP"),
    (CullingChoice::Frustum, "Frustum"),
    (CullingChoice::None, "None"),
    (CullingChoice::Css, "CSS"),
];

/// The part of the panel that shows the picture's DOM. Its sheet is `inspector.css`, and `inspection.css` is what it
/// does to the picture.
#[component]
pub fn Inspector(picture: NodeRef<html::Div>, is_hidden: Signal<bool>) -> AnyView {
    let counts = GameSignals::expect().counts;
    // The first count takes a moment.
    let nodes = move || match counts.read().nodes {
        0 => "…".into(),
        nodes => nodes.to_string(),
    };
    view! {
        <section class="doom-inspector doom-ui doom-scrolls" aria-label="Inspector" hidden=is_hidden>
            <p class="doom-node-count"><b>{nodes}</b>" DOM nodes draw this picture"</p>
            <details>
                <summary>"Counts and switches"</summary>
                <Switches />
            </details>
            <PointedSurface picture />
        </section>
    }
    .into_any()
}

/// The other counts, and the switches for parts of the picture and for the culling.
#[component]
fn Switches() -> AnyView {
    let inspection = GameSignals::expect().inspection;
    let part_switch = move |part: Part| {
        view! {
            <Switch
                name=part.into()
                is_on=move || !inspection.read().hides[part]
                on_change=move |is_on: bool| inspection.write().hides[part] = !is_on
            />
        }
    };
    let choose = move |event| {
        let name = event_target_value(&event);
        let choice = CULLINGS.into_iter().find(|&(_, other)| other == name).unwrap_or_default().0;
        inspection.update(|inspection| inspection.culling = choice);
    };
    let option = move |(choice, name)| view! { <option selected=inspection.read_untracked().culling == choice>{name}</option> };
    view! {
        <div class="doom-inspector-switches">
            <dl>
                <Count name="Frames a second" value=|counts| counts.frames_per_second />
                <Count name="Surfaces culled" value=|counts| counts.culled as f32 />
                <Count name="Property writes per frame" value=|counts| counts.writes_per_frame />
            </dl>
            <div class="doom-switches">
                {(0..Part::LENGTH).map(Part::from_usize).map(part_switch).collect_view()}
                <Switch
                    name="Outlines"
                    is_on=move || inspection.read().has_outlines
                    on_change=move |is_on: bool| inspection.write().has_outlines = is_on
                />
            </div>
            <label>"Culling " <select on:change=choose>{CULLINGS.map(option)}</select></label>
            <Show when=move || inspection.read().culling != CullingChoice::Bsp>
                <p>"Slow on purpose. At most the nearest " {MAX_SURFACES} " surfaces are mounted."</p>
            </Show>
            <Switch
                name="Freeze culling"
                is_on=move || inspection.read().is_frozen
                on_change=move |is_on: bool| inspection.write().is_frozen = is_on
            />
        </div>
    }
    .into_any()
}

/// One of the counts, with its name.
#[component]
fn Count(name: &'static str, value: fn(Counts) -> f32) -> impl IntoView {
    let counts = GameSignals::expect().counts;
    view! { <dt>{name}</dt> <dd>{move || value(counts.get()).round() as u32}</dd> }
}

/// A checkbox with a label.
#[component]
fn Switch(
    name: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label>
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
            {name}
        </label>
    }
}
