//! The page of a room, over the screen.

use doom_browser::now;
use doom_client::Command;
use doom_client::room::{Change, Invite, MatchEnd, Presence, RoomCommand, RoomView, Status};
use leptos::prelude::*;

use super::chat::ChatLog;
use super::choices::Choices;
use super::players::{NameField, Scoreboard, Seats};
use super::stay::RoomContext;
use crate::components::copy_button::CopyButton;
use crate::components::icon;
use crate::components::icon_button::IconButton;
use crate::components::when::When;

const DOUBLE_CLICK_MS: f64 = 400.0;

/// The lobby. During a match it has the scoreboard, and after one the result.
#[component]
pub fn Lobby() -> AnyView {
    let room = RoomContext::expect();
    let is_open = room.part(|view| view.status == Status::Connected);
    let is_choosing = room.part(|view| view.status == Status::Connected && view.running_match().is_none());
    let has_choice = room.part(|view| view.choice.is_some());
    let has_match = room.part(|view| view.latest_match.is_some());
    let problem = room.part(problem);
    let advice = room.part(advice);
    let close = move || {
        room.is_lobby_open.set(false);
        room.signals.send(Command::Resume);
    };
    view! {
        <div class="doom-lobby" role="dialog" aria-label="Room">
            <header>
                <b>{room.part(title)}</b>
                <IconButton icon=icon::CROSS text="Close" class="doom-icon-only" on_press=close />
            </header>
            <div class="doom-lobby-body doom-scrolls" tabindex="0">
                {move || problem.get().map(|text| view! { <p role="alert">{text}</p> })}
                <When is_true=has_match><Scoreboard /></When>
                <When is_true=is_open><Links /></When>
                <When is_true=is_choosing><Seats /></When>
                <When is_true=is_open><NameField /></When>
                <When is_true=move || is_choosing.get() && has_choice.get()><Choices /></When>
                <ChatLog />
            </div>
            <p role="status">{advice}</p>
            <Buttons />
        </div>
    }
    .into_any()
}

#[component]
fn Links() -> AnyView {
    let room = RoomContext::expect();
    let button = move |invite: Invite, text| {
        view! { <CopyButton icon=icon::LINK text copied="Link copied" content=move || room.link(invite) /> }
    };
    view! {
        <div class="doom-links">
            {room.invite.can_play().then(|| button(room.invite, "Copy link to play"))}
            {button(room.invite.for_watching(), "Copy link to watch")}
        </div>
    }
    .into_any()
}

/// What can be done now.
#[derive(Clone, Copy, Default, PartialEq)]
enum Step {
    #[default]
    Nothing,
    Ready(bool),
    Start(bool),
    UseOwnFiles,
    End,
}

#[component]
fn Buttons() -> AnyView {
    let room = RoomContext::expect();
    let step = room.part(step);
    let has_demo = room.part(|view| view.latest_match.is_some() && view.needed_files.is_none());
    // The button changes its meaning, so the second press of a double click would undo the first.
    let last_press_ms = StoredValue::new(f64::NEG_INFINITY);
    let press = move |command: &RoomCommand| {
        if now() - last_press_ms.get_value() > DOUBLE_CLICK_MS {
            last_press_ms.set_value(now());
            room.send(command.clone());
        }
    };
    let main_button = move || {
        let (text, command) = match step.get() {
            Step::Nothing => return None,
            Step::Ready(is_ready) => {
                (if is_ready { "Not ready" } else { "Ready" }, RoomCommand::SetReady(!is_ready))
            }
            Step::Start(_) => ("Start", RoomCommand::Start),
            Step::UseOwnFiles => ("Use my files", RoomCommand::Choose(Change::Files)),
            Step::End => ("End match", RoomCommand::End),
        };
        let is_disabled = step.get() == Step::Start(false);
        Some(view! { <IconButton text class="doom-main" is_disabled on_press=move || press(&command) /> })
    };
    view! {
        <footer>
            <IconButton text="Leave" on_press=move || room.leave() />
            <When is_true=has_demo>
                <IconButton icon=icon::DOWNLOAD text="Download demo" on_press=room.sends(RoomCommand::DownloadDemo) />
            </When>
            {main_button}
        </footer>
    }
    .into_any()
}

fn step(view: &RoomView) -> Step {
    let Some(own) = view.own_player().filter(|_| view.status == Status::Connected) else {
        return Step::Nothing;
    };
    let can_play = view.choice.is_some() && view.problem.is_none();
    match (own.is_host, view.running_match().is_some()) {
        (true, true) => Step::End,
        (true, false) if view.needed_files.is_some() => Step::UseOwnFiles,
        (true, false) => Step::Start(can_play && ready_guests(view) > 0),
        (false, false) if can_play => Step::Ready(own.is_ready),
        (false, _) => Step::Nothing,
    }
}

fn ready_guests(view: &RoomView) -> usize {
    view.players.iter().filter(|it| !it.is_host && it.is_ready && it.presence == Presence::Here).count()
}

fn title(view: &RoomView) -> &'static str {
    match view.latest_match.as_ref().map(|latest| (latest.is_running, latest.end)) {
        None => "Play with friends",
        Some((true, _)) => "The match goes on",
        Some((_, Some(MatchEnd::FragLimit))) => "The frag limit is reached",
        Some((_, Some(MatchEnd::TimeLimit))) => "The time is up",
        Some((_, Some(MatchEnd::TooLong))) => "The server allows no longer match",
        Some((_, Some(MatchEnd::ByHost))) => "The host has ended the match",
        Some((_, None)) => "The match is over",
    }
}

fn problem(view: &RoomView) -> Option<String> {
    match (view.status, &view.needed_files) {
        (Status::Closed(closure), _) => Some(closure.to_string()),
        (Status::Unreachable, _) => {
            Some("The server for rooms does not answer. The game keeps trying.".into())
        }
        (_, Some(files)) => Some(format!(
            "This room plays with other files: {}. Open those, in that order, and then this link again.",
            files.join(", ")
        )),
        _ => view.problem.clone(),
    }
}

/// What everybody is waiting for, and how many watch.
fn advice(view: &RoomView) -> String {
    let guests = view.players.len().saturating_sub(1);
    let next = match step(view) {
        _ if view.status == Status::Connecting => "Connecting…",
        _ if view.status != Status::Connected => return String::new(),
        Step::Start(_) if guests == 0 => "Send somebody the link to play.",
        Step::Start(_) if ready_guests(view) == 0 => "Nobody else is ready yet.",
        Step::Start(_) if ready_guests(view) < guests => "Whoever is not ready will watch.",
        Step::Ready(true) => "The host starts the match.",
        Step::Nothing if view.own_player().is_none() => "You are watching.",
        _ => "",
    };
    match view.spectators {
        0 => next.into(),
        1 => format!("{next} There is 1 spectator."),
        count => format!("{next} There are {count} spectators."),
    }
}
