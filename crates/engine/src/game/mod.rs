//! A campaign: levels, and the screens between them.

mod assets;
mod cast;
mod cheats;
mod copies;
mod demo;
mod demo_player;
mod departure;
mod episodes;
mod finale;
mod fingerprint;
mod intermission;
mod keyframes;
mod level_title;
mod map_info;
mod music;
mod music_changers;
mod port_lumps;
mod recorder;
mod route;
mod rule_choice;
mod save;
mod scores;
mod state;
pub mod stored;
mod summary;
mod surface_lumps;
mod tally;
mod trace;

use std::sync::Arc;

pub use assets::{Assets, AssetsError, include_later_formats};
pub use cast::Cast;
pub use cheats::{CheatCode, CheatMatcher, CheatRequest};
pub use demo::{Demo, DemoError};
pub use demo_player::{DemoPlayer, LevelMark};
pub use departure::Departure;
pub use finale::{Ending, Finale, FinaleStage};
pub use fingerprint::{Fingerprint, digest_of};
pub use intermission::{Intermission, IntermissionStage};
pub use keyframes::KEYFRAME_READER;
pub use map_info::{Episode, GameEnd, LevelInfo, MapInfo, Override};
pub use music::Music;
pub use port_lumps::PORT_LUMPS;
pub use recorder::Recorder;
pub use rule_choice::RuleChoice;
pub use save::{SaveHeader, WadSet};
pub use scores::{Best, Scores};
pub use state::{Phase, SharedState};
pub use stored::LoadError;
pub use summary::Summary;
pub use tally::{Count, Tally, net_frags};
pub use trace::Tracer;

use crate::map::{IdVec, LineId, Map, MapError, MapName};
use crate::math::{Angle, Point};
use crate::sim::{
    Buttons, Compatibility, Event, Exit, Life, MAX_PLAYERS, Object, Options, Player, PlayerId, Simulation,
    TicCommand, World, exit_of,
};
use music_changers::SongChoice;
use route::Route;
use state::LocalState;

/// The commands of one tic, one for each player's slot.
pub type Commands = [TicCommand; MAX_PLAYERS];

/// How a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub map: MapName,
    pub options: Options,
    pub players: [bool; MAX_PLAYERS],
    /// The player whose view is shown and whose sounds are heard.
    pub viewer: PlayerId,
    /// Whether it is a demo or a recording. Those need the original's par times, whatever a patch says, because the
    /// tally's length affects sync.
    pub is_demo: bool,
}

impl Setup {
    pub fn alone(map: MapName, options: Options) -> Self {
        Self { map, options, players: [true, false, false, false], viewer: PlayerId::FIRST, is_demo: false }
    }

    /// The slots that have a player.
    fn slots(self) -> impl Iterator<Item = usize> {
        (0..MAX_PLAYERS).filter(move |&slot| self.players[slot])
    }
}

/// A game in progress.
#[derive(Clone)]
pub struct Game {
    assets: Arc<Assets>,
    map: Arc<Map>,
    shared: SharedState,
    local: LocalState,
    /// Events from between two tics, which count as those of the next.
    queued_events: Vec<Event>,
}

impl Game {
    /// Starts a game at its first level. The events of loading that level count as the first tic's.
    pub fn new(assets: Arc<Assets>, setup: Setup) -> Result<Self, MapError> {
        let Setup { map, options, players, viewer, is_demo } = setup;
        let world = World::new(options, assets.edition, assets.final_doom, players);
        let route = Route::new(map);
        let map = Map::load_for(&assets.archive, map, &options.rules)?;
        let shared =
            SharedState { world, phase: Phase::Level, route, pending_map: None, is_paused: false, is_demo };
        let local = LocalState {
            viewer,
            seen_lines: map.lines.map(|_| false),
            has_cheated: false,
            was_moved: false,
            song: SongChoice::default(),
        };
        let mut game = Self::resume(assets, Arc::new(map), shared, local);
        game.simulation().start_level()?;
        Ok(game)
    }

