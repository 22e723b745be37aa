//! The reasons for a pause, and what ends each.

use doom_client::menu::MenuCommand;
use doom_client::{Command, GameState, Input};
use doom_scene::View;

use crate::support::*;

fn is_paused(tab: &mut Tab) -> bool {
    let tic = tab.tic();
    tab.frames(3);
    assert_eq!(tab.tic() == tic, tab.state() == GameState::Paused);
    tab.tic() == tic
}

#[test]
fn only_the_host_ends_the_hosts_pause() {
    let mut tab = Tab::playing(&Device::new());
    tab.send(Command::SetPaused(true));
    tab.press("KeyW");
    tab.input(Input::Clicked);
    tab.send(Command::Resume);
    assert!(is_paused(&mut tab));
    tab.send(Command::SetPaused(false));
    assert!(!is_paused(&mut tab));
}

#[test]
fn any_key_or_click_ends_the_players_pause() {
    for ending in [Input::Pressed("KeyW".into()), Input::Pressed("KeyP".into()), Input::Clicked] {
        let mut tab = Tab::playing(&Device::new());
        tab.press("KeyP");
        assert!(is_paused(&mut tab));
        tab.input(ending);
        assert!(!is_paused(&mut tab));
    }
}

#[test]
fn a_lost_focus_lets_go_of_the_keys_and_pauses_only_if_the_host_asks() {
    for pauses_on_blur in [false, true] {
        let mut tab = Tab::playing(&Device::new());
        tab.page.pauses_on_blur = pauses_on_blur;
        tab.input(Input::Pressed("KeyS".into()));
        tab.input(Input::FocusLost);
        assert_eq!(is_paused(&mut tab), pauses_on_blur);
        tab.input(Input::Clicked);
        assert_eq!(tab.game().player().command.forward, 0);
    }
}

#[test]
fn a_freed_pointer_pauses_unless_the_game_itself_has_freed_it() {
    for (view, pauses) in [(View::First, true), (View::Spectator, false)] {
        let mut tab = Tab::playing(&Device::new());
        tab.input(Input::PointerLocked(true));
        tab.send(Command::SetView(view));
        assert_eq!(tab.client.presentation().pointer_role.aims, pauses);
        tab.input(Input::PointerLocked(false));
        assert_eq!(is_paused(&mut tab), pauses);
    }
}

#[test]
fn the_music_goes_on_behind_the_menu_and_stops_when_the_player_leaves() {
    let mut tab = Tab::playing(&Device::new());
    tab.press("F3");
    assert!(is_paused(&mut tab) && !tab.speaker.mix.get().is_music_paused);
    tab.choose(MenuCommand::Leave);
    assert!(is_paused(&mut tab) && tab.speaker.mix.get().is_music_paused);
    assert_eq!(tab.menu, None);
}

#[test]
fn a_still_picture_stays_at_its_first_tic_and_stores_nothing() {
    let device = Device::new();
    let mut tab = Tab::blank(&device);
    tab.page.is_still = true;
    tab.start(&[], on_map("MAP01"));
    tab.seconds(6);
    assert_eq!((tab.state(), tab.tic()), (GameState::Playing, 1));
    assert!(device.database.entries.borrow().is_empty());
}

#[test]
fn a_game_does_not_race_to_catch_up_after_a_stall() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    let tic = tab.tic();
    device.now_ms.update(|now_ms| now_ms + 60_000.0);
    tab.frames(1);
    assert!((8..=9).contains(&(tab.tic() - tic)));
}

#[test]
fn a_notice_ages_only_in_play() {
    let mut tab = Tab::playing(&Device::new());
    tab.send(Command::DismissNotices);
    tab.send(Command::Refuse("No.".into()));
    tab.press("KeyP");
    tab.seconds(30);
    assert_eq!(tab.notices(), ["No."]);
    tab.press("KeyP");
    tab.seconds(15);
    assert_eq!(tab.notices(), [""; 0]);
}

#[test]
fn a_demo_plays_on_without_the_focus() {
    let mut tab = Tab::open(&Device::new(), on_demo());
    tab.input(Input::FocusLost);
    assert!(!is_paused(&mut tab));
}

#[test]
fn a_game_off_the_screen_is_paused_until_it_is_back() {
    let mut tab = Tab::playing(&Device::new());
    for is_off_screen in [true, false] {
        tab.page.is_off_screen = is_off_screen;
        assert_eq!(is_paused(&mut tab), is_off_screen);
    }
}
