//! Watching a demo, taking it over, and recording one.

use std::rc::Rc;

use doom_client::playback::{PlaybackCommand, RecordingCommand};
use doom_client::{Command, GameState, Start};

use crate::support::*;

fn watching(device: &Rc<Device>, name: &str) -> Tab {
    Tab::open(device, Start { demo: Some(name.into()), ..Start::default() })
}

fn steer(tab: &mut Tab, command: PlaybackCommand) {
    tab.send(Command::Playback(command));
}

/// Downloads a tab's recording, and watches it to its end in another.
fn watch_recording(tab: &mut Tab, device: &Rc<Device>) -> Tab {
    tab.send(Command::Recording(RecordingCommand::Download));
    let (name, bytes) = device.exports.borrow_mut().pop().unwrap();
    assert_eq!(name, "map01.lmp");
    device.serve(&name, bytes);
    let mut viewer = watching(device, &name);
    viewer.seconds(10);
    assert_eq!(viewer.state(), GameState::Paused);
    viewer
}

#[test]
fn seeking_in_either_direction_gives_the_game_that_playing_gives() {
    let device = Device::new();
    let mut still = Tab::blank(&device);
    still.page.is_still = true;
    still.start(&[], Start { demo: Some("DEMO1".into()), tic: Some(49), ..Start::default() });

    let mut tab = watching(&device, "DEMO1");
    tab.frames(50 - tab.tic() as usize);
    assert_eq!((tab.tic(), tab.place()), (still.tic(), still.place()));
    tab.press("KeyP");
    for detour in [DEMO_TICS, 3] {
        steer(&mut tab, PlaybackCommand::Seek(detour));
        assert_ne!(tab.place(), still.place());
        steer(&mut tab, PlaybackCommand::Seek(51));
        steer(&mut tab, PlaybackCommand::Step(-1));
        assert_eq!((tab.tic(), tab.place()), (50, still.place()));
    }
}

#[test]
fn the_speed_sets_how_many_tics_a_frame_plays() {
    for (speed, tics) in [(0.25, 5), (4.0, 80)] {
        let mut tab = watching(&Device::new(), "DEMO1");
        steer(&mut tab, PlaybackCommand::Speed(speed));
        let before = tab.tic();
        tab.frames(20);
        assert_eq!(tab.tic() - before, tics);
    }
}

#[test]
fn a_demo_stops_at_its_end_and_plays_again_from_its_start() {
    let mut tab = watching(&Device::new(), "DEMO1");
    tab.seconds(5);
    assert_eq!((tab.state(), tab.tic() as usize), (GameState::Paused, DEMO_TICS));
    steer(&mut tab, PlaybackCommand::PlayOrPause);
    assert_eq!(tab.state(), GameState::Playing);
    assert!(tab.tic() < 10);
}

#[test]
fn keys_do_not_change_a_demo_or_end_its_own_pause() {
    let mut tab = watching(&Device::new(), "DEMO1");
    tab.type_text("idfa");
    tab.hold("KeyW", 5);
    assert_eq!((tab.game().player().armor, tab.game().player().command.forward), (0, -5));
    tab.press("KeyP");
    tab.press("ArrowLeft");
    assert_eq!(tab.state(), GameState::Paused);
}

#[test]
fn taking_over_plays_on_and_records_the_whole_game() {
    let device = Device::new();
    let mut tab = watching(&device, "DEMO1");
    tab.seconds(1);
    steer(&mut tab, PlaybackCommand::TakeOver);
    assert_eq!(tab.client.presentation().playback, None);
    let end = tab.walk_on();
    assert_eq!(watch_recording(&mut tab, &device).place(), end);
}

#[test]
fn a_recording_goes_on_after_a_reload() {
    let device = Device::new();
    let mut tab = Tab::playing(&device);
    tab.send(Command::Recording(RecordingCommand::Start));
    tab.walk_on();
    let mut tab = tab.reloaded();
    let end = tab.walk_on();
    assert_eq!(watch_recording(&mut tab, &device).place(), end);
}

#[test]
fn a_cheat_or_another_game_ends_a_recording_and_keeps_it() {
    let endings: [fn(&mut Tab); 2] =
        [|tab| tab.type_text("idfa"), |tab| tab.send(Command::StartMap("MAP02".into()))];
    for end in endings {
        let mut tab = Tab::playing(&Device::new());
        tab.send(Command::Recording(RecordingCommand::Start));
        tab.seconds(2);
        end(&mut tab);
        tab.seconds(2);
        let recording = tab.client.presentation().recording.unwrap();
        assert_eq!((recording.is_running, recording.seconds), (false, 2));
    }
}
