use leptos::prelude::*;

use super::part::{Content, Part, percentage, status_memo};
use crate::components::hud::Graphics;

/// The player's armour. Its sheet is `status-bar/armor.css`.
#[component]
pub fn Armor(graphics: Graphics) -> impl IntoView {
    let armor = status_memo(|status| status.armor);
    let draw = move |graphics: &Graphics| {
        let armor = armor.get()?;
        Some(Content { label: format!("Armour {armor}%"), graphics: percentage(graphics, armor, 221) })
    };
    view! { <Part name="armor" graphics draw=Box::new(draw) /> }
}
