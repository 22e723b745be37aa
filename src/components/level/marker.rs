use doom_engine::sim::{Exit, Lock};
use doom_scene::{Landmark, MarkerKind};
use leptos::prelude::*;

use crate::components::style::Style;

/// The ring round the player, an arrow to a threat, or the label of a landmark. Its sheet is `marker.css`.
#[component]
pub fn Marker(marker: ArcReadSignal<doom_scene::Marker>) -> impl IntoView {
    move || {
        let marker = marker.get();
        let (kind, label, ring) = match marker.kind {
            MarkerKind::Player { radius, roundness } => ("player", None, Some((radius, roundness))),
            MarkerKind::Threat => ("threat", None, None),
            MarkerKind::Landmark(landmark) => ("landmark", Some(label_of(landmark)), None),
        };
        let style = Style::new()
            .set_pair(["--x", "--y"], marker.place)
            .set("--degrees", marker.degrees)
            .set("--radius", ring.map(|(radius, _)| radius))
            .set("--roundness", ring.map(|(_, roundness)| roundness));
        view! { <DOOM-MARKER data-kind=kind data-label=label data-at-edge=marker.is_at_edge style=style /> }
    }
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
