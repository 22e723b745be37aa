//! The light on a wall or a floor. It is a plain box inside the surface, so it is painted into the same layer
//! once, and costs nothing while only the camera moves.

use leptos::prelude::*;

use crate::scene::{Light, Spot};
use crate::ui::style::Style;

pub fn light(Light { ambient: [red, green, blue], map, spots }: &Light) -> impl IntoView + use<> {
    let pixels = |size: glam::Vec2| format!("{}px {}px", size.x, size.y);
    let style = Style::new()
        .set("background-color", format!("rgb({red} {green} {blue})"))
        .set("background-position", map.as_ref().map(|map| pixels(map.area.min)))
        .set("background-size", map.as_ref().map(|map| pixels(map.area.max - map.area.min)))
        .set("background-image", map.as_ref().map(|map| map.image.clone()));
    view! { <DOOM-LIGHT style=style>{spots.iter().map(spot).collect_view()}</DOOM-LIGHT> }
}

fn spot(&Spot { centre, radius, colour: [red, green, blue, alpha] }: &Spot) -> impl IntoView + use<> {
    let style = Style::new().set_pair(["--x", "--y"], centre).set("--radius", radius);
    view! { <DOOM-SPOT style=style.set("color", format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}")) /> }
}
