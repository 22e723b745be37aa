//! DeHackEd patches: `Frame` blocks and the `[STRINGS]` section. Other blocks are passed over.

use super::{Info, StateId};

const BRIGHT_BIT: i32 = 0x8000;

/// What the `key = value` lines that follow a heading apply to.
#[derive(Clone, Copy)]
enum Block {
    Frame(StateId),
    Strings,
    Other,
}

impl Info {
    /// Fails with the number of the line at fault and the cause.
    pub fn apply_patch(&mut self, patch: &str) -> Result<(), String> {
        let mut block = Block::Other;
        let mut lines = patch.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        while let Some((line, number)) = lines.next() {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let applied = match (line.split_once('='), block) {
                (None, _) => self.read_heading(line).map(|heading| block = heading),
                (Some((key, value)), Block::Frame(state)) => {
                    self.patch_frame(state, key.trim(), value.trim())
                }
                (Some((key, value)), Block::Strings) => {
                    let mut text = value.trim().to_owned();
                    while text.ends_with('\\') {
                        text.pop();
                        text.extend(lines.next().map(|(continued, _)| continued));
                    }
                    self.strings.set(key.trim(), &text);
                    Ok(())
                }
                (Some(_), Block::Other) => Ok(()),
            };
            applied.map_err(|problem| format!("line {number}: {problem}"))?;
        }
        Ok(())
    }

    fn read_heading(&self, line: &str) -> Result<Block, String> {
        let line = line.to_ascii_lowercase();
        Ok(match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["frame", number, ..] => Block::Frame(self.state_numbered(integer(number)?)?),
            ["[strings]", ..] => Block::Strings,
            _ => Block::Other,
        })
    }

    fn patch_frame(&mut self, id: StateId, key: &str, value: &str) -> Result<(), String> {
        let mut state = *self.state(id);
        match key.to_ascii_lowercase().as_str() {
            "duration" => state.tics = integer(value)?,
            "next frame" => state.next = self.state_numbered(integer(value)?)?,
            "sprite subnumber" => {
                let bits = integer(value)?;
                (state.frame, state.bright) = (bits as u8, bits & BRIGHT_BIT != 0);
            }
            _ => {}
        }
        self.states[usize::from(id.0)] = state;
        Ok(())
    }

    fn state_numbered(&self, number: i32) -> Result<StateId, String> {
        let index = u16::try_from(number).ok().filter(|&index| usize::from(index) < self.states.len());
        index.map(StateId).ok_or_else(|| format!("there is no frame {number}"))
    }
}

fn integer(text: &str) -> Result<i32, String> {
    text.parse().map_err(|_| format!("{text:?} is not a whole number"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::info::Edition;

    const PATCH: &str = "Frame 185\nSprite subnumber = 32773\n# why\nDuration = 3\n\nThing 2\nDuration = 9\n\n\
                         [STRINGS]\nGOTCLIP = one\\n\\\n   two = 2\n";

    fn patched(patch: &str) -> Result<Info, String> {
        let mut info = Info::new(Edition::Doom2);
        info.apply_patch(patch).map(|()| info)
    }

    #[test]
    fn changes_frames_and_strings_however_the_file_was_saved() {
        for patch in [PATCH, &PATCH.replace('\n', " \r\n"), &format!("\u{feff}{}", PATCH.to_lowercase())] {
            let info = patched(patch).unwrap();
            let state = info.state(StateId(185));
            assert_eq!((state.frame, state.bright, state.tics), (5, true, 3));
            assert_eq!(info.strings.get("GOTCLIP"), Some("one\ntwo = 2"));
            assert_eq!(info.strings.get("GOTSTIM"), Some("Health +10."));
        }
    }

    #[test]
    fn names_the_line_at_fault() {
        assert_eq!(patched("\nFrame 967").err().unwrap(), "line 2: there is no frame 967");
        assert_eq!(patched("Frame 1\nDuration = x").err().unwrap(), "line 2: \"x\" is not a whole number");
    }
}
