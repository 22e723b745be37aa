use doom_scene::Tint;
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// The red of pain, the gold of a pickup and the green of the suit. Its sheet is `flash.css`.
///
/// In first person it lies over everything, as a change of palette would. In other views it keeps to the edges.
#[component]
pub fn Flash() -> impl IntoView {
    let tint = GameSignals::expect().tint;
    move || {
        let Tint { colour: [red, green, blue], opacity } = tint.get()?;
        let style = Style::new().set("color", format!("rgb({red} {green} {blue})")).set("--opacity", opacity);
        Some(view! { <DOOM-FLASH style=style /> })
    }
}
