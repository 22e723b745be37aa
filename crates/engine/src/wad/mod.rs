//! WAD files and the formats of their lumps.

mod archive;
mod column_offsets;
mod error;
mod file;
mod name;
mod namespace;
mod palette;
mod patch;
mod piece;
mod png;
mod text;
mod texture;
mod write;

pub use self::column_offsets::toggle_column_offsets;
pub use self::png::{PNG_DECODER, PngLump, include_png_decoder, is_png};
pub use archive::Archive;
pub use error::WadError;
pub use file::{Digest, Lump, WadFile};
pub use name::LumpName;
pub use namespace::Location;
pub use palette::{COLORMAP_ROWS, Colours, Palette, Rgb, nearest_colour};
pub use patch::{MAX_PICTURE_SIDE, Patch};
pub use piece::Piece;
pub use text::decode_text;
pub use texture::{Placement, Texture, Textures};
pub use write::write_wad;
