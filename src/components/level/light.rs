//! The light on a wall or a floor. It is a plain box inside the surface, so it is painted into the same layer
//! once, and costs nothing while only the camera moves.

use std::fmt::Write;

use doom_scene::{Fade, Light, Paint, Spot};
use leptos::either::Either;
use leptos::prelude::*;

use crate::components::style::Style;

/// The light of either look, if a surface has any.
pub fn lighting(paint: &Paint) -> impl IntoView + use<> {
    match &paint.light {
        Some(enhanced) if cfg!(feature = "enhanced-look") => Either::Left(light(enhanced)),
        _ => Either::Right(paint.fade.as_ref().map(fade)),
    }
}

fn fade(Fade { direction, colour: [red, green, blue], stops }: &Fade) -> impl IntoView + use<> {
    // A gradient's angle runs clockwise from up.
    let mut gradient = format!("linear-gradient({:.1}deg", direction.x.atan2(-direction.y).to_degrees());
    for &(offset, darkness) in stops {
        _ = write!(
            gradient,
            ",#{red:02x}{green:02x}{blue:02x}{:02x} calc(50% + {}px)",
            (darkness * 255.0).round() as u8,
            offset as i32
        );
    }
    view! { <DOOM-FADE style=Style::new().set("background-image", gradient + ")") /> }
}

fn light(Light { ambient: [red, green, blue], map, spots }: &Light) -> impl IntoView + use<> {
    let pixels = |size: glam::Vec2| format!("{}px {}px", size.x, size.y);
    let style = Style::new()
        .set("background-color", format!("rgb({red} {green} {blue})"))
        .set("background-position", map.as_ref().map(|map| pixels(map.area.min)))
        .set("background-size", map.as_ref().map(|map| pixels(map.area.max - map.area.min)))
        .set("background-image", map.as_ref().map(|map| map.image.clone()));
    view! { <DOOM-LIGHT style=style>{spots.iter().map(spot).collect_view()}</DOOM-LIGHT> <DOOM-GAIN /> }
}

fn spot(&Spot { centre, radius, colour: [red, green, blue, alpha] }: &Spot) -> impl IntoView + use<> {
    let style = Style::new().set_pair(["--x", "--y"], centre).set("--radius", radius);
    view! { <DOOM-SPOT style=style.set("color", format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}")) /> }
}
