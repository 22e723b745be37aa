//! Solid objects, drawn by CSS with one element for each face.
//!
//! Inside [`Doom`](crate::Doom) they stand in the level, where walls hide them and its lights shade them.
//! Anywhere else each is shown alone, and turns when it is dragged. Sizes are in map units; a player is 56 tall.
//!
//! ```
//! # use leptos::prelude::*;
//! use leptos_doom::Doom;
//! use leptos_doom::solids::{Assembly, Cuboid, Material, Model, Place, Tube};
//!
//! #[component]
//! fn Yard() -> impl IntoView {
//!     view! {
//!         <Doom iwad="/freedoom1.wad" map="E1M1">
//!             <Model src="/statue.obj" at=Place::at(-40.0, 340.0) />
//!             <Assembly at=Place::at(-40.0, 260.0).turned(30.0)>
//!                 <Cuboid material=Material::Brick />
//!                 <Tube radius=8.0 at=Place::default().raised(32.0) />
//!             </Assembly>
//!         </Doom>
//!     }
//! }
//! ```

mod fetching;
mod mounting;
mod parts;
mod stage;

pub(crate) use mounting::SolidSlots;
pub use parts::{
    Assembly, AssemblyProps, Barrel, BarrelProps, Cuboid, CuboidProps, Model, ModelProps, Plane, PlaneProps,
    Tube, TubeProps,
};
pub use stage::{Stage, StageProps};

pub use doom_model::Up;

/// Where a solid stands: on the floor of a level, or within its [`Assembly`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    x: f32,
    y: f32,
    elevation: f32,
    degrees: f32,
    thing: Option<i16>,
    map: Option<String>,
}

impl Place {
    /// `x` runs east and `y` north. Its front faces south.
    pub fn at(x: f32, y: f32) -> Self {
        Self { x, y, ..Self::default() }
    }

    /// At each of the map's things with this editor number, facing as it does. If the game knows the number,
    /// the solid takes the place of the sprite and moves with it, for as long as the thing is alive.
    pub fn of_things(editor_number: i16) -> Self {
        Self { thing: Some(editor_number), ..Self::default() }
    }

    /// This much higher.
    #[must_use]
    pub fn raised(self, units: f32) -> Self {
        Self { elevation: self.elevation + units, ..self }
    }

    /// Anticlockwise, seen from above.
    #[must_use]
    pub fn turned(self, degrees: f32) -> Self {
        Self { degrees: self.degrees + degrees, ..self }
    }

    /// On this map only, such as `E1M1`.
    #[must_use]
    pub fn on_map(self, map: impl Into<String>) -> Self {
        Self { map: Some(map.into()), ..self }
    }
}

/// What a primitive is made of.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Material {
    /// Red, green and blue.
    Colour([u8; 3]),
    /// The URL of a PNG, JPEG, GIF, WebP, BMP or TGA file. Its alpha is kept.
    Texture(String),
    /// Courses of brick, in pure CSS.
    Brick,
    /// Courses of large blocks, in pure CSS.
    Stone,
    /// Rows of rounded tiles, in pure CSS.
    RoofTile,
    /// One row with as many windows as fit the face, in pure CSS.
    Windows,
}

/// Light grey.
impl Default for Material {
    fn default() -> Self {
        Self::Colour([204; 3])
    }
}
