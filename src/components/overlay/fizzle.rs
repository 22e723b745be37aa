use doom_content::image::Picture;
use doom_engine::checksum::crc32;
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

const LAYERS: u16 = 16;
const TILE_SIZE: usize = 64;
const BLOOD_RED: u8 = 184;

/// The red dots that fill the picture after a death. Its sheet is `fizzle.css`, which shows one layer after another.
#[component]
pub fn Fizzle() -> impl IntoView {
    let signals = GameSignals::expect();
    move || {
        let graphics = signals.graphics.get()?;
        let layer = |layer: u16| {
            let dots =
                Picture::from_fn(TILE_SIZE, TILE_SIZE, |x, y| (layer_of(x, y) == layer).then_some(BLOOD_RED));
            let style = Style::new().set("--index", layer).set("background-image", graphics.image(&dots));
            view! { <doom-fizzle-layer style=style /> }
        };
        Some(view! { <doom-fizzle>{(0..LAYERS).map(layer).collect::<Vec<_>>()}</doom-fizzle> })
    }
}

/// The layer that a pixel of the tile turns red in: the top four bits of a hash of its position.
fn layer_of(x: usize, y: usize) -> u16 {
    (crc32(&[x as u8, y as u8]).wrapping_mul(0x9e37_79b9) >> 28) as u16
}
