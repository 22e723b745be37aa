//! What things and projectiles have in common. Its sheet is `sprite.css`.

use std::f32::consts::FRAC_PI_2;
use std::fmt::Write;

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
        let CameraState { sprite_scale, sprite_angle, sprite_tilt, .. } = signals.camera_state.get();
        Style::new().set("--doom-facing", facing(sprite_angle, sprite_tilt, sprite_scale))
    };
    view! { <doom-sprites style=style>{children()}</doom-sprites> }
}

/// The transforms that turn and lean a sprite towards a camera, and magnify it. Each is parsed again for every sprite
/// that changes, so those that do nothing are left out.
pub fn facing(angle: f32, tilt: f32, scale: f32) -> String {
    let mut transforms = format!("rotateY({}rad)", angle - FRAC_PI_2);
    if tilt != 0.0 {
        _ = write!(transforms, " rotateX({tilt}rad)");
    }
    if scale != 1.0 {
        _ = write!(transforms, " scale({scale})");
    }
    transforms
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
