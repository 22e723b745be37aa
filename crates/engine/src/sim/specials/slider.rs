//! Doors that slide sideways and walls that push back, which only levels from a grid have.
//!
//! To the rest of the simulation, a sector is shut for as long as any of the block is in it.

use super::mover::{MoverKind, MoverStatus};
use super::plane::{Plane, Travel};
use crate::info::Sound;
use crate::map::{LineId, Map, Marker, SectorId, Thing};
use crate::math::{Fixed, Point};
use crate::sim::{Simulation, World};

/// How far a block slides: one cell.
const SLIDE_DISTANCE: u8 = 64;
const DOOR_SPEED: u8 = 4;
const WALL_SPEED: u8 = 2;
const OPEN_TICS: u8 = 150;
/// A speed that takes a floor or a ceiling all the way in one tic.
const AT_ONCE: Fixed = Fixed::from_int(8192);

/// A sliding door or a push wall in motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slider {
    /// The direction, anticlockwise from east.
    pub quarter_turns: u8,
    /// How far the block is out of its sector, and how far it was a tic ago.
    pub shift: u8,
    pub last_shift: u8,
    pub stage: SliderStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliderStage {
    Opening,
    Open {
        tics: u8,
    },
    Closing,
    /// A wall, which moves into `next` as soon as that is clear.
    Pushed {
        next: SectorId,
        cells_left: u8,
    },
}

/// A block on its way, for drawing.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    /// The sector that it fills before it has moved.
    pub home: SectorId,
    /// How far it was from there a tic ago, and how far it is now.
    pub shifts: [Point; 2],
    /// The bottom and the top of the block, and of the space that it leaves.
    pub floor: Fixed,
    pub ceiling: Fixed,
}

impl Slider {
    fn start(quarter_turns: u8, stage: SliderStage) -> MoverKind {
        MoverKind::Slider(Self { quarter_turns, shift: 0, last_shift: 0, stage })
    }

    pub(super) fn is_valid_for(&self, map: &Map) -> bool {
        !matches!(self.stage, SliderStage::Pushed { next, .. } if next.index() >= map.sectors.len())
    }

    /// Reverses a door that is used while it moves. Only a player closes one.
    pub(super) fn reverse(&mut self, is_player: bool) {
        self.stage = match self.stage {
            SliderStage::Closing => SliderStage::Opening,
            SliderStage::Opening if is_player => SliderStage::Closing,
            SliderStage::Open { .. } if is_player => SliderStage::Open { tics: 0 },
            stage => stage,
        };
    }
}

fn step(quarter_turns: u8, length: u8) -> Point {
    let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][usize::from(quarter_turns % 4)];
    Point::from_ints(x * i32::from(length), y * i32::from(length))
}

fn sector_beside(sector: SectorId, quarter_turns: u8, map: &Map) -> SectorId {
    map.sector_at(map.sectors[sector].center() + step(quarter_turns, SLIDE_DISTANCE))
}

impl World {
    /// The block that partly fills a sector, if one does.
    pub fn slide_in(&self, sector: SectorId, map: &Map) -> Option<Slide> {
        let (home, MoverKind::Slider(slider)) = self.movers.find(self[sector].mover?)? else { return None };
        let (floor, ceiling) = match slider.stage {
            SliderStage::Open { .. } => return None,
            SliderStage::Pushed { .. } if slider.shift == 0 => return None,
            SliderStage::Pushed { next, .. } => (map.sectors[next].floor, self[home].ceiling),
            SliderStage::Opening | SliderStage::Closing => (self[home].floor, self.doorway_top(home, map)),
        };
        let shifts = [slider.last_shift, slider.shift].map(|shift| step(slider.quarter_turns, shift));
        Some(Slide { home, shifts, floor, ceiling })
    }

    fn doorway_top(&self, door: SectorId, map: &Map) -> Fixed {
        map.neighbours(door).map(|other| self[other].ceiling).min().unwrap_or(self[door].ceiling)
    }
}

