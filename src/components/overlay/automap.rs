//! The automap and the minimap. Their paths are in map units, and one transform moves them.

use doom_client::controls::Action;
use doom_scene::{CameraInput, Ink, MapFrame};
use enum_map::Enum;
use leptos::prelude::*;

use super::Touch;
use crate::components::hud::Graphics;
use crate::components::style::Style;
use crate::signals::{Command, GameSignals};

const MINIMAP_SCALE: f32 = 0.09;
const ARROW: &str = "M-16 0H18M9 -5L18 0L9 5M-20 -5L-16 0L-20 5M-15 -5L-11 0L-15 5";
const ZOOM_STEP: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapMode {
    Whole,
    Corner,
}

#[component]
pub fn AutomapView(has_minimap: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let map = move || {
        let mode =
            signals.overlay.map_mode.get().filter(|&mode| mode == MapMode::Whole || has_minimap.get())?;
        let graphics = signals.overlay.graphics.get()?;
        let map = chart(signals, mode, &graphics);
        Some(match mode {
            MapMode::Corner => {
                view! { <doom-minimap role="img" aria-label="Minimap">{map}</doom-minimap> }.into_any()
            }
            MapMode::Whole => view! {
                <doom-automap role="group" aria-label="Automap">
                    {map}
                    {move || graphics.words(&signals.overlay.level_title.read())}
                    {buttons(signals)}
                </doom-automap>
            }
            .into_any(),
        })
    };
    map.into_any()
}

fn chart(signals: GameSignals, mode: MapMode, graphics: &Graphics) -> AnyView {
    let (overlay, palette) = (signals.overlay, graphics.art().colours.palette(0));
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
    let layer = |index| {
        let ink = Ink::from_usize(index);
        let [red, green, blue] = palette[usize::from(ink.colour())];
        let (path, colour) =
            (Memo::new(move |_| overlay.chart.read()[ink].clone()), format!("rgb({red} {green} {blue})"));
        view! { <path data-ink=ink.name() style=Style::new().set("stroke", colour) d=path /> }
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
        let (marks, size) = (overlay.map_marks.get(), 1.0 / frame().scale);
        let mark = |(number, at): (usize, glam::Vec2)| {
            view! { <text transform=format!("translate({} {}) scale({size} {})", at.x, at.y, -size)>{number.to_string()}</text> }
        };
        marks.into_iter().enumerate().map(mark).collect::<Vec<_>>()
    };
    view! {
        <svg viewBox="-100 -100 200 200" aria-hidden="true">
            <g transform=camera>
                {(0..Ink::LENGTH).map(layer).collect::<Vec<_>>()}
                <g transform=player>
                    <path data-ink="sight" d=sight />
                    <path data-ink="player" d=ARROW />
                </g>
                {marks}
            </g>
        </svg>
    }
    .into_any()
}

fn buttons(signals: GameSignals) -> AnyView {
    let tap = |action| Command::Touch(Touch::Tap(action));
    let zoom = |zoom| Command::Nudge(CameraInput { zoom, ..CameraInput::default() });
    let buttons = [
        ("Track", "Track the player", tap(Action::CentreOnPlayer)),
        ("−", "Zoom the map out", zoom(-ZOOM_STEP)),
        ("+", "Zoom the map in", zoom(ZOOM_STEP)),
        ("All", "All of the map", tap(Action::FitMap)),
        ("Grid", "Grid", tap(Action::MapGrid)),
        ("Mark", "Mark this spot", tap(Action::AddMark)),
        ("Clear", "Clear the marks", tap(Action::ClearMarks)),
    ];
    let button = |(text, label, command): (&'static str, &'static str, Command)| {
        let is_pressed =
            move || (text == "Track").then(|| signals.overlay.map_frame.read().follows_player.to_string());
        let press =
            move |_| [command.clone(), Command::Resume].into_iter().for_each(|command| signals.send(command));
        view! { <button type="button" aria-label=label aria-pressed=is_pressed on:click=press>{text}</button> }
    };
    view! { <div class="doom-row doom-own" hidden=signals.is_pointer_locked>{Vec::from(buttons.map(button))}</div> }.into_any()
}
