//! Applies a patch line by line, and collects its notices.

use std::collections::BTreeMap;

use super::plain::version;
use super::syntax::{
    Heading, Include, Lines, integer, is_blank, is_editor_setting, is_preamble, leading_integer, normalise,
    quoted, uncommented,
};
use super::text::skip_text;
use super::{PatchText, loops};
use crate::info::strings::{OriginalString, originals};
use crate::info::{Edition, Info, Requirement, StateId};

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
    Id24,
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

/// The limit on the `INCLUDE` lines of a patch.
const MAX_INCLUDES: usize = 64;

/// Returns the tables after a patch from `file`, with its notices. `others` are the files that it may include.
pub fn run(
    before: &Info,
    file: &str,
    patch: &str,
    others: &[PatchText],
) -> Result<(Info, Vec<String>), String> {
    let mut patcher = Patcher::new(before.clone(), others);
    let mut notices = patcher.read(patch)?;
    notices.append(&mut patcher.notices);
    if let Err(LineError::Broken(problem)) = patcher.complete() {
        return Err(problem);
    }
    let Patcher { mut info, requirement, .. } = patcher;
    info.requirement.raise_to(&Requirement { file: file.into(), ..requirement });
    let earlier = loops::find(&before.states).into_iter().chain(std::iter::repeat(false));
    if let Some(index) =
        loops::find(&info.states).into_iter().zip(earlier).position(|(now, then)| now && !then)
    {
        notices.push(format!(
            "frame {} leads back to itself without taking a tic, which may stop a level",
            info.state_number(StateId(index as u16))
        ));
    }
    Ok((info, notices))
}

/// Applies one patch.
pub struct Patcher<'a> {
    pub info: Info,
    /// What the patch's numbers and names refer to, whatever earlier patches did.
    pub original: Info,
    pub original_strings: Vec<OriginalString>,
    /// The sprites as DeHackEd numbers them: in the order of their first frames, and then the spare ones of DEHEXTRA.
    pub sprites: Vec<[u8; 4]>,
    /// The highest level that a line has called for. It names no file.
    pub requirement: Requirement,
    /// The files that the patch may include.
    others: &'a [PatchText],
    includes: usize,
    /// How the text that is being read was included, if it was.
    included_by: Option<Include>,
    notices: Vec<String>,
}

impl<'a> Patcher<'a> {
    fn new(info: Info, others: &'a [PatchText]) -> Self {
        let original = Info::new(Edition::Doom2);
        let mut sprites = Vec::new();
        for state in &original.states {
            if !sprites.contains(&state.sprite) {
                sprites.push(state.sprite);
            }
        }
        sprites.push(*b"BLD2");
        sprites.extend((0..100).map(|number| [b'S', b'P', b'0' + number / 10, b'0' + number % 10]));
        let original_strings = originals().collect();
        Self {
            info,
            original,
            original_strings,
            sprites,
            requirement: Requirement::default(),
            others,
            includes: 0,
            included_by: None,
            notices: Vec::new(),
        }
    }

    /// Applies the lines of a text, and returns its notices.
    fn read(&mut self, patch: &str) -> Result<Vec<String>, String> {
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
                SkipReason::Mistake | SkipReason::Id24 => "",
                SkipReason::Unknown => " is not part of DeHackEd, BEX or MBF21, and is ignored",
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
        Ok(notices.collect())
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
                Heading::Include => {
                    *block = None;
                    return Include::parse(line).map_or(Ok(()), |include| self.include(include));
                }
                Heading::Text(old, new) if self.included_by.as_ref().is_some_and(|by| by.skips_texts) => {
                    skip_text(lines, old.saturating_add(new));
                    return Ok(());
                }
                Heading::Text(old, new) => return self.replace_text(lines, old, new),
                Heading::Frame(number) | Heading::Pointer(number) => self.state(number).map(drop),
                Heading::Thing(number) => self.thing(number).map(drop),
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
            return self.info.set_par(line).ok_or_else(|| unknown(line));
        }
        let (key, value) = line.split_once('=').ok_or_else(|| unknown(line))?;
        let key = &*normalise(key);
        let value = value.trim();
        match block.ok_or_else(|| unknown(line))? {
            Heading::Cheat => self.info.set_cheat(key, value).ok_or_else(|| unknown(key)),
            Heading::CodePointers => self.set_action(key, value),
            Heading::Strings => {
                self.info.set_string(key, value, lines);
                Ok(())
            }
            Heading::Rename(kind) => match self.rename_entry(kind, key, uncommented(value))? {
                true => Ok(()),
                false => Err(unknown(line)),
            },
            block => self.set_field(block, key, value),
        }
    }

    fn include(&mut self, include: Include) -> Result<(), LineError> {
        let name = quoted(&include.file);
        if self.included_by.is_some() {
            return Err(format!("{name} is included by a patch that is itself included").into());
        }
        let other = self.others.iter().find(|other| include.means(&other.file));
        let other = other.ok_or_else(|| format!("the included {name} is not among the patch files"))?;
        self.includes += 1;
        if self.includes > MAX_INCLUDES {
            return Err(LineError::Broken(format!("includes more files than the limit of {MAX_INCLUDES}")));
        }
        self.included_by = Some(include);
        let notices =
            self.read(&other.text).map_err(|problem| LineError::Broken(format!("{name}: {problem}")))?;
        self.included_by = None;
        self.notices.extend(notices.iter().map(|notice| format!("{name}: {notice}")));
        Ok(())
    }

    fn read_version(&mut self, line: &str) -> Result<(), LineError> {
        match version(line) {
            Some(12) => Err(LineError::Broken("the patch is for DOOM 1.2, whose tables differ".into())),
            Some(2024) => Err(LineError::Skipped(
                SkipReason::Id24,
                "the patch is for ID24, whose additions to MBF21 are not supported".into(),
            )),
            _ => Ok(()),
        }
    }
}
