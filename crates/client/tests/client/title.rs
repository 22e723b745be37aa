//! The title's sequence.

use doom_client::menu::{MenuCommand, Page};
use doom_client::{Command, Effect, GameState, Start};
use doom_engine::sim::Skill;

use crate::support::*;

fn title() -> Tab {
    let tab = Tab::open(&Device::new(), Start::default());
    assert_eq!(tab.state(), GameState::Title);
    tab
}

fn is_in_demo(tab: &Tab) -> bool {
    tab.client.game().is_some()
}

#[test]
fn a_picture_is_followed_by_a_demo_and_a_bad_demo_by_the_next_picture() {
    let mut tab = title();
    tab.seconds(10);
    assert!(!is_in_demo(&tab));
    tab.seconds(2);
    assert!(is_in_demo(&tab));
    let presentation = tab.client.presentation();
    assert_eq!((presentation.state, presentation.map, presentation.playback), (GameState::Title, None, None));

    // The demo's 4 seconds, then the credits, the title and the credits, whose demos cannot be played.
    tab.seconds(6);
    for _ in 0..6 + 11 + 6 {
        assert!(!is_in_demo(&tab));
        tab.seconds(1);
    }
    tab.seconds(11);
    assert!(is_in_demo(&tab));
    assert!(tab.effects.iter().all(|effect| !matches!(effect, Effect::LevelStart(_) | Effect::Error(_))));
}

#[test]
fn a_key_opens_the_menu_and_the_demo_goes_on_behind_it() {
    let mut tab = title();
    tab.seconds(12);
    tab.press("KeyW");
    assert_eq!(tab.menu, Some(Page::Main));
    let tic = tab.tic();
    tab.frames(10);
    assert_eq!(tab.tic(), tic + 10);
}

#[test]
fn no_demo_starts_behind_the_menu_or_in_the_hosts_pause() {
    let mut tab = title();
    tab.press("KeyW");
    tab.seconds(20);
    tab.send(Command::SetPaused(true));
    tab.send(Command::Resume);
    tab.seconds(20);
    assert!(!is_in_demo(&tab));
}

#[test]
fn the_menu_leads_from_the_title_to_a_game_and_back() {
    let mut tab = title();
    tab.choose(MenuCommand::NewGame("MAP01".parse().unwrap(), Skill::Easy));
    assert_eq!((tab.state(), tab.game().world().game.options.skill), (GameState::Playing, Skill::Easy));
    assert!(tab.history_state().is_some());

    tab.choose(MenuCommand::EndGame);
    assert_eq!((tab.state(), tab.history_state()), (GameState::Title, None));
    assert!(!tab.client.presentation().can_save);
}

#[test]
fn screens_melt_into_each_other_unless_motion_is_reduced() {
    for (prefers_reduced_motion, expected) in [(false, vec![true, false]), (true, vec![])] {
        let mut tab = Tab::playing(&Device::new());
        tab.page.prefers_reduced_motion = prefers_reduced_motion;
        tab.finish_map();
        let melts = tab.effects.iter().filter_map(|effect| match effect {
            Effect::SetMelt(Some(melt)) => Some(melt.is_over_level),
            _ => None,
        });
        assert_eq!(melts.collect::<Vec<_>>(), expected);
    }
}
