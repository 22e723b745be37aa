//! What keys and gamepads do, the settings, and what the host is told.

use doom_client::controls::{Action, Setting, Stick};
use doom_client::input::Touch;
use doom_client::menu::MenuStep;
use doom_client::{Command, Effect, MapMode};
use doom_scene::View;

use crate::support::*;

#[test]
fn the_keys_of_a_cheat_do_nothing_else() {
    let mut tab = Tab::playing(&Device::new());
    tab.type_text("idclev02");
    assert_eq!((tab.map().as_str(), tab.client.presentation().view), ("MAP02", View::First));
    tab.type_text("v");
    assert_eq!(tab.client.presentation().view, View::Follow);
}

#[test]
fn the_automap_takes_its_keys_while_it_is_open_and_closes_with_the_level() {
    let mut tab = Tab::playing(&Device::new());
    tab.press("KeyX");
    tab.press("KeyM");
    tab.press("KeyX");
    let automap = tab.client.presentation().automap.map(|(mode, automap)| (mode, automap.marks.len()));
    assert_eq!(automap, Some((MapMode::Whole, 1)));
    tab.finish_map();
    assert!(tab.client.presentation().automap.is_none());
}

#[test]
fn a_gamepads_direction_repeats_in_the_menu_and_does_not_move_the_player() {
    let mut tab = Tab::playing(&Device::new());
    tab.press("F3");
    tab.pad.buttons = 1 << 13;
    let steps = |tab: &Tab| {
        tab.effects.iter().filter(|effect| matches!(effect, Effect::SteerMenu(MenuStep::Down))).count()
    };
    tab.frames(15);
    assert_eq!(steps(&tab), 1);
    tab.frames(10);
    assert_eq!(steps(&tab), 3);
    tab.send(Command::Resume);
    assert_eq!(tab.game().player().command.forward, 0);
}

#[test]
fn the_stick_on_the_screen_turns_the_player_where_a_drag_does_not() {
    let mut tab = Tab::playing(&Device::new());
    let mut push_right = |view| {
        tab.send(Command::SetView(view));
        tab.send(Command::Touch(Touch::Stick(Stick::new([1.0, 0.0].into()))));
        let command = tab.game().player().command;
        (command.strafe, command.turn)
    };
    assert_eq!(View::ALL.map(&mut push_right), [(40, 0), (40, 0), (0, -1280)]);
}

#[test]
fn the_mouse_looks_up_and_down_only_when_that_is_on_and_the_game_knows_nothing_of_it() {
    let mut tab = Tab::playing(&Device::new());
    let look = |tab: &mut Tab, pixels| {
        tab.input(doom_client::Input::MouseMovedDown(pixels));
        assert_eq!(tab.game().player().command, Default::default());
        tab.renderer.pitch.get().to_degrees().round()
    };
    let switch = |tab: &mut Tab| {
        let mut settings = tab.settings.clone();
        settings.cycle(Setting::MouseLook);
        tab.send(Command::SetSettings(settings));
    };
    assert_eq!(look(&mut tab, 100.0), 0.0);
    switch(&mut tab);
    assert_eq!([100.0, -5000.0, 100.0].map(|pixels| look(&mut tab, pixels)), [13.0, -39.0, -26.0]);
    tab.finish_map();
    assert_eq!([0.0, 100.0].map(|pixels| look(&mut tab, pixels)), [0.0, 13.0]);
    switch(&mut tab);
    assert_eq!(look(&mut tab, 0.0), 0.0);
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let device = Device::new();
    let mut older = Tab::playing(&device);
    let mut newer = Tab::playing(&device);
    let mut settings = newer.settings.clone();
    settings.bindings.rebind(Action::Backward, "KeyZ");
    newer.send(Command::SetSettings(settings));
    let mut settings = older.settings.clone();
    settings.cycle(Setting::Mute);
    older.send(Command::SetSettings(settings));

    older.input(doom_client::Input::Pressed("KeyZ".into()));
    assert!(older.game().player().command.forward < 0);
    assert!(newer.speaker.mix.get().effects > 0.0);
    newer.send(Command::ReadSettings);
    assert_eq!(newer.speaker.mix.get().effects, 0.0);
    assert!(Tab::playing(&device).settings == older.settings);
}

#[test]
fn the_host_is_told_of_each_level_in_order() {
    let mut tab = Tab::playing(&Device::new());
    tab.finish_map();
    let told = tab.effects.iter().filter_map(|effect| match effect {
        Effect::LevelStart(map) => Some(format!("start {map}")),
        Effect::LevelEnd(result) => Some(format!("end {}", result.map)),
        _ => None,
    });
    assert_eq!(told.collect::<Vec<_>>(), ["start MAP01", "end MAP01", "start MAP02"]);
}
