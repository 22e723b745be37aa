//! Traces the lines between a layout's areas, each as long as it can be.

use doom_engine::map::{Line, LineFlags, SectorId, Side, SideId};
use doom_engine::math::{Bounds, Point};
use doom_engine::wad::LumpName;
use rustc_hash::FxHashMap;

use super::layout::{Area, AreaKind, Fill, Layout, PARTS, distance_to};
use super::tile::{Door, Lock};

/// The most lines, and the most sides, in a map. A WAD refers to them by 16 bits.
pub const MAX_LINES: usize = u16::MAX as usize;
/// A length that the width of every texture divides.
const TEXTURE_REPEAT: i32 = 128;

// Line specials.
const OPEN_DOOR: u16 = 1;
const LOWER_FLOOR: u16 = 23;
const OPEN_BLUE_DOOR: u16 = 26;
const OPEN_YELLOW_DOOR: u16 = 27;
const OPEN_RED_DOOR: u16 = 28;
const WALK_TO_EXIT: u16 = 52;

/// The lines and sides of a map.
#[derive(Default)]
pub struct MapLines {
    pub lines: Vec<Line>,
    pub sides: Vec<Side>,
    /// The sides by their area, offset, and upper, middle and lower textures, so that equal ones are stored
    /// once.
    known_sides: FxHashMap<(usize, i32, [Option<&'static str>; 3]), SideId>,
}

impl MapLines {
    /// Traces the horizontal lines and then the vertical ones. `tags` has one for each area. `None` when
    /// there are too many lines or sides.
    pub fn of(layout: &Layout, tags: &[u16]) -> Option<Self> {
        let mut traced = Self::default();
        let [columns, rows] =
            [layout.resolved.grid.width(), layout.resolved.grid.height()].map(|cells| cells * PARTS);
        for (is_horizontal, cuts, length) in [(true, rows, columns), (false, columns, rows)] {
            let fill =
                |cut, along| if is_horizontal { layout.fill(along, cut) } else { layout.fill(cut, along) };
            for cut in 0..=cuts {
                let point = |along| {
                    if is_horizontal {
                        [distance_to(along), -distance_to(cut)]
                    } else {
                        [distance_to(cut), -distance_to(along)]
                    }
                };
                // Going east the later part is on the right; going south, the earlier.
                let pair = |along| {
                    let (earlier, later) = (fill(cut.wrapping_sub(1), along), fill(cut, along));
                    if is_horizontal { [later, earlier] } else { [earlier, later] }
                };
                let mut start = 0;
                while start < length {
                    let fills = pair(start);
                    let end = (start + 1..length).find(|&along| pair(along) != fills).unwrap_or(length);
                    traced.add([start, end].map(point), fills, &layout.areas, tags);
                    start = end;
                }
                if traced.lines.len().max(traced.sides.len()) > MAX_LINES {
                    return None;
                }
            }
        }
        Some(traced)
    }

    /// Adds the line between two fills, if one is needed. The first fill is on the right, which is a line's
    /// front.
    fn add(&mut self, [start, end]: [[i32; 2]; 2], fills: [Fill; 2], areas: &[Area], tags: &[u16]) {
        let is_moving = |area: usize| matches!(areas[area].kind, AreaKind::Door(_) | AreaKind::PushWall);
        let (front, back) = match fills {
            [right, left] if right == left => return,
            [Fill::Solid(_), Fill::Solid(_)] => return,
            [Fill::Solid(_), _] => return self.add([end, start], [fills[1], fills[0]], areas, tags),
            // Only a line's front can be used, so it faces away from a door or a push wall.
            [Fill::Open(right), Fill::Open(left)] if is_moving(right) && !is_moving(left) => {
                return self.add([end, start], [fills[1], fills[0]], areas, tags);
            }
            [Fill::Open(front), back] => (front, back),
        };
        let mut line = Line {
            start: Point::from_ints(start[0], start[1]),
            end: Point::from_ints(end[0], end[1]),
            bounds: Bounds::between(Point::from_ints(start[0], start[1]), Point::from_ints(end[0], end[1])),
            flags: LineFlags::BLOCKING,
            special: 0,
            tag: 0,
            front: SideId::default(),
            back: None,
            front_sector: SectorId(front as u32),
            back_sector: None,
        };
        match back {
            Fill::Solid(texture) => {
                line.front = self.add_side(
                    front,
                    [start, end],
                    [None, Some(areas[front].solid_texture(texture)), None],
                );
                // A door's track stands still while the door rises.
                line.flags.set(LineFlags::LOWER_UNPEGGED, is_moving(front));
            }
            Fill::Open(back) => {
                let step_textures =
                    |area: usize| [Some(areas[area].step_texture), None, Some(areas[area].step_texture)];
                line.front = self.add_side(front, [start, end], step_textures(back));
                line.back = Some(self.add_side(back, [end, start], step_textures(front)));
                line.back_sector = Some(SectorId(back as u32));
                (line.flags, line.special) = flags_and_special(areas[front].kind, areas[back].kind);
                line.tag = tags[back];
            }
        }
        self.lines.push(line);
    }

    /// Returns the ID of a side, which is added unless an equal one exists. Textures line up with the cells,
    /// wherever a line starts.
    fn add_side(
        &mut self,
        area: usize,
        [start, end]: [[i32; 2]; 2],
        textures: [Option<&'static str>; 3],
    ) -> SideId {
        let along = (0..2).map(|axis| start[axis] * (end[axis] - start[axis]).signum()).sum::<i32>();
        let offset = along.rem_euclid(TEXTURE_REPEAT);
        *self.known_sides.entry((area, offset, textures)).or_insert_with(|| {
            let [upper, middle, lower] = textures.map(|name| name.map(LumpName::new));
            let offset = Point::from_ints(offset, 0);
            let sector = SectorId(area as u32);
            self.sides.push(Side { offset, upper, middle, lower, sector });
            SideId(self.sides.len() as u32 - 1)
        })
    }
}

/// The flags and the special of a line between two areas.
fn flags_and_special(front: AreaKind, back: AreaKind) -> (LineFlags, u16) {
    let (flags, special) = match (front, back) {
        (_, AreaKind::Door(Door::Rising | Door::Sliding)) => (LineFlags::empty(), OPEN_DOOR),
        (_, AreaKind::Door(Door::Locked(Lock::Blue))) => (LineFlags::empty(), OPEN_BLUE_DOOR),
        (_, AreaKind::Door(Door::Locked(Lock::Yellow))) => (LineFlags::empty(), OPEN_YELLOW_DOOR),
        (_, AreaKind::Door(Door::Locked(Lock::Red))) => (LineFlags::empty(), OPEN_RED_DOOR),
        (AreaKind::Lot, _) | (_, AreaKind::Lot) => (LineFlags::BLOCKING, 0),
        (_, AreaKind::PushWall) => (LineFlags::SECRET, LOWER_FLOOR),
        (AreaKind::Exit, _) | (_, AreaKind::Exit) => (LineFlags::empty(), WALK_TO_EXIT),
        _ => (LineFlags::UPPER_UNPEGGED, 0),
    };
    (flags | LineFlags::TWO_SIDED, special)
}
