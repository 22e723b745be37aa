//! A game, its clock, and where its tic commands come from.

use std::sync::Arc;

use doom_engine::game::{Assets, Commands, Demo, DemoPlayer, Game, Phase, Recorder, Setup};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::MapError;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Life, Options, Skill};
use glam::Vec2;

use crate::campaign::room::RoomSource;
use crate::context::Context;
use crate::playback::Playback;
use crate::{DoomError, Start};

/// Where the commands of each tic come from.
pub enum CommandSource {
    /// The player at this device, who is the game's viewer.
    Player,
    Demo(Box<Playback>),
    /// The room that the game is in, which also keeps the clock.
    Room(Box<RoomSource>),
}

/// A game that is running.
pub struct Session {
    pub game: Game,
    pub source: CommandSource,
    /// How far the next tic has come, from 0 to 1.
    pub fraction: f32,
    /// What the player has yet to be told about a demo.
    pub notices: Vec<String>,
    /// The host's recording of the whole game, for as long as that would replay. The player's is with the autosaves.
    pub recorder: Option<Recorder>,
    /// Whether the game was loaded from a save.
    pub used_save: bool,
    /// Whether a demo plays the game, or has played a part of it.
    pub used_demo: bool,
}

impl Session {
    /// A new game as a host's props describe it.
    pub fn of_start(assets: Arc<Assets>, start: &Start) -> Result<Self, DoomError> {
        let map = match &start.map {
            Some(name) => name.parse().map_err(DoomError::of_prop)?,
            None => assets.first_map(),
        };
        let skill = match start.skill {
            Some(number) => Skill::from_number(number)
                .ok_or_else(|| DoomError::of_prop(format!("skill {number} is not a number from 1 to 5")))?,
            None => Skill::default(),
        };
        let options = Options { skill, no_monsters: start.no_monsters, ..assets.options(start.complevel) };
        let records = start.record && !start.has_pose();
        let mut session =
            Self::of_setup(assets, Setup::alone(map, options), records).map_err(|error| match error {
                MapError::Missing { .. } | MapError::LeftOut { .. } => DoomError::of_prop(error),
                MapError::Unusable { .. } => DoomError::new(error),
            })?;
        if start.has_pose() {
            let game = &mut session.game;
            let usual = game.body().position.units();
            let position = Vec2::new(start.x.unwrap_or(usual.x), start.y.unwrap_or(usual.y));
            let angle = start.degrees.map(|degrees| Angle::from_radians(degrees.to_radians()));
            game.move_viewer(Point::from_units(position), angle.unwrap_or(game.body().angle));
        }
        Ok(session)
    }

    /// A new game, which is recorded for the host if it `records`.
    pub fn of_setup(assets: Arc<Assets>, setup: Setup, records: bool) -> Result<Self, MapError> {
        let recorder = records.then(|| Recorder::new(setup));
        let setup = recorder.as_ref().map_or(setup, |recorder| recorder.demo().setup);
        Ok(Self { recorder, ..Self::of_game(Game::new(assets, setup)?) })
    }

    /// A session in which the player plays on from where the game stands.
    pub fn of_game(game: Game) -> Self {
        Self {
            game,
            source: CommandSource::Player,
            fraction: 1.0,
            notices: Vec::new(),
            recorder: None,
            used_save: false,
            used_demo: false,
        }
    }

    /// A session that plays a demo from its start.
    pub fn of_demo(assets: Arc<Assets>, demo: Demo) -> Result<Self, DoomError> {
        let player = DemoPlayer::new(assets, demo).map_err(DoomError::new)?;
        let session = Self::of_game(player.new_game());
        Ok(Self { source: CommandSource::Demo(Box::new(Playback::new(player))), used_demo: true, ..session })
    }

    /// The demo, if the commands come from one.
    pub fn playback(&self) -> Option<&Playback> {
        match &self.source {
            CommandSource::Player | CommandSource::Room(_) => None,
            CommandSource::Demo(playback) => Some(playback),
        }
    }

    /// The room, if the commands come from one.
    pub fn room(&self) -> Option<&RoomSource> {
        if let CommandSource::Room(room) = &self.source { Some(room) } else { None }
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
        self.playback().is_none() && matches!(self.game.phase(), Phase::Level) && is_free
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
    pub fn next_commands(&mut self, context: &mut Context) -> Result<Option<Commands>, DoomError> {
        let Context { input, room, .. } = context;
        if self.room().is_some() {
            let commands = room.as_mut().and_then(|room| room.next_commands(&mut self.game, input));
            if commands.is_none() {
                self.fraction = 1.0;
            }
            return Ok(commands);
        }
        // It is taken in a demo too, or taps and turns would pile up until the player takes over.
        let own = input.command_in(&self.game);
        match &mut self.source {
            CommandSource::Player => {
                let mut commands = Commands::default();
                commands[self.game.viewer().index()] = own;
                // A demo holds no cheats.
                if self.game.has_cheated() {
                    self.recorder = None;
                }
                Ok(Some(self.recorder.as_mut().map_or(commands, |recorder| recorder.record(&commands))))
            }
            CommandSource::Demo(playback) => playback.player.next_commands().map_err(DoomError::new),
            CommandSource::Room(_) => Ok(None),
        }
    }
}
