//! What lies over the level, other than the HUD and the menus.

mod automap;
mod fizzle;
mod full_screen_image;
mod melt;
mod touch;

use doom_client::MapMode;
use leptos::prelude::*;

pub use self::automap::Automap;
pub use self::fizzle::Fizzle;
pub use self::full_screen_image::{FullScreenImage, StartButton};
pub use self::melt::{Melt, MeltWipe};
pub use self::touch::TouchControls;
use doom_scene::{Chart, MapFrame};

#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub poster: RwSignal<Option<doom_scene::FullScreenImage>>,
    pub melt: RwSignal<Option<Melt>>,
    pub is_fizzling: RwSignal<bool>,
    /// Whether flashes and wipes are turned down.
    pub reduces_motion: RwSignal<bool>,

    pub map_mode: RwSignal<Option<MapMode>>,
    pub chart: RwSignal<Chart>,
    pub map_frame: RwSignal<MapFrame>,
    pub map_marks: RwSignal<Vec<glam::Vec2>>,
    pub level_title: RwSignal<String>,

    /// Whether the player last used a finger.
    pub uses_touch: RwSignal<bool>,
    pub has_touch_controls: RwSignal<bool>,
}

impl Overlay {
    pub fn clear(&self) {
        self.poster.try_set(None);
        self.melt.try_set(None);
        self.is_fizzling.try_set(false);
        self.map_mode.try_set(None);
        self.has_touch_controls.try_set(false);
    }
}
