use leptos::prelude::*;

use super::part::{Content, Part, SMALL_DIGITS, status_memo};
use crate::components::hud::Graphics;

/// The name of each kind, and the top of its row.
const ROWS: [(&str, i32); 4] = [("bullets", 5), ("shells", 11), ("cells", 23), ("rockets", 17)];

/// The table of each kind of ammunition: how much the player has, and how much he can carry.
/// Its sheet is `status-bar/ammo-table.css`.
#[component]
pub fn AmmoTable(graphics: Graphics) -> impl IntoView {
    let table = status_memo(|status| status.ammo_counts);
    let draw = move |graphics: &Graphics| {
        let mut labels = Vec::new();
        let mut digits = Vec::new();
        for ((count, capacity), (name, y)) in table.get()?.into_iter().zip(ROWS) {
            labels.push(format!("{count} of {capacity} {name}"));
            digits.extend(graphics.number(SMALL_DIGITS, count, 288, y));
            digits.extend(graphics.number(SMALL_DIGITS, capacity, 314, y));
        }
        Some(Content { label: labels.join(", "), graphics: digits })
    };
    view! { <Part name="ammo-table" graphics draw=Box::new(draw) /> }
}
