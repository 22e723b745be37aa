//! Whether an object fits somewhere, and moving it there.

use super::MAX_STEP;
use crate::info::Flags;
use crate::map::{Cell, LineFlags, LineId, SectorId};
use crate::math::{Bounds, Fixed, Point};
use crate::sim::object::Marks;
use crate::sim::simulation::Scratch;
use crate::sim::{Compatibility, Features, ObjectId, Simulation};

/// How far an object is taken to reach out of its cell. Larger monsters can be missed.
pub const MAX_RADIUS: Fixed = Fixed::from_int(32);
const TELEFRAG_DAMAGE: i32 = 10_000;
/// The only map on which monsters kill what they teleport into, before MBF.
const MONSTER_TELEFRAG_MAP: u8 = 30;
const MAX_JUMP: Fixed = Fixed::from_int(128);
/// The highest step that a lifeless thing bounces up.
const MAX_BOUNCE_STEP: Fixed = Fixed::from_int(16);

/// How an object comes to move, which decides whether a ledge stops it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A monster's own walking, or the first move of what it launches.
    Step,
    /// Momentum.
    Push,
    /// A dog's leap after its master.
    Jump,
}

/// The latest test of a position, and what it found.
#[derive(Clone, Default)]
pub struct Probe {
    pub(super) mover: ObjectId,
    position: Point,
    bounds: Bounds,
    sector: SectorId,
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub lowest_floor: Fixed,
    /// The line that lowered the ceiling.
    pub ceiling_line: Option<LineId>,
    /// The line that raised the floor.
    floor_line: Option<LineId>,
    /// The wall that ended the test, or else the last line that narrowed the gap.
    pub blocking_line: Option<LineId>,
    /// Whether the mover may get out of lines that it is stuck in, as a player may from MBF on.
    may_get_unstuck: bool,
    /// Whether the move was a jump that leaves the mover in the air.
    #[doc(alias = "felldown")]
    pub is_airborne: bool,
    /// The lines with specials that it touched.
    #[doc(alias = "spechit")]
    pub special_lines: Vec<LineId>,
    /// Whether the object would fit at some height.
    #[doc(alias = "floatok")]
    pub has_room: bool,
}

