//! From props and dropped files to a game, and what happens when that fails.

use doom_client::platform::{FetchFailure, Switch};
use doom_client::{Command, Effect, ErrorKind, GameState, Screen, Start};
use doom_engine::wad::write_wad;
use doom_testing::wads::{deflated, zip};

use crate::support::*;

#[test]
fn a_game_is_loading_until_its_first_picture_is_complete() {
    let mut tab = Tab::blank(&Device::new());
    tab.renderer.is_slow.set(true);
    tab.start(&[], on_map("MAP02"));
    tab.seconds(1);
    assert_eq!((tab.state(), tab.tic()), (GameState::Loading, 1));
    assert_eq!(
        tab.client.presentation().screen,
        Screen::Loading { what: "Preparing MAP02".into(), percent: Some(0) }
    );

    tab.renderer.is_slow.set(false);
    tab.frames(1);
    assert_eq!((tab.state(), tab.client.presentation().screen), (GameState::Playing, Screen::Level));
}

#[test]
fn another_map_of_the_same_files_fetches_nothing() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    tab.send(Command::StartMap("MAP02".into()));
    assert_eq!(tab.map(), "MAP02");
    assert_eq!(*device.requests.borrow(), [IWAD]);
}

#[test]
fn a_failure_is_reported_once_and_again_if_a_second_try_fails() {
    let device = Device::new();
    device.fault.set(Some(Fault::Fails(FetchFailure::Status(503))));
    let mut tab = Tab::open(&device, on_map("MAP01"));
    tab.seconds(1);
    assert_eq!(tab.state(), GameState::Error);
    assert_eq!(tab.errors(), ["game.wad: the server answered with status 503"]);

    tab.send(Command::Retry);
    assert_eq!(tab.errors().len(), 2);
    device.fault.set(None);
    tab.send(Command::Retry);
    assert_eq!((tab.state(), tab.errors().len()), (GameState::Playing, 2));
}

#[test]
fn a_bad_prop_is_named() {
    let demo = |name: &str, tic| Start { demo: Some(name.into()), tic, ..Start::default() };
    for (start, message) in [
        (Start { skill: Some(6), ..on_map("MAP01") }, "skill 6 is not a number from 1 to 5"),
        (demo("DEMO9", None), "game.wad: there is no demo DEMO9"),
        (demo("DEMO1", Some(140)), "DEMO1: has no tic 140; its last is 139"),
        (
            demo("https://example.com/a", None),
            "https://example.com/a: a demo must be a lump's name, or a file on this site",
        ),
    ] {
        assert_eq!(Tab::open(&Device::new(), start).errors(), [message]);
    }
}

#[test]
fn an_error_has_the_kind_of_its_cause() {
    for (pwads, start, kind) in [
        (&["gone.wad"][..], on_map("MAP01"), ErrorKind::Download),
        (&["cut.wad"], on_map("MAP01"), ErrorKind::File),
        (&[], on_map("MAP09"), ErrorKind::Prop),
        (&[], on_map("hangar"), ErrorKind::Prop),
        (&[], Start { tic: Some(999), ..on_demo() }, ErrorKind::Prop),
        (&[], on_grid("#P?#"), ErrorKind::Grid),
    ] {
        let device = Device::new();
        device.serve("cut.wad", write_wad(room("MAP02"))[..40].into());
        let mut tab = Tab::embedded(&device);
        tab.start(pwads, start);
        assert_eq!(tab.error_kinds(), [(kind, true)], "{:?}", tab.errors());
    }
}

#[test]
fn a_poster_fetches_nothing_until_it_is_left_and_then_follows_the_latest_props() {
    for command in [Command::LeavePoster, Command::Restart, Command::StartMap("MAP02".into())] {
        let device = Device::new();
        let mut tab = Tab::behind_poster(&device);
        tab.start(&[], on_map("MAP01"));
        tab.start(&[], on_map("MAP02"));
        tab.seconds(2);
        assert_eq!((tab.state(), device.requests.borrow().len()), (GameState::Poster, 0));
        tab.send(command);
        assert_eq!((tab.state(), tab.map().as_str()), (GameState::Playing, "MAP02"));

        let tic = tab.tic();
        tab.send(Command::LeavePoster);
        assert_eq!(tab.tic(), tic + 4, "a second click starts nothing again");
    }
}

#[test]
fn a_click_on_a_poster_locks_the_pointer_for_a_game_and_not_for_a_demo() {
    for (start, locks) in [(on_map("MAP01"), 1), (on_demo(), 0)] {
        let mut tab = Tab::behind_poster(&Device::new());
        tab.start(&[], start);
        tab.client.handle_command(Command::LeavePoster);
        tab.send(Command::LockPointer);
        assert_eq!(tab.count(|effect| matches!(effect, Effect::TakeFocus)), 1);
        assert_eq!(tab.count(|effect| matches!(effect, Effect::LockPointer)), locks);
    }
}

