//! The sample levels.

use super::Grid;

/// A level to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Its identifier, which is one word in lower case.
    pub name: &'static str,
    /// Its name in the editor.
    pub title: &'static str,
    pub text: &'static str,
}

impl Sample {
    /// The sample with this identifier.
    pub fn named(name: &str) -> Option<Self> {
        SAMPLES.into_iter().find(|sample| sample.name == name)
    }

    /// The sample's level, with its title as the name.
    pub fn grid(&self) -> Grid {
        let (mut grid, _) = Grid::from_text(self.name, self.text).expect("the tests read every sample");
        grid.set_name(self.title);
        grid
    }
}

/// Every sample, in the order of the editor's list. A first visit opens the first.
pub const SAMPLES: [Sample; 5] = [
    Sample { name: "first", title: "First steps", text: include_str!("samples/first.txt") },
    Sample { name: "maze", title: "Maze", text: include_str!("samples/maze.txt") },
    Sample { name: "castle", title: "Castle with secrets", text: include_str!("samples/castle.txt") },
    Sample { name: "hall", title: "Hall of lamps", text: include_str!("samples/hall.txt") },
    Sample { name: "city", title: "City", text: include_str!("samples/city.txt") },
];
