//! The map of what the player has seen.

mod paths;
mod sight;

use glam::Vec2;

pub use self::paths::{MapLayer, MapPaths};
pub use self::sight::lines_in_sight;
use super::CameraInput;
use doom_engine::game::Game;

/// The shorter side of the map's window is this many of its own units.
const WINDOW: f32 = 200.0;
const DEFAULT_SCALE: f32 = 0.14;
const SCALES: (f32, f32) = (0.002, 4.0);
const MARKS: usize = 10;

/// Which part of the level the map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapFrame {
    pub centre: Vec2,
    /// The window's units for each of the level's.
    pub scale: f32,
    pub follows_player: bool,
}

impl Default for MapFrame {
    fn default() -> Self {
        Self { centre: Vec2::ZERO, scale: DEFAULT_SCALE, follows_player: true }
    }
}

#[derive(Default)]
pub struct Automap {
    pub is_open: bool,
    pub has_grid: bool,
    pub frame: MapFrame,
    /// The player's marks, by number.
    pub marks: Vec<Vec2>,
    next_mark: usize,
    /// How much the cheat reveals: 1 for all lines, 2 for things too.
    revealed: u8,
    /// What the last paths were made of: each line's layer, whether there is a grid, and the things' tic.
    drawn: Option<(Vec<Option<MapLayer>>, bool, Option<u32>)>,
}

impl Automap {
    /// Resets it for a new level.
    pub fn restart(&mut self) {
        *self = Self { has_grid: self.has_grid, revealed: self.revealed, ..Self::default() };
    }

    pub fn reveal_more(&mut self) {
        self.revealed = (self.revealed + 1) % 3;
    }

    /// Marks the middle of the window, and returns the mark's number. An eleventh takes the place of the first.
    pub fn add_mark(&mut self) -> usize {
        let number = self.next_mark;
        match self.marks.get_mut(number) {
            Some(mark) => *mark = self.frame.centre,
            None => self.marks.push(self.frame.centre),
        }
        self.next_mark = (number + 1) % MARKS;
        number
    }

    pub fn clear_marks(&mut self) {
        self.marks.clear();
        self.next_mark = 0;
    }

    /// Shows the whole level. `window` is in pixels.
    pub fn fit(&mut self, game: &Game, window: Vec2) {
        let [min, max] = bounds(game);
        let scale = (window / (max - min).max(Vec2::ONE)).min_element() * units_per_pixel(window) * 0.9;
        self.frame = MapFrame { centre: (min + max) / 2.0, scale, follows_player: false };
    }

    /// Pans and zooms. Panning stops it from following the player.
    pub fn apply_input(&mut self, input: CameraInput, window: Vec2, player: Vec2) {
        // Only a drag lets go of the player, since a camera's key may be the first letter of a cheat.
        let pan = if self.frame.follows_player { input.pan } else { input.shift() };
        let zoom = input.zoom;
        let frame = &mut self.frame;
        frame.scale = (frame.scale * zoom.exp()).clamp(SCALES.0, SCALES.1);
        frame.follows_player &= pan == Vec2::ZERO;
        frame.centre = if frame.follows_player {
            player
        } else {
            frame.centre + pan * units_per_pixel(window) / frame.scale
        };
    }

    /// The paths to draw, or `None` when they are the same as the last time.
    pub fn redraw(&mut self, game: &Game) -> Option<MapPaths> {
        let layers = game.map().lines.ids().map(|line| MapLayer::of(line, game, self.revealed > 0)).collect();
        let things = (self.revealed > 1).then_some(game.world().time);
        let now = (layers, self.has_grid && self.is_open, things);
        if self.drawn.as_ref() == Some(&now) {
            return None;
        }
        let (layers, has_grid, things) = self.drawn.insert(now);
        let mut paths = MapPaths::default();
        paths::draw_lines(&mut paths, game, layers);
        if *has_grid {
            paths::draw_grid(&mut paths[MapLayer::Grid], bounds(game));
        }
        if things.is_some() {
            paths::draw_things(&mut paths[MapLayer::Thing], game);
        }
        Some(paths)
    }
}

fn units_per_pixel(window: Vec2) -> f32 {
    WINDOW / window.min_element().max(1.0)
}

fn bounds(game: &Game) -> [Vec2; 2] {
    let points = || game.map().lines.iter().flat_map(|line| [line.start.units(), line.end.units()]);
    [Vec2::min, Vec2::max].map(|pick| points().reduce(pick).unwrap_or_default())
}
