//! The menus: real controls, drawn with the WAD's own graphics.

mod actions;
mod clicks;
mod confirm;
mod controls;
mod focus;
mod help;
mod keys;
mod main_page;
mod new_game;
mod options;
mod pages;
mod parts;
mod saves;
mod scores;
mod slider;

use doom_content::image::PictureId;
use leptos::either::Either;
use leptos::prelude::*;

#[cfg(feature = "panel")]
pub use self::actions::change_settings;
pub use self::actions::{finish_rebinding, open_page};
pub use self::clicks::guard_double_clicks;
use self::focus::replay_early_steps;
pub use self::focus::steer_menu;
pub use self::keys::listen_for_keys;
use self::pages::OpenPage;
use crate::components::extras::{Extra, Extras};
use crate::components::hud::Graphics;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// The menu, while it is open.
#[component]
pub fn Menus() -> impl IntoView {
    let menu = GameSignals::expect().menu;
    view! { <Extra when=move || menu.is_shown() view=|extras: &Extras| (extras.menu)() /> }
}

/// The open menu. Its sheet is `menu.css`.
#[component]
pub fn MenuDialog() -> impl IntoView {
    let signals = GameSignals::expect();
    let menu = signals.menu;
    replay_early_steps(signals);
    // Neighbouring pages take turns in two places, so that none is built from the last one's nodes.
    let page = move || {
        let (depth, (page, _)) = menu.trail.with(|trail| Some((trail.len(), trail.last()?.clone())))?;
        let page = view! { <OpenPage page /> };
        Some(if depth % 2 == 0 { Either::Left(page) } else { Either::Right(page) })
    };
    move || {
        let graphics = signals.graphics.get()?;
        provide_context(graphics.clone());
        let style = move || {
            menu.has_art.track();
            image_properties(&graphics)
        };
        Some(view! { <div class="doom-menu" node_ref=menu.element tabindex="-1" style=style>{page}</div> })
    }
}

/// The images that `menu.css` draws: the cursor's two frames, and the parts of a slider.
fn image_properties(graphics: &Graphics) -> Style {
    let image =
        |lump: &str| graphics.patch(lump.into()).map(|_| graphics.css(PictureId::Graphic(lump.into())));
    Style::new()
        .set("--doom-skull", image("M_SKULL1"))
        .set("--doom-lit-skull", image("M_SKULL2"))
        .set("--doom-groove", image("M_THERMM"))
        .set("--doom-knob", image("M_THERMO"))
}
