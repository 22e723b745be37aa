//! What the panel's inspector sets and shows.

// Without the panel, nothing changes these from their defaults.
#![cfg_attr(not(feature = "panel"), allow(dead_code))]

use doom_scene::{Culling, PictureRequest};
use enum_map::{Enum, EnumMap};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CullingChoice {
    #[default]
    Bsp,
    Frustum,
    None,
    /// Everything is mounted, and `inspection.css` hides what is out of view.
    Css,
}

impl From<CullingChoice> for Culling {
    fn from(choice: CullingChoice) -> Self {
        match choice {
            CullingChoice::Bsp => Self::Bsp,
            CullingChoice::Frustum => Self::Frustum,
            CullingChoice::None | CullingChoice::Css => Self::None,
        }
    }
}

/// A part of the picture that can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, strum::IntoStaticStr)]
pub enum Part {
    Floors,
    Ceilings,
    Walls,
    Sprites,
    Sky,
    Light,
    Textures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    pub is_open: bool,
    pub hides: EnumMap<Part, bool>,
    pub has_outlines: bool,
    pub culling: CullingChoice,
    /// Whether to draw only the surfaces of the frame in which this was set.
    pub is_frozen: bool,
}

impl Inspection {
    /// How the inspector begins. Closing it returns to the default, so that it leaves nothing strange behind.
    pub fn opened() -> Self {
        Self { is_open: true, has_outlines: true, ..Self::default() }
    }

    /// The part of a request for a picture that the inspector decides.
    pub fn request(&self) -> PictureRequest<'static> {
        PictureRequest {
            culling: self.culling.into(),
            is_frozen: self.is_frozen,
            is_unlit: self.hides[Part::Light],
            ..PictureRequest::default()
        }
    }

    /// The words that `inspection.css` looks for in `data-inspect`.
    pub fn attribute(&self) -> Option<String> {
        let words = [
            (self.is_open, "pointing"),
            (self.has_outlines, "outlines"),
            (self.hides[Part::Textures], "no-textures"),
            (self.culling == CullingChoice::Css, "css-culling"),
        ];
        let words: Vec<_> = words.into_iter().filter_map(|(is_set, word)| is_set.then_some(word)).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }
}

/// The counts that are taken twice a second while the inspector is open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub frames_per_second: f32,
    pub nodes: u32,
    pub culled: usize,
    pub writes_per_frame: f32,
}
