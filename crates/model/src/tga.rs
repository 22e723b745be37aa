//! TGA pictures, which browsers do not show.

use glam::UVec2;
use tinytga::{Bpp, Compression, DataType, ImageOrigin, RawTga};

use super::pixels::Pixels;

const FOOTER_SIGNATURE: &[u8] = b"TRUEVISION-XFILE.\0";
/// Where the header gives the bits of a colour map's entry, and of a pixel.
const DEPTH_OFFSETS: [usize; 2] = [7, 16];

/// Decodes a TGA. `None` unless the bytes are a whole TGA file of a size that can be decoded.
pub fn decode(bytes: &[u8]) -> Option<Pixels> {
    let bytes = patched_for_reader(bytes);
    let tga = RawTga::from_slice(&bytes).ok()?;
    let header = tga.header();
    let size = UVec2::new(tga.size().width, tga.size().height);
    if header.data_type == DataType::NoData || !Pixels::is_within_limit(size) {
        return None;
    }
    let count = size.element_product() as usize;
    // The reader would fill a file that is cut short with black.
    let stored_count = tga.image_data().len() / usize::from(header.pixel_depth.bytes());
    if header.compression == Compression::Uncompressed && stored_count < count {
        return None;
    }

    let has_alpha_bits = header.alpha_channel_depth > 0;
    let is_mirrored = matches!(header.image_origin, ImageOrigin::TopRight | ImageOrigin::BottomRight);
    let mut colours = vec![[0; 4]; count];
    let mut source = tga.pixels();
    for _ in 0..count {
        let pixel = source.next()?;
        let colour = match header.data_type {
            DataType::ColorMapped => {
                let map = tga.color_map()?;
                let index = pixel.color.checked_sub(header.color_map_start.into())?;
                unpack(map.get_raw(index as usize)?, map.entry_bpp(), has_alpha_bits)
            }
            DataType::BlackAndWhite => {
                let [grey, alpha, ..] = pixel.color.to_le_bytes();
                [grey, grey, grey, alpha]
            }
            _ => unpack(pixel.color, header.pixel_depth, has_alpha_bits),
        };
        let (x, y) = (pixel.position.x as u32, pixel.position.y as u32);
        let x = if is_mirrored { size.x - 1 - x } else { x };
        colours[(y * size.x + x) as usize] = colour;
    }
    // Whatever the header says, a picture with no alpha has zero in its place.
    if colours.iter().all(|colour| colour[3] == 0) {
        for colour in &mut colours {
            colour[3] = u8::MAX;
        }
    }
    Some(Pixels::from_colours(size, colours))
}

/// A copy of the file that the reader takes. The reader knows 15 bits only as 16, and trusts the offsets of
/// the footer, which holds nothing to draw.
fn patched_for_reader(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for offset in DEPTH_OFFSETS {
        if let Some(depth @ 15) = bytes.get_mut(offset) {
            *depth = 16;
        }
    }
    if bytes.ends_with(FOOTER_SIGNATURE) {
        bytes.pop();
    }
    bytes
}

/// The red, green, blue and alpha of a stored pixel. Its alpha is zero where it has none.
fn unpack(value: u32, depth: Bpp, has_alpha_bits: bool) -> [u8; 4] {
    let [blue, green, red, alpha] = value.to_le_bytes();
    match depth {
        Bpp::Bits8 => [blue, blue, blue, 0],
        Bpp::Bits16 => {
            let [red, green, blue] = [10, 5, 0].map(|shift| ((value >> shift & 31) * 255 / 31) as u8);
            [red, green, blue, if has_alpha_bits && value >> 15 == 1 { u8::MAX } else { 0 }]
        }
        _ => [red, green, blue, alpha],
    }
}