impl Simulation<'_> {
    fn marker_in(&self, sector: SectorId, marker: Marker) -> Option<Thing> {
        let mut marked = self.map.things.iter().filter(|thing| Marker::of(thing) == Some(marker));
        marked.find(|thing| self.map.sector_at(thing.position) == sector).copied()
    }

    /// Opens a sector if it is a sliding door, and returns whether it is one.
    pub(super) fn slide_door(&mut self, sector: SectorId) -> bool {
        let Some(marker) = self.marker_in(sector, Marker::SlidingDoor) else { return false };
        self.sound_in(sector, Sound::DOOR_OPEN);
        self.start_mover(sector, Slider::start((marker.degrees / 90) as u8, SliderStage::Opening));
        true
    }

    /// Pushes the wall that a line is a face of, and returns whether it is a push wall with room to move.
    pub(super) fn push_wall(&mut self, line: LineId) -> bool {
        let line = &self.map.lines[line];
        let Some(sector) = line.back_sector.filter(|&sector| self[sector].mover.is_none()) else {
            return false;
        };
        let Some(marker) = self.marker_in(sector, Marker::PushWall) else { return false };
        // A line's back is on its left.
        let quarter_turns = if line.start.x == line.end.x {
            2 * u8::from(line.end.y > line.start.y)
        } else {
            1 + 2 * u8::from(line.end.x < line.start.x)
        };
        let cells = (marker.degrees >> (2 * quarter_turns)) as u8 % 4;
        if !self.is_shut(sector) || !self.push_on(sector, quarter_turns, cells) {
            return false;
        }
        for &face in &self.map.sectors[sector].lines {
            self.world.line_specials[face] = 0;
        }
        true
    }

    /// Starts a wall towards the next cell, and returns whether there is room. Another wall may have taken the place.
    fn push_on(&mut self, sector: SectorId, quarter_turns: u8, cells: u8) -> bool {
        let next = sector_beside(sector, quarter_turns, self.map);
        let has_room = cells > 0 && self[next].mover.is_none() && !self.is_shut(next);
        if has_room {
            self.start_mover(
                sector,
                Slider::start(quarter_turns, SliderStage::Pushed { next, cells_left: cells - 1 }),
            );
            self[next].mover = self[sector].mover;
        }
        has_room
    }

    fn is_shut(&self, sector: SectorId) -> bool {
        self[sector].floor >= self[sector].ceiling
    }

    pub(super) fn run_slider(&mut self, sector: SectorId, slider: &mut Slider) -> MoverStatus {
        slider.last_shift = slider.shift;
        match slider.stage {
            SliderStage::Opening if slider.shift < SLIDE_DISTANCE => slider.shift += DOOR_SPEED,
            SliderStage::Opening => {
                let top = self.world.doorway_top(sector, self.map);
                self.move_plane(sector, Plane::Ceiling, Travel::up(top, AT_ONCE));
                slider.stage = SliderStage::Open { tics: OPEN_TICS };
            }
            SliderStage::Open { tics: tics @ 1.. } => slider.stage = SliderStage::Open { tics: tics - 1 },
            SliderStage::Open { .. } => {
                self.move_plane(sector, Plane::Ceiling, Travel::down(self[sector].floor, AT_ONCE));
                slider.stage = if self.is_shut(sector) {
                    SliderStage::Closing
                } else {
                    SliderStage::Open { tics: OPEN_TICS }
                };
                if self.is_shut(sector) {
                    self.sound_in(sector, Sound::DOOR_CLOSE);
                }
            }
            SliderStage::Closing if slider.shift > 0 => {
                slider.shift = slider.shift.saturating_sub(DOOR_SPEED)
            }
            SliderStage::Closing => return MoverStatus::Finished,
            SliderStage::Pushed { next, .. } if slider.shift < SLIDE_DISTANCE => {
                if slider.shift == 0 {
                    self.move_plane(next, Plane::Floor, Travel::up(self[next].ceiling, AT_ONCE));
                }
                if self.is_shut(next) {
                    slider.shift += WALL_SPEED;
                    self.play_moving_sound(next);
                }
            }
            SliderStage::Pushed { next, cells_left } => {
                self.move_plane(sector, Plane::Floor, Travel::down(self.map.sectors[next].floor, AT_ONCE));
                self[next].mover = None;
                if !self.push_on(next, slider.quarter_turns, cells_left) {
                    self.sound_in(next, Sound::LIFT_STOP);
                }
                return MoverStatus::Finished;
            }
        }
        MoverStatus::Running
    }
}
