//! A match in the campaign's session.

use std::time::Duration;

use doom_engine::game::Game;
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::MapName;
use doom_peer::{Machine, News, Play, PlayError};

use super::{RoomDriver, RoomSource, Shown, Visit};
use crate::Effect;
use crate::campaign::{Campaign, Mode};
use crate::context::Context;
use crate::loading::LoadedWads;
use crate::platform::{Platform, Switch};
use crate::playback::{PlaybackCommand, PlaybackStatus, clock};
use crate::session::{CommandSource, Session};

const SECOND: usize = TICS_PER_SECOND as usize;
/// Work in the background takes this share of a frame, within these bounds. Catching up takes the most.
const WORK_SHARE: f64 = 0.3;
const LEAST_WORK_MS: f64 = 3.0;
const MOST_WORK_MS: f64 = 40.0;

/// The time and the maps that a match has in one frame.
struct FrameBudget<'a> {
    wads: &'a LoadedWads,
    platform: &'a dyn Platform,
    deadline_ms: f64,
}

impl Machine for FrameBudget<'_> {
    fn has_time(&self) -> bool {
        self.platform.now_ms() < self.deadline_ms
    }

    fn has_map(&self, map: MapName) -> bool {
        self.wads.has_map(map)
    }
}

impl Visit {
    /// Takes up the latest match if it is new, and readies its session for the frame.
    pub(super) fn run_match(
        &mut self,
        campaign: &mut Campaign,
        now: Duration,
        frame: Duration,
        context: &mut Context,
    ) {
        let Some(number) = self.peer.record().map(|record| record.start.number) else { return };
        if self.failure.as_ref().is_some_and(|(failed, _)| *failed == number) {
            return;
        }
        let is_catching_up = self.play.as_ref().is_some_and(|play| play.is_catching_up(&self.peer));
        let work_ms = if is_catching_up { MOST_WORK_MS } else { frame.as_secs_f64() * 1000.0 * WORK_SHARE };
        let (wads, platform) = (campaign.wads.clone(), context.platform.clone());
        let deadline_ms = platform.now_ms() + work_ms.clamp(LEAST_WORK_MS, MOST_WORK_MS);
        let budget = FrameBudget { wads: &wads, platform: &*platform, deadline_ms };

        let outcome = self.begin_match(campaign, &budget, context);
        if let Err(error) = outcome.and_then(|()| self.advance_match(campaign, now, &budget, context)) {
            self.failure = Some((number, error.to_string()));
            self.play = None;
        }
        self.choose_mode(campaign);
    }

    fn begin_match(
        &mut self,
        campaign: &mut Campaign,
        budget: &FrameBudget,
        context: &mut Context,
    ) -> Result<(), PlayError> {
        if self.play.as_ref().is_some_and(|play| play.is_current(&self.peer)) {
            return Ok(());
        }
        self.play = None;
        // A spectator has nothing to see before the first tic.
        let has_tics = self.peer.record().is_some_and(|record| record.length() > 0);
        if !self.is_open() || (self.peer.seat_in_match().is_none() && !has_tics) {
            return Ok(());
        }
        if let Some((play, game)) =
            Play::begin(&self.peer, budget.wads.assets(), &budget.wads.wad_set, budget)?
        {
            self.show(game, Shown::Match, campaign, context);
            context.camera.is_demo = play.seat().is_none();
            if self.peer.is_in_match() {
                context.effects.push(Effect::TakeFocus);
            }
            self.play = Some(play);
        }
        Ok(())
    }

