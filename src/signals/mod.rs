//! The signals of one game. The game loop writes them and components read them; commands go the other way.

mod extras;
pub mod level;
#[cfg(feature = "panel")]
mod link;
pub mod menu;
pub mod overlay;
pub mod room;
pub mod rows;

use std::sync::Arc;

use doom_client::controls::Settings;
use doom_client::playback::{PlaybackStatus, RecordingStatus};
use doom_client::{Command, GameState, Link, Notice, Screen};
use doom_engine::game::LevelMark;
use doom_engine::map::MapName;
use doom_scene::{
    Aim, CameraMode, CameraPose, CameraState, Detail, HeldSprite, Lens, Look, Sky, Skyline, Status, Tint,
    View,
};
use leptos::prelude::*;

use self::extras::ExtrasStatus;
use self::level::LevelRows;
use self::menu::Menu;
use self::overlay::Overlay;
use self::room::RoomSignals;
use crate::Position;
use crate::components::hud::Graphics;
use crate::components::inspection::{Counts, Inspection};
use crate::components::level::InsertSlots;
use crate::solids::SolidSlots;

/// A sky, with its `background-image`.
#[derive(Clone, Debug, PartialEq)]
pub struct SkyPaint {
    pub sky: Sky,
    pub image: Option<Arc<str>>,
    pub opacity: f32,
    pub skyline: Skyline,
}

/// The weapon or its flash, with its `background-image`.
pub type PaintedHeld = (HeldSprite, Option<Arc<str>>);

/// All signals of one game. [`Doom`](crate::Doom) provides them as context.
#[derive(Clone, Copy, Default)]
pub struct GameSignals {
    pub state: RwSignal<GameState>,
    pub screen: RwSignal<Screen>,
    pub map: RwSignal<Option<MapName>>,
    /// The level's time.
    pub tics: RwSignal<u32>,
    pub view: RwSignal<View>,
    /// The mode and the place of a camera outside the player.
    pub camera_mode: RwSignal<Option<CameraMode>>,
    pub camera_pose: RwSignal<Option<CameraPose>>,
    /// Whether outside views mark keys, locked doors and exits.
    pub shows_landmarks: RwSignal<bool>,
    pub look: RwSignal<Look>,
    pub player: RwSignal<Position>,
    pub is_pointer_locked: RwSignal<bool>,
    pub is_waiting_for_network: RwSignal<bool>,
    pub extras: ExtrasStatus,
    /// Whether the focus is within the game.
    pub has_focus: RwSignal<bool>,
    /// Whether the game is out of the window, or has no size.
    pub is_off_screen: RwSignal<bool>,
    /// The opposite of the `interactive` prop.
    pub is_inert: RwSignal<bool>,
    /// The `still` prop.
    pub is_still: RwSignal<bool>,
    pub is_paused_by_host: RwSignal<bool>,
    pub is_muted_by_host: RwSignal<bool>,
    /// Whether a link can name all of this game's files. A grid or a dropped file has no address.
    pub is_link_complete: RwSignal<bool>,
    /// The link to this game, less the moment, the player's place and the camera.
    pub link: RwSignal<Link>,

    /// A number that tells this game's nodes from those of others on the page. It has none on the server.
    pub instance: RwSignal<Option<u32>>,
    pub lens: RwSignal<Lens>,
    pub camera_state: RwSignal<CameraState>,
    pub detail: RwSignal<Detail>,
    pub level: RwSignal<Option<LevelRows>>,
    pub skies: RwSignal<Vec<SkyPaint>>,
    /// The opacity of what lies round the level, for a camera above it.
    pub backdrop: RwSignal<f32>,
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
    pub room: RoomSignals,

    pub notices: RwSignal<Vec<Notice>>,
    pub playback: RwSignal<Option<PlaybackStatus>>,
    pub demo_tic: RwSignal<Option<u32>>,
    pub marks: RwSignal<Vec<LevelMark>>,
    pub recording: RwSignal<Option<RecordingStatus>>,

    pub inspection: RwSignal<Inspection>,
    pub counts: RwSignal<Counts>,
    pub commands: RwSignal<Vec<Command>>,
}

impl GameSignals {
    /// The signals of the game that the calling component is in.
    pub fn expect() -> Self {
        use_context().expect("this component belongs inside <Doom>")
    }

    /// Takes the level and its HUD out of the page.
    pub fn clear_level(&self) {
        clear(self.level);
        self.skies.try_set(Vec::new());
        clear(self.backdrop);
        clear(self.aim);
        clear(self.status);
        clear(self.tint);
        for held in self.held {
            clear(held);
        }
        self.inserts.try_with_value(|inserts| inserts.place(&[]));
    }

    /// Leaves nothing of a game that has been unmounted.
    pub fn reset(&self) {
        self.clear_level();
        clear(self.graphics);
        clear(self.message);
        clear(self.map);
        clear(self.tics);
        clear(self.is_link_complete);
        clear(self.has_focus);
        clear(self.is_off_screen);
        clear(self.state);
        clear(self.screen);
        clear(self.is_pointer_locked);
        clear(self.is_waiting_for_network);
        self.menu.close();
        self.overlay.clear();
        clear(self.notices);
        clear(self.playback);
        clear(self.recording);
        clear(self.room.view);
    }

    /// Tells the player that something he tried has failed.
    pub fn refuse(&self, cause: impl ToString) {
        self.send(Command::Refuse(cause.to_string()));
    }

    /// Sends the client a command. It is carried out before the next frame, or when the game is mounted.
    pub fn send(&self, command: Command) {
        self.commands.try_update(|commands| commands.push(command));
    }
}

fn clear<T: Default + Send + Sync + 'static>(signal: RwSignal<T>) {
    signal.try_set(T::default());
}
