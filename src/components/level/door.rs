use leptos::prelude::*;

use super::wall::{wall_face, wall_style};
use crate::signals::level::PaintedWall;

/// One side of a door. Its sheet is `door.css`.
///
/// A door is a sector whose ceiling rises from the floor, and what the player sees of it is the wall that hangs
/// down to that ceiling. So opening it writes `--bottom-z` and the texture's `--offset-y`. A sliding door moves
/// its ends instead.
#[component]
pub fn Door(door: ArcReadSignal<PaintedWall>) -> impl IntoView {
    move || {
        let door = door.read();
        view! { <DOOM-DOOR data-line=door.source.0 style=wall_style(&door)>{wall_face(&door)}</DOOM-DOOR> }
    }
}
