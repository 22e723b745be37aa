use leptos::prelude::*;

use super::part::{Content, Part, SMALL_DIGITS, TALL_DIGITS, status_memo};
use crate::components::hud::Graphics;

/// The numbers of the weapons that the player owns, or his frags in a deathmatch. Its sheet is `status-bar/arms.css`.
#[component]
pub fn Arms(graphics: Graphics) -> impl IntoView {
    let arms = status_memo(|status| (status.arms, status.frags));
    let draw = move |graphics: &Graphics| {
        let (owned, frags) = arms.get()?;
        if let Some(frags) = frags {
            return Some(Content {
                label: format!("Frags {frags}"),
                graphics: graphics.number(TALL_DIGITS, frags, 138, 3),
            });
        }
        let mut content =
            Content { label: "Weapons 1".into(), graphics: vec![graphics.at("STARMS", 104, 0)] };
        for (index, is_owned) in (0..).zip(owned) {
            let slot = index + 2;
            let font = if is_owned { SMALL_DIGITS } else { "STGNUM" };
            content.graphics.push(graphics.at(
                format!("{font}{slot}"),
                111 + index % 3 * 12,
                4 + index / 3 * 10,
            ));
            if is_owned {
                content.label += &format!(" {slot}");
            }
        }
        Some(content)
    };
    view! { <Part name="arms" graphics draw=Box::new(draw) /> }
}
