//! Keeps the automap's signals up to date, and works its keys.

use doom_client::controls::{Action, Setting};
use doom_engine::game::Phase;
use doom_scene::lines_in_sight;
use leptos::prelude::*;

use crate::components::overlay::MapMode;
use crate::game_loop::Runtime;
use crate::game_loop::session::Session;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// Even a quick turn sweeps less than the view's width in this time.
const TICS_BETWEEN_LOOKS: u32 = 4;

pub fn look_around(session: &mut Session, signals: GameSignals) {
    let game = session.game();
    if matches!(game.phase(), Phase::Level) && game.world().time % TICS_BETWEEN_LOOKS == 1 {
        let reach = signals.lens.read_untracked().reach().x.max(1.0);
        lines_in_sight(game, reach).into_iter().for_each(|line| session.mark_seen(line));
    }
}

impl Runtime {
    /// While the map is open, it takes the drags and keys that would move a camera.
    pub(super) fn show_automap(&mut self) {
        let (signals, overlay) = (self.signals, self.signals.overlay);
        let game = self.running.as_ref().map(|running| running.session.game());
        let game = game.filter(|game| matches!(game.phase(), Phase::Level) && !self.front.is_on_title());
        let automap = &mut self.front.automap;
        automap.is_open &= game.is_some();
        let has_minimap = game.is_some() && signals.settings.read_untracked().is_on(Setting::Minimap);
        let mode =
            if automap.is_open { Some(MapMode::Whole) } else { has_minimap.then_some(MapMode::Corner) };
        overlay.map_mode.set_if_changed(mode);
        let Some(game) = game.filter(|_| mode.is_some()) else { return };
        if let Some(chart) = automap.redraw(game) {
            overlay.chart.set(chart);
            overlay.level_title.set_if_changed(game.assets().level_title(game.map().name));
        }
        if automap.is_open {
            let player = signals.player.get_untracked();
            automap.steer(
                std::mem::take(&mut self.nudge),
                signals.lens.read_untracked().size,
                [player.x, player.y].into(),
            );
            overlay.map_frame.set_if_changed(automap.frame);
        }
        overlay.map_marks.set_if_changed(automap.marks.clone());
    }

    /// Returns whether the action was the map's.
    pub(in crate::game_loop) fn work_automap(&mut self, action: Action) -> bool {
        let (automap, Some(running)) = (&mut self.front.automap, &self.running) else { return false };
        let game = running.session.game();
        let text =
            |mnemonic, own: &'static str| game.assets().info.strings.get(mnemonic).unwrap_or(own).to_owned();
        let said = match action {
            Action::Automap => {
                automap.is_open ^= true;
                return true;
            }
            _ if !automap.is_open => return false,
            Action::FitMap => {
                automap.fit(game, self.signals.lens.read_untracked().size);
                return true;
            }
            Action::CentreOnPlayer => {
                automap.frame.follows_player ^= true;
                match automap.frame.follows_player {
                    true => text("AMSTR_FOLLOWON", "The map follows you."),
                    false => text("AMSTR_FOLLOWOFF", "The map stays put."),
                }
            }
            Action::MapGrid => {
                automap.has_grid ^= true;
                if automap.has_grid {
                    text("AMSTR_GRIDON", "Grid shown.")
                } else {
                    text("AMSTR_GRIDOFF", "Grid hidden.")
                }
            }
            Action::AddMark => format!("{} {}", text("AMSTR_MARKEDSPOT", "Mark"), automap.add_mark()),
            Action::ClearMarks => {
                automap.clear_marks();
                text("AMSTR_MARKSCLEARED", "The marks are gone.")
            }
            _ => return false,
        };
        self.say(said);
        true
    }
}
