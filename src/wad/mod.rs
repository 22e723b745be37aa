//! WAD files and the formats of their lumps.

mod archive;
mod error;
mod file;
mod name;
mod namespace;
mod palette;
mod patch;
mod text;
mod texture;
mod write;

pub use archive::Archive;
pub use error::WadError;
pub use file::{Lump, WadFile};
pub use name::LumpName;
pub use palette::{Colours, Palette, Rgb};
pub use patch::{MAX_PICTURE_SIDE, Patch};
pub use text::decode_text;
pub use texture::{Placement, Texture, Textures};
pub use write::write_wad;
