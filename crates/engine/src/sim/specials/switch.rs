//! A switch's texture, which flips when it is used.

use crate::info::{Sound, TICS_PER_SECOND};
use crate::map::{LineId, Map};
use crate::sim::{Simulation, Source};
use crate::wad::LumpName;

/// A switch that will flip back.
#[doc(alias = "button_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PressedSwitch {
    pub line: LineId,
    /// The index of its texture: upper, middle or lower.
    pub part: u8,
    pub texture: LumpName,
    pub tics_left: i32,
}

impl PressedSwitch {
    pub(in crate::sim) fn is_valid_for(&self, map: &Map) -> bool {
        self.line.index() < map.lines.len() && self.part < 3 && self.tics_left > 0
    }
}

impl Simulation<'_> {
    /// Flips a switch's texture. A line with no switch's texture works all the same, but makes no sound.
    #[doc(alias = "P_ChangeSwitchTexture")]
    pub(super) fn flip_switch(&mut self, line: LineId, repeats: bool) {
        let textures = &mut self.world.textures[self.map.lines[line].front];
        let mut flips = self.info.switches.iter().flat_map(|&[off, on]| [(off, on), (on, off)]);
        let found = flips
            .find_map(|(old, new)| Some((textures.iter().position(|&name| name == Some(old))?, old, new)));
        let Some((part, texture, flipped)) = found else { return };
        textures[part] = Some(flipped);
        if repeats && self.world.switches.iter().all(|switch| switch.line != line) {
            self.world.switches.push(PressedSwitch {
                line,
                part: part as u8,
                texture,
                tics_left: TICS_PER_SECOND,
            });
        }
        self.play(Sound::SWITCH, Source::Switch(line));
    }

    pub(in crate::sim) fn release_switches(&mut self) {
        let mut switches = std::mem::take(&mut self.world.switches);
        for switch in &mut switches {
            switch.tics_left -= 1;
        }
        for PressedSwitch { line, part, texture, .. } in
            switches.extract_if(.., |switch| switch.tics_left == 0)
        {
            self.world.textures[self.map.lines[line].front][usize::from(part)] = Some(texture);
            self.play(Sound::SWITCH, Source::Switch(line));
        }
        self.world.switches = switches;
    }
}
