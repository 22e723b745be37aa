//! A game, its clock, and where its tic commands come from.

use std::sync::Arc;

use doom_engine::game::{Assets, Commands, Demo, DemoPlayer, Game, Phase, Setup};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Life, Options, Skill};
use glam::Vec2;

use crate::controls::InputState;
use crate::playback::Playback;
use crate::{DoomError, Start};

/// Where the commands of each tic come from.
pub enum CommandSource {
    /// The player at this device, who is the game's viewer.
    Player,
    Demo(Box<Playback>),
}

/// A game that is running.
pub struct Session {
    pub game: Game,
    pub source: CommandSource,
    /// How far the next tic has come, from 0 to 1.
    pub fraction: f32,
    /// What the player has yet to be told about a demo.
    pub notices: Vec<String>,
}

impl Session {
    /// A new game as a host's props describe it.
    pub fn of_start(assets: Arc<Assets>, start: &Start) -> Result<Self, DoomError> {
        let map = match &start.map {
            Some(name) => name.parse().map_err(DoomError::new)?,
            None => assets.first_map(),
        };
        let skill = match start.skill {
            Some(number) => Skill::from_number(number)
                .ok_or_else(|| DoomError::new(format!("skill {number} is not a number from 1 to 5")))?,
            None => Skill::default(),
        };
        let options = Options { skill, no_monsters: start.no_monsters, ..Options::default() };
        let mut game = Game::new(assets, Setup::alone(map, options)).map_err(DoomError::new)?;
        if start.has_pose() {
            let usual = game.body().position.units();
            let position = Vec2::new(start.x.unwrap_or(usual.x), start.y.unwrap_or(usual.y));
            let angle = start.degrees.map(|degrees| Angle::from_radians(degrees.to_radians()));
            game.move_viewer(Point::from_units(position), angle.unwrap_or(game.body().angle));
        }
        Ok(Self::of_game(game))
    }

    /// A session in which the player plays on from where the game stands.
    pub fn of_game(game: Game) -> Self {
        Self { game, source: CommandSource::Player, fraction: 1.0, notices: Vec::new() }
    }

    /// A session that plays a demo from its start.
    pub fn of_demo(assets: Arc<Assets>, demo: Demo) -> Result<Self, DoomError> {
        let player = DemoPlayer::new(assets, demo).map_err(DoomError::new)?;
        let session = Self::of_game(player.new_game());
        Ok(Self { source: CommandSource::Demo(Box::new(Playback::new(player))), ..session })
    }

    /// The demo, if the commands come from one.
    pub fn playback(&self) -> Option<&Playback> {
        match &self.source {
            CommandSource::Player => None,
            CommandSource::Demo(playback) => Some(playback),
        }
    }

    /// Whether a demo has reached its end.
    pub fn is_over(&self) -> bool {
        self.playback().is_some_and(|playback| playback.player.tics_left() == 0)
    }

    /// Whether a demo stands still, at its end or before.
    pub fn is_halted(&self) -> bool {
        self.playback().is_some_and(Playback::is_halted)
    }

    /// Whether the next tic will turn the player as the mouse says.
    pub fn turns_with_mouse(&self) -> bool {
        let is_free = self.game.player().life == Life::Alive && self.game.body().reaction_time == 0;
        matches!(self.source, CommandSource::Player) && matches!(self.game.phase(), Phase::Level) && is_free
    }

    /// Moves the clock on, and returns how many tics are due.
    pub fn advance_clock(&mut self, seconds: f32) -> usize {
        if self.is_halted() {
            self.fraction = 1.0;
            return 0;
        }
        let speed = self.playback().map_or(1.0, |playback| playback.speed);
        let tics = self.fraction + seconds * speed * TICS_PER_SECOND as f32;
        self.fraction = tics.fract();
        tics as usize
    }

    /// The commands of the next tic. There are none after a demo's end.
    pub fn next_commands(&mut self, input: &mut InputState) -> Result<Option<Commands>, DoomError> {
        // It is taken in a demo too, or taps and turns would pile up until the player takes over.
        let own = input.command();
        match &mut self.source {
            CommandSource::Player => {
                let mut commands = Commands::default();
                commands[self.game.viewer().index()] = own;
                Ok(Some(commands))
            }
            CommandSource::Demo(playback) => playback.player.next_commands().map_err(DoomError::new),
        }
    }
}
