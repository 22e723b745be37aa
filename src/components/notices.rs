//! What a player should know about the files, while the game goes on.

use leptos::prelude::*;

use crate::signals::{Command, GameSignals};

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// Something that the player tried has failed.
    pub is_refusal: bool,
    /// Only time in play counts, so that nobody misses it.
    pub seconds_left: f32,
}

const SECONDS_SHOWN: f32 = 15.0;
/// A set of many files can have a remark on each.
const MOST_SHOWN: usize = 6;

impl GameSignals {
    pub fn notify(&self, texts: impl IntoIterator<Item = String>) {
        texts.into_iter().take(MOST_SHOWN).for_each(|text| self.add_notice(text, false));
    }

    pub fn refuse(&self, cause: impl ToString) {
        self.add_notice(cause.to_string(), true);
    }

    pub fn age_notices(&self, seconds: f32) {
        self.notices.maybe_update(|notices| {
            let count = notices.len();
            notices.iter_mut().for_each(|notice| notice.seconds_left -= seconds);
            notices.retain(|notice| notice.seconds_left > 0.0);
            notices.len() != count
        });
    }

    fn add_notice(&self, text: String, is_refusal: bool) {
        let mut notices = self.notices.write();
        notices.retain(|notice| notice.text != text);
        notices.push(Notice { text, is_refusal, seconds_left: SECONDS_SHOWN });
    }
}

#[component]
pub fn Notices(shows_remarks: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let line = |Notice { text, is_refusal, .. }| {
        view! { <p role=if is_refusal { "alert" } else { "status" }>{text}</p> }
    };
    let dismiss = move |_| {
        signals.notices.set(Vec::new());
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
                <div class="doom-notices doom-own">
                    {lines}
                    <button type="button" on:click=dismiss>"Dismiss"</button>
                </div>
            }
        })
    }
}
