use leptos::prelude::*;

use super::part::{Content, Part, TALL_DIGITS, status_memo};
use crate::components::hud::Graphics;

/// The ammunition of the weapon in hand. Its sheet is `status-bar/ammo.css`.
#[component]
pub fn Ammo(graphics: Graphics) -> impl IntoView {
    let ammo = status_memo(|status| status.ammo);
    let draw = move |graphics: &Graphics| {
        Some(match ammo.get()? {
            Some(ammo) => Content {
                label: format!("Ammunition {ammo}"),
                graphics: graphics.number(TALL_DIGITS, ammo, 44, 3),
            },
            None => Content { label: "No ammunition needed".into(), graphics: Vec::new() },
        })
    };
    view! { <Part name="ammo" graphics draw=Box::new(draw) /> }
}
