//! What is stored as games are played, left and taken up again.

use std::collections::BTreeMap;

use doom_client::saves::{
    Autosaver, Change, Origin, SaveEntry, SaveKey, SaveKind, StoredRecording, find_save, save_to_continue,
    surplus_saves,
};
use doom_engine::game::{Game, Recorder};
use doom_engine::sim::{Life, Options, TicCommand};
use doom_testing::games::*;

/// A browser's storage, and its clock.
#[derive(Default)]
struct Storage {
    bytes: BTreeMap<String, Vec<u8>>,
    date: u64,
}

/// A game in one tab.
struct Tab {
    game: Game,
    autosaver: Autosaver,
}

impl Storage {
    fn apply(&mut self, change: Change) {
        self.bytes.extend(change.writes);
        self.bytes.retain(|key, _| !change.deletions.contains(key));
        self.date += 1;
    }

    fn saves(&self) -> Vec<SaveEntry> {
        SaveEntry::list(&Vec::from_iter(self.bytes.clone()))
    }

    fn kinds(&self) -> Vec<SaveKind> {
        self.saves().iter().map(|save| save.key.kind).collect()
    }

    fn start(&mut self, room: Room) -> Tab {
        self.open(Game::new(room.assets(), room.setup()).unwrap(), Origin::New)
    }

    fn load(&mut self, wanted: &SaveKey) -> Tab {
        let key = find_save(&self.saves(), wanted).unwrap().key.clone();
        let game = Game::load(&self.bytes[&key.to_string()], exit_room().assets(), &wad_set()).unwrap();
        self.open(game, Origin::Loaded(&key))
    }

    fn open(&mut self, game: Game, origin: Origin) -> Tab {
        self.date += 1;
        Tab { autosaver: Autosaver::new(&game, wad_set(), origin, &self.date.to_string()), game }
    }

    /// Plays, and then stores the game.
    fn play(&mut self, tab: &mut Tab, command: TicCommand, tics: usize) {
        for _ in 0..tics {
            run(&mut tab.game, command, 1);
            if let Some(change) = tab.autosaver.after_tic(&tab.game, || self.date) {
                self.apply(change);
            }
        }
        self.apply(tab.autosaver.snapshot(&tab.game, self.date));
    }

    fn finish_level(&mut self, tab: &mut Tab) {
        while tab.game.map().name.to_string() == "MAP01" {
            self.play(tab, WAIT, 1);
            self.play(tab, USE, 1);
        }
    }

    fn continued(&mut self) -> Game {
        let key = save_to_continue(&self.saves()).unwrap().key.clone();
        self.load(&key).game
    }
}

fn exit_room() -> Room {
    Room { special: EXIT_SWITCH, ..Room::default() }
}

#[test]
fn no_other_game_overwrites_an_autosave_or_takes_over_continue() {
    let mut storage = Storage::default();
    let mut first = storage.start(exit_room());
    storage.play(&mut first, FIRE, 40);
    storage.finish_level(&mut first);
    let stored = storage.bytes.clone();
    assert_eq!(storage.kinds(), [SaveKind::Latest, SaveKind::Auto]);

    let options = Options { no_monsters: true, ..Options::default() };
    let mut without_monsters = storage.start(Room { options, ..exit_room() });
    let mut warped = storage.open(first.game.warped_to(first.game.map().name).unwrap(), Origin::New);
    storage.play(&mut without_monsters, WAIT, 5);
    storage.play(&mut warped, WALK, 5);
    assert!(state(&storage.continued()) == state(&first.game));

    let mut second = storage.start(exit_room());
    storage.finish_level(&mut second);
    assert!(state(&storage.continued()) == state(&second.game));
    assert!(stored.iter().all(|(key, bytes)| storage.bytes[key] == *bytes));
}

#[test]
fn a_game_has_one_snapshot_which_its_first_key_still_finds() {
    let mut storage = Storage::default();
    let mut tab = storage.start(exit_room());
    let bookmark = tab.autosaver.key().clone();
    for (command, tics, kind) in
        [(WAIT, 5, SaveKind::New), (WALK, 5, SaveKind::Visit), (FIRE, 1050, SaveKind::Latest)]
    {
        storage.play(&mut tab, command, tics);
        assert_eq!(storage.kinds(), [kind]);
        let reloaded = storage.load(&bookmark);
        assert!(state(&reloaded.game) == state(&tab.game));
        tab = reloaded;
    }
}

