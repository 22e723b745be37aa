//! Encodes a picture as an indexed PNG whose palette can be swapped.

use doom_engine::wad::Palette;

use super::Picture;

/// The size of the signature and the IHDR chunk, which the palette's chunk follows.
const HEADER_SIZE: usize = 33;
const PALETTE_CHUNK_SIZE: usize = 12 + size_of::<Palette>();

/// An indexed PNG without its palette. Light changes only the palette, so all shades of a picture share one
/// body.
pub struct Png {
    pub head: PngHeader,
    /// All that follows the palette.
    pub body: Vec<u8>,
}

/// The part of a [`Png`] before its palette.
pub struct PngHeader([u8; HEADER_SIZE]);

impl PngHeader {
    /// The start of the file, for these colours.
    pub fn with_palette(&self, palette: &Palette) -> Vec<u8> {
        let chunk = [b"PLTE", palette.as_flattened()].concat();
        // Swapped as a pair they become one 64-bit operation, which Chromium 156 was seen to get wrong.
        let length = (size_of::<Palette>() as u32).to_be_bytes();
        let checksum = crc32fast::hash(&chunk).to_be_bytes();
        [&self.0[..], &length, &chunk, &checksum].concat()
    }
}

impl Png {
    /// Encodes a picture. The file is not compressed, since it never leaves the process.
    pub fn encode(picture: &Picture, palette: &Palette) -> Self {
        let mut body = encode_file(picture, palette);
        let head = PngHeader(std::array::from_fn(|index| body[index]));
        body.drain(..HEADER_SIZE + PALETTE_CHUNK_SIZE);
        Self { head, body }
    }

    /// The whole file, in these colours.
    pub fn file(&self, palette: &Palette) -> Vec<u8> {
        [&self.head.with_palette(palette)[..], &self.body].concat()
    }
}

fn encode_file(picture: &Picture, palette: &Palette) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.set_palette(palette.as_flattened());

    let indices: Vec<u8> = if picture.pixels.contains(&None) {
        let hole = least_used(picture);
        let substitute = closest_to(hole, palette);
        encoder.set_trns((0..=hole).map(|index| if index == hole { 0 } else { u8::MAX }).collect::<Vec<_>>());
        let index =
            |pixel: &Option<u8>| pixel.map_or(hole, |index| if index == hole { substitute } else { index });
        picture.pixels.iter().map(index).collect()
    } else {
        picture.pixels.iter().flatten().copied().collect()
    };
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&indices))
        .expect("a picture has one index for each of at least one pixel");
    file
}

/// The palette index that the fewest pixels have. A PNG has no 257th colour for holes, so the rarest gives
/// way. Nearly always it is unused.
fn least_used(picture: &Picture) -> u8 {
    let mut counts = [0_u32; 256];
    for &index in picture.pixels.iter().flatten() {
        counts[usize::from(index)] += 1;
    }
    (0..=u8::MAX).min_by_key(|&index| counts[usize::from(index)]).unwrap_or_default()
}

/// The other palette index whose colour is most like that of `index`.
fn closest_to(index: u8, palette: &Palette) -> u8 {
    let colour = |index: u8| palette[usize::from(index)];
    let distance = |other: &u8| -> u32 {
        colour(index).into_iter().zip(colour(*other)).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..=u8::MAX).filter(|&other| other != index).min_by_key(distance).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn round_trip(picture: &Picture) -> Vec<u8> {
        let greys: Palette = std::array::from_fn(|index| [index as u8; 3]);
        let mut decoder = png::Decoder::new(Cursor::new(Png::encode(picture, &greys).file(&greys)));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgba).unwrap();
        rgba
    }

    #[test]
    fn holes_are_transparent_and_black_is_not() {
        let rgba = round_trip(&Picture { width: 3, height: 1, pixels: vec![Some(0), None, Some(9)] });
        assert_eq!((&rgba[..4], rgba[7], &rgba[8..]), (&[0, 0, 0, 255][..], 0, &[9, 9, 9, 255][..]));
    }

    #[test]
    fn a_picture_with_every_colour_and_a_hole_loses_no_pixel() {
        let rgba = round_trip(&Picture::from_fn(257, 1, |x, _| u8::try_from(x).ok()));
        for (x, pixel) in rgba.chunks(4).enumerate().take(256) {
            assert!(pixel[3] == 255 && usize::from(pixel[0]).abs_diff(x) <= 1, "{x}: {pixel:?}");
        }
        assert_eq!(rgba[256 * 4 + 3], 0);
    }
}
