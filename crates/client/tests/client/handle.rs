//! What a host's handle asks: input, a restart, and saves as bytes.

use doom_client::controls::Action;
use doom_client::menu::MenuCommand;
use doom_client::{Command, Effect, ErrorKind, GameState, HostInput, Input, Start};
use doom_engine::sim::{Options, Skill};

use crate::support::*;

#[test]
fn a_held_action_outlasts_the_loss_of_the_focus_and_takes_none() {
    let mut tab = Tab::hosting(&Device::new(), on_map("MAP01"), |page| page.pauses_on_blur = false);
    tab.send(Command::Input(HostInput::Press(Action::Backward)));
    tab.input(Input::FocusLost);
    assert_eq!(tab.game().player().command.forward, -25);
    tab.send(Command::Input(HostInput::Release(Action::Backward)));
    assert_eq!(tab.game().player().command.forward, 0);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::TakeFocus)), 0);
}

#[test]
fn a_turn_is_in_degrees_to_the_left() {
    let mut tab = Tab::playing(&Device::new());
    for (turn, heading) in [(90.0, 270.0), (-180.0, 90.0), (765.0, 135.0), (f32::NAN, 135.0)] {
        tab.send(Command::Input(HostInput::Turn(turn)));
        assert_eq!(tab.game().body().angle.radians().to_degrees().round(), heading);
    }
}

#[test]
fn a_restart_is_of_the_props_game_and_fetches_nothing() {
    let device = Device::new();
    let mut tab = Tab::open(&device, Start { skill: Some(2), y: Some(200.0), ..on_map("MAP01") });
    let start = tab.place();
    tab.finish_map();
    assert_eq!(tab.map(), "MAP02");
    tab.client.handle_command(Command::Restart);
    assert_eq!((tab.map().as_str(), tab.place(), tab.client.presentation().tics), ("MAP01", start, 0));
    assert_eq!(tab.game().world().game.options.skill.number(), 2);
    tab.frames(2);
    let before = tab.client.presentation().tics;
    tab.frames(10);
    assert_eq!(tab.client.presentation().tics, before + 10);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::Restarted)), 1);
    assert_eq!(*device.requests.borrow(), [IWAD]);
}

#[test]
fn without_a_level_in_the_props_a_restart_is_of_the_present_one() {
    let mut tab = Tab::open(&Device::new(), Start::default());
    tab.choose(MenuCommand::NewGame("MAP02".parse().unwrap(), Skill::Hard));
    let start = tab.place();
    tab.walk_on();
    tab.send(Command::Restart);
    assert_eq!((tab.map().as_str(), tab.place()), ("MAP02", start));
    assert_eq!(tab.game().world().game.options, Options { skill: Skill::Hard, ..Options::default() });
}

#[test]
fn a_restart_takes_a_demo_back_to_its_start() {
    let mut tab = Tab::open(&Device::new(), on_demo());
    tab.seconds(5);
    tab.send(Command::Restart);
    assert_eq!(tab.state(), GameState::Playing);
    assert!(tab.tic() < 10);
}

#[test]
fn bytes_bring_the_game_back_in_another_browser_that_is_still_on_its_poster() {
    let mut tab = Tab::open(&Device::new(), on_map("MAP02"));
    let place = tab.walk_on();
    tab.send(Command::Save);

    let mut other = Tab::behind_poster(&Device::new());
    other.start(&[], on_map("MAP01"));
    other.send(Command::Load(tab.last_save()));
    assert_eq!((other.state(), other.map().as_str(), other.place()), (GameState::Playing, "MAP02", place));
    assert_eq!(other.count(|effect| matches!(effect, Effect::Loaded)), 1);
}

#[test]
fn the_host_hears_of_the_players_saves_and_loads_but_not_of_autosaves() {
    let mut tab = Tab::playing(&Device::new());
    tab.walk_on();
    tab.seconds(6);
    tab.press("F6");
    tab.choose(MenuCommand::Save("Mine".into(), None));
    tab.press("F9");
    assert_eq!(tab.count(|effect| matches!(effect, Effect::Saved(_))), 2);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::Loaded)), 1);
}

#[test]
fn bytes_that_cannot_be_loaded_are_refused_and_the_game_goes_on() {
    let mut other = Tab::open(&Device::new(), on_grid("####\n#P.#\n####"));
    other.send(Command::Save);
    let of_other_wads = other.last_save();
    for (bytes, cause) in [
        (Vec::new(), "is not a saved game of leptos-doom"),
        (of_other_wads[..of_other_wads.len() - 1].into(), "is damaged"),
        (of_other_wads, "was made with other WADs: it needs game.wad, grid"),
    ] {
        let mut tab = Tab::playing(&Device::new());
        let place = tab.walk_on();
        tab.send(Command::Load(bytes));
        assert_eq!(tab.error_kinds(), [(ErrorKind::Save, false)]);
        assert!(tab.errors()[0].contains(cause), "{:?}", tab.errors());
        assert_eq!((tab.state(), tab.place()), (GameState::Playing, place));
    }
}

#[test]
fn only_the_players_own_game_can_be_saved() {
    for mut tab in [Tab::blank(&Device::new()), Tab::open(&Device::new(), on_demo())] {
        tab.send(Command::Save);
        assert_eq!(tab.error_kinds(), [(ErrorKind::Save, false)]);
    }
}