#[test]
fn two_tabs_that_continue_one_game_each_keep_their_own() {
    let mut storage = Storage::default();
    let mut first = storage.start(exit_room());
    storage.play(&mut first, WALK, 5);
    let mut second = storage.load(first.autosaver.key());
    storage.play(&mut second, FIRE, 40);
    storage.play(&mut first, WAIT, 7);
    for tab in [first, second] {
        assert!(state(&storage.load(tab.autosaver.key()).game) == state(&tab.game));
    }
}

#[test]
fn playing_on_from_an_autosave_leaves_it_and_the_later_game_alone() {
    let mut storage = Storage::default();
    let mut tab = storage.start(exit_room());
    storage.finish_level(&mut tab);
    storage.play(&mut tab, FIRE, 40);
    let (stored, autosave) = (storage.bytes.clone(), storage.saves()[1].key.clone());
    let mut again = storage.load(&autosave);
    storage.play(&mut again, WALK, 5);
    assert_eq!(storage.kinds(), [SaveKind::Recent, SaveKind::Latest, SaveKind::Auto]);
    assert!(stored.iter().all(|(key, bytes)| storage.bytes[key] == *bytes));
}

#[test]
fn a_dead_player_is_not_stored_and_his_return_makes_no_autosave() {
    let mut storage = Storage::default();
    let mut tab = storage.start(Room { things: &[[150, 256, 180, 3003]], ..Room::default() });
    while tab.game.player().life == Life::Alive {
        storage.play(&mut tab, FIRE, 1);
    }
    let alive = storage.bytes.clone();
    storage.play(&mut tab, WAIT, 50);
    assert!(storage.bytes == alive);
    storage.play(&mut tab, USE, 3);
    assert_eq!((tab.game.player().health, storage.saves().len()), (100, 1));
}

#[test]
fn only_the_oldest_temporary_saves_are_surplus() {
    let mut storage = Storage::default();
    let mut keys = Vec::new();
    for _ in 0..12 {
        let (mut visit, mut campaign) = (storage.start(exit_room()), storage.start(exit_room()));
        storage.play(&mut visit, WALK, 1);
        storage.finish_level(&mut campaign);
        keys.push(visit.autosaver.key().clone());
    }
    let saves = storage.saves();
    assert_eq!(Vec::from_iter(surplus_saves(&saves, SaveKind::Visit)), [&keys[1], &keys[0]]);
    for kind in [SaveKind::Latest, SaveKind::Auto, SaveKind::New] {
        assert_eq!(surplus_saves(&saves, kind).count(), 0);
    }
}

#[test]
fn a_recording_is_stored_with_its_files_and_is_never_continued_as_a_game() {
    let (mut storage, mut recorder) = (Storage::default(), Recorder::new(exit_room().setup()));
    let mut tab = storage.start(exit_room());
    for _ in 0..2 {
        recorder.record(&[WALK; 4]);
        storage.apply(tab.autosaver.recording(recorder.demo(), 7));
    }
    let [save] = &storage.saves()[..] else { panic!("{:?}", storage.kinds()) };
    let stored = StoredRecording::from_bytes(&storage.bytes[&save.key.to_string()]).unwrap();
    assert_eq!((stored.demo, stored.header.wads), (recorder.demo().to_bytes(), wad_set()));
    assert_eq!((save.file_name().as_str(), save_to_continue(&storage.saves())), ("map01.lmp", None));
}

#[test]
fn the_keys_of_version_1_are_read_and_none_is_temporary() {
    for name in ["named-a1b2", "quick-ff", "auto-E1M2-3", "start-MAP01-5"] {
        let text = format!("save/00000000000007c9/{name}");
        let key = SaveKey::parse(&text).unwrap();
        assert_eq!(
            (key.to_string(), key.files, key.kind.is_temporary()),
            (text, wad_set().fingerprint, false)
        );
    }
}
