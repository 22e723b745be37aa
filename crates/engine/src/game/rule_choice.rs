//! Which rules a set of files is played by, unless a demo or the player says otherwise.

use super::MapInfo;
use crate::info::{Info, Requirement};
use crate::map::{level_of_line_type, requirement_of_maps};
use crate::sim::{Compatibility, Ruleset};
use crate::wad::{Lump, WadFile, decode_text};

/// The limit on a `COMPLVL` or `OPTIONS` lump.
const MAX_LUMP_BYTES: usize = 1 << 16;

/// The compatibility level of a set of files, and its options.
#[derive(Clone, Debug, Default)]
pub struct RuleChoice {
    /// The level that the last `COMPLVL` lump names, or else the lowest that the files need.
    pub requirement: Requirement,
    /// The levels whose options an `OPTIONS` lump has set.
    with_options: Vec<Ruleset>,
    /// What is amiss in those two lumps.
    pub notices: Vec<String>,
}

impl RuleChoice {
    /// Examines WADs, given in load order, and the patches that have been applied to `info`.
    pub fn of(wads: &[WadFile], info: &Info) -> Self {
        let mut choice = Self::default();
        for wad in wads {
            choice.requirement.raise_to(&requirement_of_maps(wad));
        }
        choice.requirement.raise_to(&info.requirement);
        let last = |name| wads.iter().rev().find_map(|wad| wad.find(name));
        if let Some(lump) = last("UMAPINFO") {
            for (map, level) in MapInfo::read(wads, info).levels() {
                for action in level.boss_actions.iter().flatten() {
                    let cause = format_args!("{map} has a boss action of type {}", action.special);
                    choice.requirement.raise(level_of_line_type(action.special, true), lump.file, cause);
                }
            }
        }
        if let Some(lump) = last("COMPLVL") {
            choice.read_level(lump);
        }
        if let Some(lump) = last("OPTIONS") {
            choice.read_options(lump);
        }
        choice
    }

    /// The rules at a level, or else at the files' own.
    pub fn rules(&self, level: Option<Compatibility>) -> Ruleset {
        let level = level.unwrap_or(self.requirement.level);
        self.with_options
            .iter()
            .find(|rules| rules.level == level)
            .copied()
            .unwrap_or_else(|| Ruleset::of(level))
    }

    fn text_of(&mut self, lump: Lump) -> Option<String> {
        if lump.data.len() > MAX_LUMP_BYTES {
            self.ignore(lump, format!("is larger than the limit of {} KB", MAX_LUMP_BYTES >> 10));
            return None;
        }
        Some(decode_text(lump.data))
    }

    fn ignore(&mut self, lump: Lump, problem: String) {
        self.notices.push(format!("{}, so it is ignored", lump.broken(problem)));
    }

    fn read_level(&mut self, lump: Lump) {
        let Some(text) = self.text_of(lump) else { return };
        let name = text.trim_matches('\0').split_whitespace().next().unwrap_or_default();
        let Ok(level) = name.parse::<Compatibility>() else {
            let name: String = name.chars().take(20).collect();
            return self.ignore(lump, format!("says {name:?} and not vanilla, boom, mbf or mbf21"));
        };
        // An author knows what his own file needs, but not what is played with it.
        if !self.requirement.file.starts_with(lump.file) {
            self.notices.extend(self.requirement.warning(level));
        }
        let cause = format!("lump COMPLVL says {}", level.name());
        self.requirement = Requirement { level, file: lump.file.into(), cause };
    }

    /// Reads lines such as `comp_pursuit 1`. Those with other names are for the settings of other engines.
    fn read_options(&mut self, lump: Lump) {
        let Some(text) = self.text_of(lump) else { return };
        let mut levels = [Compatibility::Mbf, Compatibility::Mbf21].map(Ruleset::of);
        let mut mistake = None;
        for (line, number) in text.to_ascii_lowercase().lines().zip(1..) {
            let line = line.split(['#', '/', ';']).next().unwrap_or_default();
            let mut words = line.split([' ', '\t', '=', '\0']).filter(|word| !word.is_empty());
            let Some(name) = words.next() else { continue };
            match words.next().and_then(|value| value.parse().ok()) {
                Some(value) => levels.iter_mut().for_each(|rules| _ = rules.set_option(name, value)),
                None if mistake.is_none() && Ruleset::default().set_option(name, 0) => {
                    mistake = Some(format!("has no whole number after {name} in line {number}"));
                }
                None => {}
            }
        }
        if let Some(problem) = mistake {
            self.notices.push(format!("{}, so that line is ignored", lump.broken(problem)));
        }
        self.with_options = levels.into();
    }
}
