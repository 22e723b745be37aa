//! The signals of what lies over the level, other than the HUD and the menu.

use doom_client::MapMode;
use doom_scene::{FullScreenImage, MapFrame, MapPaths};
use leptos::prelude::*;

use crate::components::overlay::Melt;

/// What the pictures between levels, the automap and the touch controls show.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub image: RwSignal<Option<FullScreenImage>>,
    pub melt: RwSignal<Option<Melt>>,
    pub is_fizzling: RwSignal<bool>,
    /// Whether flashes and wipes are turned down.
    pub reduces_motion: RwSignal<bool>,

    pub map_mode: RwSignal<Option<MapMode>>,
    pub paths: RwSignal<MapPaths>,
    pub map_frame: RwSignal<MapFrame>,
    pub map_marks: RwSignal<Vec<glam::Vec2>>,
    pub level_title: RwSignal<String>,

    /// Whether the player last used a finger.
    pub uses_touch: RwSignal<bool>,
    pub has_touch_controls: RwSignal<bool>,
}

impl Overlay {
    /// Takes all of them away.
    pub fn clear(&self) {
        self.image.try_set(None);
        self.melt.try_set(None);
        self.is_fizzling.try_set(false);
        self.map_mode.try_set(None);
        self.has_touch_controls.try_set(false);
    }
}
