use leptos::prelude::*;

use super::part::{Content, Part, percentage, status_memo};
use crate::components::hud::Graphics;

/// The player's health. Its sheet is `status-bar/health.css`.
#[component]
pub fn Health(graphics: Graphics) -> impl IntoView {
    let health = status_memo(|status| status.health);
    let draw = move |graphics: &Graphics| {
        let health = health.get()?;
        Some(Content { label: format!("Health {health}%"), graphics: percentage(graphics, health, 90) })
    };
    view! { <Part name="health" graphics draw=Box::new(draw) /> }
}