    fn advance_match(
        &mut self,
        campaign: &mut Campaign,
        now: Duration,
        budget: &FrameBudget,
        context: &mut Context,
    ) -> Result<(), PlayError> {
        let (Some(play), Some(Shown::Match)) = (&mut self.play, &self.shown) else { return Ok(()) };
        let Some(Session { game, source: CommandSource::Room(source), fraction, .. }) =
            campaign.mode.session_mut()
        else {
            return Ok(());
        };
        let frame = play.frame(&mut self.peer, game, now, budget)?;
        *fraction = frame.fraction;
        source.due = frame.tics as usize;
        note_watching(play, game, source);
        if frame.has_jumped {
            context.renderer.show(budget.wads, game, Switch::Seek);
            context.clear_message();
            context.sounds.stop_effects();
            campaign.automap.restart();
            campaign.transition.cut(context);
        }
        for news in play.take_news() {
            match news {
                News::Difference(tics) => {
                    let time = clock(tics as usize / SECOND);
                    let text = format!("The players' games differed at {time}. They are being played again.");
                    context.platform.log(&text);
                    context.notices.refuse(text);
                }
                News::Mended => context.notices.remark("The players' games agree again."),
            }
        }
        Ok(())
    }

    /// Gives the session the mode that fits: a player's controls, a spectator's, or none.
    fn choose_mode(&self, campaign: &mut Campaign) {
        let mode: fn(Session) -> Mode = match &self.play {
            _ if !campaign.is_in_room() => return,
            Some(play) if self.shown == Some(Shown::Match) && play.seat().is_none() => Mode::Demo,
            Some(_) if self.peer.is_in_match() => Mode::Playing,
            _ => Mode::Finished,
        };
        if let Mode::Playing(session) | Mode::Demo(session) | Mode::Finished(session) =
            std::mem::replace(&mut campaign.mode, Mode::Resuming(None))
        {
            campaign.mode = mode(session);
        }
    }

    /// Carries out what a spectator asks with the controls of a demo.
    pub(super) fn steer(&mut self, command: PlaybackCommand, campaign: &mut Campaign, context: &mut Context) {
        let (Some(watch), Mode::Demo(Session { game, .. })) =
            (self.play.as_mut().and_then(Play::watch), &mut campaign.mode)
        else {
            return;
        };
        match command {
            PlaybackCommand::PlayOrPause => watch.is_paused = !watch.is_paused,
            PlaybackCommand::Step(tics) => {
                watch.is_paused = true;
                watch
                    .seek(watch.target().unwrap_or(game.world().game.tic).saturating_add_signed(tics as i32));
            }
            PlaybackCommand::Seek(position) => watch.seek(position.try_into().unwrap_or(u32::MAX)),
            PlaybackCommand::Speed(speed) => watch.speed = speed,
            PlaybackCommand::NextPlayer => {
                game.view_next_player();
                context.renderer.show(&campaign.wads, game, Switch::Start);
                context.clear_message();
            }
            PlaybackCommand::GoLive => {
                watch.is_paused = false;
                watch.seek(u32::MAX);
            }
            PlaybackCommand::TakeOver => {}
        }
    }

    /// Hands over the demo of the latest match. It needs no running game, so even one that has failed here is kept.
    pub(super) fn download_demo(&self, campaign: &Campaign, context: &Context) {
        let as_told =
            || self.peer.record()?.demo(campaign.wads.assets().edition, self.peer.seat_in_match()).ok();
        if let Some(demo) = self.play.as_ref().and_then(|play| play.demo(&self.peer)).or_else(as_told) {
            let name = format!("{}-match.lmp", demo.setup.map).to_ascii_lowercase();
            context.platform.export_file(&name, &demo.to_bytes());
        }
    }
}

/// Notes what a spectator's bar is to show.
fn note_watching(play: &mut Play, game: &Game, source: &mut RoomSource) {
    let length = play.confirmed().world().game.tic as usize;
    let Some(watch) = play.watch() else { return };
    // While it runs, the bar is drawn once a second.
    let shown = |tics: usize| if watch.is_paused { tics } else { tics - tics % SECOND };
    let position = if watch.is_live() { length } else { game.world().game.tic as usize };
    let status = PlaybackStatus {
        position: watch.target().map_or(shown(position), |target| length.min(target as usize)),
        length: shown(length),
        percent_indexed: ((watch.indexed() as usize + SECOND) * 100 / length.max(1)).min(100) as u8,
        speed: watch.speed,
        is_paused: watch.is_paused,
        player: Some(game.viewer().index() + 1),
        is_live: Some(watch.is_live()),
    };
    source.watching = Some((status, watch.marks().to_vec()));
}