#[test]
fn a_grid_has_the_hosts_title_and_keeps_its_saves_under_another() {
    let titled = |title: &str| Start { grid_title: Some(title.into()), ..on_grid("####\n#PE#\n####") };
    let title = |tab: &Tab| tab.game().assets().level_title(tab.game().map().name);
    let mut tab = Tab::open(&Device::new(), titled("The lobby"));
    assert_eq!(title(&tab), "The lobby");
    tab.send(Command::Save);
    tab.start(&[], titled("The hall"));
    tab.send(Command::Load(tab.last_save()));
    assert_eq!((title(&tab).as_str(), tab.errors()), ("The hall", Vec::new()));
    assert_eq!(tab.game().assets().archive.files().len(), 3);
}

#[test]
fn a_later_request_replaces_one_that_hangs() {
    let device = Device::new();
    device.fault.set(Some(Fault::Hangs));
    let mut tab = Tab::open(&device, on_map("MAP01"));
    assert_eq!(
        tab.client.presentation().screen,
        Screen::Loading { what: "Loading game.wad".into(), percent: None }
    );
    device.fault.set(None);
    tab.start(&[], on_map("MAP02"));
    assert_eq!((tab.state(), tab.map().as_str()), (GameState::Playing, "MAP02"));
}

#[test]
fn a_game_whose_next_map_cannot_be_fetched_is_kept_for_a_second_try() {
    let device = Device::new();
    device.serve_pack();
    let mut tab = Tab::blank(&device);
    // Nothing is prefetched before the first picture.
    tab.renderer.is_slow.set(true);
    tab.start(&[], on_map("MAP01"));
    device.fault.set(Some(Fault::Fails(FetchFailure::Network)));
    tab.renderer.is_slow.set(false);
    tab.frames(2);
    tab.type_text("idfa");
    tab.type_text("idclev02");
    assert_eq!((tab.state(), tab.errors().len()), (GameState::Error, 1));
    assert_eq!(tab.game().player().armor, 200);

    device.fault.set(None);
    tab.send(Command::Retry);
    assert_eq!((tab.state(), tab.map().as_str()), (GameState::Playing, "MAP02"));
}

#[test]
fn a_long_wait_for_a_piece_is_shown() {
    let device = Device::new();
    device.serve_pack();
    let mut tab = Tab::playing(&device);
    device.fault.set(Some(Fault::Hangs));
    tab.type_text("idclev02");
    assert!(!tab.client.presentation().is_waiting_for_network);
    tab.seconds(1);
    assert!(tab.client.presentation().is_waiting_for_network);
    assert_eq!(tab.state(), GameState::Loading);
}

#[test]
fn the_player_chooses_among_alternative_wads_and_the_address_keeps_the_choice() {
    let device = Device::new();
    let version = |name| deflated(name, write_wad(room("MAP02")));
    device.serve("two.zip", zip([version("a.wad"), version("b.wad")]));
    let mut tab = Tab::blank(&device);
    tab.start(&["two.zip"], Start::default());
    assert!(
        matches!(tab.client.presentation().screen, Screen::Choose(wad_choice) if wad_choice.options.len() == 2)
    );

    tab.send(Command::ChooseWad("two.zip/b.wad".into()));
    assert_eq!(tab.state(), GameState::Playing);
    assert_eq!(tab.game().assets().archive.files()[1].name(), "two.zip/b.wad");
    let is_noted = |effect: &Effect| matches!(effect, Effect::AddToAddress(link) if link.query() == "choose=two.zip%2Fb.wad");
    assert!(tab.effects.iter().any(is_noted));
}

#[test]
fn a_dropped_file_that_is_refused_leaves_the_game_alone() {
    let mut tab = Tab::playing(&Device::new());
    let place = tab.walk_on();
    tab.drop_files(vec![("notes.txt", b"Dear diary".into())]);
    assert!(tab.notices().contains(&"notes.txt: not a WAD, zip, patch or demo: it is a text file".into()));
    assert_eq!((tab.state(), tab.place()), (GameState::Playing, place));
}

#[test]
fn a_dropped_wad_plays_on_the_same_iwad_and_its_text_is_passed_over() {
    let mut tab = Tab::playing(&Device::new());
    tab.walk_on();
    tab.drop_files(vec![("new.txt", b"Read me".into()), ("new.wad", write_wad(room("MAP02")))]);
    assert_eq!(tab.map(), "MAP02");
    assert!(tab.notices().contains(&"The game that you were playing is kept under Load game.".into()));
    assert!(tab.client.presentation().notices.iter().all(|notice| !notice.is_refusal));
}

#[test]
fn a_dropped_demo_is_watched_and_says_which_files_it_plays_on() {
    let mut tab = Tab::playing(&Device::new());
    tab.drop_files(vec![("run.lmp", demo())]);
    assert_eq!(tab.client.presentation().playback.map(|playback| playback.length), Some(DEMO_TICS));
    assert!(tab.notices().contains(&"run.lmp plays on game.wad.".into()));
}

#[test]
fn an_edited_grid_takes_over_with_no_loading() {
    let mut tab = Tab::open(&Device::new(), on_grid("####\n#PE#\n####"));
    let lines = tab.game().map().lines.len();
    let start = on_grid("#####\n#P.E#\n#.###\n#####");
    tab.client.handle_command(Command::Start { iwad: IWAD.into(), pwads: Vec::new(), start });
    assert_eq!(tab.state(), GameState::Playing);
    assert!(tab.game().map().lines.len() > lines);
    assert_eq!(*tab.renderer.switches.borrow(), [Switch::Start, Switch::Edit]);
}
