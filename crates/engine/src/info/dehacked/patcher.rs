//! Applies a patch line by line, and collects its notices.

use std::collections::BTreeMap;

use super::syntax::{
    Heading, Lines, integer, is_blank, is_editor_setting, is_preamble, leading_integer, normalise, quoted,
    uncommented,
};
use crate::info::strings::{OriginalString, originals, unescape};
use crate::info::{Edition, Info};

/// Why a line is not followed as it stands.
pub enum LineError {
    /// It cannot be applied at all, so the patch is refused.
    Broken(String),
    /// The rest of the patch applies, with a notice. The text names what was asked for.
    Skipped(SkipReason, String),
}

/// Why a line is skipped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkipReason {
    /// The text says what is wrong and what is done about it.
    Mistake,
    LaterEngine,
    Unknown,
    UnknownText,
}

impl From<String> for LineError {
    fn from(problem: String) -> Self {
        Self::Skipped(SkipReason::Mistake, format!("{problem}, so it is ignored"))
    }
}

pub fn unknown(text: &str) -> LineError {
    LineError::Skipped(SkipReason::Unknown, quoted(text))
}

/// Hands `set` the integer that `value` starts with, as Chocolate Doom reads it. Any more than that is a mistake.
pub fn with_number(value: &str, set: impl FnOnce(i32) -> Result<(), LineError>) -> Result<(), LineError> {
    match integer(value) {
        Ok(number) => set(number),
        Err(problem) => {
            let number = leading_integer(value);
            set(number)?;
            Err(LineError::Skipped(SkipReason::Mistake, format!("{problem}, and is read as {number}")))
        }
    }
}

/// Applies one patch.
pub struct Patcher {
    pub info: Info,
    /// What the patch's numbers and names refer to, whatever earlier patches did.
    pub original: Info,
    pub original_strings: Vec<OriginalString>,
    /// The sprites as DeHackEd numbers them: in the order of their first frames.
    pub sprites: Vec<[u8; 4]>,
    /// Whether the patch says that it is for an engine whose tables have no end.
    pub is_unbounded: bool,
}

impl Patcher {
    pub fn new(info: Info) -> Self {
        let original = Info::new(Edition::Doom2);
        let mut sprites = Vec::new();
        for state in &original.states {
            if !sprites.contains(&state.sprite) {
                sprites.push(state.sprite);
            }
        }
        Self { info, original, original_strings: originals().collect(), sprites, is_unbounded: false }
    }

    pub fn run(mut self, patch: &str) -> Result<(Info, Vec<String>), String> {
        let mut lines = Lines { rest: patch, number: 0 };
        let mut block = None;
        let mut skipped = BTreeMap::new();
        let mut last_number = 0;
        while let Some(line) = lines.find(|line| !is_blank(line)) {
            let number = lines.number;
            // The lines of a block of an unknown kind must not change the thing before it.
            let is_in_list = matches!(block, Some(Heading::Strings | Heading::Pars));
            let outcome = if number > last_number + 1 && !is_in_list && Heading::is_foreign(line) {
                block = Some(Heading::Skipped);
                Err(unknown(line))
            } else {
                self.apply_line(line, &mut block, &mut lines)
            };
            last_number = lines.number;
            match outcome {
                Ok(()) => {}
                Err(LineError::Broken(problem)) => return Err(format!("line {number}: {problem}")),
                Err(LineError::Skipped(kind, what)) => {
                    skipped.entry(kind).or_insert((number, what, 0)).2 += 1
                }
            }
        }
        let notices = skipped.into_iter().map(|(kind, (number, what, count))| {
            let cause = match kind {
                SkipReason::Mistake => "",
                SkipReason::LaterEngine => " needs Boom, MBF or a later engine, and is ignored",
                SkipReason::Unknown => " is not part of classic DeHackEd, and is ignored",
                SkipReason::UnknownText => {
                    " is the name of a lump that a patch cannot change here, and is ignored"
                }
            };
            let others = match (count - 1, kind) {
                (0, _) => String::new(),
                (more, SkipReason::Mistake) => format!("; mistakes in other lines: {more}"),
                (more, _) => format!(", like {more} more"),
            };
            format!("line {number}: {what}{cause}{others}")
        });
        Ok((self.info, notices.collect()))
    }

    fn apply_line(
        &mut self,
        line: &str,
        block: &mut Option<Heading>,
        lines: &mut Lines,
    ) -> Result<(), LineError> {
        if let Some(heading) = Heading::parse(line) {
            *block = Some(heading);
            let outcome = match heading {
                Heading::Text(old, new) => return self.replace_text(lines, old, new),
                Heading::Frame(number) | Heading::Pointer(number) => self.state_id(number).map(drop),
                Heading::Thing(number) => self.thing_index(number).map(drop),
                _ => Ok(()),
            };
            if matches!(outcome, Err(LineError::Skipped(SkipReason::Mistake, _))) {
                *block = Some(Heading::Skipped);
            }
            return outcome;
        }
        if is_preamble(line) {
            return self.read_version(line);
        }
        if is_editor_setting(line) || *block == Some(Heading::Skipped) {
            return Ok(());
        }
        if *block == Some(Heading::Pars) {
            return self.set_par(line);
        }
        let (key, value) = line.split_once('=').ok_or_else(|| unknown(line))?;
        let key = &*normalise(key);
        let value = value.trim();
        match block.ok_or_else(|| unknown(line))? {
            Heading::Thing(number) if key == "bits" => self.set_flags(self.thing_index(number)?, value),
            Heading::Thing(number) => with_number(value, |value| self.set_thing(number, key, value)),
            Heading::Frame(number) => with_number(value, |value| self.set_frame(number, key, value)),
            Heading::Pointer(number) if key == "codep frame" => {
                with_number(value, |value| self.copy_action(number, value))
            }
            Heading::Weapon(number) => with_number(value, |value| self.set_weapon(number, key, value)),
            Heading::Ammo(number) => with_number(value, |value| self.set_ammo(number, key, value)),
            Heading::Sound(number) => with_number(value, |value| self.set_sound(number, key, value)),
            Heading::Cheat => self.set_cheat(key, value),
            Heading::Misc => with_number(value, |value| self.set_rule(key, value)),
            Heading::CodePointers => self.set_action(key, value),
            Heading::Strings => {
                self.info.strings.set(key, &unescape(&lines.continued(value)));
                Ok(())
            }
            Heading::Rename(kind) if self.rename(kind, key, uncommented(value)) => Ok(()),
            _ => Err(unknown(line)),
        }
    }

    fn read_version(&mut self, line: &str) -> Result<(), LineError> {
        match normalise(line).strip_prefix("doom version =").map(integer) {
            Some(Ok(12)) => Err(LineError::Broken("the patch is for DOOM 1.2, whose tables differ".into())),
            Some(Ok(2021..)) => {
                self.is_unbounded = true;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn set_par(&mut self, line: &str) -> Result<(), LineError> {
        let words = normalise(uncommented(line));
        let numbers = words.strip_prefix("par ").ok_or_else(|| unknown(line))?;
        let (map, seconds) = match numbers.split(' ').map(integer).collect::<Result<Vec<_>, _>>()?[..] {
            [episode @ 1..=9, map @ 1..=9, seconds @ (0..)] => (format!("E{episode}M{map}"), seconds),
            [map @ 0..=99, seconds @ (0..)] => (format!("MAP{map:02}"), seconds),
            _ => return Err(unknown(line)),
        };
        self.info.patched_par_seconds.insert(map.into(), seconds);
        Ok(())
    }
}
