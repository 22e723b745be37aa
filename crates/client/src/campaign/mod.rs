//! What is on with one set of WADs: the title, a game or a demo, and the way from each to the next.

mod automap;
mod host_commands;
mod menu_commands;
mod mode;
mod next_game;
mod playback_commands;
mod prefetcher;
pub mod room;
mod stored_game;
mod tics;
mod title;
pub mod transition;

use doom_engine::game::{CheatMatcher, Game, Music, Phase};
use doom_engine::sim::Life;
use doom_scene::{Automap, CameraInput};

pub use self::automap::handle_automap_action;
pub use self::host_commands::{restart, save_for_host};
pub use self::menu_commands::handle_menu_command;
pub use self::mode::Mode;
pub use self::next_game::{NextGame, start_when_ready};
pub use self::playback_commands::{handle_playback_command, handle_recording_command};
use self::prefetcher::Prefetcher;
use self::stored_game::CodeDownload;
pub use self::stored_game::load_readers;
use self::title::{TITLE_PICTURE, Title};
use self::transition::ScreenTransition;
use crate::context::Context;
use crate::controls::Setting;
use crate::loading::{LoadedWads, PARSERS};
use crate::menu::MENU_LUMPS;
use crate::pause::PauseReason;
use crate::platform::{DrawRequest, Switch};
use crate::saves::{Origin, SaveRequests};
use crate::session::{CommandSource, Session};
use crate::{DoomError, Effect, GameState, Link, MapMode, Start};

/// A set of WADs, and what is played on them.
pub struct Campaign {
    pub wads: LoadedWads,
    pub mode: Mode,
    /// The game that takes over once the lumps of its map are here.
    pub next: Option<NextGame>,
    pub saves: SaveRequests,
    pub automap: Automap,
    pub cheats: CheatMatcher,
    pub has_menu_art: bool,
    /// The host's props. The menu's new games follow its `complevel`, its `no_monsters` and its `record`.
    start: Start,
    prefetcher: Prefetcher,
    code_download: Option<CodeDownload>,
    transition: ScreenTransition,
}

impl Campaign {
    /// Begins with a bookmarked game if there is one, and otherwise with `session`. Without either it shows the title,
    /// or the newest save if the host asks for that.
    pub fn open(wads: LoadedWads, session: Option<Session>, start: &Start, context: &mut Context) -> Self {
        let resumes = session.is_none() && start.resume;
        let mut campaign = Self::new(wads, session, start, context);
        match context.bookmark.get() {
            Some(key) => campaign.saves.load(key),
            None if resumes => campaign.saves.load_newest(),
            None => campaign.stop_resuming(context),
        }
        campaign
    }

    /// The campaign of another grid in place of this one's. It begins within a frame, so that an editor's picture never
    /// blinks. There is none for a start that has to be loaded, or whose fault has to be reported.
    pub fn with_edited_grid(&self, start: &Start, context: &mut Context) -> Option<Self> {
        let is_on_grid = start.map.as_ref().is_none_or(|map| map.parse().ok() == self.wads.first_added_map);
        let is_edit = self.wads.has_grid() && is_on_grid && start.demo.is_none() && !start.resume;
        if !is_edit || self.game().is_none() {
            return None;
        }
        let wads =
            (PARSERS.get()?.with_grid)(&self.wads, start.grid.as_ref()?, start.grid_title.as_deref()).ok()?;
        let session = Session::of_start(wads.assets().clone(), start).ok()?;
        context.sounds.reset();
        context.close_menu();
        let mut campaign = Self::new(wads, None, start, context);
        campaign.begin(session, Origin::New, Switch::Edit, context);
        Some(campaign)
    }

    fn new(wads: LoadedWads, fallback: Option<Session>, start: &Start, context: &mut Context) -> Self {
        context.effects.push(Effect::SetArt(Some(wads.art.clone())));
        Self {
            saves: SaveRequests::new(context.store.clone(), wads.wad_set.clone()),
            wads,
            mode: Mode::Resuming(fallback),
            next: None,
            automap: Automap::default(),
            cheats: CheatMatcher::default(),
            has_menu_art: false,
            start: start.clone(),
            code_download: None,
            prefetcher: Prefetcher::default(),
            transition: ScreenTransition::default(),
        }
    }

    /// The game that is shown, whoever plays it.
    pub fn game(&self) -> Option<&Game> {
        self.mode.session().map(|session| &session.game)
    }

    /// The game, if the player is the one who plays it.
    pub fn own_game(&self) -> Option<&Game> {
        if let Mode::Playing(session) = &self.mode { Some(&session.game) } else { None }
    }

    /// Whether the title is on, or one of its demos.
    pub fn is_on_title(&self) -> bool {
        matches!(self.mode, Mode::Title(_))
    }

    /// Whether the game that is shown is a room's.
    pub fn is_in_room(&self) -> bool {
        !self.is_on_title() && self.mode.session().is_some_and(|session| session.room().is_some())
    }

