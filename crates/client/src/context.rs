//! The parts of a client that outlast any set of WADs.

use std::rc::Rc;

use doom_scene::{CameraController, CameraInput};

use crate::campaign::room::RoomDriver;
use crate::controls::{InputState, Settings};
use crate::inserts::Inserts;
use crate::loading::{FileProvider, FileReader};
use crate::menu::{MenuState, Page};
use crate::notices::{HudMessage, Notices};
use crate::pause::{PauseReason, PauseReasons};
use crate::platform::{Platform, Renderer, Speaker};
use crate::saves::{Autosaves, Bookmark, SaveStore};
use crate::sounds::Sounds;
use crate::stored_settings::StoredSettings;
use crate::{AfterExit, DoomError, Effect, ErrorKind, Prefetch};

/// What a client is made with.
pub struct Services {
    pub platform: Rc<dyn Platform>,
    pub renderer: Rc<dyn Renderer>,
    pub speaker: Rc<dyn Speaker>,
    pub files: Rc<dyn FileProvider>,
    /// The name under which saves, high scores and settings are stored.
    pub storage_name: String,
    /// `None` for a game that is one part of a page.
    pub whole_page: Option<WholePage>,
    /// Whether the device's main pointer is a finger.
    pub uses_touch: bool,
    /// Whether nothing is loaded before [`Command::LeavePoster`](crate::Command::LeavePoster).
    pub shows_poster: bool,
}

/// As context, says that the game is all that its page is for, and that the page follows the game's links.
///
/// The game then keeps Escape and the wheel to itself, and notes its place in the page's history, so that a reload
/// goes on with the same game.
#[derive(Clone, Debug, Default)]
pub struct WholePage {
    /// The link's `save` parameter: the stored game to load.
    pub save: Option<String>,
    /// The link's `choose` parameters: which of a zip's alternative WADs to play.
    pub choices: Vec<String>,
}

/// What the page around a client says about itself, before each frame and each command.
#[derive(Clone, Copy, Debug, Default)]
pub struct PageState {
    pub menu: MenuState,
    /// The `still` prop.
    pub is_still: bool,
    /// The `panel` prop. Without the panel nobody can seek, so a demo is not indexed.
    pub has_panel: bool,
    /// The `pause_on_blur` prop.
    pub pauses_on_blur: bool,
    /// Whether the inspector is open, which needs a free pointer.
    pub is_inspecting: bool,
    pub prefers_reduced_motion: bool,
    /// Whether the game is out of the window or has no size, and so gets no frames.
    pub is_off_screen: bool,
    /// The opposite of the `interactive` prop.
    pub is_inert: bool,
    /// The opposite of the `cheats` prop.
    pub forbids_cheats: bool,
    /// The opposite of the `autosave` prop.
    pub forbids_autosaves: bool,
    /// The `loop_demo` prop.
    pub loops_demo: bool,
    pub after_exit: AfterExit,
    pub prefetch: Option<Prefetch>,
}

/// What every state of the client works with.
pub struct Context {
    pub platform: Rc<dyn Platform>,
    pub renderer: Rc<dyn Renderer>,
    pub reader: FileReader,
    pub store: SaveStore,
    pub page: PageState,
    pub whole_page: Option<WholePage>,

    pub pause: PauseReasons,
    /// The host's silence. The player's is a setting.
    pub is_muted: bool,
    pub settings: StoredSettings,
    pub input: InputState,
    /// Whether the player last used a finger.
    pub uses_touch: bool,
    pub is_pointer_locked: bool,
    pub camera: CameraController,
    /// What drags and keys have done to the camera since the last picture.
    pub camera_input: CameraInput,
    /// The radians by which the player looks down. Only the picture follows it.
    pub pitch: f32,

    /// The room that the game is in. It outlasts the WADs, so that somebody who lacks the right ones can bring them.
    pub room: Option<Box<dyn RoomDriver>>,
    pub inserts: Inserts,
    /// The save that the host has asked to load, until there are WADs for it.
    pub save_to_load: Option<Vec<u8>>,
    pub autosaves: Autosaves,
    pub bookmark: Bookmark,
    pub sounds: Sounds,
    pub notices: Notices,
    pub message: HudMessage,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(services: Services) -> Self {
        let Services { platform, renderer, speaker, files, storage_name, whole_page, uses_touch, .. } =
            services;
        let store = SaveStore::new(platform.clone(), &storage_name);
        let settings = StoredSettings::read(&*platform, &storage_name);
        Self {
            renderer,
            reader: FileReader::new(platform.clone(), files),
            page: PageState::default(),
            pause: PauseReasons::default(),
            is_muted: false,
            input: InputState::default(),
            uses_touch,
            is_pointer_locked: false,
            camera: CameraController::default(),
            camera_input: CameraInput::default(),
            pitch: 0.0,
            room: None,
            inserts: Inserts::default(),
            save_to_load: None,
            autosaves: Autosaves::new(store.clone()),
            bookmark: Bookmark::new(platform.clone(), whole_page.as_ref()),
            sounds: Sounds::new(speaker),
            notices: Notices::default(),
            message: HudMessage::default(),
            effects: vec![Effect::SetSettings(settings.current.clone())],
            platform,
            store,
            whole_page,
            settings,
        }
    }

    pub fn is_menu_open(&self) -> bool {
        self.pause[PauseReason::Menu]
    }

    pub fn open_menu(&mut self, page: Page) {
        self.pause[PauseReason::Menu] = true;
        self.effects.push(Effect::OpenMenu(page));
    }

    pub fn close_menu(&mut self) {
        self.pause[PauseReason::Menu] = false;
        self.effects.push(Effect::CloseMenu);
    }

    /// Closes the menu, and ends the player's pause.
    pub fn unpause(&mut self) {
        self.close_menu();
        self.pause[PauseReason::Player] = false;
    }

    /// Does the same, and gives the game the keyboard.
    pub fn resume(&mut self) {
        self.unpause();
        self.effects.push(Effect::TakeFocus);
    }

    /// Tells the host, the console and the player of an error after which the game goes on.
    pub fn report(&mut self, kind: ErrorKind, cause: String) {
        self.platform.log(&cause);
        self.notices.refuse(&cause);
        self.effects.push(Effect::Error(DoomError::not_fatal(kind, cause)));
    }

    /// Shows a line in the HUD, whether or not the game's own messages are on.
    pub fn show_message(&mut self, text: impl Into<String>) {
        self.message = HudMessage::new(text);
    }

    /// Takes the HUD's line away.
    pub fn clear_message(&mut self) {
        self.message = HudMessage::default();
    }

    /// Whether flashes and wipes are turned down.
    pub fn reduces_motion(&self) -> bool {
        self.settings.current.reduces_motion(self.page.prefers_reduced_motion)
    }

    /// Changes the settings, stores them, and takes over what other tabs have changed.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings.current);
        if !self.settings.synchronise(&*self.platform) {
            self.notices.remark("The browser cannot store the settings, so they last only for this visit.");
        }
        self.effects.push(Effect::SetSettings(self.settings.current.clone()));
    }
}
