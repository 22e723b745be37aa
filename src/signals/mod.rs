//! The signals of one game. The game loop writes them and components read them; commands go the other way.

pub mod level;
pub mod rows;

use std::sync::Arc;

use doom_client::controls::Settings;
use doom_engine::game::LevelMark;
use doom_engine::map::MapName;
use doom_scene::{Aim, CameraInput, HeldSprite, Lens, Look, Shot, Skyline, Status, Tint, View};
use leptos::prelude::*;

use self::level::LevelRows;
use crate::api::{GameState, Position, Start};
use crate::components::hud::Graphics;
use crate::components::inspection::{Counts, Inspection};
use crate::components::level::InsertSlots;
use crate::components::menu::{Choice, Menu};
use crate::components::notices::Notice;
use crate::components::overlay::{Overlay, Touch};
use crate::components::screens::Screen;
use crate::components::theatre::{Cue, Playback, Recording};
use crate::solids::SolidSlots;

/// Something that a component or a host asks of the game loop.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Loads an IWAD and any PWADs from these URLs, unless they are loaded already, and starts a game.
    Start {
        iwad: String,
        pwads: Vec<String>,
        start: Start,
    },
    /// Starts a new game on a map of the loaded WADs.
    StartMap(String),
    /// Tries again what failed.
    Retry,
    /// Fetches the game's files afresh, and goes on with the same game.
    Reload,
    /// Plays this one of a zip's rival WADs, or all of them for the zip's own name.
    ChooseWad(String),
    /// The settings have changed, here or in another tab.
    SyncSettings,
    /// The host's pause, which only the host ends.
    Hold(bool),
    Mute(bool),
    SetView(View),
    /// Ends the player's pause, and gives the game the keyboard.
    Resume,
    Nudge(CameraInput),
    FitMap,
    CentreOnPlayer,
    Cue(Cue),
    Choose(Choice),
    Touch(Touch),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SkyPaint {
    pub image: Option<Arc<str>>,
    /// The width of its texture.
    pub repeat: f32,
    pub opacity: f32,
    pub skyline: Skyline,
}

/// The weapon or its flash, with its `background-image`.
pub type PaintedHeld = (HeldSprite, Option<Arc<str>>);

#[derive(Clone, Copy, Default)]
pub struct GameSignals {
    pub state: RwSignal<GameState>,
    pub screen: RwSignal<Screen>,
    pub map: RwSignal<Option<MapName>>,
    pub view: RwSignal<View>,
    pub look: RwSignal<Look>,
    pub player: RwSignal<Position>,
    pub is_pointer_locked: RwSignal<bool>,
    pub is_waiting_for_network: RwSignal<bool>,
    pub is_muted: RwSignal<bool>,
    /// The query of a link to this game, less the player's place and the view.
    pub link_query: RwSignal<Vec<(String, String)>>,

    /// Tells this game's nodes from those of others on the page. It has none on the server.
    pub instance: RwSignal<Option<u32>>,
    pub lens: RwSignal<Lens>,
    pub shot: RwSignal<Shot>,
    pub level: RwSignal<Option<LevelRows>>,
    pub sky: RwSignal<Option<SkyPaint>>,
    pub aim: RwSignal<Option<Aim>>,
    pub inserts: StoredValue<InsertSlots>,
    pub solids: StoredValue<SolidSlots>,

    pub graphics: RwSignal<Option<Graphics>>,
    pub status: RwSignal<Option<Status>>,
    pub held: [RwSignal<Option<PaintedHeld>>; 2],
    pub tint: RwSignal<Option<Tint>>,
    pub message: RwSignal<Option<String>>,

    pub settings: RwSignal<Settings>,
    pub menu: Menu,
    pub overlay: Overlay,

    pub notices: RwSignal<Vec<Notice>>,
    pub playback: RwSignal<Option<Playback>>,
    pub marks: RwSignal<Vec<LevelMark>>,
    pub recording: RwSignal<Option<Recording>>,

    pub inspection: RwSignal<Inspection>,
    pub counts: RwSignal<Counts>,
    pub commands: RwSignal<Vec<Command>>,
}

impl GameSignals {
    pub fn expect() -> Self {
        use_context().expect("this component belongs inside <Doom>")
    }

    /// Takes the level and its HUD out of the page.
    pub fn clear_level(&self) {
        clear(self.level);
        clear(self.sky);
        clear(self.aim);
        clear(self.status);
        clear(self.graphics);
        clear(self.tint);
        clear(self.message);
        clear(self.map);
        self.held.into_iter().for_each(clear);
        self.inserts.try_with_value(|inserts| inserts.place(&[]));
    }

    /// Leaves nothing of a game that has been unmounted.
    pub fn reset(&self) {
        self.clear_level();
        clear(self.state);
        clear(self.screen);
        clear(self.is_pointer_locked);
        clear(self.is_waiting_for_network);
        self.menu.close();
        self.overlay.clear();
        clear(self.notices);
        clear(self.playback);
        clear(self.recording);
    }

    /// It is carried out before the next frame, or when the game is mounted.
    pub fn send(&self, command: Command) {
        self.commands.try_update(|commands| commands.push(command));
    }
}

fn clear<T: Default + Send + Sync + 'static>(signal: RwSignal<T>) {
    signal.try_set(T::default());
}
