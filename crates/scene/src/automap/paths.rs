//! The automap's lines, as SVG paths in map units.

use std::fmt::Write;

use doom_engine::game::Game;
use doom_engine::map::{LineFlags, LineId};
use doom_engine::sim::{Lock, Power, exit_of, is_teleporter, lock_of};
use enum_map::{Enum, EnumMap};
use glam::Vec2;

use crate::boom::is_boom;

const TELEPORTER: u16 = 39;
const THING_SIZE: f32 = 16.0;
const GRID_STEP: usize = 128;

/// One colour of the automap's lines. They are listed from the lowest layer to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MapLayer {
    Grid,
    /// Known only from the computer map.
    Unseen,
    Flat,
    CeilingStep,
    FloorStep,
    Teleporter,
    Wall,
    /// These are only in games by Boom's rules or later ones.
    BlueLock,
    YellowLock,
    RedLock,
    Exit,
    Thing,
}

impl MapLayer {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The index of its colour in the palette.
    pub fn colour(self) -> u8 {
        [104, 99, 96, 231, 64, 184, 176, 200, 160, 172, 4, 112][self as usize]
    }

    #[doc(alias = "AM_drawWalls")]
    pub(super) fn of(id: LineId, game: &Game, shows_all: bool) -> Option<Self> {
        let line = &game.map().lines[id];
        let world = game.world();
        if line.flags.contains(LineFlags::NEVER_ON_MAP) && !shows_all {
            return None;
        }
        if !(shows_all || game.seen_lines()[id] || line.flags.contains(LineFlags::ALWAYS_ON_MAP)) {
            return game.player().has(Power::ComputerMap).then_some(Self::Unseen);
        }
        let is_marked = is_boom(game) && !line.flags.contains(LineFlags::SECRET);
        if let Some(layer) = is_marked.then(|| Self::of_special(world.line_specials[id])).flatten() {
            return Some(layer);
        }
        let front = &world.sectors[line.front_sector];
        Some(match line.back_sector.map(|back| &world.sectors[back]) {
            None => Self::Wall,
            Some(_) if world.line_specials[id] == TELEPORTER => Self::Teleporter,
            Some(_) if line.flags.contains(LineFlags::SECRET) => Self::Wall,
            Some(back) if back.floor != front.floor => Self::FloorStep,
            Some(back) if back.ceiling != front.ceiling => Self::CeilingStep,
            Some(_) => return shows_all.then_some(Self::Flat),
        })
    }

    fn of_special(special: u16) -> Option<Self> {
        match lock_of(special) {
            Some(Lock::Blue) => Some(Self::BlueLock),
            Some(Lock::Yellow) => Some(Self::YellowLock),
            Some(Lock::Red) => Some(Self::RedLock),
            None if exit_of(special).is_some() => Some(Self::Exit),
            None => is_teleporter(special).then_some(Self::Teleporter),
        }
    }
}

pub type MapPaths = EnumMap<MapLayer, String>;

/// Adds each line to the path of its layer. `layers` has an entry for each line of the map.
pub(super) fn draw_lines(paths: &mut MapPaths, game: &Game, layers: &[Option<MapLayer>]) {
    for (line, layer) in game.map().lines.iter().zip(layers) {
        if let Some(layer) = *layer {
            stroke(&mut paths[layer], &[line.start.units(), line.end.units()]);
        }
    }
}

pub(super) fn draw_things(path: &mut String, game: &Game) {
    for (_, thing) in game.world().objects.iter() {
        let heading = Vec2::from_angle(thing.angle.radians()) * THING_SIZE;
        let corners = [(1.0, 0.0), (-0.5, 0.7), (-0.5, -0.7), (1.0, 0.0)];
        stroke(path, &corners.map(|corner| thing.position.units() + heading.rotate(corner.into())));
    }
}

pub(super) fn draw_grid(path: &mut String, [min, max]: [Vec2; 2]) {
    let steps = |from: f32, to: f32| (from as i32..=to as i32).step_by(GRID_STEP).map(|at| at as f32);
    for x in steps(min.x, max.x) {
        stroke(path, &[min.with_x(x), max.with_x(x)]);
    }
    for y in steps(min.y, max.y) {
        stroke(path, &[min.with_y(y), max.with_y(y)]);
    }
}

fn stroke(path: &mut String, points: &[Vec2]) {
    for (index, point) in points.iter().enumerate() {
        _ = write!(path, "{}{} {}", if index == 0 { 'M' } else { 'L' }, point.x as i32, point.y as i32);
    }
}
