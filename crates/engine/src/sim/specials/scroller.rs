//! Walls and flats that scroll, and floors that carry.

use crate::info::Flags;
use crate::map::{Line, LineId, Map, SectorId, SideId};
use crate::math::{Fixed, Point};
use crate::sim::Simulation;

/// How much of a flat's speed a conveyor adds to the momentum of what lies on it, so that the two keep pace.
const CARRY_FACTOR: Fixed = Fixed(6144);

/// What a scroller moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scrolled {
    /// A side's textures. The shift adds to its offset.
    Side(SideId),
    /// A floor's flat. The flat's point (x + shift.x, shift.y - y) is drawn at (x, y).
    Floor(SectorId),
    Ceiling(SectorId),
    /// The objects on a floor.
    Objects(SectorId),
}

/// What sets a scroller's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    Constant,
    /// The change in a sector's floor and ceiling, whose sum was `height` a tic ago.
    Displacement {
        control: SectorId,
        height: Fixed,
    },
    /// The same, but the change adds to the speed.
    Acceleration {
        control: SectorId,
        height: Fixed,
    },
}

/// Something that scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroller {
    pub scrolled: Scrolled,
    /// How far it has moved since the level began. It wraps, as all fixed-point numbers do.
    pub shift: Point,
    /// How far it moved in the latest tic.
    pub step: Point,
    pub(crate) rate: Point,
    pub(crate) drive: Drive,
}

impl Scroller {
    pub(in crate::sim) fn is_valid_for(&self, map: &Map) -> bool {
        let is_sector = |id: SectorId| id.index() < map.sectors.len();
        let has_target = match self.scrolled {
            Scrolled::Side(side) => side.index() < map.sides.len(),
            Scrolled::Floor(id) | Scrolled::Ceiling(id) | Scrolled::Objects(id) => is_sector(id),
        };
        match self.drive {
            Drive::Constant => has_target,
            Drive::Displacement { control, .. } | Drive::Acceleration { control, .. } => {
                has_target && is_sector(control)
            }
        }
    }
}

impl Simulation<'_> {
    #[doc(alias = "P_SpawnScrollers")]
    pub(in crate::sim) fn start_scrollers(&mut self) {
        for (id, line) in self.map.lines.entries() {
            let control = line.front_sector;
            let height = self[control].floor + self[control].ceiling;
            let (number, drive) = match line.special {
                number @ 245..=249 => (number + 5, Drive::Displacement { control, height }),
                number @ 214..=218 => (number + 36, Drive::Acceleration { control, height }),
                1025 => (1024, Drive::Displacement { control, height }),
                1026 => (1024, Drive::Acceleration { control, height }),
                number => (number, Drive::Constant),
            };
            for (scrolled, rate) in self.scrolled_by(id, number) {
                let scroller = Scroller { scrolled, shift: Point::ZERO, step: Point::ZERO, rate, drive };
                self.world.scrollers.push(scroller);
            }
        }
    }

    /// What a line with the number of a constant scroller moves, and how fast.
    fn scrolled_by(&self, id: LineId, number: u16) -> Vec<(Scrolled, Point)> {
        let map = self.map;
        let line = &map.lines[id];
        let along = line.ray().delta.map(|axis| axis >> 5);
        let offset = map.sides[line.front].offset;
        let mirrored = |point: Point| Point::new(-point.x, point.y);
        let sectors = |scrolled: fn(SectorId) -> Scrolled, rate: Point| {
            map.sectors_tagged(line.tag).map(|sector| (scrolled(sector), rate)).collect::<Vec<_>>()
        };
        let walls = |rate: &dyn Fn(&Line) -> Point| {
            let others =
                map.lines_tagged(line.tag).filter(|&other| other != id).map(|other| &map.lines[other]);
            others.map(|wall| (Scrolled::Side(wall.front), rate(wall))).collect()
        };
        match number {
            48 => vec![(Scrolled::Side(line.front), Point::from_ints(1, 0))],
            85 => vec![(Scrolled::Side(line.front), Point::from_ints(-1, 0))],
            255 => vec![(Scrolled::Side(line.front), mirrored(offset))],
            250 => sectors(Scrolled::Ceiling, mirrored(along)),
            251 => sectors(Scrolled::Floor, mirrored(along)),
            252 => sectors(Scrolled::Objects, along * CARRY_FACTOR),
            253 => [self.scrolled_by(id, 251), self.scrolled_by(id, 252)].concat(),
            254 => walls(&|wall| seen_from(wall, along)),
            1024 if line.tag != 0 => walls(&|_| mirrored(offset).map(|axis| axis / 8)),
            _ => Vec::new(),
        }
    }

    #[doc(alias = "T_Scroll")]
    pub(in crate::sim) fn run_scrollers(&mut self) {
        for index in 0..self.world.scrollers.len() {
            let mut scroller = self.world.scrollers[index];
            let driven = |control: SectorId, height: &mut Fixed| {
                let now = self[control].floor + self[control].ceiling;
                scroller.rate * (now - std::mem::replace(height, now))
            };
            scroller.step = match &mut scroller.drive {
                Drive::Constant => scroller.rate,
                Drive::Displacement { control, height } => driven(*control, height),
                Drive::Acceleration { control, height } => scroller.step + driven(*control, height),
            };
            scroller.shift += scroller.step;
            self.world.scrollers[index] = scroller;
            if let Scrolled::Objects(sector) = scroller.scrolled
                && scroller.step != Point::ZERO
            {
                self.convey(sector, scroller.step);
            }
        }
    }

    /// Pushes whatever lies on a sector's floor, or is in its deep water.
    fn convey(&mut self, sector: SectorId, push: Point) {
        let floor = self[sector].floor;
        let water =
            self.map.fake_heights(sector).map(|control| self[control].floor).filter(|&water| water > floor);
        for id in self.world.touching.objects_in(sector) {
            let object = &mut self.world.objects[id];
            let is_on_it = !object.has(Flags::NO_GRAVITY) && object.z <= floor;
            if !object.has(Flags::NO_CLIP) && (is_on_it || water.is_some_and(|water| object.z < water)) {
                object.carry(push);
            }
        }
    }
}

/// A motion on the map as one of a wall's texture: the part along the wall is sideways, the part across it upright.
fn seen_from(wall: &Line, motion: Point) -> Point {
    let delta = wall.ray().delta;
    let length = i64::from(delta.x.0 >> 8).pow(2) + i64::from(delta.y.0 >> 8).pow(2);
    let length = (length.isqrt() << 8).max(1);
    let [x, y, dx, dy] = [motion.x, motion.y, delta.x, delta.y].map(|axis| i64::from(axis.0));
    Point::new(Fixed((-(x * dx + y * dy) / length) as i32), Fixed(((y * dx - x * dy) / length) as i32))
}
