//! When the player is told what is amiss in the files.

use doom_engine::game::Fingerprint;
use doom_engine::map::MapName;

use super::Runtime;

/// The set of files and the map that the player has last been told about.
#[derive(Default)]
pub struct Noticed {
    files: Option<Fingerprint>,
    map: Option<MapName>,
}

impl Runtime {
    /// Call it once a frame.
    pub(super) fn show_notices(&mut self, seconds: f32) {
        let Some(running) = self.running.as_mut().filter(|running| running.painter.is_ready()) else {
            return;
        };
        self.signals.notify(std::mem::take(&mut running.session.notices));
        let (stock, game) = (&running.painter.stock, running.session.game());
        let (files, map) = (Some(stock.wad_set.fingerprint), Some(game.map().name));
        if self.noticed.files != files {
            self.noticed = Noticed { files, map: None };
            self.signals.notify(stock.notices.clone());
        }
        if std::mem::replace(&mut self.noticed.map, map) != map {
            self.signals.notify(game.map().notices(&game.assets().archive, &game.assets().textures));
        }
        if !self.is_paused() {
            self.signals.age_notices(seconds);
        }
    }
}