    pub fn is_player_dead(&self) -> bool {
        self.own_game()
            .is_some_and(|game| matches!(game.phase(), Phase::Level) && game.player().life != Life::Alive)
    }

    /// What the player is told when [`Self::can_save`] is false.
    pub const CANNOT_SAVE: &str = "Only a game that you are playing, and alive in, can be saved.";

    pub fn can_save(&self) -> bool {
        self.own_game().is_some() && !self.is_player_dead() && !self.is_in_room()
    }

    /// Whether the host, the player or the menu has stopped the game. Only the host stops the title, and nobody a match.
    pub fn is_paused(&self, context: &Context) -> bool {
        if self.is_in_room() {
            return false;
        }
        let is_interrupted = context.pause[PauseReason::Player] || context.pause[PauseReason::Menu];
        context.pause[PauseReason::Host]
            || context.page.is_off_screen
            || (is_interrupted && !self.is_on_title())
    }

    /// Whether the player has a game to control now.
    pub fn has_controls(&self, context: &Context) -> bool {
        let is_running = self.state(context) != GameState::Loading && self.wads.downloads.failure().is_none();
        self.own_game().is_some() && is_running && !context.is_menu_open() && !context.page.is_inert
    }

    /// Where the automap is shown, if it is.
    pub fn map_mode(&self, context: &Context) -> Option<MapMode> {
        let is_in_level = self.game().is_some_and(|game| matches!(game.phase(), Phase::Level));
        if !is_in_level || self.is_on_title() {
            None
        } else if self.automap.is_open {
            Some(MapMode::Whole)
        } else {
            context.settings.current.is_on(Setting::Minimap).then_some(MapMode::Corner)
        }
    }

    /// What a host is told that the game is doing, unless a download has failed.
    pub fn state(&self, context: &Context) -> GameState {
        let session = match &self.mode {
            _ if self.next.is_some() => return GameState::Loading,
            Mode::Title(title) if title.session.is_some() || self.transition.has_image() => {
                return GameState::Title;
            }
            Mode::Title(_) | Mode::Resuming(_) => return GameState::Loading,
            Mode::Finished(_) if self.is_in_room() => return GameState::Lobby,
            Mode::Finished(_) => return GameState::Finished,
            Mode::Playing(session) | Mode::Demo(session) => session,
        };
        let game = &session.game;
        let is_held_up =
            self.wads.downloads.is_wait_noticeable() && (self.holds_game() || !self.wads.can_tick(game));
        // A still picture is of any tic, a demo's last too.
        let is_halted = session.is_halted() && !context.page.is_still;
        match game.phase() {
            _ if !context.renderer.is_ready() || is_held_up => GameState::Loading,
            _ if self.is_paused(context) || is_halted || game.is_paused() => GameState::Paused,
            Phase::Level => GameState::Playing,
            Phase::Intermission(_) => GameState::Intermission,
            Phase::Finale(_) => GameState::Finale,
        }
    }

    /// Runs one frame, from what the storage has brought to the picture.
    pub fn frame(&mut self, seconds: f32, context: &mut Context) -> Result<(), DoomError> {
        next_game::receive_storage_events(self, context);
        next_game::start_when_ready(self, context)?;
        title::run_title(self, seconds, context);
        playback_commands::index_and_seek(self, seconds, context)?;
        if let Err(error) = tics::run_tics(self, seconds, context) {
            match &mut self.mode {
                // One of the title's demos that breaks down only ends early.
                Mode::Title(title) => title.next_round(),
                _ => return Err(error),
            }
        }
        playback_commands::loop_demo(self, context)?;
        self.draw(seconds, context);
        // A sprite that the level was not expected to show, such as a cheat's weapon, may not have been prefetched.
        self.wads.downloads.request(self.wads.art.take_missed_pieces());
        if self.can_prefetch(context) {
            self.prefetcher.run(&self.mode, &self.wads, context);
        }
        automap::update_automap(self, context);
        self.show_notices(seconds, context);
        if context.is_menu_open() && !self.has_menu_art {
            let episodes = self.wads.assets().map_info.episodes.iter().map(|episode| episode.picture);
            let mut lumps = MENU_LUMPS.split(' ').map(Into::into).chain(episodes);
            self.has_menu_art = lumps.all(|lump| self.wads.has_optional_lump(lump));
        }
        Ok(())
    }

    /// Plays the song of what is on.
    pub fn play_song(&self, context: &mut Context) {
        let song = match (self.title_picture(), self.game()) {
            (Some(TITLE_PICTURE), _) => Music::of_title(self.wads.assets()),
            (None, Some(game)) if context.renderer.is_ready() => game.music(),
            // The last song goes on.
            _ => return,
        };
        context.sounds.play_song(&self.wads, song);
    }

    /// Leaves what is on for a game or a demo that the player has asked for.
    fn play(&mut self, session: Session, origin: Origin, context: &mut Context) {
        context.autosaves.end_game(self.own_game());
        self.begin(session, origin, Switch::Start, context);
        context.unpause();
    }

