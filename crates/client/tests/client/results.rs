//! A contest's view of a run: what its result says, whether its demo replays, and what follows the exit.

use std::rc::Rc;

use doom_client::playback::PlaybackCommand;
use doom_client::{AfterExit, Command, Effect, GameState, HostInput, Input, LevelResult, Start};

use crate::support::*;

const TRACK: &str = "#######\n#P...E#\n#######";

fn contest(device: &Rc<Device>, start: Start, after_exit: AfterExit) -> Tab {
    Tab::hosting(device, Start { record: true, ..start }, |page| page.after_exit = after_exit)
}

/// Whether it has a cheat, a save, a demo, a moved start and no monsters.
fn flags(result: &LevelResult) -> [bool; 5] {
    [result.used_cheat, result.used_save, result.used_demo, result.moved_start, result.no_monsters]
}

/// The results of a demo, watched with the same props in another browser.
fn replay(demo: Vec<u8>, start: Start) -> Vec<LevelResult> {
    let device = Device::new();
    device.serve("run.lmp", demo);
    let mut tab = Tab::open(&device, Start { demo: Some("run.lmp".into()), ..start });
    tab.seconds(10);
    tab.results()
}

#[test]
fn the_demo_of_a_grid_level_replays_to_the_same_tic_whatever_follows_the_exit() {
    for after_exit in [AfterExit::Continue, AfterExit::Stop, AfterExit::Restart] {
        let mut tab = contest(&Device::new(), on_grid(TRACK), after_exit);
        // The turn is finer than a demo can hold.
        tab.send(Command::Input(HostInput::Turn(3.3)));
        tab.hold("KeyW", 50);
        let [result] = &tab.results()[..] else { panic!("one result, not {:?}", tab.results()) };
        assert!(result.is_clean() && result.tics > 30);
        assert_eq!(result.time.as_millis(), u128::from(result.tics) * 1000 / 35);

        let replayed = replay(result.demo.clone().unwrap(), on_grid(TRACK));
        assert_eq!(
            replayed.iter().map(|other| (other.tics, other.used_demo)).collect::<Vec<_>>(),
            [(result.tics, true)]
        );
    }
}

#[test]
fn a_second_levels_demo_holds_the_whole_game() {
    let mut tab = contest(&Device::new(), on_map("MAP01"), AfterExit::Continue);
    tab.finish_map();
    tab.press("Space");
    let figures = |results: &[LevelResult]| -> Vec<_> {
        results.iter().map(|result| (result.map.clone(), result.tics)).collect()
    };
    let results = tab.results();
    assert_eq!(figures(&replay(results[1].demo.clone().unwrap(), Start::default())), figures(&results));
}

#[test]
fn a_result_says_what_helped_until_the_next_restart() {
    type Help = fn(&mut Tab);
    let helps: [(Help, usize); 4] = [
        (|tab| tab.type_text("iddqd"), 0),
        (|tab| tab.type_text("idclev01"), 0),
        (|tab| _ = ["F6", "F9"].map(|key| tab.press(key)), 1),
        (
            |tab| {
                tab.send(Command::Save);
                tab.send(Command::Load(tab.last_save()));
            },
            1,
        ),
    ];
    for (help, flag) in helps {
        let mut tab = contest(&Device::new(), on_map("MAP01"), AfterExit::Continue);
        help(&mut tab);
        tab.finish_map();
        tab.press("Space");
        tab.send(Command::Restart);
        tab.press("Space");
        let [first, second, afresh] = &tab.results()[..] else { panic!("three results") };
        for result in [first, second] {
            assert_eq!(flags(result), std::array::from_fn(|index| index == flag));
            assert!(!result.is_clean() && result.demo.is_none());
        }
        assert!(afresh.is_clean() && afresh.demo.is_some());
    }
}

#[test]
fn a_game_that_a_reload_or_resume_takes_up_has_used_a_save() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    tab.press("KeyF");
    let reloaded = tab.reloaded();
    let resumed = Tab::hosting(&device, Start { resume: true, ..Start::default() }, |_| {});
    for mut tab in [reloaded, resumed] {
        tab.press("Space");
        assert_eq!(flags(&tab.results()[0]), [false, true, false, false, false]);
    }
}

#[test]
fn a_demo_that_is_taken_over_stays_a_demo() {
    let mut tab = contest(&Device::new(), on_demo(), AfterExit::Stop);
    tab.send(Command::Playback(PlaybackCommand::TakeOver));
    tab.press("Space");
    assert_eq!(flags(&tab.results()[0]), [false, false, true, false, false]);
}

#[test]
fn a_result_says_what_the_props_have_changed() {
    for (start, expected, has_demo) in [
        (Start { y: Some(200.0), ..on_map("MAP01") }, [false, false, false, true, false], false),
        (Start { no_monsters: true, ..on_map("MAP01") }, [false, false, false, false, true], true),
    ] {
        let mut tab = contest(&Device::new(), Start { skill: Some(4), ..start }, AfterExit::Stop);
        tab.press("Space");
        let result = &tab.results()[0];
        assert_eq!((flags(result), result.demo.is_some(), result.skill), (expected, has_demo, 4));
    }
}

#[test]
fn forbidden_cheats_are_ordinary_keys() {
    let mut tab = Tab::hosting(&Device::new(), on_map("MAP01"), |page| page.forbids_cheats = true);
    let start = tab.place();
    for code in ["idfa", "idclev02", "iddqd"] {
        tab.type_text(code);
    }
    assert_eq!(
        (tab.map().as_str(), tab.game().player().armor, tab.game().has_cheated()),
        ("MAP01", 0, false)
    );
    assert_ne!(tab.place(), start);
}

#[test]
fn a_game_that_stops_at_the_exit_keeps_its_time_and_frees_the_pointer() {
    let mut tab = contest(&Device::new(), on_map("MAP01"), AfterExit::Stop);
    tab.input(Input::PointerLocked(true));
    tab.press("Space");
    tab.page.after_exit = AfterExit::Continue;
    tab.press("Space");
    tab.seconds(2);
    let presentation = tab.client.presentation();
    assert_eq!((presentation.state, presentation.pointer_role.aims), (GameState::Finished, false));
    assert_eq!(tab.results().iter().map(|result| result.tics).collect::<Vec<_>>(), [presentation.tics]);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::SetImage(Some(_)))), 0);

    tab.client.handle_command(Command::Restart);
    tab.send(Command::LockPointer);
    assert_eq!(tab.state(), GameState::Playing);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::LockPointer)), 1);
}

#[test]
fn a_game_that_restarts_at_the_exit_tells_of_each_step_in_order() {
    let mut tab = contest(&Device::new(), on_map("MAP01"), AfterExit::Restart);
    tab.press("Space");
    let told = tab.effects.iter().filter_map(|effect| match effect {
        Effect::LevelStart(map) => Some(map.as_str()),
        Effect::LevelEnd(_) => Some("end"),
        Effect::Restarted => Some("restart"),
        _ => None,
    });
    assert_eq!(told.collect::<Vec<_>>(), ["MAP01", "end", "restart", "MAP01"]);
    assert_eq!(tab.state(), GameState::Playing);
}
