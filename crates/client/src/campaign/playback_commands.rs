//! What the controls of a demo and of a recording do.

use doom_engine::game::{Recorder, Setup};
use doom_engine::sim::Options;

use super::room::{handle_room_command, refuses_other_game};
use super::{Campaign, Mode};
use crate::DoomError;
use crate::context::Context;
use crate::menu::{MenuCommand, Page};
use crate::pause::PauseReason;
use crate::platform::Switch;
use crate::playback::{PlaybackCommand, RecordingCommand};
use crate::room::RoomCommand;
use crate::saves::Origin;
use crate::session::{CommandSource, Session};

/// Carries out what the viewer asks of a demo.
pub fn handle_playback_command(command: PlaybackCommand, campaign: &mut Campaign, context: &mut Context) {
    if campaign.is_in_room() {
        return handle_room_command(RoomCommand::Playback(command), Some(campaign), context);
    }
    let Mode::Demo(Session { game, source: CommandSource::Demo(playback), .. }) = &mut campaign.mode else {
        return;
    };
    match command {
        PlaybackCommand::PlayOrPause => {
            let was_interrupted = std::mem::take(&mut context.pause[PauseReason::Player]);
            if was_interrupted || playback.is_halted() {
                playback.play();
            } else {
                playback.pause();
            }
        }
        PlaybackCommand::Step(tics) => playback.step(tics),
        PlaybackCommand::Seek(position) => playback.seek(position),
        PlaybackCommand::Speed(speed) => playback.speed = speed,
        PlaybackCommand::NextPlayer => {
            game.view_next_player();
            context.renderer.show(&campaign.wads, game, Switch::Start);
            context.clear_message();
        }
        PlaybackCommand::GoLive => {}
        PlaybackCommand::TakeOver => {
            let recorder = playback.player.recorder(game.viewer());
            let session = Session { used_demo: true, ..Session::of_game(game.clone()) };
            play_and_record(session, recorder, campaign, context);
            context.resume();
        }
    }
}

/// Carries out what the player asks of a recording, which can outlast the campaign that it was made in.
pub fn handle_recording_command(
    command: RecordingCommand,
    campaign: Option<&mut Campaign>,
    context: &mut Context,
) {
    match (command, campaign) {
        (RecordingCommand::Start, Some(_)) if context.autosaves.has_progress() => {
            let question = "Start this level again, with a pistol? The game so far is kept under Load game.";
            return context.open_menu(Page::Confirm(question.into(), MenuCommand::Record));
        }
        (RecordingCommand::Start, Some(campaign)) => restart_and_record(campaign, context),
        (RecordingCommand::Discard, Some(_)) => {
            return context
                .open_menu(Page::Confirm("Delete this recording?".into(), MenuCommand::DiscardRecording));
        }
        // Without WADs there is no game to record, and no menu to ask in.
        (RecordingCommand::Start | RecordingCommand::Discard, None) => return,
        (RecordingCommand::Stop, _) => context.autosaves.stop_recording(),
        (RecordingCommand::Download, _) => {
            if let Some(recording) = &context.autosaves.recording {
                let demo = recording.demo();
                context
                    .platform
                    .export_file(&format!("{}.lmp", demo.setup.map).to_ascii_lowercase(), &demo.to_bytes());
            }
        }
    }
    // The button may be gone now, and the keys belong to the game.
    context.resume();
}

/// Starts the level again and records, since a demo can only begin where a level does, with a pistol.
pub fn restart_and_record(campaign: &mut Campaign, context: &mut Context) {
    let Some(old) = campaign.own_game().filter(|_| !refuses_other_game(campaign, context)) else { return };
    let options = Options { is_multiplayer: false, deathmatch: None, ..old.world().game.options };
    let recorder = Recorder::new(Setup::alone(old.map().name, options));
    match Session::of_setup(old.assets().clone(), recorder.demo().setup, campaign.start.record) {
        Ok(mut session) => {
            session.game.share_map(old);
            play_and_record(session, recorder, campaign, context);
        }
        Err(error) => context.notices.refuse(error),
    }
}

fn play_and_record(session: Session, recorder: Recorder, campaign: &mut Campaign, context: &mut Context) {
    campaign.play(session, Origin::New, context);
    context.autosaves.start_recording(recorder);
}

/// Indexes some more of the demo, and goes where the viewer has asked once that is indexed.
pub fn index_and_seek(campaign: &mut Campaign, seconds: f32, context: &mut Context) -> Result<(), DoomError> {
    let Mode::Demo(Session { game, source: CommandSource::Demo(playback), .. }) = &mut campaign.mode else {
        return Ok(());
    };
    if context.renderer.is_ready()
        && context.page.has_panel
        && let Err(error) = playback.index(seconds, &campaign.wads, &*context.platform)
    {
        context.notices.refuse(format!("The demo ends early. {error}"));
    }
    if playback.go_to_target(game).map_err(DoomError::new)? {
        context.renderer.show(&campaign.wads, game, Switch::Seek);
        context.clear_message();
        context.sounds.stop_effects();
        campaign.transition.cut(context);
    }
    Ok(())
}

/// Takes a demo that has just ended back to its start, if the host wants that.
pub fn loop_demo(campaign: &mut Campaign, context: &mut Context) -> Result<(), DoomError> {
    if let Mode::Demo(Session { source: CommandSource::Demo(playback), .. }) = &mut campaign.mode
        && context.page.loops_demo
        && playback.can_loop()
    {
        playback.rewind();
        index_and_seek(campaign, 0.0, context)?;
    }
    Ok(())
}
