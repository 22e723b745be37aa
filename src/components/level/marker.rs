use doom_client::room::{RoomView, Seat};
use doom_engine::sim::{Exit, Lock};
use doom_scene::{Landmark, MarkerKind};
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// The ring round the player, an arrow to a threat, or the label of a landmark or a player. Its sheet is `marker.css`.
#[component]
pub fn Marker(marker: ArcReadSignal<doom_scene::Marker>) -> impl IntoView {
    let room = GameSignals::expect().room.view;
    move || {
        let marker = marker.get();
        let (kind, label, ring) = match marker.kind {
            MarkerKind::Player { radius, roundness } => ("player", None, Some((radius, roundness))),
            MarkerKind::Threat => ("threat", None, None),
            MarkerKind::Landmark(landmark) => ("landmark", Some(label_of(landmark).to_owned()), None),
            MarkerKind::Name(slot) => ("name", Some(name_of(slot, room.read().as_deref())), None),
        };
        let colour =
            if let MarkerKind::Name(slot) = marker.kind { Some(Seat::ALL[slot].colour()) } else { None };
        let style = Style::new()
            .set_pair(["--x", "--y"], marker.place)
            .set("--degrees", marker.degrees)
            .set("--radius", ring.map(|(radius, _)| radius))
            .set("--roundness", ring.map(|(_, roundness)| roundness));
        view! { <DOOM-MARKER data-kind=kind data-label=label data-colour=colour data-at-edge=marker.is_at_edge style=style /> }
    }
}

/// The name that a player has in the room. In a demo he has none.
fn name_of(slot: usize, room: Option<&RoomView>) -> String {
    let players = room.and_then(|room| room.latest_match.as_ref()).map_or(&[][..], |latest| &latest.players);
    let player = players.iter().find(|player| player.seat.index() == slot);
    player.map_or_else(|| format!("Player {}", slot + 1), |player| player.name.clone())
}

fn label_of(landmark: Landmark) -> &'static str {
    match landmark {
        Landmark::Key(Lock::Blue) => "Blue key",
        Landmark::Key(Lock::Yellow) => "Yellow key",
        Landmark::Key(Lock::Red) => "Red key",
        Landmark::Door(Lock::Blue) => "Blue lock",
        Landmark::Door(Lock::Yellow) => "Yellow lock",
        Landmark::Door(Lock::Red) => "Red lock",
        Landmark::Exit(Exit::Normal) => "Exit",
        Landmark::Exit(Exit::Secret) => "Secret exit",
    }
}
