//! No key, reload or other tab destroys what a player cannot get back.

use doom_client::menu::{MenuCommand, Page};
use doom_client::platform::StorageError;
use doom_client::playback::RecordingCommand;
use doom_client::{Command, GameState, Start};
use doom_engine::math::Point;
use doom_engine::sim::Skill;

use crate::support::*;

const LAST_PLAYED: &str = "Autosave, last played";

fn resumed(device: &std::rc::Rc<Device>) -> Tab {
    Tab::open(device, Start { resume: true, ..Start::default() })
}

/// Loads the last save of this name in the menu's list, and returns where the player then stands.
fn load_last(tab: &mut Tab, name: &str) -> Point {
    let save = tab.saves_named(name).pop().expect(name);
    tab.choose(MenuCommand::Load(save.key));
    tab.place()
}

#[test]
fn a_reload_goes_on_with_the_same_game_and_a_fresh_link_starts_its_map() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    tab.finish_map();
    let place = tab.walk_on();
    let tab = tab.reloaded();
    assert_eq!((tab.map().as_str(), tab.place()), ("MAP02", place));
    assert_eq!(Tab::playing(&device).map(), "MAP01");
}

#[test]
fn an_embedded_game_is_stored_and_leaves_the_history_alone() {
    let device = Device::new();
    let mut tab = Tab::embedded(&device);
    tab.start(&[], on_map("MAP01"));
    let place = tab.walk_on();
    assert_eq!(tab.history_state(), None);
    drop(tab);
    assert_eq!(resumed(&device).place(), place);
}

#[test]
fn a_crash_costs_at_most_a_few_seconds() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    let place = tab.walk_on();
    tab.seconds(5);
    std::mem::forget(tab);
    assert_eq!(resumed(&device).place(), place);
}

#[test]
fn continuing_with_no_save_says_why_and_shows_the_title() {
    let tab = resumed(&Device::new());
    assert_eq!(tab.state(), GameState::Title);
    assert_eq!(tab.notices(), ["There is no save to continue for game.wad."]);
}

#[test]
fn a_second_run_leaves_the_first_runs_autosave_alone() {
    let device = Device::new();
    let mut first = Tab::playing(&device);
    first.type_text("idfa");
    first.finish_map();
    let mut second = Tab::playing(&device);
    second.finish_map();
    assert_eq!(second.saves_named("Autosave").len(), 2);
    load_last(&mut second, "Autosave");
    assert_eq!((second.map().as_str(), second.game().player().armor), ("MAP02", 200));
}

#[test]
fn what_a_quick_load_or_a_second_quick_save_replaces_can_be_loaded_again() {
    let mut tab = Tab::playing(&Device::new());
    let first = tab.walk_on();
    tab.press("F6");
    assert_eq!(tab.client.presentation().message, Some("Quick save made."));
    let second = tab.walk_on();
    tab.press("F6");
    let unsaved = tab.walk_on();
    tab.press("F9");
    assert_eq!(tab.place(), second);
    assert_eq!(load_last(&mut tab, LAST_PLAYED), unsaved);
    assert_eq!(load_last(&mut tab, "Replaced by F6"), first);
}

#[test]
fn what_a_new_game_or_the_end_of_a_game_replaces_is_continued() {
    for command in [MenuCommand::NewGame("MAP01".parse().unwrap(), Skill::Medium), MenuCommand::EndGame] {
        let device = Device::new();
        let mut tab = Tab::playing(&device);
        let place = tab.walk_on();
        tab.choose(command);
        assert_eq!(resumed(&device).place(), place);
    }
}

#[test]
fn rapid_quick_saves_in_one_tab_leave_another_tabs() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    let place = tab.walk_on();
    tab.press("F6");
    let mut other = Tab::playing(&device);
    for _ in 0..25 {
        other.press("F6");
    }
    assert_eq!(other.saves_named("Quick save").len(), 2);

    tab.walk_on();
    let mut tab = tab.reloaded();
    tab.press("F9");
    assert_eq!(tab.place(), place);
}

#[test]
fn a_save_that_another_tab_has_replaced_meanwhile_is_not_replaced_again() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    tab.choose(MenuCommand::Save("Mine".into(), None));
    let seen = tab.saves_named("Mine").pop();
    Tab::playing(&device).choose(MenuCommand::Save("Theirs".into(), seen.clone()));
    tab.choose(MenuCommand::Save("Mine again".into(), seen));
    assert_eq!(["Mine", "Theirs", "Mine again"].map(|name| tab.saves_named(name).len()), [0, 1, 1]);
}

#[test]
fn a_damaged_save_is_refused_and_the_game_goes_on() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    tab.press("F6");
    let key = tab.saves_named("Quick save").remove(0).key.to_string();
    device.database.entries.borrow_mut().get_mut(&key).unwrap().pop();
    let place = tab.walk_on();
    tab.press("F9");
    assert!(tab.notices().contains(&"That save is damaged: its checksum is wrong.".into()));
    assert_eq!((tab.state(), tab.place()), (GameState::Playing, place));
}

#[test]
fn play_that_cannot_be_stored_is_told_of_and_written_once_it_can_be() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    device.database.write_error.replace(Some(StorageError::Full));
    let place = tab.walk_on();
    tab.seconds(5);
    assert!(tab.notices().contains(&"There is no autosave: the browser's storage is full.".into()));
    assert!(tab.client.would_lose_progress());

    drop(tab);
    device.run_tasks();
    device.database.write_error.take();
    assert_eq!(resumed(&device).place(), place);
}

#[test]
fn restarting_to_record_asks_first_and_keeps_the_game() {
    let mut tab = Tab::playing(&Device::new());
    let start = tab.place();
    let place = tab.walk_on();
    tab.send(Command::Recording(RecordingCommand::Start));
    assert!(matches!(tab.menu, Some(Page::Confirm(_, MenuCommand::Record))));
    assert_eq!(tab.place(), place);
    tab.choose(MenuCommand::Record);
    assert_eq!(tab.place(), start);
    assert_eq!(load_last(&mut tab, LAST_PLAYED), place);
}

#[test]
fn a_discarded_recording_is_gone_but_only_after_a_yes() {
    let mut tab = Tab::playing(&Device::new());
    tab.send(Command::Recording(RecordingCommand::Start));
    tab.walk_on();
    tab.send(Command::Recording(RecordingCommand::Stop));
    tab.send(Command::Recording(RecordingCommand::Discard));
    assert_eq!(tab.saves_named("Recording").len(), 1);
    tab.choose(MenuCommand::DiscardRecording);
    assert_eq!((tab.saves_named("Recording").len(), tab.client.presentation().recording), (0, None));
}
