//! What things and projectiles have in common. Its sheet is `sprite.css`.

use doom_scene::{CameraState, Sprite};
use leptos::prelude::*;

use super::surface::face_style;
use crate::components::style::Style;
use crate::signals::GameSignals;
use crate::signals::level::PaintedSprite;

/// The parent of all sprites, from which they inherit the camera's direction.
#[component]
pub fn Sprites(children: Children) -> impl IntoView {
    let signals = GameSignals::expect();
    let style = move || {
        let CameraState { camera, sprite_scale, sprite_angle } = signals.camera_state.get();
        Style::of_direction(sprite_angle, camera.tilt).set("--doom-sprite-scale", sprite_scale)
    };
    view! { <doom-sprites style=style>{children()}</doom-sprites> }
}

/// A sprite's position in map units, and its frame in the sprite sheet.
pub fn sprite_style(&Sprite { position, cell, .. }: &Sprite) -> Style {
    Style::of_cell(cell).set_pair(["--x", "--y"], position.truncate()).set("--z", position.z)
}

/// The painted face of a sprite, which turns towards the camera.
pub fn sprite_face(PaintedSprite { surface, image, .. }: &PaintedSprite) -> impl IntoView + use<> {
    let style = face_style(&surface.paint).set("background-image", image.clone());
    view! { <DOOM-FACE class="doom-facing" style=style /> }
}
