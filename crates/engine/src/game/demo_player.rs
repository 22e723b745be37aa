//! Plays a demo, and jumps about in it.

use std::sync::Arc;

use super::keyframes::Keyframes;
use super::{Assets, Commands, Demo, Game, Recorder, Setup};
use crate::map::{Map, MapError, MapName};
use crate::sim::{Event, PlayerId};

/// Where a level begins, or begins again after a death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelMark {
    /// The first position that shows it.
    pub position: usize,
    pub map: MapName,
}

/// A demo that can bring the caller's game to any position in it.
///
/// A position is a number of tics played, from 0 to [`DemoPlayer::length`].
pub struct DemoPlayer {
    demo: Demo,
    start: Game,
    position: usize,
    /// A second game, which runs ahead and leaves keyframes and marks behind.
    indexer: Game,
    indexed: usize,
    keyframes: Keyframes,
    marks: Vec<LevelMark>,
}

impl DemoPlayer {
    pub fn new(assets: Arc<Assets>, demo: Demo) -> Result<Self, MapError> {
        let start = Game::new(assets, demo.setup)?;
        Ok(Self {
            position: 0,
            indexer: start.clone(),
            indexed: 0,
            keyframes: Keyframes::default(),
            marks: vec![LevelMark { position: 0, map: demo.setup.map }],
            start,
            demo,
        })
    }

    /// The game at position 0, for the caller to keep and to give the commands to.
    pub fn new_game(&self) -> Game {
        self.start.clone()
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.demo.tics.len()
    }

    pub fn tics_left(&self) -> usize {
        self.length() - self.position
    }

    /// The level whose lumps [`DemoPlayer::index`] will need for its next tic.
    pub fn map_to_index(&self) -> Option<MapName> {
        self.indexer.pending_map()
    }

    /// The furthest position that [`DemoPlayer::seek`] can reach so far.
    pub fn indexed(&self) -> usize {
        self.indexed
    }

    pub fn is_indexed(&self) -> bool {
        self.indexed == self.length()
    }

    /// The memory that the keyframes take.
    pub fn index_bytes(&self) -> usize {
        self.keyframes.bytes()
    }

    /// The starts of levels, as far as the demo is indexed.
    pub fn marks(&self) -> &[LevelMark] {
        &self.marks
    }

    /// Adds tics to the end, for a game that is still being played.
    pub fn extend(&mut self, tics: &[Commands]) {
        self.demo.tics.extend_from_slice(tics);
    }

    /// Indexes up to `tics` more. At a tic that cannot be played it fails once, and the demo then ends there.
    pub fn index(&mut self, tics: usize) -> Result<(), MapError> {
        for _ in 0..tics.min(self.length() - self.indexed) {
            if let Err(error) = self.indexer.tick(&self.demo.tics[self.indexed]) {
                self.demo.tics.truncate(self.indexed);
                return Err(error);
            }
            self.indexed += 1;
            self.keyframes.offer(self.indexed, &self.indexer);
            if self.indexed > 1 && self.indexer.events().contains(&Event::LevelStart) {
                self.marks.push(LevelMark { position: self.indexed, map: self.indexer.map.name });
            }
        }
        Ok(())
    }

    /// Moves on by one tic, and returns the commands that the game must be given. There are none at the end.
    pub fn next_commands(&mut self) -> Result<Option<Commands>, MapError> {
        if self.position == self.indexed {
            self.index(1)?;
        }
        let Some(&commands) = self.demo.tics.get(self.position) else { return Ok(None) };
        self.position += 1;
        Ok(Some(commands))
    }

    /// Plays one tic of `game`. Returns false at the end.
    pub fn step(&mut self, game: &mut Game) -> Result<bool, MapError> {
        let Some(commands) = self.next_commands()? else { return Ok(false) };
        game.tick(&commands)?;
        Ok(true)
    }

    /// Moves to a position, but no further than the demo is indexed.
    ///
    /// The game's events are then those of the last tic alone.
    pub fn seek(&mut self, game: &mut Game, position: usize) -> Result<(), MapError> {
        let target = position.min(self.indexed);
        let keyframe = self.keyframes.last_before(target).map_or(0, |frame| frame.tic);
        let map = game.map.name;
        let seen_lines = game.local.seen_lines.clone();
        if !(keyframe..=target).contains(&self.position) {
            let viewer = game.viewer();
            let (earlier, position) = self.game_before(game, target)?;
            *game = earlier;
            self.position = position;
            game.set_viewer(viewer);
        }
        while self.position < target {
            self.step(game)?;
        }
        // The indexer sees nothing, so its keyframes would wipe the automap.
        if game.map.name == map {
            game.local.seen_lines = seen_lines;
        }
        Ok(())
    }

    /// A recording that holds the commands so far, for `viewer` to play on from here.
    pub fn recorder(&self, viewer: PlayerId) -> Recorder {
        let setup = Setup { viewer, ..self.demo.setup };
        Recorder::continuing(Demo {
            setup,
            tics: self.demo.tics[..self.position].to_vec(),
            notices: Vec::new(),
        })
    }

    fn game_before(&self, game: &Game, target: usize) -> Result<(Game, usize), MapError> {
        let unpacked = self.keyframes.last_before(target).and_then(|frame| Some((frame, frame.unpack()?)));
        let Some((frame, (shared, local))) = unpacked else { return Ok((self.start.clone(), 0)) };
        let Game { assets, map, .. } = game;
        let map = if map.name == frame.map {
            map.clone()
        } else {
            Arc::new(Map::load_for(&assets.archive, frame.map, &self.demo.setup.options.rules)?)
        };

        Ok((Game::resume(assets.clone(), map, shared, local), frame.tic))
    }
}
