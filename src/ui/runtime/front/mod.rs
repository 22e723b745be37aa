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

use leptos::prelude::*;
use web_sys::HtmlElement;

use self::campaign::Campaign;
use self::gamepad::PadMemory;
use self::projector::Projector;
use self::settings::StoredSettings;
use self::sound::Sounds;
use super::session::Session;
use super::{Host, Runtime};
use crate::browser::{Listener, MediaQuery};
use crate::controls::Setting;
use crate::game::{Phase, Typist};
use crate::scene::Automap;
use crate::sim::{Event, Life};
use crate::ui::api::GameState;
use crate::ui::display::Display;
use crate::ui::menu::{guard_double_clicks, listen_for_keys};
use crate::ui::rows::SetIfChanged;

/// A download that takes longer than this, while something waits for it, is shown.
const UNNOTICED_WAIT_MS: f64 = 700.0;

pub struct Front {
    pub sounds: Sounds,
    pub automap: Automap,
    pub is_embedded: bool,
    /// From when the WADs are here.
    campaign: Option<Campaign>,
    projector: Projector,
    typist: Typist,
    pad: PadMemory,
    reduced_motion: MediaQuery,
    settings: StoredSettings,
    _keys: Listener,
    _clicks: Vec<Listener>,
}

impl Front {
    /// Make it before the game's other listeners: the menu has the first claim on keys.
    pub fn new(display: Display, host: Host, root: &HtmlElement, is_embedded: bool) -> Self {
        display
            .overlay
            .is_fingered
            .set(MediaQuery::new("(pointer: coarse)").matches() && host.hud.get_untracked());
        Self {
            sounds: Sounds::new(root),
            automap: Automap::default(),
            is_embedded,
            campaign: None,
            projector: Projector::default(),
            typist: Typist::default(),
            pad: PadMemory::default(),
            reduced_motion: MediaQuery::new("(prefers-reduced-motion: reduce)"),
            settings: StoredSettings::new(&host.storage.read_value(), display),
            _keys: listen_for_keys(root, display, is_embedded),
            _clicks: guard_double_clicks(root, display.menu),
        }
    }

    /// Forgets the WADs, and all that came of them.
    pub fn clear(&mut self, display: Display) {
        (self.campaign, self.projector, self.automap) = Default::default();
        self.sounds.reset();
        display.menu.close();
        display.overlay.clear();
    }

    /// For a game that has jumped in time: no screen melts into it, and no sound lingers.
    pub fn cut(&mut self, display: Display) {
        self.projector = Projector::default();
        display.overlay.melt.set(None);
        display.overlay.poster.set_if_changed(None);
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

    pub fn after_tic(&mut self, session: &mut Session, display: Display) {
        let Some(campaign) = &mut self.campaign else { return };
        let game = session.game();
        self.sounds.after_tic(game, &campaign.stock);
        if game.events().contains(&Event::LevelStart) {
            self.automap.restart();
        }
        if game.events().contains(&Event::LevelEnd) && game.is_ranked() {
            campaign.saves.record(game.summary());
        }
        automap::look_around(session, display);
    }
}

impl Runtime {
    /// Call it in each frame, after the level is drawn.
    pub(super) fn show_front(&mut self) {
        let (overlay, menu, state) =
            (self.display.overlay, self.display.menu, self.display.state.get_untracked());
        let settings = self.display.settings.read_untracked();
        let is_calm = settings.is_calm(self.front.reduced_motion.matches());
        let game = self.own_game();
        let is_dead = game
            .is_some_and(|game| matches!(game.phase(), Phase::Level) && game.player().life != Life::Alive);
        let has_controls =
            game.is_some() && !menu.is_open() && !matches!(state, GameState::Loading | GameState::Error);
        overlay.is_calm.set_if_changed(is_calm);
        overlay.is_fizzling.set_if_changed(is_dead && !is_calm && settings.is_on(Setting::Fizzle));
        menu.can_save.set_if_changed(game.is_some() && !is_dead);
        let has_touch_controls = has_controls && overlay.is_fingered.get_untracked();
        // A button that goes away under a finger never tells of its release.
        if overlay.has_touch_controls.get_untracked() && !has_controls {
            self.hands.release_all();
        }
        overlay.has_touch_controls.set_if_changed(has_touch_controls);
        self.hands.always_runs = settings.is_on(Setting::AlwaysRun);
        let waited_ms =
            self.front.campaign.as_ref().map_or(0.0, |campaign| campaign.stock.downloads.waited_ms());
        self.display.is_waiting_for_network.set_if_changed(waited_ms > UNNOTICED_WAIT_MS);
        self.show_automap();
        self.fetch_menu_art();
        self.play_sound();
    }

    /// The game, if the player is the one who plays it.
    pub(super) fn own_game(&self) -> Option<&crate::game::Game> {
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
