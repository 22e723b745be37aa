use doom_scene::Skyline;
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
    let direction = Memo::new(move |_| {
        let camera = signals.camera_state.read().camera;
        (camera.angle, camera.tilt)
    });
    move || {
        let sky = signals.sky.get()?;
        let (angle, tilt) = direction.get();
        let slats = Skyline::slats(signals.lens.read().reach().x)
            .map(|index| view! { <Slat index depth=sky.skyline.depth(index) angle tilt /> })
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
fn Slat(index: i32, depth: f32, angle: f32, tilt: f32) -> impl IntoView {
    view! {
        <DOOM-SKY-SLAT class:doom-hidden=depth == 0.0 style=Style::new().set("--index", index).set("--depth", depth)>
            <DOOM-SKY-PICTURE style=Style::new().set("--doom-angle", angle).set("--doom-tilt", tilt) />
        </DOOM-SKY-SLAT>
    }
}
