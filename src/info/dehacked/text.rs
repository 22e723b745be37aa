//! `Text` blocks, which quote a string of the original program and give its replacement.

use super::patcher::{Fault, Patcher, Skip};
use super::syntax::{Heading, Lines, Renamed, quoted};
use crate::wad::LumpName;

/// The original's longest has about 600 characters.
const MAX_TEXT: usize = 1 << 16;

impl Patcher {
    pub fn replace_text(&mut self, lines: &mut Lines, old: usize, new: usize) -> Result<(), Fault> {
        if old.max(new) > MAX_TEXT {
            return Err(format!("a text is longer than the limit of {MAX_TEXT} characters").into());
        }
        // Empty lines after the heading are an editor's, unless they are what the old text starts with.
        let mut ahead = lines.clone();
        ahead.skip_bytes(ahead.rest.len() - ahead.rest.trim_start_matches('\n').len());
        if ahead.number > lines.number && self.replace_next(&mut ahead, old, new).is_ok() {
            *lines = ahead;
            return Ok(());
        }
        self.replace_next(lines, old, new)
    }

    fn replace_next(&mut self, lines: &mut Lines, old: usize, new: usize) -> Result<(), Fault> {
        let old = take(lines, old);
        let new = take(lines, new);
        // Editors pad a text to the room that it had in the program.
        let new = new.split('\0').next().unwrap_or_default().trim_end();
        let kinds = [Renamed::Sprite, Renamed::Sound, Renamed::Music];
        let is_known = self.replace_string(old, new)
            | self.rename_surface(old, new)
            | kinds.into_iter().any(|kind| self.rename(kind, old, new));
        if is_known { Ok(()) } else { Err(Fault::Skipped(Skip::UnknownText, quoted(old))) }
    }

    fn replace_string(&mut self, old: &str, new: &str) -> bool {
        // Level names are in small letters, stories in capitals, and messages start with one.
        let small = old.to_ascii_lowercase();
        let (first, rest) = small.split_at(usize::from(small.starts_with(|first: char| first.is_ascii())));
        let spellings = [old, &small, &old.to_ascii_uppercase(), &(first.to_ascii_uppercase() + rest)];
        let crcs = spellings.map(|spelling| crc32fast::hash(spelling.as_bytes()));
        let mut is_known = false;
        for original in &self.original_strings {
            if original.length == old.len() && crcs.contains(&original.crc) {
                self.info.strings.set(original.mnemonic, new);
                is_known = true;
            }
        }
        is_known
    }

    /// Whether `old` is the name of that kind of thing, and `new` could be.
    pub fn rename(&mut self, kind: Renamed, old: &str, new: &str) -> bool {
        let lumps = |prefix| Some((LumpName::parse(&[prefix, old].concat())?, [prefix, new].concat().into()));
        let (info, original) = (&mut self.info, &self.original);
        match kind {
            Renamed::Sprite => {
                let name = |text: &str| <[u8; 4]>::try_from(text.to_ascii_uppercase().as_bytes()).ok();
                let names = name(old).filter(|old| self.sprites.contains(old)).zip(name(new));
                info.renamed_sprites.extend(names);
                names.is_some()
            }
            Renamed::Sound => {
                let sounds = info.sounds.iter_mut().zip(&original.sounds);
                replace(sounds.map(|(sound, original)| (&mut sound.lump, original.lump)), lumps("DS"))
            }
            Renamed::Music => {
                let songs = info.music.iter_mut().zip(&original.music);
                replace(songs.map(|(song, original)| (&mut song.1, original.1)), lumps("D_"))
            }
        }
    }

    /// Switches, and the ends of animations.
    fn rename_surface(&mut self, old: &str, new: &str) -> bool {
        let (info, original) = (&mut self.info, &self.original);
        let switches = info.switches.iter_mut().flatten().zip(original.switches.iter().flatten().copied());
        let animations = info.animations.iter_mut().zip(&original.animations);
        let ends =
            animations.flat_map(|(now, then)| [(&mut now.first, then.first), (&mut now.last, then.last)]);
        replace(switches.chain(ends), LumpName::parse(old).zip(LumpName::parse(new)))
    }
}

/// Each of `places` comes with the name that it holds in the unpatched game.
fn replace<'a>(
    places: impl Iterator<Item = (&'a mut LumpName, LumpName)>,
    change: Option<(LumpName, LumpName)>,
) -> bool {
    let Some((old, new)) = change else { return false };
    places.filter(|(_, original)| *original == old).map(|(place, _)| *place = new).count() > 0
}

/// The next `count` characters. An editor that strips spaces from the ends of lines leaves fewer, so the
/// text also ends where the next block starts.
fn take<'a>(lines: &mut Lines<'a>, count: usize) -> &'a str {
    let rest = lines.rest;
    let end = rest.char_indices().nth(count).map_or(rest.len(), |(end, _)| end);
    let starts_block = |&newline: &usize| {
        let line = rest[newline + 1..].lines().next().unwrap_or_default();
        Heading::parse(line).is_some_and(|heading| heading != Heading::Unknown)
    };
    let end = rest[..end].match_indices('\n').map(|(newline, _)| newline).find(starts_block).unwrap_or(end);
    lines.skip_bytes(end);
    &rest[..end]
}
