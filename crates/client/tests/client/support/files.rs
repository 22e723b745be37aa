//! A small game. In each map the player stands before an exit switch, and can walk backwards.

use doom_client::Start;
use doom_engine::game::{Commands, Demo, Setup};
use doom_engine::sim::{Options, TicCommand};
use doom_engine::wad::write_wad;
use doom_testing::games::EXIT_SWITCH;
use doom_testing::wads::{self, Lumps, data, lump, words};

/// The URL of the small game's IWAD.
pub const IWAD: &str = "game.wad";
/// The length of the IWAD's demo.
pub const DEMO_TICS: usize = 140;

/// A map whose player stands at x = 56.
pub fn room(map: &str) -> Lumps {
    let mut room = wads::room(map);
    *data(&mut room, "THINGS") = words(&[56, 256, 180, 1, 7]);
    data(&mut room, "LINEDEFS")[6..10].copy_from_slice(&words(&[EXIT_SWITCH, 1]));
    room
}

/// A demo of MAP01, in which the player creeps backwards.
pub fn demo() -> Vec<u8> {
    let mut commands = Commands::default();
    commands[0] = TicCommand { forward: -5, ..TicCommand::default() };
    let setup = Setup::alone("MAP01".parse().unwrap(), Options::default());
    Demo { setup, tics: vec![commands; DEMO_TICS], notices: Vec::new() }.to_bytes()
}

/// An IWAD with two maps. Its title has a first demo, a damaged second one, and no others.
pub fn iwad() -> Vec<u8> {
    let demos = vec![lump("DEMO1", demo()), lump("DEMO2", b"damaged")];
    let mut wad = write_wad([wads::iwad_lumps("MAP01"), room("MAP01"), room("MAP02"), demos].concat());
    wad[..4].copy_from_slice(b"IWAD");
    wad
}

/// The props that start a map.
pub fn on_map(map: &str) -> Start {
    Start { map: Some(map.into()), ..Start::default() }
}

/// The props that start a level given as text.
pub fn on_grid(text: &str) -> Start {
    Start { grid: Some(text.into()), ..Start::default() }
}

/// The props that play the IWAD's demo.
pub fn on_demo() -> Start {
    Start { demo: Some("DEMO1".into()), ..Start::default() }
}
