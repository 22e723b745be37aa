use leptos::prelude::*;

use super::sprite::{sprite_face, sprite_style};
use crate::signals::level::PaintedSprite;

/// A rocket, a fireball or a ball of plasma, from its launch to the end of its explosion. Its sheet is
/// `projectile.css`.
///
/// Its flight is not a CSS animation. The simulation moves it, and each frame writes `--x`, `--y` and `--z`, so
/// the picture cannot drift from the game.
#[component]
pub fn Projectile(projectile: ArcReadSignal<PaintedSprite>) -> impl IntoView {
    move || {
        let projectile = projectile.read();
        let sprite = &projectile.surface.shape;
        view! {
            <DOOM-PROJECTILE data-kind=sprite.name class:doom-fuzzy=sprite.is_fuzzy style=sprite_style(sprite)>
                {sprite_face(&projectile)}
            </DOOM-PROJECTILE>
        }
    }
}