    /// Runs one tic.
    #[doc(alias = "G_Ticker")]
    pub fn tick(&mut self, commands: &Commands) -> Result<(), MapError> {
        if self.world().game.tic > 0 {
            self.shared.world.events.clear();
        }
        self.shared.world.events.append(&mut self.queued_events);
        self.revive_players();
        if let Some(map) = self.shared.pending_map {
            self.enter(map)?;
        } else if let Some(exit) = self.shared.world.exit.take() {
            self.finish_level(exit);
        }

        let SharedState { world, is_paused, .. } = &mut self.shared;
        for player in world.present_players() {
            world[player].command = commands[player.index()];
            *is_paused ^= world[player].command.buttons.toggles_pause();
            // In v1.9 such a command can still press on a tally, or bring a dead player back.
            if world[player].command.buttons.is_special()
                && world.game.options.rules.level >= Compatibility::Boom
            {
                world[player].command.buttons = Buttons::NONE;
            }
        }
        self.run_phase()?;
        self.shared.world.game.tic = self.world().game.tic.wrapping_add(1);
        Ok(())
    }

    /// Opens every door, for a level that is only looked at. Returns each line that teleports, and where to.
    pub fn open_every_way(&mut self) -> Vec<(LineId, Point)> {
        let mut simulation = self.simulation();
        simulation.open_every_way();
        simulation.teleports()
    }

    pub fn assets(&self) -> &Arc<Assets> {
        &self.assets
    }

    /// The present map, or between levels the one just left.
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// The state that every copy of a networked game must agree on.
    pub fn shared_state(&self) -> &SharedState {
        &self.shared
    }

    pub fn world(&self) -> &World {
        &self.shared.world
    }

    pub fn phase(&self) -> &Phase {
        &self.shared.phase
    }

    /// What happened in the latest tic.
    pub fn events(&self) -> &[Event] {
        &self.world().events
    }

    /// The level whose lumps the next tic will need.
    pub fn pending_map(&self) -> Option<MapName> {
        self.shared.pending_map
    }

    /// The level that this one's ordinary exit leads to. There is none without an exit, or at the game's end.
    pub fn next_map(&self) -> Option<MapName> {
        let map = self.map.name;
        let of_bosses = self.assets.boss_actions(map).unwrap_or_default().iter().map(|action| action.special);
        self.map.lines.iter().map(|line| line.special).chain(of_bosses).find_map(exit_of)?;
        let next_level = self.shared.route.clone().leave(map, Exit::Normal, &self.assets);
        next_level.departure(map, &self.assets).game_end().is_none().then_some(next_level.to)
    }

    /// Whether the next tic will end the level, in a game of one player.
    pub fn has_reached_exit(&self) -> bool {
        self.world().exit.is_some() && self.player().life != Life::Respawning
    }

    pub fn is_paused(&self) -> bool {
        self.shared.is_paused
    }

    pub fn viewer(&self) -> PlayerId {
        self.local.viewer
    }

    /// The viewer's player.
    pub fn player(&self) -> &Player {
        &self.world()[self.viewer()]
    }

    /// The viewer's object.
    pub fn body(&self) -> &Object {
        &self.world()[self.player().body]
    }

    /// Puts the viewer somewhere other than the map's start.
    pub fn move_viewer(&mut self, position: Point, angle: Angle) {
        let viewer = self.viewer();
        let body = self.player().body;
        self.simulation().put_player(viewer, position);
        self.shared.world[body].angle = angle;
        self.local.was_moved = true;
    }

    /// Takes another game's copy of the same map, so that what was made to draw that one fits this too.
    pub fn share_map(&mut self, other: &Self) {
        if self.map.name == other.map.name
            && self.world().game.options.rules == other.world().game.options.rules
            && Arc::ptr_eq(&self.assets, &other.assets)
        {
            self.map = other.map.clone();
        }
    }

    /// Changes the viewer, unless that player is not in the game.
    pub fn set_viewer(&mut self, player: PlayerId) {
        if self.world()[player].is_present {
            self.local.viewer = player;
        }
    }

    pub fn view_next_player(&mut self) {
        let present = || self.world().present_players();
        let next = present().find(|player| player.index() > self.viewer().index()).or(present().next());
        self.local.viewer = next.unwrap_or(self.viewer());
    }

    /// Which lines have been on the screen since the level began.
    pub fn seen_lines(&self) -> &IdVec<LineId, bool> {
        &self.local.seen_lines
    }

    /// Adds a line to the automap.
    pub fn mark_seen(&mut self, line: LineId) {
        if let Some(line) = self.local.seen_lines.id(line.index()) {
            self.local.seen_lines[line] = true;
        }
    }

    /// Whether a cheat was used. A demo holds no cheats, so one also spoils a recording.
    pub fn has_cheated(&self) -> bool {
        self.local.has_cheated
    }

