//! The level: a node for each wall, floor and sprite that can be seen.
//!
//! A custom element in a view that runs again is written in capitals. Leptos compares its name with the DOM's
//! `tagName`, which has capitals, and makes a new node when they differ.

mod camera;
mod inserts;
mod light;
mod rows;
mod sky;
mod solid;
mod surfaces;
mod terrace;

use std::fmt::Write;

use glam::Vec2;
pub use inserts::{Billboard, BillboardProps, InsertSlots, WallPanel, WallPanelProps};
use leptos::prelude::*;
pub use rows::{LevelRows, LevelWriters};

use self::camera::CameraRules;
use self::sky::Sky;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// `children` are a host's inserts, which share the level's perspective and painter's order.
#[component]
pub fn Level(children: Option<Children>) -> impl IntoView {
    let signals = GameSignals::expect();
    let focal = Memo::new(move |_| signals.shot.read().camera.lens.focal);
    let nodes = move |rows: LevelRows| {
        (
            rows.walls.view(surfaces::wall),
            rows.planes.view(surfaces::plane),
            rows.sprites.view(surfaces::sprite),
            rows.terraces.view(terrace::terrace),
            rows.solids.view(solid::solid),
            rows.shapes.view(solid::materials),
        )
    };
    view! {
        <CameraRules />
        <Sky />
        <doom-lens style=move || Style::new().set("perspective", format!("{}px", focal.get()))>
            <doom-level aria-hidden="true">
                {move || signals.level.get().map(nodes)}
                <AimLine />
            </doom-level>
            {children.map(|children| children())}
        </doom-lens>
    }
}

/// Shows a camera outside the player where a shot would go.
#[component]
fn AimLine() -> impl IntoView {
    let signals = GameSignals::expect();
    let has_aim = Memo::new(move |_| signals.aim.read().is_some());
    let place = move || {
        let aim = signals.aim.get().unwrap_or_default();
        Style::between(aim.start, aim.end).set("--z", aim.height).set("--opacity", aim.opacity)
    };
    view! {
        <Show when=move || has_aim.get()>
            <doom-aim style=place>
                <doom-face />
            </doom-aim>
        </Show>
    }
}

/// A value for `clip-path`, from outlines in pixels.
fn clip_path<C: IntoIterator<Item = Vec2>>(outlines: impl IntoIterator<Item = C>) -> String {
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
