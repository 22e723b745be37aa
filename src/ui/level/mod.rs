//! The level: a node for each wall, floor and sprite that can be seen.

mod camera;
mod inserts;
mod sky;
mod surfaces;
mod terrace;

use std::fmt::Write;
use std::sync::Arc;

use glam::Vec2;
pub use inserts::{Billboard, BillboardProps, InsertSlots, WallPanel, WallPanelProps};
use leptos::prelude::*;
pub use terrace::PaintedTerrace;

use self::camera::CameraRules;
use self::sky::Sky;
use super::display::Display;
use super::rows::{RowWriter, Rows};
use super::style::Style;
use crate::map::{LineId, SectorId};
use crate::scene::{Plane, PlaneKey, Sprite, SpriteKey, Surface, TerraceKey, Wall, WallKey};

/// A surface, with its image as a value for `background-image`.
#[derive(Clone, PartialEq)]
pub struct Painted<K, S> {
    pub surface: Surface<K, S>,
    pub image: Option<Arc<str>>,
}

/// The nodes of one level. Keys also say what a node is part of, for the inspector.
#[derive(Clone)]
pub struct LevelRows {
    pub walls: Rows<(WallKey, LineId), Painted<WallKey, Wall>>,
    pub planes: Rows<(PlaneKey, SectorId), Painted<PlaneKey, Plane>>,
    pub sprites: Rows<SpriteKey, Painted<SpriteKey, Sprite>>,
    pub terraces: Rows<TerraceKey, PaintedTerrace>,
}

/// The game loop's end of [`LevelRows`].
#[derive(Default)]
pub struct LevelWriters {
    pub walls: RowWriter<(WallKey, LineId), Painted<WallKey, Wall>>,
    pub planes: RowWriter<(PlaneKey, SectorId), Painted<PlaneKey, Plane>>,
    pub sprites: RowWriter<SpriteKey, Painted<SpriteKey, Sprite>>,
    pub terraces: RowWriter<TerraceKey, PaintedTerrace>,
}

impl LevelWriters {
    pub fn rows(&self) -> LevelRows {
        LevelRows {
            walls: self.walls.rows(),
            planes: self.planes.rows(),
            sprites: self.sprites.rows(),
            terraces: self.terraces.rows(),
        }
    }
}

/// `children` are a host's inserts, which share the level's perspective and painter's order.
#[component]
pub fn Level(children: Option<Children>) -> impl IntoView {
    let display = Display::expect();
    let focal = Memo::new(move |_| display.shot.read().camera.lens.focal);
    let nodes = move |rows: LevelRows| {
        (
            rows.walls.view(surfaces::wall),
            rows.planes.view(surfaces::plane),
            rows.sprites.view(surfaces::sprite),
            rows.terraces.view(terrace::terrace),
        )
    };
    view! {
        <CameraRules />
        <Sky />
        <doom-lens style=move || Style::new().set("perspective", format!("{}px", focal.get()))>
            <doom-level aria-hidden="true">
                {move || display.level.get().map(nodes)}
                <AimLine />
            </doom-level>
            {children.map(|children| children())}
        </doom-lens>
    }
}

/// Shows a camera outside the player where a shot would go.
#[component]
fn AimLine() -> impl IntoView {
    let display = Display::expect();
    let has_aim = Memo::new(move |_| display.aim.read().is_some());
    let place = move || {
        let aim = display.aim.get().unwrap_or_default();
        let style = Style::new().set_pair(["--x1", "--y1"], aim.start).set_pair(["--x2", "--y2"], aim.end);
        style.set("--z", aim.height).set("--opacity", aim.opacity)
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
