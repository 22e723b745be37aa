//! The room's chat.

use doom_browser::{Listener, TEXT_FIELDS, focus, is_within};
use doom_client::Command;
use doom_client::room::{ChatLine, MAX_CHAT_CHARACTERS, RoomCommand};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::stay::RoomContext;
use crate::components::root_listeners::listen_to_root;

/// The key that starts a line, as in the original, unless the player has given it to an action.
const CHAT_KEY: &str = "KeyT";

/// The field in which a line is typed. Enter sends it, and Escape drops it.
#[component]
pub fn ChatField() -> AnyView {
    let room = RoomContext::expect();
    let (frame, field) = (NodeRef::<html::Div>::new(), NodeRef::<html::Input>::new());
    let is_key_free = move || !room.signals.settings.read().bindings.is_bound(CHAT_KEY);
    let start_line = move |event: KeyboardEvent| {
        let is_plain =
            !(event.ctrl_key() || event.alt_key() || event.meta_key() || room.signals.menu.is_open());
        if event.code() == CHAT_KEY
            && is_plain
            && untrack(is_key_free)
            && !is_within(&event, TEXT_FIELDS)
            && let Some(field) = field.get_untracked()
        {
            event.prevent_default();
            focus(&field);
        }
    };
    listen_to_root(frame, move |root| vec![Listener::new(root, "keydown", start_line)]);
    let end_line = move |event: KeyboardEvent| {
        // While the pointer is locked, the game would keep spaces and arrows from the field.
        event.stop_propagation();
        let Some(field) = field.get_untracked().filter(|_| !event.is_composing()) else { return };
        match event.key().as_str() {
            "Enter" => room.send(RoomCommand::Chat(field.value())),
            "Escape" => {}
            _ => return,
        }
        field.set_value("");
        if !room.is_lobby_open.get_untracked() {
            room.signals.send(Command::Resume);
        }
    };
    view! {
        <div class="doom-chat-field" node_ref=frame>
            <input
                type="text"
                aria-label="Chat"
                placeholder=move || if is_key_free() && !room.signals.overlay.uses_touch.get() { "Chat (T)" } else { "Chat" }
                enterkeyhint="send"
                autocomplete="off"
                maxlength=MAX_CHAT_CHARACTERS.to_string()
                node_ref=field
                on:keydown=end_line
            />
        </div>
    }
    .into_any()
}

/// The latest lines, over the picture.
#[component]
pub fn NewChat() -> AnyView {
    let lines = RoomContext::expect()
        .part(|view| view.chat[view.chat.len().saturating_sub(view.new_chat_lines)..].to_vec());
    view! { <div class="doom-new-chat" role="log" aria-label="New chat">{move || chat_lines(lines.get())}</div> }.into_any()
}

/// All lines that are kept.
#[component]
pub fn ChatLog() -> AnyView {
    let lines = RoomContext::expect().part(|view| view.chat.clone());
    view! {
        <div class="doom-chat-log" role="log" aria-label="Chat so far" tabindex="0" hidden=move || lines.read().is_empty()>
            <div>{move || chat_lines(lines.get())}</div>
        </div>
    }
    .into_any()
}

fn chat_lines(lines: Vec<ChatLine>) -> AnyView {
    let line = |ChatLine { name, seat, text }| {
        let after_name = if seat.is_some() { ": " } else { " (watching): " };
        view! { <p><bdi data-colour=seat.map(|seat| seat.colour())>{name}</bdi>{after_name}<bdi>{text}</bdi></p> }
    };
    lines.into_iter().map(line).collect_view().into_any()
}
