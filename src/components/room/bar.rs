use doom_client::playback::clock;
use doom_client::room::{Presence, RoomPlayer, RoomView, Status};
use leptos::prelude::*;

use super::chat::ChatField;
use super::stay::RoomContext;
use crate::components::icon;
use crate::components::icon_button::IconButton;

/// The row under the screen: the score, the time, the field for chat, and the button for the lobby.
#[component]
pub fn RoomBar() -> AnyView {
    let room = RoomContext::expect();
    let scores = room.part(|view| {
        let score = |player: &RoomPlayer| {
            view.running_match()
                .map(|running| if running.is_deathmatch { player.frags } else { player.kills })
        };
        view.present_players().iter().map(|player| (player.clone(), score(player))).collect::<Vec<_>>()
    });
    let chip = |(player, score): (RoomPlayer, Option<i32>)| {
        view! {
            <li data-colour=player.seat.colour() data-absent=player.presence != Presence::Here>
                <bdi>{player.name}</bdi>
                " "
                <b>{score}</b>
            </li>
        }
    };
    view! {
        <div class="doom-room-bar" role="group" aria-label="Room">
            <ul aria-label="Score">{move || scores.get().into_iter().map(chip).collect_view()}</ul>
            <span role="timer">{room.part(status_line)}</span>
            <ChatField />
            <IconButton
                icon=icon::PEOPLE
                text="Room"
                is_expanded=room.is_lobby_open
                on_press=move || room.is_lobby_open.update(|is_open| *is_open = !*is_open)
            />
        </div>
    }
    .into_any()
}

/// What is amiss, or else the match's time. With a limit it counts down.
fn status_line(view: &RoomView) -> String {
    match (view.status, view.running_match()) {
        (Status::Connecting | Status::Unreachable, _) => "Connecting…".into(),
        (Status::Closed(_), _) => "Closed".into(),
        (_, None) => String::new(),
        (_, Some(running)) if running.is_catching_up => "Catching up…".into(),
        (_, Some(running)) if running.is_in_dispute => "Mending…".into(),
        (_, Some(running)) if running.minutes > 0 => {
            clock((usize::from(running.minutes) * 60).saturating_sub(running.seconds as usize))
        }
        (_, Some(running)) => clock(running.seconds as usize),
    }
}
