//! 3D objects as one element for each face. `docs/models.md` describes what is read and how it is drawn.
//!
//! A [`Mesh`] comes from an OBJ file ([`read_obj`]) or a [`primitive`]. Each of its polygons is laid
//! out as a [`Face`], which holds the CSS values of one element. Among flat layers, a [`DepthTree`] says
//! in which order to paint them. [`page`] and [`fragment`] write a mesh as HTML.
//!
//! Space is right-handed with Y up, and a unit is a CSS pixel: `(x, y, z)` is `(x, -y, z)` in CSS.

mod depth_tree;
mod error;
mod face;
mod file_names;
mod files;
mod flatten;
pub mod html;
mod image;
mod import;
mod join;
mod light;
mod material;
mod material_loader;
mod mesh;
mod mtl;
mod obj;
mod orient;
mod page;
mod paint_order;
mod pixels;
mod polygon;
pub mod primitive;
mod sheet;
mod split;
mod stage;
mod statement;
mod texture_map;
mod tga;

pub use depth_tree::{DepthTree, Layer, TooManyFaces};
pub use error::{ModelError, Warning};
pub use face::{Face, TexturePlacement};
pub use file_names::{case_variants, file_name, find_in_any_case};
pub use files::{AddedFiles, MAX_KEPT_BYTES, ModelFiles, NamedModel};
pub use image::{Image, ImageError};
pub use import::{Import, MAX_FILE_BYTES, Up, read_obj};
pub use light::{Light, STUDIO_LIGHTS};
pub use material::{Finish, Mask, Material, Pattern, Rgb};
pub use mesh::Mesh;
pub use page::{fragment, page};
pub use polygon::{Paint, Polygon, UvMap};
pub use sheet::{MaterialSheet, STYLE, material_rules};
pub use stage::{FIRST_ANGLE, STAGE_STYLE, StandaloneModel};
