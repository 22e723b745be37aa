//! The automap and the minimap. Their paths are in map units, and one transform moves them.

use doom_client::controls::Action;
use doom_client::input::Touch;
use doom_client::{Command, MapMode};
use doom_scene::{CameraInput, MapFrame, MapLayer};
use enum_map::Enum;
use leptos::prelude::*;

use crate::components::hud::Graphics;
use crate::components::style::Style;
use crate::signals::GameSignals;

const MINIMAP_SCALE: f32 = 0.09;
const ARROW: &str = "M-16 0H18M9 -5L18 0L9 5M-20 -5L-16 0L-20 5M-15 -5L-11 0L-15 5";
const ZOOM_STEP: f32 = 0.4;

/// The automap or the minimap, whichever is on. Its sheet is `automap.css`.
#[component]
pub fn Automap(has_minimap: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let overlay = signals.overlay;
    move || {
        let mode = overlay.map_mode.get()?;
        if mode == MapMode::Corner && !has_minimap.get() {
            return None;
        }
        let graphics = signals.graphics.get()?;
        let drawing = view! { <MapDrawing mode graphics=graphics.clone() /> };
        Some(match mode {
            MapMode::Corner => {
                view! { <doom-minimap role="img" aria-label="Minimap">{drawing}</doom-minimap> }.into_any()
            }
            MapMode::Whole => view! {
                <doom-automap role="group" aria-label="Automap">
                    {drawing}
                    {move || graphics.words(&overlay.level_title.read())}
                    <MapButtons />
                </doom-automap>
            }
            .into_any(),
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

/// The automap's buttons, for a mouse or a finger.
#[component]
fn MapButtons() -> AnyView {
    let signals = GameSignals::expect();
    let tap = |action| Command::Touch(Touch::Tap(action));
    let zoom = |zoom| Command::MoveCamera(CameraInput { zoom, ..CameraInput::default() });
    let is_tracking = Signal::derive(move || signals.overlay.map_frame.read().follows_player);
    view! {
        <div class="doom-row doom-ui" hidden=signals.is_pointer_locked>
            <MapButton text="Track" label="Track the player" command=tap(Action::CentreOnPlayer) is_pressed=is_tracking />
            <MapButton text="−" label="Zoom the map out" command=zoom(-ZOOM_STEP) />
            <MapButton text="+" label="Zoom the map in" command=zoom(ZOOM_STEP) />
            <MapButton text="All" label="All of the map" command=tap(Action::FitMap) />
            <MapButton text="Grid" label="Grid" command=tap(Action::MapGrid) />
            <MapButton text="Mark" label="Mark this spot" command=tap(Action::AddMark) />
            <MapButton text="Clear" label="Clear the marks" command=tap(Action::ClearMarks) />
        </div>
    }
    .into_any()
}

/// A button that sends a command, and then gives the keyboard back to the game.
#[component]
fn MapButton(
    text: &'static str,
    label: &'static str,
    command: Command,
    #[prop(optional)] is_pressed: Option<Signal<bool>>,
) -> AnyView {
    let signals = GameSignals::expect();
    let is_pressed = move || is_pressed.map(|is_pressed| is_pressed.get().to_string());
    let press = move |_| {
        signals.send(command.clone());
        signals.send(Command::Resume);
    };
    view! { <button type="button" aria-label=label aria-pressed=is_pressed on:click=press>{text}</button> }
        .into_any()
}
