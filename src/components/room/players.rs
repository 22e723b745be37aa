//! The lists of players: the seats of the lobby, and the score of a match.

use doom_browser::WebStorage;
use doom_client::platform::TextStorage;
use doom_client::room::{MAX_NAME_CHARACTERS, Presence, RoomCommand, RoomPlayer, Seat};
use leptos::ev::Event;
use leptos::prelude::*;

use super::stay::{NAME_KEY, RoomContext};

/// The four seats. A free one is a button that takes it.
#[component]
pub fn Seats() -> AnyView {
    let room = RoomContext::expect();
    let players = room.part(|view| view.players.clone());
    let row = move |seat: Seat| {
        let content = move || match players.read().iter().find(|player| player.seat == seat) {
            Some(player) => {
                let mark = if player.is_host {
                    "host"
                } else if player.is_ready {
                    "ready"
                } else {
                    "not ready"
                };
                view! { <Name player=player.clone() /> <small>{absence(player).unwrap_or(mark)}</small> }
                    .into_any()
            }
            None if room.invite.can_play() => {
                let sit = move |_| room.send(RoomCommand::Sit(seat));
                view! { <button type="button" on:click=sit>{format!("Play as {}", seat.colour())}</button> }
                    .into_any()
            }
            None => view! { <small>"Free"</small> }.into_any(),
        };
        view! { <li data-colour=seat.colour()>{content}</li> }
    };
    view! { <ul class="doom-seats" aria-label="Players">{Seat::ALL.map(row)}</ul> }.into_any()
}

/// The score of the latest match, with the best player first.
#[component]
pub fn Scoreboard() -> AnyView {
    let players = RoomContext::expect().part(|view| {
        let mut players = Vec::new();
        let Some(latest) = &view.latest_match else { return players };
        let score = |player: &RoomPlayer| if latest.is_deathmatch { player.frags } else { player.kills };
        for player in &latest.players {
            players.insert(players.partition_point(|other| score(other) >= score(player)), player.clone());
        }
        players
    });
    let row = |player: RoomPlayer| {
        view! {
            <tr>
                <th scope="row" data-colour=player.seat.colour()>
                    <Name player=player.clone() /> " " <small>{absence(&player)}</small>
                </th>
                <td>{player.frags}</td>
                <td>{player.kills}</td>
            </tr>
        }
    };
    view! {
        <table class="doom-scoreboard" aria-label="Scoreboard">
            <thead><tr><th>"Player"</th><th>"Frags"</th><th>"Monsters"</th></tr></thead>
            <tbody>{move || players.get().into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// The field for one's own name, which is kept for the next room.
#[component]
pub fn NameField() -> AnyView {
    let room = RoomContext::expect();
    let given = room.part(|view| view.own_player().map(|player| player.name.clone()));
    let rename = move |event: Event| {
        let name = event_target_value(&event);
        WebStorage::Local.set(NAME_KEY, &name);
        room.send(RoomCommand::Rename(name));
    };
    view! {
        <label>
            "Your name"
            <input
                type="text"
                autocomplete="nickname"
                maxlength=MAX_NAME_CHARACTERS.to_string()
                placeholder=given
                value=WebStorage::Local.get(NAME_KEY)
                on:input=rename
            />
        </label>
    }
    .into_any()
}

#[component]
fn Name(player: RoomPlayer) -> AnyView {
    view! { <span><bdi>{player.name}</bdi>{player.is_you.then_some(" (you)")}</span> }.into_any()
}

fn absence(player: &RoomPlayer) -> Option<&'static str> {
    match player.presence {
        Presence::Here => None,
        Presence::Away => Some("away"),
        Presence::Disconnected => Some("disconnected"),
    }
}
