//! Which picture covers the level, and the melt from one screen to the next.

use doom_content::image::Picture;
use doom_engine::game::{FinaleStage, Game, Phase};
use doom_engine::wad::LumpName;
use doom_scene::FullScreenImage;

use crate::Effect;
use crate::context::Context;
use crate::loading::LoadedWads;

/// How long a melt lasts: the longest wait of a column, and its fall.
pub const MELT_MS: f64 = 1200.0;

/// A picture that slides off in columns. A level cannot be cut so: it sinks whole, and the columns of the next picture
/// run down over it.
pub struct Melt {
    pub picture: Picture,
    pub is_over_level: bool,
}

/// A screen that melts into any other.
#[derive(Clone, Copy, PartialEq)]
enum ScreenKind {
    Level,
    Title(LumpName),
    Intermission,
    Finale(FinaleStage),
}

struct RunningMelt {
    end_ms: f64,
    is_over_level: bool,
}

/// The screen that is shown, and the way to the next.
#[derive(Default)]
pub struct ScreenTransition {
    /// The screen, and the tic that its picture is of.
    shown: Option<(ScreenKind, u32)>,
    image: Option<FullScreenImage>,
    melt: Option<RunningMelt>,
    is_waiting: bool,
}

impl ScreenTransition {
    /// Whether the next screen's graphics are on their way.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn has_image(&self) -> bool {
        self.image.is_some()
    }

    /// Whether a picture is up, with nothing of a level to be seen.
    pub fn covers_level(&self) -> bool {
        self.has_image() && !self.keeps_level()
    }

    /// Whether the last picture of a level that has ended must stay as it is.
    pub fn keeps_level(&self) -> bool {
        self.is_waiting || self.melt.as_ref().is_some_and(|melt| melt.is_over_level)
    }

    /// Forgets what was shown, so that nothing melts into a game that has jumped in time.
    pub fn cut(&mut self, context: &mut Context) {
        *self = Self::default();
        context.effects.extend([Effect::SetMelt(None), Effect::SetImage(None)]);
    }

    /// Shows the title's picture if there is one, and otherwise what the game has come to.
    pub fn update(
        &mut self,
        title: Option<LumpName>,
        game: Option<&Game>,
        wads: &LoadedWads,
        context: &mut Context,
    ) {
        if self.melt.take_if(|melt| context.platform.now_ms() > melt.end_ms).is_some() {
            context.effects.push(Effect::SetMelt(None));
        }
        self.is_waiting = false;
        let (kind, tic) = match (title, game) {
            (Some(picture), _) => (ScreenKind::Title(picture), 0),
            (None, None) => return,
            (None, Some(game)) => match game.phase() {
                Phase::Level if context.renderer.is_ready() => (ScreenKind::Level, 0),
                // The last picture stays while the level is prepared, which takes frames that are drawn.
                Phase::Level => return self.release_level(),
                Phase::Intermission(_) => (ScreenKind::Intermission, game.world().game.tic),
                Phase::Finale(finale) => (ScreenKind::Finale(finale.stage), game.world().game.tic),
            },
        };
        if self.shown == Some((kind, tic)) {
            return;
        }
        let image = match kind {
            ScreenKind::Level => None,
            ScreenKind::Title(picture) => Some(FullScreenImage::of_picture(picture, wads.assets())),
            ScreenKind::Intermission | ScreenKind::Finale(_) => game.map(FullScreenImage::of_game),
        };
        let image = match image.transpose() {
            Ok(image) => image,
            Err(pieces) => {
                self.is_waiting = !wads.downloads.require(pieces);
                return;
            }
        };
        if self.shown.is_some_and(|(old, _)| old != kind) && !context.reduces_motion() {
            self.start_melt(image.as_ref(), wads, context);
        }
        self.shown = Some((kind, tic));
        if self.image != image {
            self.image.clone_from(&image);
            context.effects.push(Effect::SetImage(image));
        }
    }

    fn release_level(&mut self) {
        if let Some(melt) = &mut self.melt {
            melt.is_over_level = false;
        }
    }

    fn start_melt(&mut self, next: Option<&FullScreenImage>, wads: &LoadedWads, context: &mut Context) {
        let is_over_level = !self.has_image();
        let melting = if is_over_level { next } else { self.image.as_ref() };
        let melt = melting.map(|image| Melt { picture: image.flatten(wads.assets()), is_over_level });
        context.effects.push(Effect::SetMelt(melt));
        self.melt = Some(RunningMelt { end_ms: context.platform.now_ms() + MELT_MS, is_over_level });
    }
}
