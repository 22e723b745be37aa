use doom_scene::{Camera, Skyline};
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// The sky, behind everything else. Its sheet is `sky.css`.
///
/// The original picks its columns by angle, so it stretches towards the sides of the picture. A row of slats,
/// each with its own scale, does the same.
#[component]
pub fn Sky() -> impl IntoView {
    let signals = GameSignals::expect();
    move || {
        let sky = signals.sky.get()?;
        let camera = signals.camera_state.read().camera;
        let slats = Skyline::slats(signals.lens.read().reach().x)
            .map(|index| view! { <Slat index depth=sky.skyline.depth(index) camera /> })
            .collect_view();
        let style = Style::new()
            .set("--repeat", sky.repeat)
            .set("background-image", sky.image)
            .set("opacity", (sky.opacity < 1.0).then_some(sky.opacity));
        Some(view! { <DOOM-SKY style=style>{slats}</DOOM-SKY> })
    }
}

/// One upright strip of the sky. `depth` is how far down the picture it reaches, from 0 to 1.
#[component]
fn Slat(index: i32, depth: f32, camera: Camera) -> impl IntoView {
    view! {
        <DOOM-SKY-SLAT class:doom-hidden=depth == 0.0 style=Style::new().set("--index", index).set("--depth", depth)>
            <DOOM-SKY-PICTURE style=Style::of_direction(camera.angle, camera.tilt) />
        </DOOM-SKY-SLAT>
    }
}
