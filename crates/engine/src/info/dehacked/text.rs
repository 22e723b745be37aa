//! `Text` blocks, which quote a string of the original program and give its replacement.

use super::patcher::{LineError, Patcher, SkipReason};
use super::syntax::{Heading, Lines, Renamed, is_blank, quoted};
use crate::checksum::crc32;
use crate::info::SoundInfo;
use crate::wad::LumpName;

/// The limit on a text's length. The original's longest has about 600 characters.
const MAX_TEXT: usize = 1 << 16;

/// What the spaces at the end of a line mean for the length of a text.
#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    Count,
    AreAdded,
}

impl Patcher<'_> {
    pub fn replace_text(&mut self, lines: &mut Lines, old: usize, new: usize) -> Result<(), LineError> {
        if old.max(new) > MAX_TEXT {
            return Err(LineError::Broken(format!(
                "a text is longer than the limit of {MAX_TEXT} characters"
            )));
        }
        // Editors add empty lines, and spaces at the ends of lines. The old text's checksum shows whether any did.
        let mut after_gap = lines.clone();
        after_gap.skip_bytes(lines.rest.len() - lines.rest.trim_start_matches('\n').len());
        for (mut ahead, spaces) in [(after_gap.clone(), Spaces::Count), (after_gap, Spaces::AreAdded)] {
            if self.replace_next(&mut ahead, old, new, spaces).is_ok() {
                *lines = ahead;
                return Ok(());
            }
        }
        match self.replace_next(lines, old, new, Spaces::Count) {
            Err(old) if is_lump_name(&old) => Err(LineError::Skipped(SkipReason::UnknownText, quoted(&old))),
            // Every text that this game shows is known. The others are those of DOS, quitting and chat.
            _ => Ok(()),
        }
    }

    /// Reads an old and a new text, and makes the change. It fails with the old text, if that is not known.
    fn replace_next(
        &mut self,
        lines: &mut Lines,
        old: usize,
        new: usize,
        spaces: Spaces,
    ) -> Result<(), String> {
        let old = &take(lines, old, spaces);
        let mut new = take(lines, new, spaces);
        // What is left of its last line belongs to it too.
        let mut ahead = lines.clone();
        if !new.ends_with('\n')
            && ahead.next().is_some_and(|rest| !is_blank(rest) && Heading::parse(rest).is_none())
        {
            new += &lines.rest[..lines.rest.len() - ahead.rest.len()];
            *lines = ahead;
        }
        // DeHackEd pads a text to the room that it had in the program.
        let new: Vec<&str> =
            new.split('\0').next().unwrap_or_default().trim_end().lines().map(str::trim_end).collect();
        let new = &new.join("\n");
        let kinds = [Renamed::Sprite, Renamed::Sound, Renamed::Music];
        let is_known = self.replace_string(old, new)
            | self.rename_surface(old, new)
            | kinds.into_iter().any(|kind| self.rename(kind, old, new));
        if is_known { Ok(()) } else { Err(old.clone()) }
    }

    fn replace_string(&mut self, old: &str, new: &str) -> bool {
        // Level names are in small letters, stories in capitals, and messages start with one.
        let small = old.to_ascii_lowercase();
        let (first, rest) = small.split_at(usize::from(small.starts_with(|first: char| first.is_ascii())));
        let spellings = [old, &small, &old.to_ascii_uppercase(), &(first.to_ascii_uppercase() + rest)];
        let crcs = spellings.map(|spelling| crc32(spelling.as_bytes()));
        let mut is_known = false;
        for original in &self.original_strings {
            if original.length == old.len() && crcs.contains(&original.crc) {
                self.info.strings.set(original.mnemonic, new);
                is_known = true;
            }
        }
        is_known
    }

    /// Applies a line of `[SPRITES]`, `[SOUNDS]` or `[MUSIC]`, and returns whether it makes sense.
    pub fn rename_entry(&mut self, kind: Renamed, key: &str, new: &str) -> Result<bool, LineError> {
        let spare_sound = || {
            let number = SoundInfo::SPARE.start.checked_add(key.strip_prefix("fre")?.parse().ok()?);
            number.filter(|number| SoundInfo::SPARE.contains(number))
        };
        match (kind, key.parse().ok().or_else(spare_sound)) {
            (Renamed::Sprite, Some(number)) => {
                let Some(new) = sprite_name(new) else { return Ok(false) };
                let old = self.sprite(number)?;
                self.info.renamed_sprites.insert(old, new);
                Ok(true)
            }
            (Renamed::Sound, Some(number)) => {
                let Some(sound) = self.sound(number)? else { return Ok(false) };
                self.info.sounds[usize::from(sound.0) - 1].lump = ["DS", new].concat().into();
                Ok(true)
            }
            _ => Ok(self.rename(kind, key, new)),
        }
    }

    /// Renames a sprite, a sound or a song. Returns whether `old` is the name of one, and `new` could be.
    fn rename(&mut self, kind: Renamed, old: &str, new: &str) -> bool {
        let lumps = |prefix| Some((LumpName::parse(&[prefix, old].concat())?, [prefix, new].concat().into()));
        let info = &mut self.info;
        let original = &self.original;
        match kind {
            Renamed::Sprite => {
                let names = sprite_name(old).filter(|old| self.sprites.contains(old)).zip(sprite_name(new));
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

    /// Renames the texture of a switch, or the end of an animation. Returns whether there was any.
    fn rename_surface(&mut self, old: &str, new: &str) -> bool {
        let info = &mut self.info;
        let original = &self.original;
        let switches = info.switches.iter_mut().flatten().zip(original.switches.iter().flatten().copied());
        let animations = info.animations.iter_mut().zip(&original.animations);
        let ends =
            animations.flat_map(|(now, then)| [(&mut now.first, then.first), (&mut now.last, then.last)]);
        replace(switches.chain(ends), LumpName::parse(old).zip(LumpName::parse(new)))
    }
}

fn sprite_name(text: &str) -> Option<[u8; 4]> {
    text.to_ascii_uppercase().as_bytes().try_into().ok()
}

/// Passes over the old and the new text of a block.
pub fn skip_text(lines: &mut Lines, length: usize) {
    take(lines, length, Spaces::Count);
}

/// Whether a text of the original names a picture or a demo, such as `SKY1` or `WIMAP%d`.
fn is_lump_name(text: &str) -> bool {
    const NEVER_SHOWN: [&str; 5] = ["ENDOOM", "DMXGUS", "DMXGUSC", "HOME", "DOOM"];
    let name = text.split('%').next().unwrap_or_default();
    let is_plain =
        name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_');
    let is_demo = name.len() == 5 && name.starts_with("demo");
    is_demo
        || is_plain && (3..=8).contains(&name.len()) && !text.contains(' ') && !NEVER_SHOWN.contains(&name)
}

/// Replaces an old name with a new one, and returns whether any of `places` had it.
///
/// Each place comes with the name that it holds in the unpatched game.
fn replace<'a>(
    places: impl Iterator<Item = (&'a mut LumpName, LumpName)>,
    change: Option<(LumpName, LumpName)>,
) -> bool {
    let Some((old, new)) = change else { return false };
    let mut is_found = false;
    for (place, original) in places {
        if original == old {
            *place = new;
            is_found = true;
        }
    }
    is_found
}

/// The next `count` characters. An editor that strips spaces from the ends of lines leaves fewer, so the
/// text also ends where the next block starts.
fn take(lines: &mut Lines, mut count: usize, spaces: Spaces) -> String {
    let mut text = String::new();
    let mut used = 0;
    for line in lines.rest.split_inclusive('\n') {
        if count == 0 || used > 0 && Heading::parse(line).is_some_and(|heading| heading != Heading::Unknown) {
            break;
        }
        let content = if spaces == Spaces::Count { line.trim_end_matches('\n') } else { line.trim_end() };
        let piece: String = content.chars().chain(['\n']).take(count).collect();
        count -= piece.chars().count();
        used += if piece.ends_with('\n') { line.len() } else { piece.len() };
        text += &piece;
    }
    lines.skip_bytes(used);
    text
}
