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

/// Each tile's symbol and kind.
const LEGEND: &[(u8, TileKind)] = {
    use self::{ThingEffect::*, TileKind::*};
    &[
        (b'#', Wall("STONE2")),
        (b'2', Wall("BRICK7")),
        (b'3', Wall("ZZWOLF5")),
        (b'4', Wall("ZZWOLF1")),
        (b'5', Wall("ZZWOLF9")),
        (b'6', Wall("ZZWOLF11")),
        (b'7', Wall("MARBLE1")),
        (b'8', Wall("BRWINDOW")),
        (b'9', Wall("MODWALL3")),
        (b'.', Empty(Ground::Floor)),
        (b'~', Empty(Ground::Paving)),
        (b'g', Empty(Ground::Grass)),
        (b'_', Empty(Ground::Street)),
        (b'P', Start),
        (b'E', Exit),
        (b'D', Doorway(Door::Rising)),
        (b'S', Doorway(Door::Sliding)),
        (b'X', PushWall),
        (b'R', Doorway(Door::Locked(Lock::Red))),
        (b'B', Doorway(Door::Locked(Lock::Blue))),
        (b'Y', Doorway(Door::Locked(Lock::Yellow))),
        (b'r', Thing(13, Key(Lock::Red))),
        (b'b', Thing(5, Key(Lock::Blue))),
        (b'y', Thing(6, Key(Lock::Yellow))),
        (b'z', Thing(3004, Monster(20))),
        (b's', Thing(9, Monster(30))),
        (b'w', Thing(65, Monster(70))),
        (b'i', Thing(3001, Monster(60))),
        (b'd', Thing(3002, Monster(150))),
        (b'c', Thing(3005, Monster(400))),
        (b'k', Thing(69, Monster(500))),
        (b'+', Thing(2011, Health(10))),
        (b'h', Thing(2012, Health(25))),
        (b'$', Thing(2014, Health(1))),
        (b'v', Thing(2018, Armour(100))),
        (b'a', Thing(2048, Bullets(50))),
        (b'e', Thing(2008, Shells(4))),
        (b'G', Thing(2001, Shells(8))),
        (b'C', Thing(2002, Bullets(20))),
        (b'L', Thing(2028, Lamp)),
        (b'T', Thing(46, Lamp)),
        (b'U', Thing(44, Lamp)),
        (b'V', Thing(45, Lamp)),
        (b'I', Thing(30, Obstacle)),
        (b'o', Thing(2035, Barrel)),
        (b't', Thing(54, Obstacle)),
        (b'H', Lot(Building::House)),
        (b'O', Lot(Building::Office)),
        (b'p', Lot(Building::Park)),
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

    /// Its name in the editor and in warnings. The names are not in the legend, so that a game is built without them.
    pub fn name(self) -> &'static str {
        match self.symbol() {
            '#' => "Stone wall",
            '2' => "Brick wall",
            '3' => "Wooden wall",
            '4' => "Castle wall",
            '5' => "Blue wall",
            '6' => "Red wall",
            '7' => "Marble wall",
            '8' => "House front",
            '9' => "Office front",
            '.' => "Floor",
            '~' => "Paving",
            'g' => "Grass",
            '_' => "Street",
            'P' => "Start",
            'E' => "Exit",
            'D' => "Door",
            'S' => "Sliding door",
            'X' => "Push wall",
            'R' => "Red door",
            'B' => "Blue door",
            'Y' => "Yellow door",
            'r' => "Red key",
            'b' => "Blue key",
            'y' => "Yellow key",
            'z' => "Zombie",
            's' => "Shotgun zombie",
            'w' => "Chaingun zombie",
            'i' => "Imp",
            'd' => "Demon",
            'c' => "Cacodemon",
            'k' => "Knight",
            '+' => "Stimpack",
            'h' => "Medikit",
            '$' => "Treasure",
            'v' => "Armour",
            'a' => "Bullets",
            'e' => "Shells",
            'G' => "Shotgun",
            'C' => "Chaingun",
            'L' => "Lamp",
            'T' => "Red torch",
            'U' => "Blue torch",
            'V' => "Green torch",
            'I' => "Pillar",
            'o' => "Barrel",
            't' => "Tree",
            'H' => "House",
            'O' => "Office",
            'p' => "Park",
            _ => unreachable!("every tile of the legend has a name"),
        }
    }

    /// Its place in the order of [`Tile::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The texture of a wall. `None` for any other tile.
    pub fn wall_texture(self) -> Option<&'static str> {
        if let TileKind::Wall(texture) = self.kind() { Some(texture) } else { None }
    }

    /// The editor number of the thing that it places. `None` when it places none.
    pub fn editor_number(self) -> Option<i16> {
        if let TileKind::Thing(number, _) = self.kind() { Some(number) } else { None }
    }

    /// The tile that is this ground with nothing on it.
    pub(super) fn of_ground(ground: Ground) -> Self {
        match ground {
            Ground::Floor => Self::FLOOR,
            Ground::Paving => const { Self::of('~').unwrap() },
            Ground::Grass => const { Self::of('g').unwrap() },
            Ground::Street => const { Self::of('_').unwrap() },
        }
    }

    pub(super) fn kind(self) -> TileKind {
        LEGEND[usize::from(self.0)].1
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
