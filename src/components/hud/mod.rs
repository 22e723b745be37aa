//! What lies over the picture while a level is played.

mod graphic;
mod status_bar;

use doom_client::controls::Setting;
use doom_scene::{HeldSprite, Tint};
pub use graphic::{Graphics, numbered};
use leptos::either::Either;
use leptos::prelude::*;

use self::status_bar::StatusBar;
use crate::components::style::Style;
use crate::signals::{GameSignals, PaintedHeld};

#[component]
pub fn Hud(is_shown: Signal<bool>, custom: Option<ViewFn>) -> impl IntoView {
    let signals = GameSignals::expect();
    let has_bar = Memo::new(move |_| signals.settings.read().is_on(Setting::HudSize));
    let own = move || {
        let graphics = signals.graphics.get()?;
        let bar = has_bar.get().then(|| view! { <StatusBar graphics=graphics.clone() /> });
        Some(view! { <Message graphics /> {bar} })
    };
    view! {
        <Show when=move || is_shown.get()>
            <Weapon />
            {match custom.clone() {
                Some(custom) => Either::Left(view! { <div class="doom-custom-hud">{custom.run()}</div> }),
                None => Either::Right(own),
            }}
        </Show>
    }
}

/// The weapon in hand, and its flash.
#[component]
fn Weapon() -> impl IntoView {
    let sprite = |held: RwSignal<Option<PaintedHeld>>| {
        let is_drawn = Memo::new(move |_| held.with(Option::is_some));
        let is_fuzzy = move || matches!(*held.read(), Some((HeldSprite { is_fuzzy: true, .. }, _)));
        let style = move || {
            let (held, image) = held.get()?;
            Some(
                Style::of_cell(held.cell)
                    .set_pair(["--x", "--y"], held.offset)
                    .set("background-image", image),
            )
        };
        view! {
            <Show when=move || is_drawn.get()>
                <doom-held class:doom-fuzzy=is_fuzzy style=style />
            </Show>
        }
    };
    view! { <doom-weapon>{GameSignals::expect().held.map(sprite)}</doom-weapon> }
}

#[component]
fn Message(graphics: Graphics) -> impl IntoView {
    let message = GameSignals::expect().message;
    view! {
        <div class="doom-message" role="status">
            <span class="doom-unseen-text">{message}</span>
            {move || message.read().as_ref().map(|text| graphics.text(text, 0, 0).0)}
        </div>
    }
}

/// The red of pain, the gold of a pickup and the green of the suit, over everything as a palette would be.
#[component]
pub fn Flash() -> impl IntoView {
    let tint = GameSignals::expect().tint;
    let flash = |Tint { colour: [red, green, blue], opacity }| {
        let style = Style::new()
            .set("background-color", format!("rgb({red} {green} {blue})"))
            .set("opacity", opacity);
        view! { <DOOM-FLASH style=style /> }
    };
    move || tint.get().map(flash)
}
