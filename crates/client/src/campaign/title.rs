//! The title, and the demos that it plays to attract a player.

use doom_engine::game::Demo;
use doom_engine::info::Edition;
use doom_engine::wad::LumpName;

use super::{Campaign, Mode};
use crate::context::Context;
use crate::loading::LoadedWads;
use crate::pause::PauseReason;
use crate::platform::Switch;
use crate::session::Session;

pub const TITLE_PICTURE: LumpName = LumpName::new("TITLEPIC");
const CREDITS: LumpName = LumpName::new("CREDIT");
const ROUNDS: usize = 4;
const PICTURE_SECONDS: f32 = 6.0;
/// DOOM II's title lasts as long as its song.
const LONG_SONG_SECONDS: f32 = 11.0;

/// The title's sequence. Each round is a picture and then a demo.
#[derive(Default)]
pub struct Title {
    /// The demo; or the last game, until the picture has covered it.
    pub session: Option<Session>,
    round: usize,
    step: Step,
}

/// How far a round has come.
enum Step {
    /// The picture has been up for so many seconds.
    Picture(f32),
    /// The picture stays while this demo's map is on its way.
    AwaitingMap(Demo),
    Demo,
}

impl Default for Step {
    fn default() -> Self {
        Self::Picture(0.0)
    }
}

impl Title {
    /// The first round, which begins by covering a game that has ended.
    pub fn over(session: Option<Session>) -> Self {
        Self { session, ..Self::default() }
    }

    /// The picture that is up, unless a demo is playing.
    pub fn picture(&self) -> Option<LumpName> {
        match self.step {
            Step::Demo => None,
            _ if self.round.is_multiple_of(2) => Some(TITLE_PICTURE),
            _ => Some(CREDITS),
        }
    }

    /// Goes on to the next picture.
    pub fn next_round(&mut self) {
        self.round = (self.round + 1) % ROUNDS;
        self.step = Step::default();
    }

    /// Lets time pass under the picture, and returns the demo's session once that can begin. A demo that is missing
    /// or cannot be played is skipped.
    fn wait(&mut self, seconds: f32, wads: &LoadedWads) -> Option<Session> {
        let assets = wads.assets();
        let has_long_song = assets.edition == Edition::Doom2 && self.picture() == Some(TITLE_PICTURE);
        let due = if has_long_song { LONG_SONG_SECONDS } else { PICTURE_SECONDS };
        match &mut self.step {
            Step::Picture(shown) if *shown <= due => *shown += seconds,
            Step::Picture(_) => self.read_demo(wads),
            Step::AwaitingMap(demo) if wads.has_optional_map(demo.setup.map) => {
                match Session::of_demo(assets.clone(), demo.clone()) {
                    Ok(session) => {
                        self.step = Step::Demo;
                        return Some(session);
                    }
                    Err(_) => self.next_round(),
                }
            }
            Step::AwaitingMap(_) | Step::Demo => {}
        }
        None
    }

    fn read_demo(&mut self, wads: &LoadedWads) {
        let name = format!("DEMO{}", self.round + 1);
        if !wads.has_optional_lump(name.as_str().into()) {
            return;
        }
        let lump = wads.assets().archive.lump(name.as_str());
        match lump.map(|lump| Demo::parse(&name, lump.data, wads.assets().edition)) {
            Some(Ok(demo)) => self.step = Step::AwaitingMap(demo),
            _ => self.next_round(),
        }
    }
}

/// Moves the title on by a frame, if it is on.
pub fn run_title(campaign: &mut Campaign, seconds: f32, context: &mut Context) {
    let (Mode::Title(title), None) = (&mut campaign.mode, &campaign.next) else { return };
    if matches!(title.step, Step::Demo) {
        if title.session.as_ref().is_none_or(Session::is_over) {
            title.next_round();
        }
        return;
    }
    if !campaign.transition.covers_level() {
        return;
    }
    if title.session.take().is_some() {
        context.renderer.clear();
        context.clear_message();
    }
    // A demo that starts behind the menu would make it stutter.
    let is_stopped = context.pause[PauseReason::Host] || context.is_menu_open() || context.page.is_still;
    if let Some(session) = title.wait(if is_stopped { 0.0 } else { seconds }, &campaign.wads) {
        campaign.show(&session, Switch::Start, context);
        if let Mode::Title(title) = &mut campaign.mode {
            title.session = Some(session);
        }
    }
}
