//! The code for any files but one packed IWAD, which a first visit to the site does not need.

use doom_content::files::{DemoFile, FileError, FileSet, GameFiles, MapEntry, WadChoice, game_notices};
use doom_engine::game::Assets;
use doom_lazy::lazy;

use super::{LoadedWads, ParsedFile};
use crate::DoomError;

/// The functions through which all of that code is reached.
pub struct Parsers {
    pub add_iwad: AddFile,
    pub add_playable: AddFile,
    pub parse_file: fn(String, Vec<u8>) -> Result<ParsedFile, String>,
    pub unpack_demo: fn(&str, Vec<u8>) -> Result<DemoFile, FileError>,
    pub wad_choices: fn(&FileSet) -> Vec<WadChoice>,
    pub choose_wad: fn(&mut FileSet, &str),
    pub take_game: fn(&mut FileSet) -> Result<GameFiles, FileError>,
    pub game_notices: fn(&Assets) -> Vec<String>,
    pub with_grid: fn(&LoadedWads, &str, Option<&str>) -> Result<LoadedWads, DoomError>,
}

type AddFile = fn(&mut FileSet, &str, Vec<u8>) -> Result<(), FileError>;

lazy! {
    #[module = files]
    pub static PARSERS: Parsers = Parsers {
        add_iwad: FileSet::add_iwad,
        add_playable: FileSet::add_playable,
        parse_file: ParsedFile::new,
        unpack_demo: DemoFile::unpack,
        wad_choices: FileSet::wad_choices,
        choose_wad: FileSet::choose,
        take_game,
        game_notices: |assets| game_notices(&assets.archive, &assets.textures, &assets.info),
        with_grid: LoadedWads::with_grid,
    };
}

/// Waits for the parsers.
pub async fn parsers() -> Result<&'static Parsers, DoomError> {
    PARSERS.load().await.map_err(DoomError::of_download)
}

/// Takes the game out of a set, and leaves a notice about each map that it cannot play.
fn take_game(set: &mut FileSet) -> Result<GameFiles, FileError> {
    let unsupported = MapEntry::merged(&set.pwads).into_iter().filter(|map| map.supported_name().is_none());
    let notices: Vec<_> = unsupported.filter_map(|map| map.playable().err()).collect();
    set.notices.extend(notices);
    set.take_game()
}
