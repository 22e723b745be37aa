//! The ready-made pieces of level that the editor offers.

use doom_grid::Grid;

/// A ready-made group of cells, for [`Grid::stamp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The label of its button.
    pub name: &'static str,
    text: &'static str,
}

impl Block {
    /// The block's cells, after some quarter turns clockwise.
    pub fn grid(&self, turns: usize) -> Grid {
        let (grid, _) = Grid::from_text(self.name, self.text).expect("the tests read every block");
        (0..turns % 4).fold(grid, |grid, _| grid.rotated())
    }
}

/// Every block, in the order of the editor's palette.
pub const BLOCKS: [Block; 10] = [
    Block { name: "Room", text: "#####\n#...#\n#...#\n#...#\n##D##" },
    Block { name: "Hall", text: "4444444\n4T...T4\n4.I.I.4\nS.....S\n4.I.I.4\n4T...T4\n4444444" },
    Block { name: "Secret room", text: "#####\n#$.$#\n#h.v#\n##X##" },
    Block { name: "Courtyard", text: "222D222\n2gg~gg2\n2gt~tg2\n2gg~gg2\n222D222" },
    Block { name: "Stairs", text: "..\n..\n..\n..\nheights:\n88\n66\n44\n22" },
    Block { name: "House", text: "~~~~~\n~HHH~\n~HHH~\n~~~~~" },
    Block { name: "Office", text: "~~~~~\n~OOO~\n~OOO~\n~OOO~\n~~~~~" },
    Block { name: "Park", text: "~~~~~\n~ppp~\n~ppp~\n~ppp~\n~~~~~" },
    Block { name: "Street", text: "_____\n_____" },
    Block { name: "Crossing", text: "~__~\n____\n____\n~__~" },
];
