//! Campaigns of small rooms, laid over Freedoom.

use std::sync::Arc;

use doom_engine::game::{Assets, Game, Phase, Setup};
use doom_engine::sim::{Compatibility, Options, Ruleset};
use doom_engine::wad::{Archive, WadFile, write_wad};

use crate::games::{EXIT_SWITCH, FREEDOOM, USE, WAIT, run};
use crate::wads::{self, Lumps, data, words};

/// The special of a switch that takes the secret exit.
pub const SECRET_EXIT_SWITCH: i32 = 51;

/// A room whose player faces a switch with this special.
pub fn exit_room(map: &str, special: i32) -> Lumps {
    let mut lumps = wads::room(map);
    *data(&mut lumps, "THINGS") = words(&[56, 256, 180, 1, 7]);
    data(&mut lumps, "LINEDEFS")[6..8].copy_from_slice(&words(&[special]));
    lumps
}

/// A PWAD with `more` lumps after a room for each of `maps`, which spaces separate. One that ends with `*` has a
/// secret exit, and any other an ordinary one.
pub fn campaign_wad(maps: &str, more: Lumps) -> WadFile {
    let room = |map: &str| match map.strip_suffix('*') {
        Some(map) => exit_room(map, SECRET_EXIT_SWITCH),
        None => exit_room(map, EXIT_SWITCH),
    };
    WadFile::parse("rooms.wad", write_wad(maps.split(' ').flat_map(room).chain(more))).unwrap()
}

/// The assets of [`campaign_wad`] over the Freedoom that fits.
pub fn campaign(maps: &str, more: Lumps) -> Arc<Assets> {
    let iwad = FREEDOOM[usize::from(maps.starts_with('M'))].archive.iwad().clone();
    Arc::new(Assets::new(Archive::new(iwad, [campaign_wad(maps, more)]), &[]).unwrap())
}

/// The setup of a game for one player at a compatibility level.
pub fn setup_at(map: &str, level: Compatibility) -> Setup {
    Setup::alone(map.parse().unwrap(), Options { rules: Ruleset::of(level), ..Options::default() })
}

/// A game on the first of `maps`, with this text as its UMAPINFO.
pub fn described(maps: &str, umapinfo: &str, level: Compatibility) -> Game {
    let first = maps.split([' ', '*']).next().unwrap();
    Game::new(campaign(maps, vec![wads::lump("UMAPINFO", umapinfo)]), setup_at(first, level)).unwrap()
}

/// Lets go of the button for a tic, and then presses it.
pub fn press(game: &mut Game) {
    run(game, WAIT, 1);
    run(game, USE, 1);
}

/// Uses the room's switch after a second, and runs the first tic of what follows.
pub fn take_exit(game: &mut Game) {
    run(game, WAIT, 40);
    run(game, USE, 2);
}

/// Presses on until the tally is over.
pub fn pass_tally(game: &mut Game) {
    for command in [WAIT, USE].into_iter().cycle() {
        if !matches!(game.phase(), Phase::Intermission(_)) {
            return;
        }
        run(game, command, 1);
    }
}
