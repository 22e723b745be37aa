//! What a level holds, how it is spread, and whether it can be finished.

use std::fmt;

use super::reachability::reachable;
use super::resolved::ResolvedGrid;
use super::tile::{Door, ThingEffect, TileKind};
use super::{Grid, GridPosition, Tile};

// The mean damage of one shot.
const BULLET_DAMAGE: u32 = 10;
const SHELL_DAMAGE: u32 = 70;
/// The weights with which a thing counts in the cells around it, along one axis.
const BLUR: [f32; 7] = [0.1, 0.4, 0.8, 1.0, 0.8, 0.4, 0.1];
/// The balance, in points of a monster's health, at which the density is one half.
const HALF_DENSITY: f32 = 80.0;

/// The sums of a level's monsters, supplies and secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub monsters: u32,
    /// The health of all the monsters together.
    pub monster_health: u32,
    /// The points of health that can be picked up.
    pub health: u32,
    pub armour: u32,
    pub bullets: u32,
    pub shells: u32,
    pub secrets: u32,
}

impl Totals {
    /// The number of bullets and shells.
    pub fn ammo(&self) -> u32 {
        self.bullets + self.shells
    }

    fn add(&mut self, kind: TileKind) {
        match kind {
            TileKind::Thing(_, ThingEffect::Monster(health)) => {
                self.monsters += 1;
                self.monster_health += health;
            }
            TileKind::Thing(_, ThingEffect::Health(points)) => self.health += points,
            TileKind::Thing(_, ThingEffect::Armour(points)) => self.armour += points,
            TileKind::Thing(_, ThingEffect::Bullets(count)) => self.bullets += count,
            TileKind::Thing(_, ThingEffect::Shells(count)) => self.shells += count,
            TileKind::PushWall => self.secrets += 1,
            _ => {}
        }
    }

    /// Threat less supplies. Many shots miss, and armour takes only a part of each blow.
    fn balance(&self) -> f32 {
        let firepower = (self.bullets * BULLET_DAMAGE + self.shells * SHELL_DAMAGE) / 4;
        self.monster_health as f32 - (firepower + self.health * 3 + self.armour) as f32
    }
}

/// A reason why a level may be impossible to finish.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    /// The cell that it is about, if there is one.
    pub place: Option<GridPosition>,
    /// A sentence, which names the place.
    pub text: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// What the editor shows about a level. Its lists are in the order of [`Grid::cells`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub totals: Totals,
    /// For each cell, the balance around it: towards 1 where there is more threat than supplies, and towards
    /// -1 where there is less.
    pub density: Vec<f32>,
    /// For each cell, whether the player can get there.
    pub reachable: Vec<bool>,
    /// The problems with the exit and the keys.
    pub warnings: Vec<Warning>,
}

impl Analysis {
    /// Analyses a grid.
    pub fn of(grid: &Grid) -> Self {
        let resolved = ResolvedGrid::of(grid);
        let mut totals = Totals::default();
        let mut balances = Vec::new();
        for cell in resolved.grid.cells() {
            let mut own = Totals::default();
            own.add(cell.tile.kind());
            totals.add(cell.tile.kind());
            balances.push(own.balance());
        }
        let across = blurred(grid, &balances, |place, by| {
            GridPosition::new(place.column.wrapping_add_signed(by), place.row)
        });
        let both = blurred(grid, &across, |place, by| {
            GridPosition::new(place.column, place.row.wrapping_add_signed(by))
        });
        let density = both.into_iter().map(|balance| balance / (balance.abs() + HALF_DENSITY)).collect();
        let reachable = reachable(&resolved);
        Self { totals, density, warnings: warnings(&resolved.grid, &reachable), reachable }
    }
}

/// Blurs a value of each cell along the axis in which `shifted` moves.
fn blurred(grid: &Grid, values: &[f32], shifted: fn(GridPosition, isize) -> GridPosition) -> Vec<f32> {
    let weights = || (-(BLUR.len() as isize) / 2..).zip(BLUR);
    let near = |place| {
        weights().filter_map(move |(by, weight)| Some(values[grid.index(shifted(place, by))?] * weight))
    };
    grid.places().map(|place| near(place).sum()).collect()
}

fn warnings(grid: &Grid, reachable: &[bool]) -> Vec<Warning> {
    let first_place = |tile| {
        let index = grid.cells().iter().position(|cell| cell.tile == tile)?;
        Some(GridPosition::new(index % grid.width(), index / grid.width()))
    };
    let has_key = |lock| {
        grid.cells()
            .iter()
            .any(|cell| matches!(cell.tile.kind(), TileKind::Thing(_, ThingEffect::Key(key)) if key == lock))
    };
    let mut warnings = Vec::new();
    for tile in Tile::all() {
        let Some(place) = first_place(tile) else {
            if tile == Tile::EXIT {
                warnings.push(Warning { place: None, text: "There is no exit (E).".into() });
            }
            continue;
        };
        let is_any_reached =
            || grid.cells().iter().zip(reachable).any(|(cell, &is_reached)| cell.tile == tile && is_reached);
        let problem = match tile.kind() {
            TileKind::Exit | TileKind::Thing(_, ThingEffect::Key(_)) if !is_any_reached() => {
                "cannot be reached"
            }
            TileKind::Doorway(Door::Locked(lock)) if !has_key(lock) => "has no key",
            _ => continue,
        };
        let text = format!("The {} at {place} {problem}.", tile.name().to_lowercase());
        warnings.push(Warning { place: Some(place), text });
    }
    warnings
}
