//! The colormaps that a camera has met.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::{Colormap, Shade};
use doom_content::pack::missing_pieces_of_lump;
use doom_engine::wad::{LumpName, Rgb};
use glam::Vec3;
use rustc_hash::FxHashMap;

use crate::light::Lighting;

/// Colours have faded into one when they lie this near to it on average, in steps of 1/255.
const FADED_DISTANCE: f32 = 32.0;

struct Known {
    colormap: Arc<Colormap>,
    /// What all colours fade into with distance, if they come to one.
    haze: Option<Rgb>,
}

/// Each name that has been looked up, with `None` if it is no colormap's.
#[derive(Default)]
pub struct Colormaps(FxHashMap<LumpName, Option<Known>>);

impl Colormaps {
    /// Looks a name up, unless that is done or its lump is still on its way.
    pub fn read(&mut self, name: LumpName, art: &Art) {
        let archive = &art.assets.archive;
        if !self.0.contains_key(&name) && missing_pieces_of_lump(archive, name).is_empty() {
            let known = |colormap| Known { haze: haze_of(&colormap), colormap: Arc::new(colormap) };
            self.0.insert(name, Colormap::read(name, archive, &art.colours).map(known));
        }
    }

    /// Gives a colormap that has been read, and makes the fades suit it.
    pub fn apply(&self, name: LumpName, lighting: &mut Lighting) -> Option<&Arc<Colormap>> {
        let Known { colormap, haze } = self.0.get(&name)?.as_ref()?;
        lighting.fades &= haze.is_some();
        lighting.haze = haze.unwrap_or_default();
        Some(colormap)
    }
}

fn haze_of(colormap: &Colormap) -> Option<Rgb> {
    let colours = colormap.colours.lit(Shade::DARKEST.0).map(|colour| Vec3::from(colour.map(f32::from)));
    let mean = colours.iter().sum::<Vec3>() / colours.len() as f32;
    let distance = colours.iter().map(|colour| colour.distance(mean)).sum::<f32>() / colours.len() as f32;
    let haze = if mean.length() < FADED_DISTANCE { Vec3::ZERO } else { mean };
    (distance < FADED_DISTANCE).then(|| haze.round().to_array().map(|part| part as u8))
}
