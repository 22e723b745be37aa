//! How a client stands, as the plain values that a page shows.

use doom_content::files::WadChoice;
use doom_engine::game::LevelMark;
use doom_engine::map::MapName;
use doom_scene::{Automap, CameraMode, CameraPose, View};

use crate::campaign::{Campaign, Mode};
use crate::client::State;
use crate::context::Context;
use crate::controls::Setting;
use crate::input::PointerRole;
use crate::loading::Loader;
use crate::pause::PauseReason;
use crate::playback::{PlaybackStatus, RecordingStatus};
use crate::{DoomError, GameState, Notice};

/// What covers the level, if anything does.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Loading {
        what: String,
        /// `None` when it is not known how much there is.
        percent: Option<u8>,
    },
    Error(DoomError),
    /// The browser cannot draw a level.
    TooOld,
    /// The player is asked which of these WADs to play.
    Choose(WadChoice),
    /// Nothing covers the level.
    Level,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Loading { what: "Loading".into(), percent: None }
    }
}

/// Where the automap is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapMode {
    Whole,
    Corner,
}

/// How a client stands. A page compares it with what it shows after each frame and each command.
pub struct Presentation<'a> {
    pub state: GameState,
    pub screen: Screen,
    /// The level's name. The title's demos have none.
    pub map: Option<MapName>,
    /// The level's time. The title's demos have none.
    pub tics: u32,
    pub view: View,
    /// The mode and the place of a camera outside the player.
    pub camera_mode: Option<CameraMode>,
    pub camera_pose: Option<CameraPose>,
    pub is_waiting_for_network: bool,
    /// Whether a link can name all of the game's files.
    pub is_link_complete: bool,
    pub is_paused_by_host: bool,
    pub is_muted_by_host: bool,
    /// The HUD's line of text.
    pub message: Option<&'a str>,
    pub notices: Vec<Notice>,

    pub pointer_role: PointerRole,
    pub is_pointer_locked: bool,
    /// Whether the player last used a finger.
    pub uses_touch: bool,
    pub has_touch_controls: bool,

    /// Whether flashes and wipes are turned down.
    pub reduces_motion: bool,
    /// Whether the picture dissolves into red, after a death.
    pub is_fizzling: bool,
    pub can_save: bool,
    /// Whether the menu's graphics have arrived.
    pub has_menu_art: bool,

    /// The automap, if it is shown.
    pub automap: Option<(MapMode, &'a Automap)>,
    /// Where a demo with controls stands.
    pub playback: Option<PlaybackStatus>,
    /// The latest tic of that demo, counted from 0.
    pub demo_tic: Option<u32>,
    /// Where that demo's levels begin.
    pub level_marks: &'a [LevelMark],
    pub recording: Option<RecordingStatus>,
}

impl<'a> Presentation<'a> {
    pub(crate) fn new(state: &'a State, loader: &Loader, context: &'a Context) -> Self {
        let campaign = state.campaign();
        let (game_state, screen) = match (state.error(), campaign) {
            (Some(error), _) => (GameState::Error, Screen::Error(error)),
            (None, Some(campaign)) => (campaign.state(context), screen_of(campaign, context)),
            (None, None) if matches!(state, State::Poster) => (GameState::Poster, Screen::Level),
            (None, None) => (GameState::Loading, loader.screen().clone()),
        };
        let mut presentation = Self {
            state: game_state,
            screen,
            map: None,
            tics: 0,
            view: context.camera.view(),
            camera_mode: context.camera.mode(),
            camera_pose: context.camera.pose(),
            is_waiting_for_network: false,
            is_link_complete: campaign.is_some_and(|campaign| !campaign.wads.has_grid())
                && loader.request().is_some_and(|request| request.files.have_urls()),
            is_paused_by_host: context.pause[PauseReason::Host],
            is_muted_by_host: context.is_muted,
            message: context.message.text(),
            notices: context.notices.list(),
            pointer_role: if context.page.is_inert {
                PointerRole::default()
            } else {
                PointerRole::of(campaign, context)
            },
            is_pointer_locked: context.is_pointer_locked,
            uses_touch: context.uses_touch,
            has_touch_controls: false,
            reduces_motion: context.reduces_motion(),
            is_fizzling: false,
            can_save: false,
            has_menu_art: false,
            automap: None,
            playback: None,
            demo_tic: None,
            level_marks: &[],
            recording: context.autosaves.recording.as_ref().map(|recording| recording.status()),
        };
        if let Some(campaign) = campaign {
            presentation.add_campaign(campaign, context);
        }
        presentation
    }

    fn add_campaign(&mut self, campaign: &'a Campaign, context: &Context) {
        if !campaign.is_on_title()
            && let Some(game) = campaign.game()
        {
            self.map = Some(game.map().name);
            self.tics = game.world().time;
        }
        self.is_waiting_for_network = campaign.wads.downloads.is_wait_noticeable();
        self.has_touch_controls = context.uses_touch && campaign.has_controls(context);
        let fizzles = context.settings.current.is_on(Setting::Fizzle) && !self.reduces_motion;
        self.is_fizzling = fizzles && campaign.is_player_dead();
        self.can_save = campaign.can_save();
        self.has_menu_art = campaign.has_menu_art;
        self.automap = campaign.map_mode(context).map(|mode| (mode, &campaign.automap));
        if let Mode::Demo(session) = &campaign.mode
            && let Some(playback) = session.playback()
        {
            self.playback = Some(playback.status(&session.game, campaign.is_paused(context)));
            self.demo_tic = Some(playback.player.position().saturating_sub(1) as u32);
            self.level_marks = playback.player.marks();
        }
        if let Mode::Demo(session) = &campaign.mode
            && let Some((status, marks)) = session.room().and_then(|room| room.watching.as_ref())
        {
            self.playback = Some(*status);
            self.level_marks = marks;
        }
    }
}

fn screen_of(campaign: &Campaign, context: &Context) -> Screen {
    match &campaign.mode {
        Mode::Title(_) if campaign.state(context) == GameState::Title => Screen::Level,
        Mode::Title(_) | Mode::Resuming(_) => Screen::default(),
        Mode::Playing(_) | Mode::Demo(_) | Mode::Finished(_) if context.renderer.is_ready() => Screen::Level,
        Mode::Playing(session) | Mode::Demo(session) | Mode::Finished(session) => Screen::Loading {
            what: format!("Preparing {}", session.game.map().name),
            percent: Some(context.renderer.percent_ready()),
        },
    }
}
