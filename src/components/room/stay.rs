//! Entering a room and leaving it, and what all of its components share.

use std::sync::Arc;

use doom_browser::{RoomSocket, WebStorage, random_key};
use doom_client::platform::TextStorage;
use doom_client::room::{Identity, Invite, Peer, RoomCommand, RoomEntry, RoomView};
use doom_client::{Command, ErrorKind, Link, Screen};
use leptos::prelude::*;
use web_sys::Url;

use super::FRAGMENT;
use super::bar::RoomBar;
use super::chat::NewChat;
use super::lobby::Lobby;
use crate::Room;
use crate::components::sheets::{sheet, style_nonce};
use crate::components::when::When;
use crate::signals::GameSignals;
use crate::signals::room::NEW_ROOM;

/// The key of the player's name in `localStorage`.
pub const NAME_KEY: &str = "leptos-doom name";

/// A stay in a room, as context.
#[derive(Clone, Copy)]
pub struct RoomContext {
    pub signals: GameSignals,
    pub invite: Invite,
    pub is_lobby_open: RwSignal<bool>,
    link_page: MaybeProp<String>,
    /// Whether the page's address says which room the game is in.
    owns_address: bool,
}

impl RoomContext {
    pub fn expect() -> Self {
        expect_context()
    }

    pub fn send(self, command: RoomCommand) {
        self.signals.send(Command::Room(command));
    }

    /// A callback that sends a command.
    pub fn sends(self, command: RoomCommand) -> Callback<()> {
        Callback::new(move |()| self.send(command.clone()))
    }

    /// One part of the room's view, which notifies only when that part changes.
    pub fn part<T: Default + PartialEq + Send + Sync + 'static>(self, of: fn(&RoomView) -> T) -> Memo<T> {
        let view: RwSignal<Option<Arc<RoomView>>> = self.signals.room.view;
        Memo::new(move |_| view.read().as_deref().map(of).unwrap_or_default())
    }

    pub fn leave(self) {
        self.send(RoomCommand::Leave);
        self.signals.send(Command::Resume);
        self.write_address("");
        self.signals.room.wanted.set(None);
    }

    /// The whole address that leads to this room with an invite, and with this game's files where they have URLs.
    pub fn link(self, invite: Invite) -> Option<String> {
        let url = match self.link_page.get_untracked() {
            Some(page) => Url::new_with_base(&page, &document().base_uri().ok()??).ok()?,
            None => Url::new(&location().href().ok()?).ok()?,
        };
        let files = Link::of_files(&self.signals.link.read_untracked().files);
        url.set_search(&files.in_place_of(url.search().trim_start_matches('?')));
        url.set_hash(&format!("{FRAGMENT}{invite}"));
        Some(url.href())
    }

    /// Changes the fragment of the page's address, so that a reload comes back to the room, or no longer does.
    fn write_address(self, fragment: &str) -> Option<()> {
        let url = Url::new(&location().href().ok().filter(|_| self.owns_address)?).ok()?;
        url.set_hash(fragment);
        let history = window().history().ok()?;
        history.replace_state_with_url(&history.state().ok()?, "", Some(&url.href())).ok()
    }
}

/// The game's stay in one room, for as long as this is mounted. Its sheet is `room.css`.
#[component]
pub fn Stay(room: Room, invite: String, link_page: MaybeProp<String>) -> AnyView {
    let signals = GameSignals::expect();
    let opens = invite == NEW_ROOM;
    let invite = match invite.parse() {
        Ok(invite) => invite,
        Err(_) if opens => Invite::Play(random_key()),
        Err(error) => {
            signals.send(Command::Report(ErrorKind::Prop, error.to_string()));
            signals.room.wanted.set(None);
            return ().into_any();
        }
    };
    let owns_address = room.invite.is_none();
    let context =
        RoomContext { signals, invite, is_lobby_open: RwSignal::new(true), link_page, owns_address };
    provide_context(context);
    context.write_address(&format!("{FRAGMENT}{invite}"));

    let identity = identity(invite, opens);
    let peer = move || Peer::new(Box::new(RoomSocket::new(room.server.clone())), identity.clone());
    let entry = RoomEntry::new(peer);
    signals.send(Command::EnterRoom(entry.clone()));
    on_cleanup(move || signals.send(Command::ExitRoom(entry)));

    // The lobby makes way for a match that can be played here, and comes back after it.
    let is_playing = context
        .part(|view| view.running_match().is_some() && view.needed_files.is_none() && view.problem.is_none());
    Effect::new(move || context.is_lobby_open.set(!is_playing.get()));
    let shows_lobby = move || {
        let is_covered =
            signals.menu.is_shown() || matches!(*signals.screen.read(), Screen::Error(_) | Screen::Choose(_));
        context.is_lobby_open.get() && !is_covered && signals.room.view.read().is_some()
    };
    view! {
        <div class="doom-room doom-ui">
            <style nonce=style_nonce() inner_html=sheet!("room") />
            <RoomBar />
            <When is_true=move || !context.is_lobby_open.get() && !signals.menu.is_shown()><NewChat /></When>
            <When is_true=shows_lobby><Lobby /></When>
        </div>
    }
    .into_any()
}

/// Who this tab is in a room. Its ticket outlasts a reload, and is not shared with other tabs.
fn identity(invite: Invite, opens: bool) -> Identity {
    let key = format!("leptos-doom ticket {}", invite.room());
    let ticket = WebStorage::Session.get(&key).and_then(|text| text.parse().ok()).unwrap_or_else(random_key);
    WebStorage::Session.set(&key, &ticket.to_string());
    Identity { invite, ticket, name: WebStorage::Local.get(NAME_KEY).unwrap_or_default(), opens }
}
