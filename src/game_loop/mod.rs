//! The game loop. In each frame: input, tic commands, the game, its scene, and last the signals.

mod autosaves;
mod bookmark;
mod commands;
mod front;
mod grid;
mod host;
mod input;
mod loading;
mod meter;
mod mount;
mod notices;
mod opening;
mod painter;
mod rivals;
mod session;
mod source;
mod stock;
mod theatre;

use std::cell::LazyCell;

use leptos::prelude::*;

use self::autosaves::{Autosaves, Recording};
use self::bookmark::Bookmark;
#[cfg(feature = "site")]
pub use self::bookmark::WholePage;
use self::front::Front;
pub use self::host::Host;
use self::loading::Loader;
#[cfg(feature = "site")]
pub use self::loading::Packs;
pub use self::loading::{Order, Stock};
use self::meter::Meter;
pub use self::mount::{Elements, mount_runtime};
use self::notices::Noticed;
use self::opening::Opener;
use self::painter::Painter;
use self::session::Session;
pub use self::source::Files;
#[cfg(feature = "site")]
pub use self::source::Source;
use crate::api::{DoomError, GameState};
use crate::browser::{Devices, now};
use crate::components::screens::Screen;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;
use doom_client::controls::InputState;
use doom_engine::game::Phase;
use doom_engine::sim::Event;
use doom_scene::{CameraController, CameraInput, Request};

/// After a longer stall the game goes on from where it was, and does not race to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
/// How much of a frame goes into baking light.
const PLAYING_BAKE_MS: f64 = 3.0;
const RESTING_BAKE_MS: f64 = 20.0;

struct Runtime {
    signals: GameSignals,
    host: Host,
    elements: Elements,
    devices: Devices,
    hands: InputState,
    director: CameraController,
    /// What drags and buttons have done to the camera since the last frame.
    nudge: CameraInput,
    meter: Meter,
    last_frame_ms: Option<f64>,

    /// What was last asked for, to try it again.
    order: Option<Order>,
    loader: Loader,
    /// Only if the host accepts files.
    opener: Option<Opener>,
    running: Option<Running>,
    front: Front,
    noticed: Noticed,
    autosaves: Autosaves,
    bookmark: Bookmark,
    recording: Option<Recording>,
    /// The host's pause, and the player's.
    is_held: bool,
    is_interrupted: bool,
}

/// A game and its picture.
struct Running {
    session: Session,
    painter: Painter,
}

impl Runtime {
    fn frame(&mut self, now_ms: f64) {
        let elapsed = self.last_frame_ms.replace(now_ms).map_or(0.0, |last| (now_ms - last) as f32 / 1000.0);
        let seconds = elapsed.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.take_input(seconds);
        self.open_dropped_files();
        match self.loader.take_result() {
            Some(Ok((stock, session))) => self.open_campaign(stock, session),
            Some(Err(error)) => self.fail(error),
            None => {}
        }
        let outcome = self.run_campaign(seconds).and_then(|()| self.run_theatre(seconds));
        if let Err(error) = outcome.and_then(|()| self.run_tics(seconds))
            && !self.skip_title_demo()
        {
            self.fail(error);
        }
        self.draw(seconds);
        self.run_autosaves();
        self.show_front();
        self.show_theatre();
        self.show_notices(seconds);
        self.meter.count_frame(now_ms, self.signals, &self.elements, self.running.as_ref());
    }

    fn begin(&mut self, stock: Stock, session: Session) {
        self.go_on_with(Painter::new(stock, session.game(), self.signals), session);
    }

    fn go_on_with(&mut self, painter: Painter, session: Session) {
        self.director.cut();
        self.hands.release_all();
        let files = painter.stock.links.0.iter().cloned();
        let options = session.link_query().map(|(name, value)| (name.into(), value));
        self.signals.link_query.set(files.chain(options).collect());
        self.running = Some(Running { painter, session });
    }

    /// The game's last snapshot stays as it is, from before the fault, and a second try goes on from there.
    fn fail(&mut self, error: DoomError) {
        self.running = None;
        self.leave_game();
        self.front.clear(self.signals);
        self.signals.clear_level();
        self.show_error(error);
    }

