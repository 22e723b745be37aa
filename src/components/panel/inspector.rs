use doom_scene::MAX_SURFACES;
use enum_map::Enum;
use leptos::prelude::*;

use super::pointing::PointedSurface;
use crate::components::inspection::{Counts, CullingChoice, Inspection, Part};
use crate::signals::GameSignals;

const CULLINGS: [(CullingChoice, &str); 4] = [
    (CullingChoice::Bsp, "BSP"),
    (CullingChoice::Frustum, "Frustum"),
    (CullingChoice::None, "None"),
    (CullingChoice::Css, "CSS"),
];

#[component]
pub fn Inspector() -> impl IntoView {
    let GameSignals { inspection, counts, .. } = GameSignals::expect();
    let count = move |name: &'static str, value: fn(Counts) -> f32| {
        view! { <dt>{name}</dt> <dd>{move || value(counts.get()).round() as u32}</dd> }
    };
    let part = move |part: Part| switch(part.into(), false, move |inspection| &mut inspection.hides[part]);
    let choose = move |event| {
        let name = event_target_value(&event);
        let choice = CULLINGS.into_iter().find(|&(_, other)| other == name).unwrap_or_default().0;
        inspection.update(|inspection| inspection.culling = choice);
    };
    let option = move |(choice, name)| view! { <option selected=inspection.read_untracked().culling == choice>{name}</option> };
    view! {
        <section class="doom-inspector" aria-label="Inspector">
            <dl>
                {count("Frames a second", |counts| counts.frames_per_second)}
                {count("Nodes mounted", |counts| counts.nodes as f32)}
                {count("Surfaces culled", |counts| counts.culled as f32)}
                {count("Property writes per frame", |counts| counts.writes_per_frame)}
            </dl>
            <div class="doom-switches">
                {(0..Part::LENGTH).map(Part::from_usize).map(part).collect_view()}
                {switch("Outlines", true, |inspection| &mut inspection.has_outlines)}
            </div>
            <label>"Culling " <select on:change=choose>{CULLINGS.map(option)}</select></label>
            <Show when=move || inspection.read().culling != CullingChoice::Bsp>
                <p>"Slow on purpose. At most the nearest " {MAX_SURFACES} " surfaces are mounted."</p>
            </Show>
            {switch("Freeze culling", true, |inspection| &mut inspection.is_frozen)}
            <PointedSurface />
        </section>
    }
}

/// A checkbox that is ticked while `flag` is `ticked_when`.
fn switch(
    name: &'static str,
    ticked_when: bool,
    flag: impl Fn(&mut Inspection) -> &mut bool + Copy + Send + 'static,
) -> impl IntoView {
    let inspection = GameSignals::expect().inspection;
    view! {
        <label>
            <input
                type="checkbox"
                prop:checked=move || *flag(&mut inspection.get()) == ticked_when
                on:change=move |event| *flag(&mut inspection.write()) = event_target_checked(&event) == ticked_when
            />
            {name}
        </label>
    }
}
