//! A game, its clock, and where its commands come from.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use doom_client::controls::InputState;
use doom_engine::game::{Assets, Commands, Demo, DemoPlayer, Game, Phase, Recorder, Setup};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::LineId;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Life, Options, Skill};
use glam::Vec2;

use crate::api::{DoomError, Start};

pub struct Session {
    play: Play,
    /// How far the next tic has come, from 0 to 1.
    fraction: f32,
    /// What the player has yet to be told about a demo.
    pub notices: Vec<String>,
}

enum Play {
    /// The player is in control. A recording outlives its game, so the game does not own it.
    Live(Box<Game>, Weak<RefCell<Recorder>>),
    Demo(Box<Showing>),
}

/// A demo, and how it is being watched.
pub struct Showing {
    pub theatre: DemoPlayer,
    /// Whether the viewer may pause it, seek in it and take over.
    pub has_controls: bool,
    pub speed: f32,
    /// Unlike the player's pause, it lasts while the camera is steered.
    pub is_paused: bool,
    /// Where to jump, as soon as the demo is indexed so far.
    pub wanted: Option<usize>,
}

impl Session {
    pub fn new(assets: Arc<Assets>, start: &Start) -> Result<Self, DoomError> {
        let map = start.map.as_deref().map_or(Ok(assets.first_map()), str::parse).map_err(DoomError::new)?;
        let bad_skill = |number| DoomError::new(format!("skill {number} is not a number from 1 to 5"));
        let skill = start
            .skill
            .map_or(Ok(Skill::default()), |number| Skill::from_number(number).ok_or(bad_skill(number)))?;
        let options = Options { skill, no_monsters: start.no_monsters, ..Options::default() };
        let mut game = Game::new(assets, Setup::alone(map, options)).map_err(DoomError::new)?;
        if [start.x, start.y, start.degrees].iter().any(Option::is_some) {
            let usual = game.body().position.units();
            let position =
                Point::from_units(Vec2::new(start.x.unwrap_or(usual.x), start.y.unwrap_or(usual.y)));
            let angle =
                start.degrees.map_or(game.body().angle, |degrees| Angle::from_radians(degrees.to_radians()));
            game.move_viewer(position, angle);
        }
        Ok(Self::of_game(game))
    }

    /// The player plays on from where the game stands.
    pub fn of_game(game: Game) -> Self {
        Self { play: Play::Live(Box::new(game), Weak::new()), fraction: 1.0, notices: Vec::new() }
    }

    pub fn of_demo(assets: Arc<Assets>, demo: Demo, has_controls: bool) -> Result<Self, DoomError> {
        let theatre = DemoPlayer::new(assets, demo).map_err(DoomError::new)?;
        let showing = Showing { theatre, has_controls, speed: 1.0, is_paused: false, wanted: None };
        Ok(Self { play: Play::Demo(Box::new(showing)), fraction: 1.0, notices: Vec::new() })
    }

    pub fn game(&self) -> &Game {
        match &self.play {
            Play::Live(game, _) => game,
            Play::Demo(showing) => showing.theatre.game(),
        }
    }

    /// `None` for a demo, which must play as it was recorded.
    pub fn live_game(&mut self) -> Option<&mut Game> {
        match &mut self.play {
            Play::Live(game, _) => Some(game),
            Play::Demo(_) => None,
        }
    }

    pub fn mark_seen(&mut self, line: LineId) {
        match &mut self.play {
            Play::Live(game, _) => game.mark_seen(line),
            Play::Demo(showing) => showing.theatre.mark_seen(line),
        }
    }

    /// The demo, if it has controls.
    pub fn showing(&mut self) -> Option<&mut Showing> {
        match &mut self.play {
            Play::Demo(showing) if showing.has_controls => Some(showing),
            _ => None,
        }
    }

    /// `None` ends the recording.
    pub fn record_with(&mut self, recorder: Option<&Rc<RefCell<Recorder>>>) {
        if let Play::Live(_, slot) = &mut self.play {
            *slot = recorder.map(Rc::downgrade).unwrap_or_default();
        }
    }

    pub fn is_demo(&self) -> bool {
        matches!(self.play, Play::Demo(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(&self.play, Play::Demo(showing) if showing.theatre.tics_left() == 0)
    }

    /// Whether a demo stands still, at its end or before.
    pub fn is_halted(&self) -> bool {
        self.is_over() || matches!(&self.play, Play::Demo(showing) if showing.is_paused)
    }

    /// Whether the next tic will turn the player as the mouse says.
    pub fn obeys_mouse(&self) -> bool {
        let game = self.game();
        let is_free = game.player().life == Life::Alive && game.body().reaction_time == 0;
        !self.is_demo() && matches!(game.phase(), Phase::Level) && is_free
    }

    /// Moves the clock on.
    pub fn tics_due(&mut self, seconds: f32) -> usize {
        if self.is_halted() {
            self.fraction = 1.0;
            return 0;
        }
        let (speed, left) = match &self.play {
            Play::Live(..) => (1.0, usize::MAX),
            Play::Demo(showing) => (showing.speed, showing.theatre.tics_left()),
        };
        let tics = self.fraction + seconds * speed * TICS_PER_SECOND as f32;
        self.fraction = tics.fract();
        (tics as usize).min(left)
    }

    pub fn fraction(&self) -> f32 {
        self.fraction
    }

    pub fn tick(&mut self, hands: &mut InputState) -> Result<(), DoomError> {
        let command = hands.command();
        let outcome = match &mut self.play {
            Play::Demo(showing) => showing.theatre.step().map(drop),
            Play::Live(game, recorder) => {
                let mut commands = Commands::default();
                commands[game.viewer().index()] = command;
                // A demo holds no cheats, so it ends at the last tic that it can reproduce.
                if game.has_cheated() {
                    *recorder = Weak::new();
                }
                game.tick(
                    &recorder.upgrade().map_or(commands, |recorder| recorder.borrow_mut().record(&commands)),
                )
            }
        };
        outcome.map_err(DoomError::new)
    }

    /// The parameters of a link that starts a game like this one, less its files.
    pub fn link_query(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let options = self.game().world().game.options;
        let skill = ("skill", options.skill.number().to_string());
        [skill].into_iter().chain(options.no_monsters.then(|| ("nomonsters", "1".into())))
    }
}
