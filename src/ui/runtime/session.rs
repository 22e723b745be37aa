//! A game, its clock, and where its commands come from.

use std::sync::Arc;

use glam::Vec2;

use crate::controls::Hands;
use crate::game::{Assets, Commands, Demo, Game, Phase, Setup};
use crate::info::TICS_PER_SECOND;
use crate::math::{Angle, Point};
use crate::sim::{Life, Options, Skill};
use crate::ui::api::{DoomError, Start};

pub struct Session {
    game: Game,
    /// The tics still to come of a demo. Without it, the player is in control.
    script: Option<std::vec::IntoIter<Commands>>,
    /// How far the next tic has come, from 0 to 1.
    fraction: f32,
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
        Ok(Self { game, script: None, fraction: 1.0 })
    }

    pub fn of_demo(assets: Arc<Assets>, demo: Demo) -> Result<Self, DoomError> {
        let game = Game::new(assets, demo.setup).map_err(DoomError::new)?;
        Ok(Self { game, script: Some(demo.tics.into_iter()), fraction: 1.0 })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_demo(&self) -> bool {
        self.script.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.len() == 0)
    }

    /// Whether the next tic will turn the player as the mouse says.
    pub fn obeys_mouse(&self) -> bool {
        let is_free = self.game.player().life == Life::Alive && self.game.body().reaction_time == 0;
        !self.is_demo() && matches!(self.game.phase(), Phase::Level) && is_free
    }

    /// Moves the clock on.
    pub fn tics_due(&mut self, seconds: f32) -> usize {
        let tics = self.fraction + seconds * TICS_PER_SECOND as f32;
        self.fraction = if self.is_over() { 1.0 } else { tics.fract() };
        (tics as usize).min(self.script.as_ref().map_or(usize::MAX, ExactSizeIterator::len))
    }

    pub fn fraction(&self) -> f32 {
        self.fraction
    }

    pub fn tick(&mut self, hands: &mut Hands) -> Result<(), DoomError> {
        let mut commands = Commands::default();
        commands[self.game.viewer().index()] = hands.command();
        let commands = self.script.as_mut().map_or(commands, |script| script.next().unwrap_or_default());
        self.game.tick(&commands).map_err(DoomError::new)
    }

    /// The parameters of a link that starts a game like this one.
    pub fn link_query(&self, iwad: Option<&str>) -> Vec<(&'static str, String)> {
        let options = self.game.world().game.options;
        let always =
            [("iwad", iwad.unwrap_or_default().into()), ("skill", options.skill.number().to_string())];
        always.into_iter().chain(options.no_monsters.then(|| ("nomonsters", "1".into()))).collect()
    }
}