    fn show_error(&self, error: DoomError) {
        if self.signals.state.get_untracked() != GameState::Error {
            self.signals.menu.close();
            self.signals.state.set(GameState::Error);
            self.signals.screen.set(Screen::Error(error.clone()));
            self.host.report_error(error);
        }
    }

    /// The title's demos go on behind the menu.
    fn is_paused(&self) -> bool {
        self.is_held || (self.is_interrupted || self.signals.menu.is_open()) && !self.front.is_on_title()
    }

    fn run_tics(&mut self, seconds: f32) -> Result<(), DoomError> {
        let is_paused = self.is_paused() || self.front.holds_game();
        let Some(Running { session, painter }) = &mut self.running else { return Ok(()) };
        let has_begun = session.game().world().game.tic > 0;
        // The first tic is part of loading: the picture is not right before it.
        let is_stopped = is_paused || !painter.is_ready() || self.host.still.get_untracked();
        let due = if has_begun && !is_stopped { session.tics_due(seconds) } else { usize::from(!has_begun) };
        for _ in 0..due {
            if !painter.can_go_on(session.game()) {
                break;
            }
            painter.before_tic(session.game());
            session.tick(&mut self.hands)?;
            painter.after_tic(session.game());
            self.front.after_tic(session, self.signals);
            self.autosaves.after_tic(session.game());
            if !self.front.is_on_title() {
                self.host.report(session.game());
            }
            if session.game().events().contains(&Event::LevelStart) {
                self.director.cut();
                break;
            }
        }
        Ok(())
    }

    fn draw(&mut self, seconds: f32) {
        let (signals, is_paused) = (self.signals, self.is_paused());
        let is_melting = self.project();
        let Some(Running { session, painter }) = &mut self.running else { return self.show_title() };
        let (game, fraction) = (session.game(), session.fraction());
        let (inspection, inserts) =
            (signals.inspection.get_untracked(), signals.inserts.read_value().wishes());
        let solids = signals.solids.read_value().wishes();
        let is_at_rest = is_paused || !painter.is_ready() || self.host.still.get_untracked();
        let deadline = LazyCell::new(|| now() + if is_at_rest { RESTING_BAKE_MS } else { PLAYING_BAKE_MS });
        let request = Request {
            lens: signals.lens.get_untracked(),
            fraction,
            seconds,
            turn_ahead: if session.obeys_mouse() { self.hands.turn_ahead(fraction) } else { 0.0 },
            nudge: if self.front.automap.is_open {
                CameraInput::default()
            } else {
                std::mem::take(&mut self.nudge)
            },
            look: signals.look.get_untracked(),
            has_time: Some(&|| now() <= *deadline),
            inserts: &inserts,
            solids: &solids,
            ..inspection.request()
        };
        if !is_melting {
            painter.paint(game, &mut self.director, &request, &inspection);
        }
        if self.front.is_on_title() {
            return self.show_title();
        }

        // The game is kept, and goes on once a second try has brought what it waits for.
        if let Some(error) = painter.stock.downloads.failure().map(DoomError::of_piece) {
            return self.show_error(error);
        }
        let is_held_up = signals.is_waiting_for_network.get_untracked()
            && (self.front.holds_game() || !painter.can_go_on(game));
        // A still picture is of any tic, a demo's last too.
        let is_halted = session.is_halted() && !self.host.still.get_untracked();
        let state = match game.phase() {
            _ if !painter.is_ready() || self.front.is_changing_game() || is_held_up => GameState::Loading,
            _ if is_paused || is_halted || game.is_paused() => GameState::Paused,
            Phase::Level => GameState::Playing,
            Phase::Intermission(_) => GameState::Intermission,
            Phase::Finale(_) => GameState::Finale,
        };
        signals.map.set_if_changed(Some(game.map().name));
        signals.state.set_if_changed(state);
        signals.screen.set_if_changed(if painter.is_ready() {
            Screen::Level
        } else {
            painter.progress(game)
        });
    }
}