impl Simulation<'_> {
    /// Moves an object if it can get there, and triggers the lines that it crosses.
    #[doc(alias = "P_TryMove")]
    pub(in crate::sim) fn try_move(&mut self, id: ObjectId, to: Point, how: Move) -> bool {
        self.world.scratch.probe.has_room = false;
        self.world.scratch.probe.is_airborne = false;
        if !self.fits_at(id, to) {
            return false;
        }
        if !self[id].has(Flags::NO_CLIP) {
            if !self.heights_allow(id) {
                // He stays where he is, but keeps his momentum until it gets him out.
                let Probe { may_get_unstuck, ceiling_line, floor_line, .. } = self.world.scratch.probe;
                return may_get_unstuck
                    && [ceiling_line, floor_line].into_iter().flatten().all(|line| self.is_stuck_in(line));
            }
            if !self.ledge_allows(id, how) || (self.level() >= Compatibility::Mbf && !self.can_climb(id)) {
                return false;
            }
        }
        let from = self[id].position;
        self.finish_move(id, to);
        if self[id].has(Flags::TELEPORT | Flags::NO_CLIP) {
            return true;
        }
        // A teleport on the way starts a new probe, which empties this list.
        while let Some(line) = self.world.scratch.probe.special_lines.pop() {
            let ray = self.map.lines[line].ray();
            let came_from = ray.wall_side(from);
            if ray.wall_side(self[id].position) != came_from {
                self.cross_line(id, line, came_from);
            }
        }
        true
    }

    /// Puts an object anywhere, killing whatever is there. Most monsters are kept out instead.
    #[doc(alias = "P_TeleportMove")]
    pub(in crate::sim) fn force_move(&mut self, id: ObjectId, to: Point, is_from_cube: bool) -> bool {
        let bounds = self.start_probe(id, to);
        let goes_by_map = self.has_feature(Features::TELEFRAGS_ON_MAP30);
        let kills = self[id].player.is_some()
            || if goes_by_map { self.map.name.number() == MONSTER_TELEFRAG_MAP } else { is_from_cube };
        let cells = self.map.blockmap.cells_by_column(bounds.widened(MAX_RADIUS));
        let is_clear = self.all_objects_in(cells, |this, other| {
            let is_in_the_way = this[other].has(Flags::SHOOTABLE) && this.probe_overlaps(other);
            if is_in_the_way && kills {
                this.hurt(other, this.world.scratch.probe.mover, TELEFRAG_DAMAGE);
            }
            kills || !is_in_the_way
        });
        if is_clear {
            self.finish_move(id, to);
        }
        is_clear
    }

    /// Whether no wall or object is in the way, heights aside. Items are picked up and missiles do their
    /// damage on the way, whatever the answer.
    #[doc(alias = "P_CheckPosition")]
    pub(in crate::sim) fn fits_at(&mut self, id: ObjectId, position: Point) -> bool {
        let bounds = self.start_probe(id, position);
        if self[id].has(Flags::NO_CLIP) {
            return true;
        }
        let blockmap = &self.map.blockmap;
        // In Boom and MBF, lines that are visited by whatever a touch sets off count as tested already.
        let shares_lines = matches!(self.level(), Compatibility::Boom | Compatibility::Mbf);
        if shares_lines {
            self.forget_visited_lines();
        }
        self.world.scratch.tests_that_share_lines += u32::from(shares_lines);
        let is_clear =
            blockmap.cells_by_column(bounds.widened(MAX_RADIUS)).all(|cell| self.passes_objects(cell));
        self.world.scratch.tests_that_share_lines -= u32::from(shares_lines);
        if !is_clear {
            return false;
        }
        if !shares_lines {
            self.forget_visited_lines();
        }
        for cell in blockmap.cells_by_column(self.world.scratch.probe.bounds) {
            let mut lines = blockmap.lines_in(cell).iter();
            while let Some(line) = self.next_near_line(&mut lines) {
                if !self.passes_line(line) {
                    return false;
                }
            }
        }
        true
    }

    /// Visits lines until a new one comes near the probe.
    fn next_near_line(&mut self, lines: &mut std::slice::Iter<LineId>) -> Option<LineId> {
        let Scratch { probe, visited_lines, .. } = &mut self.world.scratch;
        let (bounds, visited) = (probe.bounds, visited_lines.get_mut());
        lines
            .copied()
            .find(|&line| visited.insert(line.index()) & overlap(&bounds, &self.map.lines[line].bounds))
    }

    pub(super) fn forget_visited_lines(&mut self) {
        self.world.scratch.visited_lines.get_mut().reset(self.map.lines.len());
    }

    /// Overwrites a test in progress with an object that is being placed, as Boom does by accident. MBF21 at least
    /// keeps the mover.
    pub(super) fn disturb_probe(&mut self, id: ObjectId) {
        self.world.scratch.probe.position = self[id].position;
        self.world.scratch.probe.bounds = self[id].bounds();
        if self.level() < Compatibility::Mbf21 {
            self.world.scratch.probe.mover = id;
        }
    }

    fn start_probe(&mut self, mover: ObjectId, position: Point) -> Bounds {
        let bounds = Bounds::around(position, self[mover].radius);
        let sector = self.world.scratch.sector_cache.sector_at(self.map, position);
        debug_assert_eq!(sector, self.map.sector_at(position));
        let floor = self[sector].floor;
        let ceiling = self[sector].ceiling;
        let may_get_unstuck = self.level() >= Compatibility::Mbf && self.player_in(mover).is_some();
        let probe = &mut self.world.scratch.probe;
        probe.mover = mover;
        probe.may_get_unstuck = may_get_unstuck;
        probe.position = position;
        probe.bounds = bounds;
        probe.sector = sector;
        probe.floor = floor;
        probe.lowest_floor = floor;
        probe.ceiling = ceiling;
        probe.ceiling_line = None;
        probe.floor_line = None;
        probe.blocking_line = None;
        probe.special_lines.clear();
        bounds
    }

    fn finish_move(&mut self, id: ObjectId, position: Point) {
        let Probe { floor, lowest_floor, ceiling, sector, .. } = self.world.scratch.probe;
        self[id].lowest_floor = lowest_floor;
        self[id].floor = floor;
        self[id].ceiling = ceiling;
        self.place(id, position, sector);
    }

    fn heights_allow(&mut self, id: ObjectId) -> bool {
        let object = &self.world.objects[id];
        let probe = &mut self.world.scratch.probe;
        probe.has_room = probe.ceiling - probe.floor >= object.height;
        let is_reachable = probe.ceiling - object.z >= object.height && probe.floor - object.z <= MAX_STEP;
        probe.has_room && (is_reachable || object.has(Flags::TELEPORT))
    }

    /// Whether the drop beside the probed place, if there is one, lets the object stand there.
    fn ledge_allows(&mut self, id: ObjectId, how: Move) -> bool {
        let object = &self[id];
        let Probe { floor, lowest_floor, .. } = self.world.scratch.probe;
        let is_level = floor - lowest_floor <= MAX_STEP;
        if object.has(Flags::DROP_OFF | Flags::FLOAT) {
            return true;
        }
        if self.has_feature(Features::LEDGES_BLOCK_PUSHES) && !object.marks.contains(Marks::CARRIED) {
            return is_level;
        }
        if self.has_feature(Features::OLD_LEDGES) {
            return is_level || (how != Move::Step && self.level() != Compatibility::Mbf);
        }
        let is_target_below = || object.target.is_some_and(|target| self[target].z <= lowest_floor);
        if how == Move::Push || (how == Move::Jump && floor - lowest_floor <= MAX_JUMP && is_target_below()) {
            self.world.scratch.probe.is_airborne =
                !object.has(Flags::NO_GRAVITY) && object.z - floor > MAX_STEP;
            true
        } else if self.has_feature(Features::MONKEYS) {
            object.floor - floor <= MAX_STEP && object.lowest_floor - lowest_floor <= MAX_STEP
        } else {
            is_level
        }
    }

    /// Whether something that bounces or topples gets up the step to the probed place.
    fn can_climb(&self, id: ObjectId) -> bool {
        let object = &self[id];
        let Point { x, y } = object.momentum;
        let rise = self.world.scratch.probe.floor - object.z;
        let rolls = object.has(Flags::BOUNCES)
            && !object.has(Flags::MISSILE | Flags::NO_GRAVITY)
            && !self.is_sentient(id);
        let topples = object.marks.contains(Marks::TOPPLING);
        (!rolls || rise <= MAX_BOUNCE_STEP) && (!topples || rise <= x * x + y * y)
    }

    /// Whether the mover crosses a line where it stands now.
    fn is_stuck_in(&self, line: LineId) -> bool {
        self.map.lines[line].crosses(&self[self.world.scratch.probe.mover].bounds())
    }

    fn probe_overlaps(&self, other: ObjectId) -> bool {
        let Probe { mover, position, .. } = self.world.scratch.probe;
        let offset = (self[other].position - position).map(Fixed::abs);
        (other != mover) & (offset.x.max(offset.y) < self[mover].radius + self[other].radius)
    }

    /// Whether the mover gets past the objects of a cell. Objects are infinitely tall, except to missiles.
    ///
    /// It walks the list as `all_objects_in` does, but is quicker over the many objects that are not touched.
    #[doc(alias = "PIT_CheckThing")]
    fn passes_objects(&mut self, cell: Cell) -> bool {
        let mut next = self.world.cells[cell.index()];
        while let Some(other) = self.first_touched(next) {
            if !self.passes_touched(other) {
                return false;
            }
            next = self[other].link.older;
        }
        true
    }

    /// The first object that the probe touches, in a cell's list from `start` on.
    fn first_touched(&self, start: Option<ObjectId>) -> Option<ObjectId> {
        let is_touched = |&other: &ObjectId| {
            self[other].has(Flags::SOLID | Flags::ITEM | Flags::SHOOTABLE | Flags::TOUCHY)
                & self.probe_overlaps(other)
        };
        std::iter::successors(start, |&other| self[other].link.older).find(is_touched)
    }

    #[doc(alias = "PIT_CheckLine")]
    fn passes_line(&mut self, id: LineId) -> bool {
        let line = &self.map.lines[id];
        let probe = &self.world.scratch.probe;
        if !line.splits(&probe.bounds) {
            return true;
        }
        let mover = &self[probe.mover];
        let Some(opening) = self.world.opening(line) else {
            let (step, wall) = (probe.position - mover.position, line.ray().delta);
            let gets_out = probe.may_get_unstuck && self.is_stuck_in(id) && step.x * wall.y > step.y * wall.x;
            self.world.scratch.probe.blocking_line = Some(id);
            return gets_out;
        };
        if !mover.has(Flags::MISSILE | Flags::BOUNCES) {
            let bars = |flag| line.flags.contains(flag);
            if bars(LineFlags::BLOCKING) || (bars(LineFlags::BLOCKS_PLAYERS) && mover.player.is_some()) {
                return probe.may_get_unstuck && self.is_stuck_in(id);
            }
            let bars_monster = bars(LineFlags::BLOCKS_MONSTERS)
                || (bars(LineFlags::BLOCKS_WALKERS) && !mover.has(Flags::FLOAT));
            if bars_monster && mover.player.is_none() && !mover.has(Flags::FRIEND) {
                return false;
            }
        }
        let probe = &mut self.world.scratch.probe;
        if opening.top < probe.ceiling {
            probe.ceiling = opening.top;
            probe.ceiling_line = Some(id);
            probe.blocking_line = Some(id);
        }
        if opening.bottom > probe.floor {
            probe.floor = opening.bottom;
            probe.floor_line = Some(id);
            probe.blocking_line = Some(id);
        }
        probe.lowest_floor = probe.lowest_floor.min(opening.lower_floor);
        if self.world.line_specials[id] != 0 {
            self.note_special_line(id);
        }
        true
    }

    /// Lists a special line that the mover touches.
    ///
    /// The original's list holds eight. It writes the addresses of further lines over the next variables.
    fn note_special_line(&mut self, line: LineId) {
        const USUAL_ADDRESS_OF_LINES: u32 = 0x01c0_9c98;
        const LINE_SIZE: u32 = 62;
        let address = Fixed(USUAL_ADDRESS_OF_LINES.wrapping_add(line.0.wrapping_mul(LINE_SIZE)) as i32);
        let overflows = self.level() == Compatibility::Vanilla;
        let scratch = &mut self.world.scratch;
        scratch.probe.special_lines.push(line);
        match scratch.probe.special_lines.len() {
            _ if !overflows => {}
            9 => scratch.probe.bounds.top = address,
            10 => scratch.probe.bounds.bottom = address,
            11 => scratch.probe.bounds.left = address,
            12 => scratch.probe.bounds.right = address,
            13 => scratch.sector_change.hurts = true,
            14 => scratch.sector_change.is_blocked = true,
            _ => {}
        }
    }
}

/// [`Bounds::overlaps`] without branches, which are mispredicted here more than anywhere.
fn overlap(a: &Bounds, b: &Bounds) -> bool {
    (a.right > b.left) & (a.left < b.right) & (a.top > b.bottom) & (a.bottom < b.top)
}
