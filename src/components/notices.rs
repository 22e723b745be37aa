//! What a player should know about the files, while the game goes on.

use doom_client::{Command, Notice};
use leptos::prelude::*;

use crate::signals::GameSignals;

#[component]
pub fn Notices(shows_remarks: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let line = |Notice { text, is_refusal, .. }| {
        view! { <p role=if is_refusal { "alert" } else { "status" }>{text}</p> }
    };
    let dismiss = move |_| {
        signals.send(Command::DismissNotices);
        if signals.menu.is_open() {
            signals.menu.park_focus();
        } else {
            signals.send(Command::Resume);
        }
    };
    // Remarks would cover the menu. They do not age behind it.
    let shows_remarks = Memo::new(move |_| shows_remarks.get() && !signals.menu.is_shown());
    move || {
        let notices = signals.notices.get().into_iter();
        let lines: Vec<_> =
            notices.filter(|notice| notice.is_refusal || shows_remarks.get()).map(line).collect();
        (!lines.is_empty()).then(|| {
            view! {
                <div class="doom-notices doom-ui">
                    {lines}
                    <button type="button" on:click=dismiss>"Dismiss"</button>
                </div>
            }
        })
    }
}
