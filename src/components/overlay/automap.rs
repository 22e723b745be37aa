//! The automap and the minimap. Their paths are in map units, and one transform moves them.

use doom_client::MapMode;
use doom_scene::{MapFrame, MapLayer};
use enum_map::Enum;
use leptos::prelude::*;

use crate::components::extras::{Extra, Extras};
use crate::components::hud::Graphics;
use crate::components::style::Style;
use crate::signals::GameSignals;

const MINIMAP_SCALE: f32 = 0.09;
const ARROW: &str = "M-16 0H18M9 -5L18 0L9 5M-20 -5L-16 0L-20 5M-15 -5L-11 0L-15 5";

/// The automap, while it is open. Its sheet is `automap.css`.
#[component]
pub fn Automap() -> AnyView {
    shown_in(MapMode::Whole)
}

/// The minimap, while it is on. Its sheet is `automap.css`.
#[component]
pub fn Minimap() -> AnyView {
    shown_in(MapMode::Corner)
}

fn shown_in(mode: MapMode) -> AnyView {
    let map_mode = GameSignals::expect().overlay.map_mode;
    let is_shown = move || map_mode.get() == Some(mode);
    view! { <Extra when=is_shown view=move |extras: &Extras| (extras.map)(mode) /> }.into_any()
}

/// The element of the automap or the minimap.
#[component]
pub fn MapElement(mode: MapMode) -> impl IntoView {
    let graphics = GameSignals::expect().graphics;
    move || {
        let graphics = graphics.get()?;
        let drawing = view! { <MapDrawing mode graphics /> };
        Some(match mode {
            MapMode::Whole => {
                view! { <doom-automap role="group" aria-label="Automap">{drawing}</doom-automap> }.into_any()
            }
            MapMode::Corner => {
                view! { <doom-minimap role="img" aria-label="Minimap">{drawing}</doom-minimap> }.into_any()
            }
        })
    }
}

/// The map's lines, the player's arrow and the marks, as SVG.
#[component]
fn MapDrawing(mode: MapMode, graphics: Graphics) -> AnyView {
    let signals = GameSignals::expect();
    let overlay = signals.overlay;
    let palette = graphics.art().colours.palette(0);
    let frame = move || match mode {
        MapMode::Whole => overlay.map_frame.get(),
        MapMode::Corner => {
            let player = signals.player.get();
            MapFrame { centre: [player.x, player.y].into(), scale: MINIMAP_SCALE, follows_player: true }
        }
    };
    let camera = move || {
        let MapFrame { centre, scale, .. } = frame();
        format!("scale({scale} {}) translate({} {})", -scale, -centre.x, -centre.y)
    };
    let layer_path = |index| {
        let layer = MapLayer::from_usize(index);
        let [red, green, blue] = palette[usize::from(layer.colour())];
        let path = Memo::new(move |_| overlay.paths.read()[layer].clone());
        let colour = format!("rgb({red} {green} {blue})");
        view! { <path data-layer=layer.name() style=Style::new().set("stroke", colour) d=path /> }
    };
    let player = move || {
        let player = signals.player.get();
        // The arrow stays large enough to see.
        let size = (0.35 / frame().scale).max(1.0);
        format!("translate({} {}) rotate({}) scale({size})", player.x, player.y, player.angle.to_degrees())
    };
    let sight = move || {
        let edge = glam::Vec2::new(1.0, signals.lens.read().reach().x).normalize() * 200.0;
        format!("M0 0L{0} {1}A200 200 0 0 0 {0} {2}Z", edge.x, edge.y, -edge.y)
    };
    let marks = move || {
        let marks = overlay.map_marks.get();
        let size = 1.0 / frame().scale;
        let mark = |(number, at): (usize, glam::Vec2)| {
            view! { <text transform=format!("translate({} {}) scale({size} {})", at.x, at.y, -size)>{number.to_string()}</text> }
        };
        marks.into_iter().enumerate().map(mark).collect::<Vec<_>>()
    };
    view! {
        <svg viewBox="-100 -100 200 200" aria-hidden="true">
            <g transform=camera>
                {(0..MapLayer::LENGTH).map(layer_path).collect::<Vec<_>>()}
                <g transform=player>
                    <path data-layer="sight" d=sight />
                    <path data-layer="player" d=ARROW />
                </g>
                {marks}
            </g>
        </svg>
    }
    .into_any()
}
