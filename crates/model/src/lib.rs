//! Solid objects as one element per face.
//!
//! A [`Mesh`] comes from an OBJ file ([`read_obj`]) or a [`primitive`]. Each of its polygons is laid
//! out as a [`Face`], which holds the values of one element. Among flat layers, a [`DepthTree`] says
//! in which order to paint them.
//!
//! Space is right-handed with Y up, and a unit is a CSS pixel: `(x, y, z)` is `(x, -y, z)` in CSS.

mod depth;
mod error;
mod face;
mod flatten;
pub mod html;
mod image;
mod import;
mod join;
mod letter_case;
mod library;
mod light;
mod material;
mod mesh;
mod mtl;
mod obj;
mod orient;
mod page;
mod painter;
mod pixels;
mod polygon;
pub mod primitive;
mod sheet;
mod split;
mod stage;
mod statement;
mod texture_map;
mod tga;

pub use depth::{DepthTree, Layer, TooIntricate};
pub use error::{ModelError, Warning};
pub use face::{Face, TexturePlacement};
pub use image::{Image, ImageError};
pub use import::{Import, MAX_ELEMENTS, MAX_FILE_BYTES, Up, read_obj};
pub use letter_case::{case_variants, find_in_any_case};
pub use library::file_name;
pub use light::{Light, STUDIO_LIGHTS};
pub use material::{Finish, Mask, Material, Pattern, Rgb};
pub use mesh::Mesh;
pub use obj::MAX_FACES;
pub use page::{fragment, page};
pub use polygon::{Paint, Polygon, UvMap};
pub use sheet::{STYLE, Sheet, material_rules};
pub use stage::{FIRST_ANGLE, STAGE_STYLE, Staged};
