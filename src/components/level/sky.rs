use doom_scene::{Polygon, Skyline};
use leptos::prelude::*;

use super::surface::clip_path;
use crate::components::style::Style;
use crate::signals::{GameSignals, SkyPaint};

/// The sky, behind everything else. Its sheet is `sky.css`. A Boom level may show several at once.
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
    let layer = move |SkyPaint { sky, image, opacity, skyline }: &SkyPaint| {
        let (angle, tilt) = direction.get();
        let reach = signals.lens.read().reach();
        let slats = Skyline::slats(reach.x)
            .map(|index| view! { <Slat index depth=skyline.depth(index) angle=angle + sky.turn tilt /> })
            .collect_view();
        let outline = sky.outline.iter().map(|Polygon(corners)| corners.iter().copied());
        let style = Style::new()
            .set("--repeat", sky.repeat)
            .set("--rows", sky.rows)
            .set("--horizon", sky.horizon)
            .set("background-image", image.clone())
            .set("clip-path", (!sky.outline.is_empty()).then(|| clip_path(outline)))
            .set("opacity", (*opacity < 1.0).then_some(*opacity));
        let cap = sky.cap.map(|[red, green, blue]| {
            let style =
                Style::new().set("--doom-tilt", tilt).set("--side", tilt.signum()).set("--reach", reach.y);
            view! { <DOOM-SKY-CAP style=style.set("color", format!("rgb({red} {green} {blue})")) /> }
        });
        view! { <DOOM-SKY class:doom-mirrored=sky.is_mirrored style=style>{slats}{cap}</DOOM-SKY> }
    };
    move || signals.skies.read().iter().map(layer).collect_view()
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
