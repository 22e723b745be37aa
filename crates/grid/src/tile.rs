//! The legend: what each character of a grid stands for.

use std::fmt;

use super::buildings::Building;

/// One entry of the legend.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(u8);

/// A section of the editor's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum TileGroup {
    Walls,
    Ground,
    #[strum(to_string = "Start and exit")]
    Goals,
    #[strum(to_string = "Doors and keys")]
    Doors,
    Monsters,
    Items,
    Scenery,
    City,
}

impl TileGroup {
    /// Every group, in the order of the palette.
    pub const ALL: [Self; 8] = [
        Self::Walls,
        Self::Ground,
        Self::Goals,
        Self::Doors,
        Self::Monsters,
        Self::Items,
        Self::Scenery,
        Self::City,
    ];

    /// The tiles of this group.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        Tile::all().filter(move |tile| tile.group() == self)
    }
}

/// The surface of a cell. All but `Floor` lie under the sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Floor,
    Paving,
    Grass,
    Street,
}

/// The colour of a locked door and its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lock {
    Red,
    Blue,
    Yellow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Door {
    Rising,
    Sliding,
    Locked(Lock),
}

/// What a tile puts in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TileKind {
    /// A solid cell, with its texture.
    Wall(&'static str),
    /// Ground with nothing on it.
    Empty(Ground),
    Start,
    Exit,
    Doorway(Door),
    PushWall,
    /// A thing, with its editor number.
    Thing(i16, ThingEffect),
    Lot(Building),
}

/// What a thing means to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ThingEffect {
    /// A monster, with its health.
    Monster(u32),
    Health(u32),
    Armour(u32),
    Bullets(u32),
    Shells(u32),
    Key(Lock),
    Lamp,
    Obstacle,
    Barrel,
}

/// Each tile's symbol, name, colour in the editor, and kind.
const LEGEND: &[(u8, &str, &str, TileKind)] = {
    use self::{ThingEffect::*, TileKind::*};
    &[
        (b'#', "Stone wall", "#6b6f76", Wall("STONE2")),
        (b'2', "Brick wall", "#8a5a34", Wall("BRICK7")),
        (b'3', "Wooden wall", "#9c6b30", Wall("ZZWOLF5")),
        (b'4', "Castle wall", "#a9a9ad", Wall("ZZWOLF1")),
        (b'5', "Blue wall", "#2c3aa8", Wall("ZZWOLF9")),
        (b'6', "Red wall", "#9b2420", Wall("ZZWOLF11")),
        (b'7', "Marble wall", "#5a6e4c", Wall("MARBLE1")),
        (b'8', "House front", "#6e5230", Wall("BRWINDOW")),
        (b'9', "Office front", "#858c94", Wall("MODWALL3")),
        (b'.', "Floor", "#24262b", Empty(Ground::Floor)),
        (b'~', "Paving", "#4d5866", Empty(Ground::Paving)),
        (b'g', "Grass", "#2f5426", Empty(Ground::Grass)),
        (b'_', "Street", "#343a44", Empty(Ground::Street)),
        (b'P', "Start", "#4ade80", Start),
        (b'E', "Exit", "#f0f0f0", Exit),
        (b'D', "Door", "#c9a26b", Doorway(Door::Rising)),
        (b'S', "Sliding door", "#5fb8b8", Doorway(Door::Sliding)),
        (b'X', "Push wall", "#8d7aa8", PushWall),
        (b'R', "Red door", "#e5484d", Doorway(Door::Locked(Lock::Red))),
        (b'B', "Blue door", "#4d7cf0", Doorway(Door::Locked(Lock::Blue))),
        (b'Y', "Yellow door", "#e6c229", Doorway(Door::Locked(Lock::Yellow))),
        (b'r', "Red key", "#ff7a7e", Thing(13, Key(Lock::Red))),
        (b'b', "Blue key", "#86a8ff", Thing(5, Key(Lock::Blue))),
        (b'y', "Yellow key", "#ffe566", Thing(6, Key(Lock::Yellow))),
        (b'z', "Zombie", "#d98c7a", Thing(3004, Monster(20))),
        (b's', "Shotgun zombie", "#d9765f", Thing(9, Monster(30))),
        (b'w', "Chaingun zombie", "#d95f43", Thing(65, Monster(70))),
        (b'i', "Imp", "#d9822b", Thing(3001, Monster(60))),
        (b'd', "Demon", "#e06c9f", Thing(3002, Monster(150))),
        (b'c', "Cacodemon", "#d63a5a", Thing(3005, Monster(400))),
        (b'k', "Knight", "#b8452e", Thing(69, Monster(500))),
        (b'+', "Stimpack", "#8fd6ff", Thing(2011, Health(10))),
        (b'h', "Medikit", "#5ec2ff", Thing(2012, Health(25))),
        (b'$', "Treasure", "#ffd24d", Thing(2014, Health(1))),
        (b'v', "Armour", "#6fcf97", Thing(2018, Armour(100))),
        (b'a', "Bullets", "#c7c77a", Thing(2048, Bullets(50))),
        (b'e', "Shells", "#d6b36a", Thing(2008, Shells(4))),
        (b'G', "Shotgun", "#bcd0d6", Thing(2001, Shells(8))),
        (b'C', "Chaingun", "#9fb9c2", Thing(2002, Bullets(20))),
        (b'L', "Lamp", "#fff2b3", Thing(2028, Lamp)),
        (b'T', "Red torch", "#ff9b54", Thing(46, Lamp)),
        (b'U', "Blue torch", "#7aa2ff", Thing(44, Lamp)),
        (b'V', "Green torch", "#7aff9b", Thing(45, Lamp)),
        (b'I', "Pillar", "#9aa58f", Thing(30, Obstacle)),
        (b'o', "Barrel", "#7f9c5a", Thing(2035, Barrel)),
        (b't', "Tree", "#5c8a3c", Thing(54, Obstacle)),
        (b'H', "House", "#c0694a", Lot(Building::House)),
        (b'O', "Office", "#7fa3c2", Lot(Building::Office)),
        (b'p', "Park", "#58a447", Lot(Building::Park)),
    ]
};

