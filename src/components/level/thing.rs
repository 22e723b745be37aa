use leptos::prelude::*;

use super::sprite::{sprite_face, sprite_style};
use crate::signals::level::PaintedSprite;

/// A monster, a player, an item, a decoration or a puff of smoke. Its sheet is `thing.css`.
///
/// Where a wall comes between its parts in painter's order, a thing is several of these, each a strip of its sprite.
#[component]
pub fn Thing(thing: ArcReadSignal<PaintedSprite>) -> impl IntoView {
    move || {
        let thing = thing.read();
        let sprite = &thing.surface.shape;
        view! {
            <DOOM-THING data-kind=sprite.name class:doom-fuzzy=sprite.is_fuzzy style=sprite_style(sprite)>
                {sprite_face(&thing)}
            </DOOM-THING>
        }
    }
}
