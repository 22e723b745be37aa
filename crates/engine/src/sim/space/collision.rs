//! Whether an object fits somewhere, and moving it there.

use super::MAX_STEP;
use crate::info::{Flags, ThingKind};
use crate::map::{LineFlags, LineId, SectorId};
use crate::math::{Bounds, Fixed, Point};
use crate::sim::simulation::Scratch;
use crate::sim::{ObjectId, Simulation};

/// How far an object is taken to reach out of its cell. Larger monsters can be missed.
pub const MAX_RADIUS: Fixed = Fixed::from_int(32);
const TELEFRAG_DAMAGE: i32 = 10_000;
/// The only map on which monsters kill what they teleport into.
const MONSTER_TELEFRAG_MAP: u8 = 30;

/// The latest test of a position, and what it found.
#[derive(Clone, Default)]
pub struct Probe {
    mover: ObjectId,
    position: Point,
    bounds: Bounds,
    sector: SectorId,
    pub floor: Fixed,
    pub ceiling: Fixed,
    lowest_floor: Fixed,
    /// The line that lowered the ceiling.
    pub ceiling_line: Option<LineId>,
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
    pub(in crate::sim) fn try_move(&mut self, id: ObjectId, to: Point) -> bool {
        self.world.scratch.probe.has_room = false;
        if !self.fits_at(id, to) || !(self[id].has(Flags::NO_CLIP) || self.heights_allow(id)) {
            return false;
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

    /// Puts an object anywhere, killing whatever is there. A monster is kept out instead.
    #[doc(alias = "P_TeleportMove")]
    pub(in crate::sim) fn force_move(&mut self, id: ObjectId, to: Point) -> bool {
        let bounds = self.start_probe(id, to);
        let kills = self[id].player.is_some() || self.map.name.number() == MONSTER_TELEFRAG_MAP;
        let cells = self.map.blockmap.cells_by_column(bounds.widened(MAX_RADIUS));
        let is_clear = self.all_objects_in(cells, |this, other| {
            let is_in_the_way = this[other].has(Flags::SHOOTABLE) && this.probe_overlaps(other);
            if is_in_the_way && kills {
                this.hurt(other, id, TELEFRAG_DAMAGE);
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
        if !self.all_objects_in(blockmap.cells_by_column(bounds.widened(MAX_RADIUS)), Self::passes_object) {
            return false;
        }
        self.world.scratch.visited_lines.reset(self.map.lines.len());
        for cell in blockmap.cells_by_column(bounds) {
            for &line in blockmap.lines_in(cell) {
                let Scratch { probe, visited_lines, .. } = &mut self.world.scratch;
                let is_near =
                    visited_lines.insert(line.index()) & overlap(&probe.bounds, &self.map.lines[line].bounds);
                if is_near && !self.passes_line(line) {
                    return false;
                }
            }
        }
        true
    }

    fn start_probe(&mut self, mover: ObjectId, position: Point) -> Bounds {
        let bounds = Bounds::around(position, self[mover].radius);
        let sector = self.world.scratch.sector_cache.sector_at(self.map, position);
        debug_assert_eq!(sector, self.map.sector_at(position));
        let floor = self[sector].floor;
        let ceiling = self[sector].ceiling;
        let probe = &mut self.world.scratch.probe;
        probe.mover = mover;
        probe.position = position;
        probe.bounds = bounds;
        probe.sector = sector;
        probe.floor = floor;
        probe.lowest_floor = floor;
        probe.ceiling = ceiling;
        probe.ceiling_line = None;
        probe.special_lines.clear();
        bounds
    }

    fn finish_move(&mut self, id: ObjectId, position: Point) {
        let Probe { floor, ceiling, sector, .. } = self.world.scratch.probe;
        self[id].floor = floor;
        self[id].ceiling = ceiling;
        self.place(id, position, sector);
    }

    fn heights_allow(&mut self, id: ObjectId) -> bool {
        let object = &self.world.objects[id];
        let probe = &mut self.world.scratch.probe;
        probe.has_room = probe.ceiling - probe.floor >= object.height;
        let is_reachable = probe.ceiling - object.z >= object.height && probe.floor - object.z <= MAX_STEP;
        let is_on_a_ledge = probe.floor - probe.lowest_floor > MAX_STEP;
        probe.has_room
            && (is_reachable || object.has(Flags::TELEPORT))
            && (!is_on_a_ledge || object.has(Flags::DROP_OFF | Flags::FLOAT))
    }

    fn probe_overlaps(&self, other: ObjectId) -> bool {
        let Probe { mover, position, .. } = self.world.scratch.probe;
        let offset = (self[other].position - position).map(Fixed::abs);
        (other != mover) & (offset.x.max(offset.y) < self[mover].radius + self[other].radius)
    }

    /// Whether the mover gets past another object. Objects are infinitely tall, except to missiles.
    #[doc(alias = "PIT_CheckThing")]
    fn passes_object(&mut self, other: ObjectId) -> bool {
        let is_touched =
            self[other].has(Flags::SOLID | Flags::ITEM | Flags::SHOOTABLE) & self.probe_overlaps(other);
        !is_touched || self.passes_touched(other)
    }

    #[inline(never)]
    fn passes_touched(&mut self, other: ObjectId) -> bool {
        let mover = self.world.scratch.probe.mover;
        if self[mover].has(Flags::CHARGING) {
            let damage = self.impact_damage(mover);
            self.hurt(other, mover, damage);
            // If the blow woke its victim into a move of its own, it is the victim that is stopped.
            self.end_charge(self.world.scratch.probe.mover);
            return false;
        }
        if self[mover].has(Flags::MISSILE) {
            return self.missile_passes(mover, other);
        }
        let is_solid = self[other].has(Flags::SOLID);
        if self[other].has(Flags::ITEM) && self[mover].has(Flags::PICKS_UP) {
            self.touch_item(mover, other);
        }
        !is_solid
    }

    fn missile_passes(&mut self, missile: ObjectId, other: ObjectId) -> bool {
        let shooter = self[missile].target;
        if self[missile].z > self[other].top()
            || self[missile].top() < self[other].z
            || shooter == Some(other)
        {
            return true;
        }
        let family =
            |id: ObjectId| if self[id].kind == ThingKind::KNIGHT { ThingKind::BARON } else { self[id].kind };
        let is_same_species = shooter.is_some_and(|shooter| family(shooter) == family(other));
        if is_same_species && self[other].kind != ThingKind::PLAYER && !self.info.rules.monsters_infight {
            return false;
        }
        if !self[other].has(Flags::SHOOTABLE) {
            return !self[other].has(Flags::SOLID);
        }
        let damage = self.impact_damage(missile);
        self.damage(other, Some(missile), shooter, damage);
        false
    }

    fn impact_damage(&mut self, id: ObjectId) -> i32 {
        self.random().roll(8).wrapping_mul(self.kind_info(id).damage)
    }

    #[doc(alias = "PIT_CheckLine")]
    fn passes_line(&mut self, id: LineId) -> bool {
        let line = &self.map.lines[id];
        let probe = &self.world.scratch.probe;
        if !line.splits(&probe.bounds) {
            return true;
        }
        let mover = &self[probe.mover];
        let is_barred = line.flags.contains(LineFlags::BLOCKING)
            || (line.flags.contains(LineFlags::BLOCKS_MONSTERS) && mover.player.is_none());
        if is_barred && !mover.has(Flags::MISSILE) {
            return false;
        }
        let Some(opening) = self.world.opening(line) else { return false };
        let probe = &mut self.world.scratch.probe;
        if opening.top < probe.ceiling {
            probe.ceiling = opening.top;
            probe.ceiling_line = Some(id);
        }
        probe.floor = probe.floor.max(opening.bottom);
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
        let scratch = &mut self.world.scratch;
        scratch.probe.special_lines.push(line);
        match scratch.probe.special_lines.len() {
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
