//! The buttons for the sound, for full screen, and for pages of the menu.

use doom_browser::Listener;
use doom_client::Command;
use doom_client::controls::Setting;
use doom_client::menu::{MenuCommand, Page};
use leptos::prelude::*;
use web_sys::Event;

use crate::components::icon::{self, Icon};
use crate::components::icon_button::{IconButton, sends};
use crate::components::menu::{change_settings, open_page};
use crate::components::when::When;
use crate::signals::GameSignals;
use crate::signals::room::NEW_ROOM;

/// The buttons for the sound, full screen and help.
#[component]
pub fn GameButtons() -> AnyView {
    view! {
        <SoundButton />
        <FullScreenButton />
        <PageButton icon=icon::QUESTION text="Help" page=Page::Help />
    }
    .into_any()
}

/// The button that opens a room, while the game has a server and is in none.
#[component]
pub fn FriendsButton(class: &'static str) -> AnyView {
    let room = GameSignals::expect().room;
    let open = move || room.wanted.set(Some(NEW_ROOM.into()));
    view! {
        <When is_true=move || room.is_offered.get() && room.wanted.read().is_none()>
            <IconButton icon=icon::PEOPLE text="Play with friends" class on_press=open />
        </When>
    }
    .into_any()
}

/// A button that opens a page of the menu, which exists once the WADs are here.
#[component]
pub fn PageButton(icon: Icon, text: &'static str, page: Page) -> AnyView {
    let signals = GameSignals::expect();
    let open = move || {
        let is_open = signals.menu.trail.read_untracked().iter().any(|(open, _)| *open == page);
        if !is_open {
            open_page(signals, page.clone());
        }
    };
    view! { <IconButton icon text is_disabled=move || signals.graphics.read().is_none() on_press=open /> }
        .into_any()
}

/// The same switch as Mute in the options. It cannot end a silence that the host has asked for.
#[component]
fn SoundButton() -> AnyView {
    let signals = GameSignals::expect();
    let is_on = move || !signals.is_muted_by_host.get() && !signals.settings.read().is_on(Setting::Mute);
    view! {
        <IconButton
            icon=move || if is_on() { icon::SOUND } else { icon::SILENCE }
            text="Sound"
            class="doom-plain"
            is_pressed=is_on
            is_disabled=signals.is_muted_by_host
            on_press=move || change_settings(signals, &|settings| settings.cycle(Setting::Mute))
        />
    }
    .into_any()
}

/// It is left out where the browser has no full screen, as on an iPhone or in a frame that is not allowed one.
#[component]
fn FullScreenButton() -> AnyView {
    let signals = GameSignals::expect();
    let is_allowed = RwSignal::new(true);
    let is_on = RwSignal::new(false);
    Effect::new(move |_| {
        is_allowed.set(document().fullscreen_enabled());
        let follow = move |_: Event| _ = is_on.try_set(document().fullscreen_element().is_some());
        Listener::new(&document(), "fullscreenchange", follow)
    });
    let button = move || {
        view! {
            <IconButton
                icon=move || if is_on.get() { icon::SHRINK } else { icon::EXPAND }
                text="Full screen"
                class="doom-plain"
                is_pressed=is_on
                is_disabled=move || signals.graphics.read().is_none()
                on_press=sends(Command::Menu(MenuCommand::FullScreen))
            />
        }
    };
    (move || is_allowed.get().then(button)).into_any()
}
