//! What all surfaces have in common. Its sheet is `surface.css`.
//!
//! A surface is two elements. The outer one holds raw map numbers, from which its sheet works out size and
//! placement. Its `<doom-face>` inherits the results, takes the camera, and is painted. Only faces are
//! restyled when the camera moves, so the trigonometry is not done again.
//!
//! Each surface is one reactive function, and so one effect: most come and go without ever changing.

use std::fmt::Write;

use doom_scene::{Blend, Paint, Shown};
use glam::Vec2;

use crate::components::style::Style;

/// The style of a `<doom-face>`: its place in painter's order, and how much of it shows.
pub fn face_style(paint: &Paint) -> Style {
    layer_style(paint).set("clip-path", clip_to(&paint.shown))
}

/// The same without the clipping, for a face whose skin has that.
pub fn layer_style(paint: &Paint) -> Style {
    let blend = match paint.blend {
        Blend::Cover => None,
        Blend::Add => Some("plus-lighter"),
        Blend::Multiply => Some("multiply"),
    };
    Style::new()
        .set("z-index", paint.order.0)
        .set("opacity", (paint.opacity < 1.0).then_some(paint.opacity))
        .set("mix-blend-mode", blend.map(String::from))
}

/// The `--doom-margin` that keeps Chromium from painting a face of this width more finely than it needs.
///
/// Chromium paints a layer at the scale at which its top left corner appears, which beside the camera can be any. But
/// it rounds that scale after limiting the layer to five tiles across. So `camera.css` widens the layer with an unseen
/// shadow, by a whole number of tiles, which stay empty.
pub fn margin_of(paint: &Paint, width: f32) -> Option<f32> {
    const TILE_PIXELS: f32 = 254.0;
    let scale = f32::from(paint.sharpness?);
    let (lacking, tile) = (5.0 * TILE_PIXELS / (scale + 0.5) - width, TILE_PIXELS / scale);
    // A tile also holds its neighbours' first pixels.
    (lacking > 0.0).then(|| ((lacking / tile).ceil() * tile).ceil() + 3.0)
}

/// The `clip-path` that leaves only what is shown, or `None` when that is everything.
pub fn clip_to(shown: &Shown) -> Option<String> {
    match shown {
        Shown::Whole => None,
        Shown::Within(corners) => Some(clip_path([corners.iter().copied()])),
    }
}

/// A value for `clip-path`, from outlines in pixels.
pub fn clip_path<C: IntoIterator<Item = Vec2>>(outlines: impl IntoIterator<Item = C>) -> String {
    let mut path = String::from("path('");
    for corners in outlines {
        for (index, corner) in corners.into_iter().enumerate() {
            let Vec2 { x, y } = (corner * 8.0).round() / 8.0;
            _ = write!(path, "{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        }
        path.push('Z');
    }
    path + "')"
}
