//! Encodes a picture as an indexed PNG whose palette can be swapped.
//!
//! The files are not compressed, since they never leave the process. That takes so little code that a library for it
//! would be most of the cost.

use doom_engine::checksum::crc32;
use doom_engine::wad::Palette;

use super::Picture;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// PNG's numbers for two kinds of pixel.
const INDEXED: u8 = 3;
const RGBA: u8 = 6;
/// The start of a zlib stream with the usual window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// An indexed PNG without its palette. Light changes only the palette, so all shades of a picture share one
/// body.
pub struct Png {
    pub head: PngHeader,
    /// All that follows the palette.
    pub body: Vec<u8>,
}

/// The part of a [`Png`] before its palette.
pub struct PngHeader(Vec<u8>);

impl PngHeader {
    /// The start of the file, for these colours.
    pub fn with_palette(&self, palette: &Palette) -> Vec<u8> {
        let mut file = self.0.clone();
        write_chunk(&mut file, b"PLTE", palette.as_flattened());
        file
    }
}

impl Png {
    /// Encodes a picture.
    pub fn encode(picture: &Picture, palette: &Palette) -> Self {
        let mut body = Vec::new();
        let indices: Vec<u8> = if picture.pixels.contains(&None) {
            let hole = least_used(picture);
            let substitute = closest_to(hole, palette);
            let alphas: Vec<_> = (0..=hole).map(|index| if index == hole { 0 } else { u8::MAX }).collect();
            write_chunk(&mut body, b"tRNS", &alphas);
            let index = |pixel: &Option<u8>| {
                pixel.map_or(hole, |index| if index == hole { substitute } else { index })
            };
            picture.pixels.iter().map(index).collect()
        } else {
            picture.pixels.iter().flatten().copied().collect()
        };
        write_pixels(&mut body, &indices, picture.width);
        Self { head: PngHeader(header(picture.width, picture.height, INDEXED)), body }
    }

    /// The whole file, in these colours.
    pub fn file(&self, palette: &Palette) -> Vec<u8> {
        [&self.head.with_palette(palette)[..], &self.body].concat()
    }
}

/// A whole PNG of pixels that have colours of their own, row by row.
pub fn rgba_png(pixels: &[[u8; 4]], width: usize) -> Vec<u8> {
    let mut file = header(width, pixels.len() / width, RGBA);
    write_pixels(&mut file, pixels.as_flattened(), width * 4);
    file
}

/// The signature and the first chunk, for eight bits a channel.
fn header(width: usize, height: usize, colour_type: u8) -> Vec<u8> {
    let mut file = SIGNATURE.to_vec();
    let content = [&big_endian(width as u32)[..], &big_endian(height as u32), &[8, colour_type, 0, 0, 0]];
    write_chunk(&mut file, b"IHDR", &content.concat());
    file
}

/// Appends the last two chunks: the rows, with no filter and in stored blocks, and the end.
fn write_pixels(file: &mut Vec<u8>, pixels: &[u8], row_bytes: usize) {
    let mut rows = Vec::with_capacity(pixels.len() + pixels.len() / row_bytes);
    for row in pixels.chunks(row_bytes) {
        rows.push(0);
        rows.extend_from_slice(row);
    }
    let mut stream = ZLIB_HEADER.to_vec();
    let mut blocks = rows.chunks(u16::MAX.into());
    while let Some(block) = blocks.next() {
        let (is_last, length) = (blocks.len() == 0, block.len() as u16);
        stream.push(is_last.into());
        stream.extend(length.to_le_bytes());
        stream.extend((!length).to_le_bytes());
        stream.extend_from_slice(block);
    }
    stream.extend(big_endian(adler2::adler32_slice(&rows)));
    write_chunk(file, b"IDAT", &stream);
    write_chunk(file, b"IEND", &[]);
}

fn write_chunk(file: &mut Vec<u8>, kind: &[u8; 4], content: &[u8]) {
    file.reserve(content.len() + 24);
    file.extend(big_endian(content.len() as u32));
    let start = file.len();
    file.extend(kind);
    file.extend_from_slice(content);
    file.extend(big_endian(crc32(&file[start..])));
}

/// Inlined, two of these can become one 64-bit operation, which Chromium 156 was seen to get wrong.
#[inline(never)]
fn big_endian(number: u32) -> [u8; 4] {
    number.to_be_bytes()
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
        decode(Png::encode(picture, &greys).file(&greys))
    }

    fn decode(file: Vec<u8>) -> Vec<u8> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.ignore_checksums(false);
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgba).unwrap();
        rgba
    }

    #[test]
    fn a_picture_of_several_blocks_keeps_every_pixel() {
        let index = |x: usize, y: usize| (x * 7 + y) as u8;
        let rgba = round_trip(&Picture::from_fn(400, 400, |x, y| Some(index(x, y))));
        assert!(rgba.chunks(4).enumerate().all(|(at, pixel)| pixel[0] == index(at % 400, at / 400)));
        assert_eq!(rgba.len(), 400 * 400 * 4);
    }

    #[test]
    fn pixels_keep_their_own_colours() {
        let pixels: Vec<_> = (0..6).map(|n| [n, n + 10, n + 20, n + 30]).collect();
        assert_eq!(decode(rgba_png(&pixels, 3)), pixels.as_flattened());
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
