use leptos::prelude::*;

use crate::ui::display::Display;
use crate::ui::style::Style;

/// As in `sky.css`.
const SLAT_DEGREES: f32 = 11.25;

/// The sky, behind everything else. The original picks its columns by angle, so it stretches towards the
/// sides of the picture; a row of slats, each with its own scale, does the same.
#[component]
pub fn Sky() -> impl IntoView {
    let display = Display::expect();
    let has_sky = Memo::new(move |_| display.sky.read().is_some());
    let slats_each_side = Memo::new(move |_| {
        let half_view = display.lens.read().reach().x.atan().to_degrees();
        (half_view / SLAT_DEGREES - 0.01).ceil().min(7.0) as i32
    });
    let style = move || {
        let sky = display.sky.get().unwrap_or_default();
        let opacity = (sky.opacity < 1.0).then_some(sky.opacity);
        Style::new().set("--repeat", sky.repeat).set("background-image", sky.image).set("opacity", opacity)
    };
    let slat = |index| view! { <doom-sky-slat style=Style::new().set("--index", index)><doom-sky-picture /></doom-sky-slat> };
    view! {
        <Show when=move || has_sky.get()>
            <doom-sky style=style>{move || (-slats_each_side.get()..slats_each_side.get()).map(slat).collect_view()}</doom-sky>
        </Show>
    }
}
