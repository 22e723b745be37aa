use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{DVec2, UVec2};

/// Larger pictures are shown, but not looked into.
const MAX_DECODED_PIXELS: u64 = 4096 * 4096;

/// A picture in a format that browsers show. Clones share the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    bytes: Arc<[u8]>,
    media_type: &'static str,
    /// Known only for a PNG.
    pub(super) size: Option<UVec2>,
    pub may_have_alpha: bool,
}

/// A decoded PNG, from the top row down.
pub(super) struct Pixels {
    pub size: UVec2,
    channels: usize,
    samples: Vec<u8>,
}

impl Image {
    /// `None` unless the bytes are a PNG, JPEG, GIF, WebP or BMP file.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let media_type = match bytes {
            [0x89, b'P', b'N', b'G', ..] => "image/png",
            [0xff, 0xd8, 0xff, ..] => "image/jpeg",
            [b'G', b'I', b'F', b'8', ..] => "image/gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
            [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => "image/bmp",
            _ => return None,
        };
        let pixels = Pixels::decode(bytes);
        let may_have_alpha = pixels.as_ref().map_or(media_type != "image/jpeg", Pixels::has_alpha);
        Some(Self { bytes: bytes.into(), media_type, size: pixels.map(|pixels| pixels.size), may_have_alpha })
    }

    /// For a file of the game's own making, which need not be looked into.
    pub fn opaque_png(bytes: Vec<u8>, size: UVec2) -> Self {
        Self { bytes: bytes.into(), media_type: "image/png", size: Some(size), may_have_alpha: false }
    }

    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, BASE64_STANDARD.encode(&self.bytes))
    }

    pub(super) fn pixels(&self) -> Option<Pixels> {
        Pixels::decode(&self.bytes)
    }

    pub(super) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}

impl Pixels {
    fn decode(bytes: &[u8]) -> Option<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        if UVec2::from(reader.info().size()).as_u64vec2().element_product() > MAX_DECODED_PIXELS {
            return None;
        }
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        Some(Self {
            size: UVec2::new(frame.width, frame.height),
            channels: frame.color_type.samples(),
            samples,
        })
    }

    fn has_alpha(&self) -> bool {
        matches!(self.channels, 2 | 4)
            && self.samples.chunks_exact(self.channels).any(|pixel| pixel.last() != Some(&u8::MAX))
    }

    /// Red, green, blue and alpha.
    pub fn get(&self, x: u32, y: u32) -> [u8; 4] {
        let start = (y * self.size.x + x) as usize * self.channels;
        match self.samples[start..start + self.channels] {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => unreachable!("a PNG has one to four channels"),
        }
    }

    /// The picture repeats, and V counts up from its bottom edge.
    pub fn sample(&self, uv: DVec2) -> [u8; 4] {
        let texel = (uv.fract_gl() * self.size.as_dvec2()).as_uvec2().min(self.size - 1);
        self.get(texel.x, self.size.y - 1 - texel.y)
    }
}
