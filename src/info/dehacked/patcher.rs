use std::collections::BTreeMap;

use super::syntax::{Heading, Lines, integer, is_blank, is_preamble, normalise, quoted, uncommented};
use crate::info::strings::{Original, originals, unescape};
use crate::info::{Edition, Info};

/// Why a line changes nothing.
pub enum Fault {
    /// No engine could follow it, so the patch is refused.
    Broken(String),
    /// The rest of the patch applies, with a notice. The text names what was asked for.
    Skipped(Skip, String),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    LaterEngine,
    Unknown,
    UnknownText,
}

impl From<String> for Fault {
    fn from(problem: String) -> Self {
        Self::Broken(problem)
    }
}

pub fn unknown(text: &str) -> Fault {
    Fault::Skipped(Skip::Unknown, quoted(text))
}

/// Applies one patch.
pub struct Patcher {
    pub info: Info,
    /// What the patch's numbers and names refer to, whatever earlier patches did.
    pub original: Info,
    pub original_strings: Vec<Original>,
    /// DeHackEd numbers sprites in the order of their first frames.
    pub sprites: Vec<[u8; 4]>,
    /// The patch says that it is for an engine whose tables have no end.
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
        while let Some(line) = lines.find(|line| !is_blank(line)) {
            let number = lines.number;
            match self.obey(line, &mut block, &mut lines) {
                Ok(()) => {}
                Err(Fault::Broken(problem)) => return Err(format!("line {number}: {problem}")),
                Err(Fault::Skipped(kind, what)) => skipped.entry(kind).or_insert((number, what, 0)).2 += 1,
            }
        }
        let notices = skipped.into_iter().map(|(kind, (number, what, count))| {
            let cause = match kind {
                Skip::LaterEngine => "needs Boom, MBF or a later engine",
                Skip::Unknown => "is not part of classic DeHackEd",
                Skip::UnknownText => "is not a text that this game shows",
            };
            let others = if count > 1 { format!(", like {} more", count - 1) } else { String::new() };
            format!("line {number}: {what} {cause}, and is ignored{others}")
        });
        Ok((self.info, notices.collect()))
    }

    fn obey(&mut self, line: &str, block: &mut Option<Heading>, lines: &mut Lines) -> Result<(), Fault> {
        if let Some(heading) = Heading::parse(line) {
            *block = Some(heading);
            return match heading {
                Heading::Text(old, new) => self.replace_text(lines, old, new),
                Heading::Frame(number) | Heading::Pointer(number) => self.state_id(number).map(drop),
                Heading::Thing(number) => self.thing_index(number).map(drop),
                _ => Ok(()),
            };
        }
        if is_preamble(line) {
            return self.read_version(line);
        }
        if *block == Some(Heading::Pars) {
            return self.set_par(line);
        }
        let (key, value) = line.split_once('=').ok_or_else(|| unknown(line))?;
        let (key, value) = (&*normalise(key), value.trim());
        match block.ok_or_else(|| unknown(line))? {
            Heading::Thing(number) => self.set_thing(number, key, value),
            Heading::Frame(number) => self.set_frame(number, key, value),
            Heading::Pointer(number) if key == "codep frame" => self.copy_action(number, value),
            Heading::Weapon(number) => self.set_weapon(number, key, value),
            Heading::Ammo(number) => self.set_ammo(number, key, value),
            Heading::Sound(number) => self.set_sound(number, key, value),
            Heading::Cheat => self.set_cheat(key, value),
            Heading::Misc => self.set_rule(key, value),
            Heading::CodePointers => self.set_action(key, value),
            Heading::Strings => {
                self.info.strings.set(key, &unescape(&lines.continued(value)));
                Ok(())
            }
            Heading::Rename(kind) if self.rename(kind, key, uncommented(value)) => Ok(()),
            _ => Err(unknown(line)),
        }
    }

    fn read_version(&mut self, line: &str) -> Result<(), Fault> {
        match normalise(line).strip_prefix("doom version =").map(integer) {
            Some(Ok(12)) => Err(Fault::Broken("the patch is for DOOM 1.2, whose tables differ".into())),
            Some(Ok(2021..)) => {
                self.is_unbounded = true;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn set_par(&mut self, line: &str) -> Result<(), Fault> {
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
