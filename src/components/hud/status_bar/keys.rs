use leptos::prelude::*;

use super::part::{Content, Part, status_memo};
use crate::components::hud::Graphics;

/// The blue, yellow and red keys that the player holds. Its sheet is `status-bar/keys.css`.
#[component]
pub fn Keys(graphics: Graphics) -> impl IntoView {
    let icons = status_memo(doom_scene::Status::key_icons);
    let draw = move |graphics: &Graphics| {
        let mut content = Content { label: "Keys:".into(), graphics: Vec::new() };
        for (icon, (colour, y)) in icons.get()?.into_iter().zip([(" blue", 3), (" yellow", 13), (" red", 23)])
        {
            if let Some(icon) = icon {
                content.label += colour;
                content.graphics.push(graphics.at(format!("STKEYS{icon}"), 239, y));
            }
        }
        if content.graphics.is_empty() {
            content.label = "No keys".into();
        }
        Some(content)
    };
    view! { <Part name="keys" graphics draw=Box::new(draw) /> }
}
