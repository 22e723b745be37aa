//! What a level holds, how it is spread, and whether it can be finished.

use std::fmt;

use super::plan::Plan;
use super::reach::reachable;
use super::tile::{Door, Effect, Role};
use super::{Grid, Place, Tile};

/// The mean damage of one shot.
const BULLET_DAMAGE: u32 = 10;
const SHELL_DAMAGE: u32 = 70;
/// How far a thing is felt, as weights from cell to cell.
const BLUR: [f32; 7] = [0.1, 0.4, 0.8, 1.0, 0.8, 0.4, 0.1];
/// The balance, in points of a monster's health, at which the density is one half.
const HALF_DENSITY: f32 = 80.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub monsters: u32,
    /// Of all the monsters together.
    pub monster_health: u32,
    /// Points that can be picked up.
    pub health: u32,
    pub armour: u32,
    pub bullets: u32,
    pub shells: u32,
    pub secrets: u32,
}

impl Totals {
    /// Bullets and shells.
    pub fn ammo(&self) -> u32 {
        self.bullets + self.shells
    }

    fn add(&mut self, role: Role) {
        match role {
            Role::Thing(_, Effect::Monster(health)) => {
                self.monsters += 1;
                self.monster_health += health;
            }
            Role::Thing(_, Effect::Health(points)) => self.health += points,
            Role::Thing(_, Effect::Armour(points)) => self.armour += points,
            Role::Thing(_, Effect::Bullets(count)) => self.bullets += count,
            Role::Thing(_, Effect::Shells(count)) => self.shells += count,
            Role::PushWall => self.secrets += 1,
            _ => {}
        }
    }

    /// Threat less supplies. Many shots miss, and armour takes only a part of each blow.
    fn balance(&self) -> f32 {
        let firepower = (self.bullets * BULLET_DAMAGE + self.shells * SHELL_DAMAGE) / 4;
        self.monster_health as f32 - (firepower + self.health * 3 + self.armour) as f32
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    pub place: Option<Place>,
    /// A sentence, which names the place.
    pub text: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Its lists are in the order of [`Grid::cells`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    pub totals: Totals,
    /// Blurred: towards 1 where there is more threat than supplies, and towards -1 where there is less.
    pub density: Vec<f32>,
    pub reachable: Vec<bool>,
    /// About the exit and the keys.
    pub warnings: Vec<Warning>,
}

impl Survey {
    pub fn of(grid: &Grid) -> Self {
        let plan = Plan::of(grid);
        let (mut totals, mut balances) = (Totals::default(), Vec::new());
        for cell in plan.grid.cells() {
            let mut own = Totals::default();
            own.add(cell.tile.role());
            totals.add(cell.tile.role());
            balances.push(own.balance());
        }
        let across =
            blurred(grid, &balances, |place, by| Place::new(place.column.wrapping_add_signed(by), place.row));
        let both =
            blurred(grid, &across, |place, by| Place::new(place.column, place.row.wrapping_add_signed(by)));
        let density = both.into_iter().map(|balance| balance / (balance.abs() + HALF_DENSITY)).collect();
        let reachable = reachable(&plan);
        Self { totals, density, warnings: warnings(&plan.grid, &reachable), reachable }
    }
}

fn blurred(grid: &Grid, values: &[f32], shifted: fn(Place, isize) -> Place) -> Vec<f32> {
    let weights = || (-(BLUR.len() as isize) / 2..).zip(BLUR);
    let near = |place| {
        weights().filter_map(move |(by, weight)| Some(values[grid.index(shifted(place, by))?] * weight))
    };
    grid.places().map(|place| near(place).sum()).collect()
}

fn warnings(grid: &Grid, reachable: &[bool]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for tile in Tile::all() {
        let all =
            || grid.places().zip(grid.cells()).zip(reachable).filter(|((_, cell), _)| cell.tile == tile);
        let first = || all().next().map(|((place, _), _)| place);
        let has_key = |lock| {
            grid.cells()
                .iter()
                .any(|cell| matches!(cell.tile.role(), Role::Thing(_, key) if key == Effect::Key(lock)))
        };
        let fault = match tile.role() {
            Role::Exit if first().is_none() => {
                warnings.push(Warning { place: None, text: "There is no exit (E).".into() });
                continue;
            }
            Role::Exit | Role::Thing(_, Effect::Key(_)) if all().all(|(_, &is_reached)| !is_reached) => {
                "cannot be reached"
            }
            Role::Doorway(Door::Locked(lock)) if !has_key(lock) => "has no key",
            _ => continue,
        };
        let text = |place| format!("The {} at {place} {fault}.", tile.name().to_lowercase());
        warnings.extend(first().map(|place| Warning { place: Some(place), text: text(place) }));
    }
    warnings
}