    /// Makes a session what is on.
    fn begin(&mut self, session: Session, origin: Origin, switch: Switch, context: &mut Context) {
        self.show(&session, switch, context);
        self.mode = match session.source {
            CommandSource::Player => {
                let (is_still, is_whole_page) = (context.page.is_still, context.whole_page.is_some());
                context.autosaves.begin_game(&session.game, &self.wads, origin, is_still, is_whole_page);
                Mode::Playing(session)
            }
            CommandSource::Demo(_) => {
                context.bookmark.set(None);
                Mode::Demo(session)
            }
            // The room chooses the mode in each frame.
            CommandSource::Room(_) => Mode::Finished(session),
        };
    }

    /// Turns the picture, the sound and the controls to another game.
    fn show(&mut self, session: &Session, switch: Switch, context: &mut Context) {
        let game = &session.game;
        context.camera.is_demo = session.playback().is_some();
        context.renderer.show(&self.wads, game, switch);
        context.input.release_all();
        context.pitch = 0.0;
        context.clear_message();
        context.sounds.stop_effects();
        self.automap.restart();
        let options = game.world().game.options;
        let files = Link::of_files(&self.wads.links);
        let link = match session.playback() {
            Some(playback) => Link { demo: playback.name.clone(), ..files },
            None => {
                let (level, usual) = (options.rules.level, &game.assets().rule_choice.requirement);
                context.notices.remark_all(usual.warning(level).into_iter().collect());
                let complevel = (level != usual.level).then_some(level);
                Link {
                    skill: Some(options.skill.number()),
                    complevel,
                    no_monsters: options.no_monsters,
                    ..files
                }
            }
        };
        context.effects.push(Effect::SetLink(Box::new(link)));
    }

    /// Gives up looking for a stored game, if that is what is on.
    fn stop_resuming(&mut self, context: &mut Context) {
        let Mode::Resuming(fallback) = &mut self.mode else { return };
        match fallback.take() {
            Some(session) => self.begin(session, Origin::New, Switch::Start, context),
            None => self.mode = Mode::Title(Title::default()),
        }
    }

    /// Leaves the game for the title. Its last picture stays until the title has covered it.
    pub fn end_game(&mut self, context: &mut Context) {
        context.autosaves.end_game(self.own_game());
        context.bookmark.set(None);
        context.sounds.stop_effects();
        context.close_menu();
        let session = match std::mem::replace(&mut self.mode, Mode::Resuming(None)) {
            Mode::Resuming(_) => None,
            Mode::Title(title) => title.session,
            Mode::Playing(session) | Mode::Demo(session) | Mode::Finished(session) => Some(session),
        };
        self.mode = Mode::Title(Title::over(session));
    }

    fn title_picture(&self) -> Option<doom_engine::wad::LumpName> {
        if let Mode::Title(title) = &self.mode { title.picture() } else { None }
    }

    /// Whether the game must wait: for a screen's graphics, for the game that will take its place, under the title, or
    /// at the exit.
    fn holds_game(&self) -> bool {
        let is_finished = matches!(self.mode, Mode::Finished(_));
        self.transition.is_waiting() || self.next.is_some() || self.title_picture().is_some() || is_finished
    }

    /// Whether the title or a level is in full view, so that a download keeps nobody waiting.
    fn can_prefetch(&self, context: &Context) -> bool {
        let is_in_level = self.game().is_some_and(|game| matches!(game.phase(), Phase::Level));
        let shows_level = is_in_level && context.renderer.is_ready() && !self.transition.keeps_level();
        let shows_title = self.title_picture().is_some() && self.transition.covers_level();
        self.next.is_none() && (shows_level || shows_title)
    }

    fn draw(&mut self, seconds: f32, context: &mut Context) {
        let title_picture = self.title_picture();
        let session = self.mode.session();
        self.transition.update(title_picture, session.map(|session| &session.game), &self.wads, context);
        let Some(session) = session else { return };
        // An open automap takes what would move the camera.
        let camera_input = if self.automap.is_open {
            CameraInput::default()
        } else {
            std::mem::take(&mut context.camera_input)
        };
        if self.transition.keeps_level() {
            return;
        }
        if !context.settings.current.is_on(Setting::MouseLook) || self.own_game().is_none() {
            context.pitch = 0.0;
        }
        let request = DrawRequest {
            pitch: context.pitch,
            fraction: session.fraction,
            seconds,
            turn_ahead: if session.turns_with_mouse() && self.own_game().is_some() {
                context.input.turn_ahead(session.fraction)
            } else {
                0.0
            },
            camera_input,
            is_at_rest: self.is_paused(context) || context.page.is_still,
        };
        context.renderer.draw(&session.game, &mut context.camera, request);
    }

    fn show_notices(&mut self, seconds: f32, context: &mut Context) {
        let is_paused = self.is_paused(context);
        let Some(session) = self.mode.session_mut() else { return };
        if !context.renderer.is_ready() {
            return;
        }
        context.notices.remark_all(std::mem::take(&mut session.notices));
        context.notices.describe(&self.wads, &session.game);
        if !is_paused {
            context.notices.age(seconds);
        }
    }
}
