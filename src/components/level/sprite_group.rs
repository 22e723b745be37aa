use std::fmt::Write;

use doom_scene::Member;
use leptos::prelude::*;

use super::sprite::facing;
use crate::components::style::Style;
use crate::signals::level::PaintedSpriteGroup;

/// Many far things of a crowd, each as one background of the same face. Its sheet is `sprite.css`.
#[component]
pub fn SpriteGroup(group: ArcReadSignal<PaintedSpriteGroup>) -> impl IntoView {
    move || {
        let PaintedSpriteGroup { group, images } = &*group.read();
        let style = Style::alone()
            .set_pair(["--x", "--y"], group.position.truncate())
            .set("--z", group.position.z)
            .set_pair(["--width", "--height"], group.size.as_vec2())
            .set_pair(["--left", "--top"], group.origin)
            .set("--doom-facing", facing(group.angle, group.tilt, group.scale));
        let mut backgrounds = String::new();
        for (Member { place, size, .. }, image) in group.members.iter().zip(images) {
            if let Some(image) = image {
                _ = write!(
                    backgrounds,
                    "{image} {}px {}px/{}px {}px no-repeat,",
                    place.x, place.y, size.x, size.y
                );
            }
        }
        let face = Style::new().set("z-index", group.order.0).set("background", backgrounds + "none");
        view! {
            <DOOM-SPRITE-GROUP style=style>
                <DOOM-FACE class="doom-facing" style=face />
            </DOOM-SPRITE-GROUP>
        }
    }
}
