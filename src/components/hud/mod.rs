//! What lies over the picture while a level is played.

mod flash;
mod graphic;
mod message;
mod status_bar;
mod weapon;

use doom_client::controls::Setting;
use leptos::either::Either;
use leptos::prelude::*;

pub use self::flash::Flash;
pub use self::graphic::{Graphics, numbered};
pub use self::message::Message;
use self::status_bar::StatusBar;
use self::weapon::Weapon;
use crate::components::when::When;
use crate::signals::GameSignals;

/// The weapon and the status bar. A host's `custom` view takes the place of the bar.
#[component]
pub fn Hud(is_shown: Signal<bool>, custom: Option<ViewFn>) -> impl IntoView {
    let signals = GameSignals::expect();
    let has_bar = Memo::new(move |_| signals.settings.read().is_on(Setting::HudSize));
    let built_in = move || {
        let graphics = signals.graphics.get()?;
        has_bar.get().then(|| view! { <StatusBar graphics /> })
    };
    view! {
        <When is_true=is_shown>
            <Weapon />
            {match custom.clone() {
                Some(custom) => Either::Left(view! { <div class="doom-custom-hud">{custom.run()}</div> }),
                None => Either::Right(built_in),
            }}
        </When>
    }
}
