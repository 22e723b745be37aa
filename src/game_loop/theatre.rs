//! Seeking in a demo, taking it over, and recording.

use std::rc::Rc;

use doom_client::saves::Origin;
use doom_engine::game::{Game, Recorder, Setup};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::{MapError, MapName};
use doom_engine::sim::Options;
use leptos::prelude::*;

use super::session::{Session, Showing};
use super::{Running, Runtime};
use crate::api::DoomError;
use crate::browser::{export_file, now};
use crate::components::menu::{Choice, Page};
use crate::components::theatre::{Cue, Playback, Recording};
use crate::signals::Command;
use crate::signals::rows::SetIfChanged;

const SECOND: usize = TICS_PER_SECOND as usize;
/// Indexing takes this share of a frame, within these bounds, so that it also ends on a slow machine.
const INDEXING_SHARE: f32 = 0.4;
const INDEXING_MS: (f32, f32) = (4.0, 40.0);
/// So many tics are indexed between two looks at the clock.
const INDEXING_BATCH: usize = 16;

impl Runtime {
    pub(super) fn follow_cue(&mut self, cue: Cue) {
        match cue {
            Cue::TakeOver => self.take_over(),
            Cue::Record if self.autosaves.has_progress() => {
                let question =
                    "Start this level again, with a pistol? The game so far is kept under Load game.";
                return self.signals.open_page(Page::Confirm(question.into(), Choice::Record));
            }
            Cue::Record => self.restart_and_record(),
            Cue::StopRecording => self.stop_recording(),
            Cue::DiscardRecording => {
                let question = "Delete this recording?".into();
                return self.signals.open_page(Page::Confirm(question, Choice::DiscardRecording));
            }
            Cue::Download => self.download_recording(),
            _ => return self.steer_demo(cue),
        }
        // The button may be gone now, and the keys belong to the game.
        self.obey(Command::Resume);
    }

    /// Whether a demo with controls is showing.
    pub(super) fn is_in_theatre(&mut self) -> bool {
        self.running.as_mut().is_some_and(|running| running.session.showing().is_some())
    }

    fn steer_demo(&mut self, cue: Cue) {
        let Some(Running { session, painter, .. }) = &mut self.running else { return };
        let stands_still = session.is_halted() || self.is_interrupted;
        let Some(showing) = session.showing() else { return };
        let position = showing.wanted.unwrap_or(showing.theatre.position());
        match cue {
            Cue::PlayOrPause => {
                (showing.is_paused, self.is_interrupted) = (!stands_still, false);
                showing.wanted = showing.wanted.or((showing.theatre.tics_left() == 0).then_some(0));
            }
            Cue::Step(tics) => {
                (showing.is_paused, showing.wanted) = (true, Some(position.saturating_add_signed(tics)));
            }
            Cue::Seek(position) => showing.wanted = Some(position),
            Cue::Speed(speed) => showing.speed = speed,
            Cue::NextPlayer => {
                showing.theatre.view_next_player();
                painter.restart(showing.theatre.game());
                self.director.cut();
            }
            _ => {}
        }
    }

    fn take_over(&mut self) {
        let showing = self.running.as_mut().and_then(|running| running.session.showing());
        if let Some((game, recorder)) = showing.map(|showing| showing.theatre.take_over()) {
            self.play_and_record(game, recorder);
        }
    }

    /// A demo can only begin where a level does, with a pistol.
    pub(super) fn restart_and_record(&mut self) {
        let Some(game) = self.own_game() else { return };
        let options = Options { is_multiplayer: false, deathmatch: None, ..game.world().game.options };
        let recorder = Recorder::new(Setup::alone(game.map().name, options));
        match Game::new(game.assets().clone(), recorder.demo().setup) {
            Ok(game) => self.play_and_record(game, recorder),
            Err(error) => self.signals.refuse(error),
        }
    }

    fn play_and_record(&mut self, mut game: Game, recorder: Recorder) {
        let Some(old) = &self.running else { return };
        game.share_map(old.session.game());
        self.play(old.painter.stock.clone(), Session::of_game(game), Origin::New);
        self.record_with(recorder);
    }

    pub(super) fn stop_recording(&mut self) {
        if let Some(running) = &mut self.running {
            running.session.record_with(None);
        }
    }

    fn download_recording(&self) {
        if let Some(recorder) = self.recording.as_ref().map(|recording| recording.recorder.borrow()) {
            let demo = recorder.demo();
            export_file(&format!("{}.lmp", demo.setup.map).to_lowercase(), &demo.to_bytes());
        }
    }

    /// Call it once a frame, before the tics.
    pub(super) fn run_theatre(&mut self, seconds: f32) -> Result<(), DoomError> {
        let Some(Running { session, painter, .. }) = &mut self.running else { return Ok(()) };
        let Some(showing) = session.showing() else { return Ok(()) };
        // Without the panel nobody can seek.
        if painter.is_ready() && self.host.panel.get_untracked() {
            let milliseconds = (seconds * 1000.0 * INDEXING_SHARE).clamp(INDEXING_MS.0, INDEXING_MS.1);
            if let Err(error) = showing.index(milliseconds.into(), &|map| painter.stock.has_map(map)) {
                self.signals.refuse(format!("The demo ends early. {error}"));
            }
        }
        let Showing { theatre, wanted, .. } = showing;
        if let Some(position) =
            wanted.take_if(|&mut wanted| wanted <= theatre.indexed() || theatre.is_indexed())
        {
            // The picture is not right before the first tic.
            theatre.seek(position.max(1)).map_err(DoomError::new)?;
            painter.jump(theatre.game());
            self.front.cut(self.signals);
            self.director.cut();
        }
        Ok(())
    }

    /// Call it once a frame, after the tics.
    pub(super) fn show_theatre(&mut self) {
        let is_paused = self.is_paused();
        let playback = self.running.as_mut().and_then(|Running { session, .. }| {
            let stands_still = is_paused || session.is_halted();
            let showing = session.showing()?;
            if self.signals.marks.read_untracked().as_slice() != showing.theatre.marks() {
                self.signals.marks.set(showing.theatre.marks().into());
            }
            Some(showing.playback(stands_still))
        });
        self.signals.playback.set_if_changed(playback);
        let recorder = self.recording.as_ref().map(|recording| &recording.recorder);
        self.signals.recording.set_if_changed(recorder.map(|recorder| Recording {
            seconds: recorder.borrow().demo().tics.len() / SECOND,
            is_running: Rc::weak_count(recorder) > 0,
        }));
    }
}

impl Showing {
    fn index(&mut self, milliseconds: f64, has_map: &dyn Fn(MapName) -> bool) -> Result<(), MapError> {
        let (theatre, deadline) = (&mut self.theatre, now() + milliseconds);
        while !theatre.is_indexed() && theatre.map_to_index().is_none_or(has_map) {
            theatre.index(1)?;
            if theatre.indexed().is_multiple_of(INDEXING_BATCH) && now() > deadline {
                break;
            }
        }
        Ok(())
    }

    fn playback(&self, is_paused: bool) -> Playback {
        let (theatre, game) = (&self.theatre, self.theatre.game());
        let position = theatre.position();
        Playback {
            // While it runs, the bar is drawn once a second.
            position: self.wanted.unwrap_or(if is_paused { position } else { position - position % SECOND }),
            length: theatre.length(),
            percent_indexed: (theatre.indexed() as u64 * 100 / theatre.length().max(1) as u64) as u8,
            speed: self.speed,
            is_paused,
            player: game.world().game.options.is_multiplayer.then(|| game.viewer().index() + 1),
        }
    }
}
