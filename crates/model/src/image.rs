//! Image files, as textures and masks.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::UVec2;

use super::pixels::Pixels;
use super::{Rgb, tga};

const PNG: &str = "image/png";

/// A picture in a format that browsers show. Clones share the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    bytes: Arc<[u8]>,
    media_type: &'static str,
    /// The size in pixels, which is known only for a PNG that is small enough to decode.
    pub(super) size: Option<UVec2>,
    /// Whether any pixel may be transparent. Of a file that is not decoded, only a JPEG is known to be
    /// opaque.
    pub may_have_alpha: bool,
}

/// Why bytes cannot be used as a picture. The message follows the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImageError {
    #[error("is not a PNG, JPEG, GIF, WebP or BMP image, or a whole TGA of up to 4096 by 4096 pixels")]
    UnknownFormat,
    #[error("is a damaged PNG")]
    DamagedPng,
}

impl Image {
    /// Reads a PNG, JPEG, GIF, WebP, BMP or TGA file. A TGA becomes a PNG.
    pub fn new(bytes: &[u8]) -> Result<Self, ImageError> {
        let media_type = match bytes {
            [0x89, b'P', b'N', b'G', ..] => PNG,
            [0xff, 0xd8, 0xff, ..] => "image/jpeg",
            [b'G', b'I', b'F', b'8', ..] => "image/gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => "image/bmp",
            // A TGA has no signature.
            _ => return Ok(Self::from_pixels(&tga::decode(bytes).ok_or(ImageError::UnknownFormat)?)),
        };
        let pixels = match media_type {
            PNG => Pixels::from_png(bytes).map_err(|_| ImageError::DamagedPng)?,
            _ => None,
        };
        let may_have_alpha = pixels.as_ref().map_or(media_type != "image/jpeg", Pixels::has_alpha);
        Ok(Self { bytes: bytes.into(), media_type, size: pixels.map(|pixels| pixels.size), may_have_alpha })
    }

    /// Wraps a PNG that the game made itself, without decoding it.
    pub fn opaque_png(bytes: Vec<u8>, size: UVec2) -> Self {
        Self { bytes: bytes.into(), media_type: PNG, size: Some(size), may_have_alpha: false }
    }

    pub(super) fn from_pixels(pixels: &Pixels) -> Self {
        Self { may_have_alpha: pixels.has_alpha(), ..Self::opaque_png(pixels.to_png(), pixels.size) }
    }

    /// An image of one pixel.
    pub(super) fn of_colour([red, green, blue]: Rgb) -> Self {
        Self::from_pixels(&Pixels::from_colours(UVec2::ONE, vec![[red, green, blue, u8::MAX]]))
    }

    /// The file as a `data:` URL.
    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, BASE64_STANDARD.encode(&self.bytes))
    }

    /// The decoded pixels. `None` unless it is a PNG that is small enough.
    pub(super) fn pixels(&self) -> Option<Pixels> {
        Pixels::from_png(&self.bytes).ok()?
    }

    /// Whether both share their bytes, which is quicker to tell than whether they are equal.
    pub(super) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}
