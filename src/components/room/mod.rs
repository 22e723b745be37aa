//! A game's room: its bar, its lobby and its chat. All but the gate is downloaded when somebody enters one.

mod bar;
mod chat;
mod choices;
mod lobby;
mod players;
mod stay;

use doom_browser::Listener;
use doom_client::{Command, ErrorKind};
use doom_lazy::lazy;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use web_sys::Event;

use self::stay::Stay;
use crate::Room;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// What comes before the invite in a link. Being a fragment, it reaches no server's log.
const FRAGMENT: &str = "#room=";
const RETRY_MS: u32 = 3000;

lazy! {
    #[module = room]
    static STAY: fn(Room, String, MaybeProp<String>) -> AnyView =
        |room, invite, link_page| view! { <Stay room invite link_page /> }.into_any();
}

/// Offers rooms, and shows the one that is wanted once its code is here.
#[component]
pub fn RoomGate(room: Room, link_page: MaybeProp<String>) -> AnyView {
    let signals = GameSignals::expect();
    let wanted = signals.room.wanted;
    let given = room.invite.clone();
    Effect::new(move |_| {
        signals.room.is_offered.set(true);
        wanted.set(given.clone().or_else(invite_in_address));
        let follow = move |_: Event| wanted.set_if_changed(invite_in_address());
        given.is_none().then(|| Listener::new(&window(), "hashchange", follow))
    });
    on_cleanup(move || {
        signals.room.is_offered.try_set(false);
        wanted.try_set(None);
    });
    let has_code = RwSignal::new(false);
    Effect::new(move |_| wanted.read().is_some().then(|| doom_browser::spawn(load(signals, has_code))));
    let stay = move || {
        let invite = wanted.get().filter(|_| has_code.get())?;
        STAY.get().map(|stay| untrack(|| stay(room.clone(), invite, link_page)))
    };
    stay.into_any()
}

async fn load(signals: GameSignals, has_code: RwSignal<bool>) {
    let mut has_reported = false;
    while let Err(error) = STAY.load().await {
        if !std::mem::replace(&mut has_reported, true) {
            signals.send(Command::Report(ErrorKind::Download, error.to_string()));
        }
        TimeoutFuture::new(RETRY_MS).await;
    }
    has_code.set_if_changed(true);
}

fn invite_in_address() -> Option<String> {
    Some(location().hash().ok()?.strip_prefix(FRAGMENT)?.into())
}
