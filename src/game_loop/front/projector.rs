//! Which poster is up, and the melt from one screen to the next.

use doom_engine::game::{FinaleStage, Phase};
use doom_engine::wad::LumpName;
use doom_scene::FullScreenImage;
use leptos::prelude::*;

use crate::browser::now;
use crate::components::overlay::{MELT_MS, Melt};
use crate::game_loop::Runtime;
use crate::signals::rows::SetIfChanged;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Level,
    Title(LumpName),
    Intermission,
    Finale(FinaleStage),
}

#[derive(Default)]
pub struct Projector {
    /// For a poster's graphics.
    pub is_waiting: bool,
    /// With the tic that it shows.
    shown: Option<(Stage, u32)>,
    /// When it ends, and whether a level is what melts.
    melt: Option<(f64, bool)>,
}

impl Projector {
    /// Whether a poster is up, with nothing of a level to be seen.
    pub fn covers_level(&self) -> bool {
        self.shown.is_some_and(|(stage, _)| stage != Stage::Level) && !self.keeps_level()
    }

    fn keeps_level(&self) -> bool {
        self.is_waiting || self.melt.is_some_and(|(_, is_over_level)| is_over_level)
    }
}

impl Runtime {
    /// Returns whether the last picture of a level that has ended must stay as it is.
    pub(in crate::game_loop) fn project(&mut self) -> bool {
        let (overlay, projector) = (self.signals.overlay, &mut self.front.projector);
        if projector.melt.take_if(|(end, _)| now() > *end).is_some() {
            overlay.melt.set(None);
        }
        let Some(campaign) = &self.front.campaign else { return false };
        let (assets, game) =
            (&campaign.stock.art.assets, self.running.as_ref().map(|running| running.session.game()));
        let is_ready = self.running.as_ref().is_some_and(|running| running.painter.is_ready());
        projector.is_waiting = false;
        let wanted = match (campaign.title.as_ref().and_then(|title| title.picture()), game) {
            (Some(picture), _) => (Stage::Title(picture), 0),
            (_, None) => return false,
            (_, Some(game)) => match game.phase() {
                // The last poster stays while the level is prepared.
                Phase::Level if !is_ready => return false,
                Phase::Level => (Stage::Level, 0),
                Phase::Intermission(_) => (Stage::Intermission, game.world().game.tic),
                Phase::Finale(finale) => (Stage::Finale(finale.stage), game.world().game.tic),
            },
        };
        if projector.shown == Some(wanted) {
            return projector.keeps_level();
        }
        let poster = match wanted.0 {
            Stage::Level => None,
            Stage::Title(picture) => Some(FullScreenImage::of_picture(picture, assets)),
            _ => game.map(FullScreenImage::of_game),
        };
        let old = projector.shown.map(|(stage, _)| stage);
        let poster = match poster.transpose() {
            Ok(poster) => poster,
            Err(pieces) => {
                projector.is_waiting = !campaign.stock.downloads.demand(pieces);
                return true;
            }
        };
        if old.is_some_and(|old| old != wanted.0) && !overlay.reduces_motion.get_untracked() {
            let is_over_level = old == Some(Stage::Level);
            let melting = if is_over_level { poster.clone() } else { overlay.poster.get_untracked() };
            let image = overlay
                .graphics
                .get_untracked()
                .zip(melting)
                .map(|(graphics, poster)| graphics.image(&poster.flatten(assets)));
            overlay.melt.set(image.map(|poster| Melt { poster, is_over_level }));
            projector.melt = Some((now() + MELT_MS, is_over_level));
        }
        projector.shown = Some(wanted);
        overlay.poster.set_if_changed(poster);
        projector.keeps_level()
    }
}
