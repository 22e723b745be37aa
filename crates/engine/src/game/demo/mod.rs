//! Recorded games, in the formats of DOOM v1.9, of v1.91 with its finer turning (longtics), and of Boom, MBF and MBF21.

mod footer;
mod header;

use super::{Commands, Setup};
use crate::info::Edition;

use crate::sim::{Buttons, Compatibility, TicCommand};

const END: u8 = 0x80;
const MAX_LISTED_OPTIONS: usize = 8;

/// Why a demo cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct DemoError {
    file: String,
    pub problem: String,
}

/// A recorded game: how it starts, and the commands of every tic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demo {
    pub setup: Setup,
    pub tics: Vec<Commands>,
    /// Warnings about unsupported options in the footer, each starting with the name of the file.
    pub notices: Vec<String>,
}

impl Demo {
    /// Reads an `.lmp` file. A recording that breaks off plays as far as it goes.
    pub fn parse(file: &str, bytes: &[u8], edition: Edition) -> Result<Self, DemoError> {
        let level = header::level_of(bytes).ok_or_else(|| {
            format!("not a demo of DOOM v1.9, Boom 2.02, MBF or MBF21: it is {}", describe(bytes))
        });
        let (mut setup, mut rest) = level
            .and_then(|level| header::read(bytes, level, edition))
            .map_err(|problem| DemoError { file: file.into(), problem })?;
        let is_long = header::has_long_tics(bytes);
        let tics = std::iter::from_fn(|| read_tic(&mut rest, setup, is_long)).collect();
        let mut ignored = footer::apply(rest.strip_prefix(&[END]).unwrap_or_default(), &mut setup.options);
        ignored.truncate(MAX_LISTED_OPTIONS);
        let mut notices = Vec::new();
        if !ignored.is_empty() {
            let options = ignored.join(", ");
            notices
                .push(format!("{file}: may lose sync, because options in its footer are ignored: {options}"));
        }
        Ok(Self { setup, tics, notices })
    }

    /// The level of an `.lmp` file, or `None` if it is in no format that can be played.
    pub fn level_of(bytes: &[u8]) -> Option<Compatibility> {
        header::level_of(bytes)
    }

    /// The `.lmp` file. It plays as the game did only if the commands came through a [`Recorder`](super::Recorder).
    pub fn to_bytes(&self) -> Vec<u8> {
        let Setup { options, players, .. } = self.setup;
        let mut bytes = header::write(self.setup, self.has_fine_turns());
        let is_long = header::has_long_tics(&bytes);
        for command in self.tics.iter().flat_map(|tic| self.setup.slots().map(|slot| tic[slot])) {
            let TicCommand { forward, strafe, turn, buttons } = command;
            bytes.extend([forward as u8, strafe as u8]);
            bytes.extend(&turn.to_le_bytes()[usize::from(!is_long)..]);
            bytes.push(buttons.0);
        }
        bytes.push(END);
        bytes.extend(footer::write(options, players[1..].contains(&true)));
        bytes
    }

    /// Whether its turns take two bytes: always in MBF21's format, and in v1.9 if any needs them.
    pub(super) fn has_fine_turns(&self) -> bool {
        self.setup.options.rules.level == Compatibility::Mbf21
            || self.tics.iter().flatten().any(|command| command.turn & 0xff != 0)
    }
}

/// Takes one command for each player from the start of `rest`. `None` at the end mark, which stays there.
fn read_tic(rest: &mut &[u8], setup: Setup, is_long: bool) -> Option<Commands> {
    let mut tic = Commands::default();
    for slot in setup.slots() {
        let (forward, strafe, turn, buttons, after) = match **rest {
            [END, ..] => return None,
            [forward, strafe, low, high, buttons, ref after @ ..] if is_long => {
                (forward, strafe, [low, high], buttons, after)
            }
            [forward, strafe, high, buttons, ref after @ ..] if !is_long => {
                (forward, strafe, [0, high], buttons, after)
            }
            _ => return None,
        };
        *rest = after;
        tic[slot] = TicCommand {
            forward: forward as i8,
            strafe: strafe as i8,
            turn: i16::from_le_bytes(turn),
            buttons: Buttons(buttons),
        };
    }
    Some(tic)
}

/// Names the kind of file that is not a supported demo.
fn describe(bytes: &[u8]) -> String {
    let maker = match bytes {
        [] => return "empty".into(),
        [b'I' | b'P', b'W', b'A', b'D', ..] => return "a WAD file".into(),
        [b'P', b'K', ..] => return "a zip archive".into(),
        _ if bytes.trim_ascii_start().starts_with(b"<") => return "a web page".into(),
        [version @ 104..=108, 0..=4, ..] => &format!("DOOM v1.{}", version - 100),
        [0..=4, 1..=5, 1..=9, 0..=1, ..] => "DOOM v1.2 or earlier, or Heretic",
        [110, 0..=4, ..] => "Linux DOOM v1.10 or TASDoom",
        [200..=201, 0x1d, ..] => "Boom 2.00 or 2.01",
        [202, 0x1d, ..] => "Boom in its compatibility mode",
        [203, 0x1d, b'B', ..] => "LxDoom",
        [204, 0x1d, ..] => "MBF 2.04",
        [210..=214, 0x1d, ..] | [0xff, b'P', b'R', b'+', ..] => "PrBoom",

        [0xff, 0x1d, b'D', b'S', b'D', b'A', ..] => "dsda-doom, in its extended format",
        [0xff, b'E', b'T', b'E', b'R', b'N', ..] => "the Eternity Engine",
        [b'F', b'O', b'R', b'M', ..] => "ZDoom",
        _ => return "some other kind of file".into(),
    };
    format!("a demo of {maker}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::MapName;

    const TWO_PLAYERS: [u8; 13] = [109, 3, 1, 7, 0, 0, 1, 0, 1, 1, 1, 0, 0];

    fn parse(bytes: &[u8]) -> Result<Demo, String> {
        Demo::parse("run.lmp", bytes, Edition::Doom2).map_err(|error| error.to_string())
    }

    #[test]
    fn reads_a_command_for_each_player_up_to_the_end_mark() {
        let demo = parse(
            &[&TWO_PLAYERS[..], &[25, 0, 255, 1, 0, 232, 2, 0, END], b"a footer, of any length"].concat(),
        )
        .unwrap();
        assert_eq!(
            (demo.setup.map, demo.setup.viewer.index(), demo.setup.options.fast),
            (MapName::Numbered(7), 1, true)
        );
        let [[first, second, ..]] = demo.tics[..] else { panic!("{} tics", demo.tics.len()) };
        assert_eq!((first.forward, first.turn, first.buttons.fires()), (25, -256, true));
        assert_eq!((second.strafe, second.turn), (-24, 512));
    }

    #[test]
    fn a_recording_that_breaks_off_keeps_its_whole_tics() {
        assert_eq!(parse(&[&TWO_PLAYERS[..], &[1; 21]].concat()).unwrap().tics.len(), 2);
        assert_eq!(parse(&TWO_PLAYERS[..9]).unwrap_err(), "run.lmp: the demo is cut short in its header");
    }

    #[test]
    fn other_versions_are_refused_by_name() {
        assert_eq!(
            parse(&[106, 2, 1, 1]).unwrap_err(),
            "run.lmp: not a demo of DOOM v1.9, Boom 2.02, MBF or MBF21: it is a demo of DOOM v1.6"
        );
        assert!(parse(b"\xc9\x1dBoom\xe6").unwrap_err().ends_with("a demo of Boom 2.00 or 2.01"));
        assert!(parse(b"\n<html>").unwrap_err().ends_with("a web page"));
    }
}