impl Tile {
    /// The stone wall, `#`.
    pub const WALL: Self = Self::of('#').unwrap();
    /// The indoor floor, `.`.
    pub const FLOOR: Self = Self::of('.').unwrap();
    /// The player's start, `P`.
    pub const START: Self = Self::of('P').unwrap();
    /// The exit pad, `E`.
    pub const EXIT: Self = Self::of('E').unwrap();

    /// Every tile, in the order of the legend.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LEGEND.len() as u8).map(Self)
    }

    /// The tile that a character stands for. `None` for one that the legend lacks.
    pub const fn of(symbol: char) -> Option<Self> {
        let symbol = match symbol {
            '1' => '#',
            '0' | ' ' => '.',
            other => other,
        };
        let mut index = 0;
        while index < LEGEND.len() {
            if LEGEND[index].0 as char == symbol {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
    }

    /// The character that stands for it in text.
    pub fn symbol(self) -> char {
        LEGEND[usize::from(self.0)].0.into()
    }

    /// Its name in the editor.
    pub fn name(self) -> &'static str {
        LEGEND[usize::from(self.0)].1
    }

    /// Its colour in the editor, as `#rrggbb`.
    pub fn colour(self) -> &'static str {
        LEGEND[usize::from(self.0)].2
    }

    pub(super) fn kind(self) -> TileKind {
        LEGEND[usize::from(self.0)].3
    }

    /// Whether it is a plain wall. A push wall is not.
    pub fn is_wall(self) -> bool {
        matches!(self.kind(), TileKind::Wall(_))
    }

    /// The section of the palette that it is in.
    pub fn group(self) -> TileGroup {
        match self.kind() {
            TileKind::Wall(_) => TileGroup::Walls,
            TileKind::Empty(_) => TileGroup::Ground,
            TileKind::Start | TileKind::Exit => TileGroup::Goals,
            TileKind::Doorway(_) | TileKind::PushWall | TileKind::Thing(_, ThingEffect::Key(_)) => {
                TileGroup::Doors
            }
            TileKind::Thing(_, ThingEffect::Monster(_)) => TileGroup::Monsters,
            TileKind::Thing(_, ThingEffect::Lamp | ThingEffect::Obstacle | ThingEffect::Barrel) => {
                TileGroup::Scenery
            }
            TileKind::Thing(..) => TileGroup::Items,
            TileKind::Lot(_) => TileGroup::City,
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
