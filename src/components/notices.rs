//! What a player should know about the files, while the game goes on.

use doom_client::{Command, Notice};
use leptos::prelude::*;

use super::icon;
use super::icon_button::IconButton;
use crate::signals::GameSignals;

/// The notices, in a row above the screen. Their sheet is `notices.css`.
#[component]
pub fn Notices(shows_remarks: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let line = |Notice { text, is_refusal, .. }| {
        view! { <p role=if is_refusal { "alert" } else { "status" }>{text}</p> }
    };
    let dismiss = move || {
        signals.send(Command::DismissNotices);
        if signals.menu.is_open() {
            signals.menu.park_focus();
        } else {
            signals.send(Command::Resume);
        }
    };
    move || {
        let notices = signals.notices.get().into_iter();
        let lines: Vec<_> =
            notices.filter(|notice| notice.is_refusal || shows_remarks.get()).map(line).collect();
        (!lines.is_empty()).then(|| {
            view! {
                <div class="doom-notices doom-ui">
                    <div class="doom-scrolls" tabindex="0">{lines}</div>
                    <IconButton icon=icon::CROSS text="Dismiss" class="doom-icon-only" on_press=dismiss />
                </div>
            }
        })
    }
}
