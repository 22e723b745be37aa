use leptos::prelude::*;

use super::part::{Content, Part, status_memo};
use crate::components::hud::Graphics;

/// The player's face. Its sheet is `status-bar/face.css`.
///
/// A calm face has three pictures. Its glances mean nothing, so the sheet animates them.
#[component]
pub fn Face(graphics: Graphics) -> impl IntoView {
    let face = status_memo(|status| status.face);
    let draw = move |graphics: &Graphics| {
        let pictures = face.get()?.lumps().into_iter().map(|lump| graphics.at(lump, 143, 0));
        Some(Content { label: String::new(), graphics: pictures.collect() })
    };
    view! { <Part name="face" graphics draw=Box::new(draw) /> }
}
