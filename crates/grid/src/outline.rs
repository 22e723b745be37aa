//! Traces the lines between a layout's areas, each as long as it can be.

use doom_engine::map::{Line, LineFlags, SectorId, Side, SideId};
use doom_engine::math::{Bounds, Point};
use doom_engine::wad::LumpName;
use rustc_hash::FxHashMap;

use super::MAX_LINES;
use super::layout::{Area, Fill, Layout, PARTS, Purpose, distance_to};
use super::tile::{Door, Lock};

/// The width of every texture divides this.
const TEXTURE_REPEAT: i32 = 128;

#[derive(Default)]
pub struct Outline {
    pub lines: Vec<Line>,
    pub sides: Vec<Side>,
    /// Equal sides are stored once, by their area, offset, and upper, middle and lower textures.
    known_sides: FxHashMap<(usize, i32, [Option<&'static str>; 3]), SideId>,
}

impl Outline {
    /// `tags` has one for each area. `None` when there are too many lines or sides.
    pub fn of(layout: &Layout, tags: &[u16]) -> Option<Self> {
        let mut outline = Self::default();
        let [columns, rows] = [layout.plan.grid.width(), layout.plan.grid.height()].map(|side| side * PARTS);
        for (is_level, cuts, length) in [(true, rows, columns), (false, columns, rows)] {
            let fill = |cut, along| if is_level { layout.fill(along, cut) } else { layout.fill(cut, along) };
            for cut in 0..=cuts {
                let point = |along| match is_level {
                    true => [distance_to(along), -distance_to(cut)],
                    false => [distance_to(cut), -distance_to(along)],
                };
                // Going east the later part is on the right; going south, the earlier.
                let pair = |along| {
                    let (earlier, later) = (fill(cut.wrapping_sub(1), along), fill(cut, along));
                    if is_level { [later, earlier] } else { [earlier, later] }
                };
                let mut start = 0;
                while start < length {
                    let fills = pair(start);
                    let end = (start + 1..length).find(|&along| pair(along) != fills).unwrap_or(length);
                    outline.add([start, end].map(point), fills, &layout.areas, tags);
                    start = end;
                }
                (outline.lines.len().max(outline.sides.len()) <= MAX_LINES).then_some(())?;
            }
        }
        Some(outline)
    }

    /// The first fill is on the right, which is a line's front.
    fn add(&mut self, [start, end]: [[i32; 2]; 2], fills: [Fill; 2], areas: &[Area], tags: &[u16]) {
        let is_used = |area: usize| matches!(areas[area].purpose, Purpose::Door(_) | Purpose::PushWall);
        let (front, back) = match fills {
            [right, left] if right == left => return,
            [Fill::Solid(_), Fill::Solid(_)] => return,
            [Fill::Solid(_), _] => return self.add([end, start], [fills[1], fills[0]], areas, tags),
            [Fill::Open(right), Fill::Open(left)] if is_used(right) && !is_used(left) => {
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
                line.front = self.side(front, [start, end], [None, Some(areas[front].lining(texture)), None]);
                // A door's track stands still while the door rises.
                line.flags.set(LineFlags::LOWER_UNPEGGED, is_used(front));
            }
            Fill::Open(back) => {
                let facing = |area: usize| [Some(areas[area].facing), None, Some(areas[area].facing)];
                line.front = self.side(front, [start, end], facing(back));
                line.back = Some(self.side(back, [end, start], facing(front)));
                line.back_sector = Some(SectorId(back as u32));
                (line.flags, line.special) = crossing(areas[front].purpose, areas[back].purpose);
                line.tag = tags[back];
            }
        }
        self.lines.push(line);
    }

    /// Textures line up with the cells, wherever a line starts.
    fn side(
        &mut self,
        area: usize,
        [start, end]: [[i32; 2]; 2],
        textures: [Option<&'static str>; 3],
    ) -> SideId {
        let along = (0..2).map(|axis| start[axis] * (end[axis] - start[axis]).signum()).sum::<i32>();
        let offset = along.rem_euclid(TEXTURE_REPEAT);
        *self.known_sides.entry((area, offset, textures)).or_insert_with(|| {
            let [upper, middle, lower] = textures.map(|name| name.map(LumpName::new));
            let (offset, sector) = (Point::from_ints(offset, 0), SectorId(area as u32));
            self.sides.push(Side { offset, upper, middle, lower, sector });
            SideId(self.sides.len() as u32 - 1)
        })
    }
}

/// The flags and the special of a line between two areas.
fn crossing(front: Purpose, back: Purpose) -> (LineFlags, u16) {
    let (flags, special) = match (front, back) {
        (_, Purpose::Door(Door::Rising | Door::Sliding)) => (LineFlags::empty(), 1),
        (_, Purpose::Door(Door::Locked(Lock::Blue))) => (LineFlags::empty(), 26),
        (_, Purpose::Door(Door::Locked(Lock::Yellow))) => (LineFlags::empty(), 27),
        (_, Purpose::Door(Door::Locked(Lock::Red))) => (LineFlags::empty(), 28),
        (Purpose::Lot, _) | (_, Purpose::Lot) => (LineFlags::BLOCKING, 0),
        (_, Purpose::PushWall) => (LineFlags::SECRET, 23),
        (Purpose::Exit, _) | (_, Purpose::Exit) => (LineFlags::empty(), 52),
        _ => (LineFlags::UPPER_UNPEGGED, 0),
    };
    (flags | LineFlags::TWO_SIDED, special)
}
