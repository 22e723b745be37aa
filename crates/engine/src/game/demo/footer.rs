//! The footer of a demo, in which PrBoom+ and its descendants keep the command line that it was recorded with.

use crate::sim::{Compatibility, Options};
use crate::wad::{WadFile, write_wad};

const SOLO_NET: &str = "-solo-net";
const COOP_SPAWNS: &str = "-coop_spawns";
/// The most of a command line that is read. Real ones have a few hundred bytes.
const MAX_TEXT_BYTES: usize = 1 << 16;
/// The prefixes of the other options that change the game, apart from those in the header, such as `-fast`.
const GAME_CHANGING: [&str; 17] = [
    "-avg",
    "-boom_",
    "-chain_episodes",
    "-do_not_use",
    "-dog",
    "-donut",
    "-emulate",
    "-force_",
    "-nodeh",
    "-nomapinfo",
    "-pistolstart",
    "-reject_pad",
    "-reset_monsterspawner",
    "-setmem",
    "-spechit",
    "-stop_",
    "-timer",
];
/// The settings that ask for what this game does anyway.
const EMULATED: [&str; 3] = ["overrun_spechit_emulate", "overrun_reject_emulate", "overrun_donut_emulate"];

/// Changes `options` as the footer asks, and returns the options that change the game but are not supported.
pub fn apply(footer: &[u8], options: &mut Options) -> Vec<String> {
    let text = command_line(footer);
    let is_gap = |character: char| !character.is_ascii_graphic() || character == '=';
    // Every second piece is a file's name in quotes, which is one word whatever it holds.
    let mut words: Vec<&str> = Vec::new();
    for (piece, is_quoted) in text.split('"').zip([false, true].into_iter().cycle()) {
        if is_quoted && !piece.starts_with('-') {
            words.push(piece);
        } else {
            words.extend(piece.split(is_gap).filter(|word| !word.is_empty()));
        }
    }
    let word_at = |place: usize| words.get(place).copied().unwrap_or_default();
    let iwad = words.iter().position(|&word| word == "-iwad").map_or("", |place| word_at(place + 1));

    let mut ignored = Vec::new();
    for (place, &word) in words.iter().enumerate() {
        let value = word_at(place + 1);
        match word {
            SOLO_NET => options.is_multiplayer = true,
            COOP_SPAWNS => options.coop_spawns = true,
            // The header of a later format has the level and these options.
            "-complevel" | "-cl" | "-dog" | "-dogs" if options.rules.level > Compatibility::Vanilla => {}
            "-complevel" | "-cl" | "-gameversion" if is_emulated(value, iwad) => {}
            "-set" if EMULATED.contains(&value) && word_at(place + 2) == "1" => {}
            "-complevel" | "-cl" | "-gameversion" | "-set" => ignored.push(format!("{word} {value}")),
            _ if GAME_CHANGING.iter().any(|start| word.starts_with(start)) => ignored.push(word.into()),
            _ => {}
        }
    }
    ignored
}

/// The footer for the options that the header of a demo cannot hold. It is empty if there are none.
pub fn write(options: Options, has_other_players: bool) -> Vec<u8> {
    let flags =
        [(options.is_multiplayer && !has_other_players, SOLO_NET), (options.coop_spawns, COOP_SPAWNS)];
    let words: Vec<&str> = flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, word)| word).collect();
    if words.is_empty() {
        return Vec::new();
    }
    write_wad([("PORTNAME", "leptos-doom"), ("", "\n"), ("CMDLINE", &words.join(" ")), ("", "\n")])
}

/// The command line in a footer, in lower case. A footer is a small WAD, or else plain text.
fn command_line(footer: &[u8]) -> String {
    let wad = WadFile::parse("", footer.to_vec()).ok();
    let text = wad.as_ref().and_then(|wad| wad.find("CMDLINE")).map_or(footer, |lump| lump.data);
    String::from_utf8_lossy(&text[..text.len().min(MAX_TEXT_BYTES)]).to_ascii_lowercase()
}

/// Whether a compatibility level is the program that is emulated for an IWAD of this name.
fn is_emulated(level: &str, iwad: &str) -> bool {
    let name = iwad.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_final_doom = name.starts_with("tnt") || name.starts_with("plutonia");
    let is_doom_2 = name.contains("doom2");
    match level {
        "2" | "1.9" => !is_final_doom && !["doomu", "freedoom1"].iter().any(|start| name.starts_with(start)),
        "3" | "ultimate" => !is_final_doom && !is_doom_2,
        "4" | "final" => is_final_doom || name.is_empty(),
        _ => ["-1", "vanilla"].contains(&level),
    }
}
