//! Games on Freedoom's maps, and in a small room.

use std::sync::{Arc, LazyLock};

use doom_engine::game::{
    Assets, CheatMatcher, CheatRequest, Commands, Demo, Fingerprint, Game, Setup, Tracer, WadSet,
};
use doom_engine::info::PatchText;
use doom_engine::map::MapName;
use doom_engine::sim::{Buttons, Event, Options, Source, TicCommand};
use doom_engine::wad::{Archive, LumpName, WadFile, write_wad};

pub use crate::seeded;

use crate::freedoom_path;
use crate::wads::{self, data, words};

/// The assets of Freedoom's first and second phase.
pub static FREEDOOM: LazyLock<[Arc<Assets>; 2]> = LazyLock::new(|| {
    ["freedoom1.wad", "freedoom2.wad"].map(|name| {
        let iwad = WadFile::parse(name, std::fs::read(freedoom_path(name)).unwrap()).unwrap();
        Arc::new(Assets::new(Archive::new(iwad, []), &[]).unwrap())
    })
});

/// The command to do nothing.
pub const WAIT: TicCommand = TicCommand { forward: 0, strafe: 0, turn: 0, buttons: Buttons::NONE };
/// The command to fire.
pub const FIRE: TicCommand = TicCommand { buttons: Buttons(1), ..WAIT };
/// The command to use.
pub const USE: TicCommand = TicCommand { buttons: Buttons(2), ..WAIT };
/// The command to walk forwards.
pub const WALK: TicCommand = TicCommand { forward: 25, ..WAIT };
/// The special of a switch that ends the level.
pub const EXIT_SWITCH: i32 = 11;

/// A demo from a lump, such as `DEMO1`.
pub fn built_in_demo(assets: &Assets, name: &str) -> Demo {
    Demo::parse(name, assets.archive.lump(name).unwrap().data, assets.edition).unwrap()
}

/// A made-up set of WADs, because Freedoom's releases have different fingerprints.
pub fn wad_set() -> WadSet {
    WadSet { names: vec!["game.wad".into(), "extra.wad".into()], fingerprint: Fingerprint(1993) }
}

/// All of a game's state, as the bytes of a save.
pub fn state(game: &Game) -> Vec<u8> {
    game.save("", 0, &wad_set())
}

/// The game after it has been saved and loaded.
pub fn reloaded(game: &Game) -> Game {
    Game::load(&state(game), game.assets().clone(), &wad_set()).unwrap()
}

/// Plays some tics, and returns their trace.
pub fn trace(game: &mut Game, tics: &[Commands]) -> String {
    let mut tracer = Tracer::default();
    let mut text = Vec::new();
    for commands in tics {
        game.tick(commands).unwrap();
        tracer.record(game, &mut text).unwrap();
    }
    String::from_utf8(text).unwrap()
}

/// A room with a platform, as the only map of a game without a DEHACKED lump. The first player faces a switch
/// on line 0, from 56 units away. The platform, sector 1, has that line's tag.
pub struct Room {
    /// The name of the map.
    pub map: &'static str,
    /// The special of line 0.
    pub special: i32,
    /// More things, each with its x, y, angle and number.
    pub things: &'static [[i32; 4]],
    /// The text of a DeHackEd patch.
    pub patch: &'static str,
    pub options: Options,
    /// How many players take part.
    pub players: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self { map: "MAP01", special: 0, things: &[], patch: "", options: Options::default(), players: 1 }
    }
}

impl Room {
    /// The assets of a small IWAD that has the room.
    pub fn assets(&self) -> Arc<Assets> {
        let mut room = wads::room(self.map);
        let things = [[56, 256, 180, 1]].iter().chain(self.things);
        *data(&mut room, "THINGS") = things.flat_map(|thing| words(&[&thing[..], &[7]].concat())).collect();
        data(&mut room, "LINEDEFS")[6..10].copy_from_slice(&words(&[self.special, 1]));
        data(&mut room, "SIDEDEFS")[20..28].copy_from_slice(&LumpName::new("SW1BRCOM").padded());
        data(&mut room, "SECTORS")[50..52].copy_from_slice(&words(&[1]));
        let (first, second) = if self.map.starts_with('E') { ("E1M1", "E1M2") } else { ("MAP01", "MAP02") };
        let lumps = [wads::iwad_lumps(first), wads::room(second), room].concat();
        let archive = Archive::new(WadFile::parse("room.wad", write_wad(lumps)).unwrap(), []);
        let mut patches = Vec::new();
        if !self.patch.is_empty() {
            patches.push(PatchText { file: "room.deh".into(), text: self.patch.into() });
        }
        Arc::new(Assets::new(archive, &patches).unwrap())
    }

    /// The setup of a game in the room.
    pub fn setup(&self) -> Setup {
        let options = Options { is_multiplayer: self.players > 1, ..self.options };
        let map: MapName = self.map.parse().unwrap();
        Setup { players: std::array::from_fn(|slot| slot < self.players), ..Setup::alone(map, options) }
    }

    /// Starts a game in the room, and plays it until the weapon is up.
    pub fn start(&self) -> Game {
        let mut game = Game::new(self.assets(), self.setup()).unwrap();
        run(&mut game, WAIT, 20);
        game
    }
}

/// Plays the first player's command for some tics while any others wait, and returns the events.
pub fn run(game: &mut Game, command: TicCommand, tics: usize) -> Vec<Event> {
    run_all(game, [command, WAIT, WAIT, WAIT], tics)
}

/// Plays the same commands for some tics, and returns the events.
pub fn run_all(game: &mut Game, commands: Commands, tics: usize) -> Vec<Event> {
    let tick = |_| {
        game.tick(&commands).unwrap();
        game.events().to_vec()
    };
    (0..tics).flat_map(tick).collect()
}

/// The name and the source of each sound among the events.
pub fn sounds(events: &[Event]) -> Vec<(&'static str, Source)> {
    let name = |event: &Event| match *event {
        Event::Sound(sound, source) => Some((FREEDOOM[1].info.sound(sound).name, source)),
        _ => None,
    };
    events.iter().filter_map(name).collect()
}

/// The mnemonic of each message among the events.
pub fn messages(events: &[Event]) -> Vec<&'static str> {
    events
        .iter()
        .filter_map(|event| if let Event::Message(_, text) = event { Some(*text) } else { None })
        .collect()
}

/// Types cheat codes, and returns what they ask of the caller.
pub fn type_in(game: &mut Game, text: &str) -> Vec<CheatRequest> {
    let mut matcher = CheatMatcher::default();
    let assets = game.assets().clone();
    text.chars().filter_map(|character| game.cheat(matcher.press(character, &assets.info)?)).collect()
}
