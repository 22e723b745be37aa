//! A demo that loops, and a game that is only a picture.

use doom_client::controls::Action;
use doom_client::input::{PointerRole, Touch};
use doom_client::{Command, Effect, GameState, Input, Start};

use crate::support::*;

fn ends(tab: &Tab) -> usize {
    tab.count(|effect| matches!(effect, Effect::DemoEnd))
}

#[test]
fn a_demos_end_is_told_once() {
    let mut tab = Tab::open(&Device::new(), on_demo());
    tab.seconds(3);
    assert_eq!(ends(&tab), 0);
    tab.seconds(7);
    assert_eq!((ends(&tab), tab.state()), (1, GameState::Paused));
}

#[test]
fn a_looping_demo_goes_back_to_its_tic_and_never_pauses() {
    for (tic, first) in [(None, 1), (Some(99), 100)] {
        let mut tab = Tab::hosting(&Device::new(), Start { tic, ..on_demo() }, |page| {
            page.loops_demo = true;
            page.has_panel = false;
        });
        for round in 1..=3 {
            for _ in tab.tic() as usize..DEMO_TICS {
                tab.frames(1);
                assert_ne!(tab.state(), GameState::Paused);
            }
            assert_eq!((ends(&tab), tab.tic()), (round, first));
        }
    }
}

#[test]
fn the_titles_demos_are_not_the_hosts() {
    let mut tab = Tab::hosting(&Device::new(), Start::default(), |_| {});
    tab.seconds(20);
    assert_eq!(ends(&tab), 0);
}

#[test]
fn a_game_that_is_not_interactive_stores_nothing() {
    for is_inert in [false, true] {
        let device = Device::new();
        let mut tab = Tab::hosting(&device, on_map("MAP01"), |page| page.is_inert = is_inert);
        tab.finish_map();
        tab.seconds(6);
        drop(tab);
        device.run_tasks();
        assert_eq!(device.database.entries.borrow().is_empty(), is_inert);
    }
}

#[test]
fn without_autosaves_only_the_high_score_is_stored() {
    let device = Device::new();
    let mut tab = Tab::hosting(&device, on_map("MAP01"), |page| page.forbids_autosaves = true);
    tab.finish_map();
    tab.send(Command::Restart);
    tab.seconds(6);
    let entries = device.database.entries.borrow();
    assert_eq!(entries.keys().map(|key| key.starts_with("scores/")).collect::<Vec<_>>(), [true]);
}

#[test]
fn a_game_that_stops_being_interactive_lets_go_of_the_pointer_and_the_menu_and_plays_on() {
    let mut tab = Tab::hosting(&Device::new(), on_map("MAP01"), |_| {});
    tab.input(Input::UsesTouch(true));
    tab.send(Command::Touch(Touch::Tap(Action::Menu)));
    assert!(tab.menu.is_some());
    tab.page.is_inert = true;
    tab.input(Input::FocusLost);
    let presentation = tab.client.presentation();
    assert_eq!((presentation.state, presentation.pointer_role), (GameState::Playing, PointerRole::default()));
    assert!(tab.menu.is_none() && !presentation.has_touch_controls);
}
