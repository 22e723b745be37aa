//! Patches that change only texts, cheats, par times and the pictures of frames, as Freedoom's does.
//!
//! A game with no others does without the code of the whole patcher.

use super::names::cheat_named;
use super::syntax::{
    Heading, Lines, integer, is_blank, is_editor_setting, is_preamble, normalise, uncommented,
};
use crate::info::strings::unescape;
use crate::info::{Info, State};

const BRIGHT_BIT: i32 = 0x8000;

impl Info {
    /// The tables after a plain patch. `None` if it has anything else, or a mistake.
    pub(super) fn after_plain_patch(&self, patch: &str) -> Option<Self> {
        let mut info = self.clone();
        let mut lines = Lines { rest: patch, number: 0 };
        let mut block = None;
        while let Some(line) = lines.find(|line| !is_blank(line)) {
            match (Heading::parse(line), block) {
                (Some(Heading::Frame(number)), _) if info.state_numbered(number).is_none() => return None,
                (
                    Some(heading @ (Heading::Frame(_) | Heading::Strings | Heading::Pars | Heading::Cheat)),
                    _,
                ) => block = Some(heading),
                (Some(_), _) => return None,
                _ if is_preamble(line) && matches!(version(line), None | Some(19)) => {}
                _ if is_preamble(line) || is_editor_setting(line) => return None,
                (None, Some(Heading::Pars)) => info.set_par(line)?,
                (None, Some(Heading::Frame(number))) => {
                    let (_, value) =
                        line.split_once('=').filter(|(key, _)| normalise(key) == "sprite subnumber")?;
                    let index = usize::from(info.state_numbered(number)?.0);
                    info.states[index].set_subnumber(integer(value).ok()?)?;
                }
                (None, Some(Heading::Cheat)) => {
                    let (key, value) = line.split_once('=')?;
                    info.set_cheat(&normalise(key), value.trim())?;
                }
                (None, _) => {
                    let (key, value) = block.and(line.split_once('='))?;
                    info.set_string(&normalise(key), value.trim(), &mut lines);
                }
            }
        }
        Some(info)
    }

    /// Applies an entry of `[STRINGS]`, which may go on in the next lines.
    pub(super) fn set_string(&mut self, key: &str, start: &str, lines: &mut Lines) {
        self.strings.set(key, &unescape(&lines.continued(start)));
    }

    /// Changes a cheat's code. `None` if there is no such cheat.
    pub(super) fn set_cheat(&mut self, key: &str, value: &str) -> Option<()> {
        let cheat = cheat_named(key)?;
        // The byte 255 ends a code that is shorter than the one it replaces.
        let code: String = value.chars().take_while(char::is_ascii).collect();
        if !code.is_empty() {
            self.cheats[cheat] = code.to_ascii_lowercase();
        }
        Some(())
    }

    /// Applies a line of `[PARS]`. `None` if it is not one.
    pub(super) fn set_par(&mut self, line: &str) -> Option<()> {
        let words = normalise(uncommented(line));
        let numbers = words.strip_prefix("par ")?.split(' ').map(|word| integer(word).ok());
        let (map, seconds) = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [episode @ 1..=9, map @ 1..=9, seconds @ (0..)] => (format!("E{episode}M{map}"), seconds),
            [map @ 0..=99, seconds @ (0..)] => (format!("MAP{map:02}"), seconds),
            _ => return None,
        };
        self.patched_par_seconds.insert(map.into(), seconds);
        Some(())
    }
}

impl State {
    /// Sets the frame's letter, and whether it is bright. `None` if there is no such letter.
    pub(super) fn set_subnumber(&mut self, value: i32) -> Option<()> {
        self.frame = (value & !BRIGHT_BIT).try_into().ok()?;
        self.bright = value & BRIGHT_BIT != 0;
        Some(())
    }
}

/// The number in a line such as `Doom version = 19`.
pub fn version(line: &str) -> Option<i32> {
    integer(normalise(line).strip_prefix("doom version =")?).ok()
}
