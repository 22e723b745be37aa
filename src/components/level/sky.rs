use doom_scene::Skyline;
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// The sky, behind everything else. The original picks its columns by angle, so it stretches towards the
/// sides of the picture; a row of slats, each with its own scale, does the same.
#[component]
pub fn Sky() -> impl IntoView {
    let signals = GameSignals::expect();
    move || {
        let sky = signals.sky.get()?;
        let slat = |index| {
            let depth = sky.skyline.depth(index);
            let style = Style::new().set("--index", index).set("--depth", depth);
            view! {
                <DOOM-SKY-SLAT class:doom-unseen=depth == 0.0 style=style>
                    <DOOM-SKY-PICTURE class="doom-facing" />
                </DOOM-SKY-SLAT>
            }
        };
        let slats = Skyline::slats(signals.lens.read().reach().x).map(slat).collect_view();
        let style = Style::new().set("--repeat", sky.repeat).set("background-image", sky.image);
        let opacity = (sky.opacity < 1.0).then_some(sky.opacity);
        Some(view! { <DOOM-SKY style=style.set("opacity", opacity)>{slats}</DOOM-SKY> })
    }
}
