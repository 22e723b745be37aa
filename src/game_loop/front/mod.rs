//! All that surrounds a level: the title, menus, saves, screens, the automap and sound.

mod automap;
mod campaign;
mod cheats;
mod choices;
mod gamepad;
mod projector;
mod saves;
mod settings;
mod sound;
mod title;

use doom_client::controls::Setting;
use doom_engine::game::{CheatMatcher, Phase};
use doom_engine::sim::{Event, Life};
use doom_scene::Automap;
use leptos::prelude::*;
use web_sys::HtmlElement;

use self::campaign::Campaign;
use self::gamepad::PadMemory;
use self::projector::Projector;
use self::settings::StoredSettings;
use self::sound::Sounds;
use super::session::Session;
use super::{Host, Runtime};
use crate::api::GameState;
use crate::browser::{Listener, MediaQuery};
use crate::components::menu::{guard_double_clicks, listen_for_keys};
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// A download that takes longer than this, while something waits for it, is shown.
const UNNOTICED_WAIT_MS: f64 = 700.0;

pub struct Front {
    pub sounds: Sounds,
    pub automap: Automap,
    pub is_embedded: bool,
    /// From when the WADs are here.
    campaign: Option<Campaign>,
    projector: Projector,
    typist: CheatMatcher,
    pad: PadMemory,
    reduced_motion: MediaQuery,
    settings: StoredSettings,
    _keys: Listener,
    _clicks: Vec<Listener>,
}

impl Front {
    /// Make it before the game's other listeners: the menu has the first claim on keys.
    pub fn new(signals: GameSignals, host: Host, root: &HtmlElement, is_embedded: bool) -> Self {
        signals
            .overlay
            .uses_touch
            .set(MediaQuery::new("(pointer: coarse)").matches() && host.hud.get_untracked());
        Self {
            sounds: Sounds::new(root),
            automap: Automap::default(),
            is_embedded,
            campaign: None,
            projector: Projector::default(),
            typist: CheatMatcher::default(),
            pad: PadMemory::default(),
            reduced_motion: MediaQuery::new("(prefers-reduced-motion: reduce)"),
            settings: StoredSettings::new(&host.storage.read_value(), signals),
            _keys: listen_for_keys(root, signals, is_embedded),
            _clicks: guard_double_clicks(root, signals.menu),
        }
    }

    /// Forgets the WADs, and all that came of them.
    pub fn clear(&mut self, signals: GameSignals) {
        (self.campaign, self.projector, self.automap) = Default::default();
        self.sounds.reset();
        signals.menu.close();
        signals.overlay.clear();
    }

    /// For a game that has jumped in time: no screen melts into it, and no sound lingers.
    pub fn cut(&mut self, signals: GameSignals) {
        self.projector = Projector::default();
        signals.overlay.melt.set(None);
        signals.overlay.poster.set_if_changed(None);
        self.sounds.stop_effects();
    }

    /// Its demos count as the title too.
    pub fn is_on_title(&self) -> bool {
        self.campaign.as_ref().is_some_and(|campaign| campaign.title.is_some())
    }

    /// Whether the game must wait, for a screen's graphics or for the game that will take its place.
    pub fn holds_game(&self) -> bool {
        self.projector.is_waiting || self.campaign.as_ref().is_some_and(Campaign::holds_game)
    }

    pub fn is_changing_game(&self) -> bool {
        self.campaign.as_ref().is_some_and(|campaign| campaign.next.is_some())
    }

    pub fn after_tic(&mut self, session: &mut Session, signals: GameSignals) {
        let Some(campaign) = &mut self.campaign else { return };
        let game = session.game();
        self.sounds.after_tic(game, &campaign.stock);
        if game.events().contains(&Event::LevelStart) {
            self.automap.restart();
        }
        if game.events().contains(&Event::LevelEnd) && game.is_ranked() {
            campaign.saves.record(game.summary());
        }
        automap::look_around(session, signals);
    }
}

impl Runtime {
    /// Call it in each frame, after the level is drawn.
    pub(super) fn show_front(&mut self) {
        let (overlay, menu, state) =
            (self.signals.overlay, self.signals.menu, self.signals.state.get_untracked());
        let settings = self.signals.settings.read_untracked();
        let reduces_motion = settings.reduces_motion(self.front.reduced_motion.matches());
        let game = self.own_game();
        let is_dead = game
            .is_some_and(|game| matches!(game.phase(), Phase::Level) && game.player().life != Life::Alive);
        let has_controls =
            game.is_some() && !menu.is_open() && !matches!(state, GameState::Loading | GameState::Error);
        overlay.reduces_motion.set_if_changed(reduces_motion);
        overlay.is_fizzling.set_if_changed(is_dead && !reduces_motion && settings.is_on(Setting::Fizzle));
        menu.can_save.set_if_changed(game.is_some() && !is_dead);
        let has_touch_controls = has_controls && overlay.uses_touch.get_untracked();
        // A button that goes away under a finger never tells of its release.
        if overlay.has_touch_controls.get_untracked() && !has_controls {
            self.hands.release_all();
        }
        overlay.has_touch_controls.set_if_changed(has_touch_controls);
        self.hands.always_runs = settings.is_on(Setting::AlwaysRun);
        let waited_ms =
            self.front.campaign.as_ref().map_or(0.0, |campaign| campaign.stock.downloads.waited_ms());
        self.signals.is_waiting_for_network.set_if_changed(waited_ms > UNNOTICED_WAIT_MS);
        self.show_automap();
        self.fetch_menu_art();
        self.play_sound();
    }

    /// The game, if the player is the one who plays it.
    pub(super) fn own_game(&self) -> Option<&doom_engine::game::Game> {
        let session = &self.running.as_ref()?.session;
        (!session.is_demo() && !self.front.is_on_title()).then(|| session.game())
    }

    /// A line of the HUD, whether or not the game's own messages are on.
    fn say(&mut self, text: impl Into<String>) {
        if let Some(running) = &mut self.running {
            running.painter.say(text.into());
        }
    }
}
