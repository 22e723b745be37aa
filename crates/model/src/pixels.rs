//! A picture's decoded pixels, from and to PNG.

use std::io::Cursor;

use glam::{DVec2, UVec2};

/// The side of the largest square picture that is decoded.
const MAX_DECODED_SIDE: u64 = 4096;

/// A decoded picture, from the top row down.
pub struct Pixels {
    pub size: UVec2,
    channels: usize,
    samples: Vec<u8>,
}

impl Pixels {
    /// Whether a picture of this size has any pixels, and few enough to decode.
    pub fn is_within_limit(size: UVec2) -> bool {
        (1..=MAX_DECODED_SIDE.pow(2)).contains(&size.as_u64vec2().element_product())
    }

    /// A picture of these pixels. Each colour is red, green, blue and alpha.
    pub fn from_colours(size: UVec2, colours: Vec<[u8; 4]>) -> Self {
        Self { size, channels: 4, samples: colours.into_flattened() }
    }

    /// Decodes a PNG. `None` for a picture that is too large to decode.
    pub fn from_png(bytes: &[u8]) -> Result<Option<Self>, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        if !Self::is_within_limit(reader.info().size().into()) {
            return Ok(None);
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples)?;
        let size = UVec2::new(frame.width, frame.height);
        Ok(Some(Self { size, channels: frame.color_type.samples(), samples }))
    }

    /// Encodes the picture as a PNG.
    pub fn to_png(&self) -> Vec<u8> {
        use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color([Grayscale, GrayscaleAlpha, Rgb, Rgba][self.channels - 1]);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.samples))
            .expect("there are samples for each of at least one pixel");
        file
    }

    /// A grey picture of the red (0), green (1) or blue (2).
    pub fn channel(&self, index: usize) -> Self {
        let index = if self.channels < 3 { 0 } else { index };
        let samples = self.samples.chunks_exact(self.channels).map(|pixel| pixel[index]).collect();
        Self { size: self.size, channels: 1, samples }
    }

    /// Whether any pixel is less than opaque.
    pub fn has_alpha(&self) -> bool {
        matches!(self.channels, 2 | 4)
            && self.samples.chunks_exact(self.channels).any(|pixel| pixel.last() != Some(&u8::MAX))
    }

    /// The red, green, blue and alpha of a pixel.
    pub fn get(&self, x: u32, y: u32) -> [u8; 4] {
        let start = (y * self.size.x + x) as usize * self.channels;
        match self.samples[start..start + self.channels] {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => unreachable!("a picture has one to four channels"),
        }
    }

    /// The pixel at a texture coordinate. The picture repeats, and V counts up from its bottom edge.
    pub fn sample(&self, uv: DVec2) -> [u8; 4] {
        let texel = (uv.fract_gl() * self.size.as_dvec2()).as_uvec2().min(self.size - 1);
        self.get(texel.x, self.size.y - 1 - texel.y)
    }
}
