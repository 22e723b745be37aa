use doom_client::menu::Page;
use doom_client::playback::RecordingCommand;
use doom_client::{Command, GameState};
use doom_scene::{Look, View};
use leptos::prelude::*;

use super::camera_buttons::{CameraButtons, CameraModes};
use super::copy_link::CopyLink;
use super::embed_code::CopyEmbedCode;
use super::game_buttons::{FriendsButton, GameButtons, PageButton};
use crate::components::icon;
use crate::components::icon_button::{IconButton, IconImage};
use crate::signals::GameSignals;

/// What the panel's More button opens. Its sheet is `drawer.css`.
///
/// Once it has been open it is only hidden, since its file input must outlast the browser's dialog.
#[component]
pub fn Drawer(is_open: RwSignal<bool>, link_page: MaybeProp<String>, accept_files: bool) -> AnyView {
    let signals = GameSignals::expect();
    view! {
        <div class="doom-drawer doom-ui doom-scrolls" role="group" aria-label="More" hidden=move || !is_open.get()>
            <Section title="Camera" is_hidden=Signal::derive(move || signals.view.get() == View::First)>
                <CameraModes />
                <CameraButtons />
            </Section>
            <Section title="Look">
                <div class="doom-segments" role="group" aria-label="Look">
                    <LookButton look=Look::Classic text="Classic" />
                    <LookButton look=Look::Enhanced text="Enhanced" />
                </div>
            </Section>
            <Section title="Game">
                <PageButton icon=icon::LIST text="Menu" page=Page::Main />
                <GameButtons />
                {accept_files.then(|| view! { <FilePicker /> })}
                {cfg!(feature = "demo-bar").then(|| view! { <RecordButton is_drawer_open=is_open /> })}
            </Section>
            <Section title="Share">
                <FriendsButton class="doom-wide" />
                <CopyLink page=link_page />
                <CopyEmbedCode page=link_page />
            </Section>
        </div>
    }
    .into_any()
}

/// A heading, and a grid of buttons.
#[component]
fn Section(title: &'static str, #[prop(optional)] is_hidden: Signal<bool>, children: Children) -> AnyView {
    view! { <div class="doom-section" hidden=is_hidden><b>{title}</b>{children()}</div> }.into_any()
}

#[component]
fn LookButton(look: Look, text: &'static str) -> AnyView {
    let signals = GameSignals::expect();
    let choose = move || {
        signals.look.set(look);
        signals.send(Command::Resume);
    };
    view! { <IconButton text is_pressed=move || signals.look.get() == look on_press=choose /> }.into_any()
}

/// The button that starts a recording, whose controls are in the demo bar.
#[component]
fn RecordButton(is_drawer_open: RwSignal<bool>) -> AnyView {
    let signals = GameSignals::expect();
    let is_disabled = move || {
        let has_no_game = signals.map.read().is_none() || signals.state.get() == GameState::Error;
        has_no_game || signals.playback.read().is_some() || signals.recording.read().is_some()
    };
    let record = move || {
        is_drawer_open.set(false);
        signals.send(Command::Recording(RecordingCommand::Start));
    };
    view! { <IconButton icon=icon::RECORD text="Restart and record" class="doom-wide" is_disabled on_press=record /> }.into_any()
}

/// The button that opens the player's own files. The game loop listens to the input by its attribute.
#[component]
fn FilePicker() -> AnyView {
    view! {
        <label class="doom-button doom-picker doom-wide">
            <IconImage icon=icon::FOLDER />
            "Open files"
            <input type="file" multiple data-game-files />
        </label>
    }
    .into_any()
}
