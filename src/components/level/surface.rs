//! What all surfaces have in common. Its sheet is `surface.css`.
//!
//! A surface is two elements. The outer one holds raw map numbers, from which its sheet works out size and
//! placement. Its `<doom-face>` inherits the results, takes the camera, and is painted. Only faces are
//! restyled when the camera moves, so the trigonometry is not done again.
//!
//! Each surface is one reactive function, and so one effect: most come and go without ever changing.

use std::fmt::Write;

use doom_scene::{Paint, Shown};
use glam::Vec2;

use crate::components::style::Style;

/// The style of a `<doom-face>`: its place in painter's order, and how much of it shows.
pub fn face_style(paint: &Paint) -> Style {
    layer_style(paint).set("clip-path", clip_to(&paint.shown))
}

/// The same without the clipping, for a face whose skin has that.
pub fn layer_style(paint: &Paint) -> Style {
    Style::new().set("z-index", paint.order.0).set("opacity", (paint.opacity < 1.0).then_some(paint.opacity))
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