    /// Whether the viewer was put somewhere by [`Game::move_viewer`].
    pub fn was_moved(&self) -> bool {
        self.local.was_moved
    }

    /// Whether its levels count for high scores.
    pub fn is_ranked(&self) -> bool {
        let LocalState { has_cheated, was_moved, .. } = self.local;
        let Options { no_monsters, is_multiplayer, .. } = self.world().game.options;
        !(has_cheated || was_moved || self.shared.is_demo || no_monsters || is_multiplayer)
    }

    /// The figures of the level so far, or between levels of the one just left.
    pub fn summary(&self) -> Summary {
        Summary::of(self.map.name, self.world())
    }

    fn resume(assets: Arc<Assets>, map: Arc<Map>, shared: SharedState, local: LocalState) -> Self {
        Self { assets, map, shared, local, queued_events: Vec::new() }
    }

    fn simulation(&mut self) -> Simulation<'_> {
        let Assets { info, textures, .. } = &*self.assets;
        let boss_actions = self.assets.boss_actions(self.map.name);
        Simulation { map: &self.map, info, textures, boss_actions, world: &mut self.shared.world }
    }

    /// Respawns the dead players who have asked for it. For a player alone the whole level starts again.
    fn revive_players(&mut self) {
        for player in self.world().present_players() {
            match (self.world()[player].life, self.world().game.options.is_multiplayer) {
                (Life::Respawning, true) => self.simulation().respawn_player(player),
                (Life::Respawning, false) => self.shared.pending_map = Some(self.map.name),
                _ => {}
            }
        }
    }

    fn enter(&mut self, name: MapName) -> Result<(), MapError> {
        let Assets { archive, info, textures, .. } = &*self.assets;
        let map = if name == self.map.name {
            self.map.clone()
        } else {
            Arc::new(Map::load_for(archive, name, &self.world().game.options.rules)?)
        };
        // If this fails, the old map must stay with the old world.
        Simulation { map: &map, info, textures, boss_actions: None, world: &mut self.shared.world }
            .start_level()?;
        self.local.seen_lines = map.lines.map(|_| false);
        self.local.song = SongChoice::default();
        self.map = map;
        self.shared.phase = Phase::Level;
        self.shared.pending_map = None;
        self.shared.is_paused = false;
        Ok(())
    }

    #[doc(alias = "G_DoCompleted")]
    fn finish_level(&mut self, exit: Exit) {
        let SharedState { world, route, phase, is_demo, .. } = &mut self.shared;
        for player in &mut world.players {
            player.leave_level();
        }
        world.events.push(Event::LevelEnd);
        let map = self.map.name;
        let assets = &*self.assets;
        let level = world.game.options.rules.level;
        let summary = Summary::of(map, world);
        route.total_seconds = route.total_seconds.saturating_add(summary.seconds());
        let next_level = route.leave(map, exit, assets);
        let departure = next_level.departure(map, assets);
        *phase = if departure.has_tally(level) {
            let tally = Tally::new(summary, departure.par_seconds(level, *is_demo), route.total_seconds);
            Phase::Intermission(Intermission::new(next_level, tally))
        } else {
            Phase::Finale(Finale::after(map, next_level, assets))
        };
    }

    /// Runs one tic of the level or the screen. A pause stops only the level.
    fn run_phase(&mut self) -> Result<(), MapError> {
        let SharedState { world, phase, pending_map, is_paused, .. } = &mut self.shared;
        let assets = &*self.assets;
        if let Phase::Intermission(Intermission { stage: IntermissionStage::Over, next_level, .. }) = *phase {
            *phase = Phase::Finale(Finale::after(self.map.name, next_level, assets));
        }
        match phase {
            Phase::Level if *is_paused => {}
            Phase::Level => {
                self.simulation().tick().map_err(|fault| self.map.unusable(fault.to_string()))?;
                self.follow_music_changers();
            }
            Phase::Intermission(intermission) => {
                let next_level = intermission.next_level;
                if !intermission.tick(world, assets) {
                    return Ok(());
                }
                if !next_level.has_story {
                    *pending_map = Some(next_level.to);
                } else if intermission.departure(assets).is_finale_late() {
                    intermission.stage = IntermissionStage::Over;
                } else {
                    *phase = Phase::Finale(Finale::after(self.map.name, next_level, assets));
                }
            }
            Phase::Finale(finale) => *pending_map = finale.tick(world, assets),
        }
        Ok(())
    }
}
