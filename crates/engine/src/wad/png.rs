//! PNG files as lumps, which later engines accept wherever the original takes a picture or a flat.

use std::io::Cursor;

use doom_lazy::lazy;
use rustc_hash::FxHashMap;

use super::{MAX_PICTURE_SIDE, Palette, Rgb, nearest_colour};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The alpha below which a pixel is a hole.
const LEAST_ALPHA: u8 = 128;
/// The number of colours after which a picture's are rounded, so that a large photograph cannot stall the game.
const EXACT_COLOURS: usize = 1 << 16;

/// The pixels with eight bits for each channel, and the number of channels.
type Samples = (Vec<u8>, usize);

lazy! {
    /// The decoder, which whoever opens a WAD that may hold a PNG has to load first. Freedoom holds none.
    #[module = files]
    pub static PNG_DECODER: fn(PngLump) -> Option<Samples> = decode_samples;
}

/// A PNG file of which only the header has been read.
#[derive(Clone, Copy)]
pub struct PngLump<'a> {
    pub width: u16,
    pub height: u16,
    data: &'a [u8],
}

impl<'a> PngLump<'a> {
    /// Reads a PNG's header. `None` when the lump is something else, or too large.
    pub fn parse(data: &'a [u8]) -> Option<Self> {
        let sides = pair(data, b"IHDR")?.map(|side| u16::try_from(side).unwrap_or(0));
        let is_sane = sides.iter().all(|side| (1..=MAX_PICTURE_SIDE).contains(side));
        is_sane.then_some(Self { width: sides[0], height: sides[1], data })
    }

    /// Where its origin lies, from the `grAb` chunk.
    pub fn offsets(self) -> [i16; 2] {
        pair(self.data, b"grAb").unwrap_or_default().map(|offset| i16::try_from(offset).unwrap_or(0))
    }

    pub fn is_whole(self) -> bool {
        self.samples().is_some()
    }

    /// The nearest colour of the palette for each pixel, row by row. `None` when the file is damaged.
    pub fn decode(self, palette: &Palette) -> Option<Vec<Option<u8>>> {
        let (samples, channels) = self.samples()?;
        let mut indices = FxHashMap::<Rgb, u8>::default();
        let index_of = |pixel: &[u8]| {
            let (mut colour, alpha) = match *pixel {
                [grey] => ([grey; 3], u8::MAX),
                [grey, alpha] => ([grey; 3], alpha),
                [red, green, blue, alpha] => ([red, green, blue], alpha),
                _ => ([pixel[0], pixel[1], pixel[2]], u8::MAX),
            };
            if indices.len() >= EXACT_COLOURS {
                colour = colour.map(|channel| channel & !7 | 4);
            }
            (alpha >= LEAST_ALPHA)
                .then(|| *indices.entry(colour).or_insert_with(|| nearest_colour(colour, palette)))
        };
        Some(samples.chunks_exact(channels).map(index_of).collect())
    }

    fn samples(self) -> Option<Samples> {
        PNG_DECODER.get()?(self)
    }
}

/// Has [`PNG_DECODER`] come with the caller's own code.
pub fn include_png_decoder() {
    PNG_DECODER.provide(decode_samples);
}

fn decode_samples(lump: PngLump) -> Option<Samples> {
    let mut decoder = png::Decoder::new(Cursor::new(lump.data));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let size = (u32::from(lump.width), u32::from(lump.height));
    if reader.info().size() != size {
        return None;
    }
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    ((frame.width, frame.height) == size).then_some((samples, frame.color_type.samples()))
}

pub fn is_png(data: &[u8]) -> bool {
    data.starts_with(SIGNATURE)
}

/// The two numbers at the start of a chunk. The decoder does not hand out chunks that it does not know.
fn pair(data: &[u8], wanted: &[u8; 4]) -> Option<[i32; 2]> {
    let mut rest = data.strip_prefix(SIGNATURE)?;
    loop {
        let (length, after) = rest.split_first_chunk::<4>()?;
        let (kind, after) = after.split_first_chunk::<4>()?;
        let (content, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if kind == wanted {
            return Some(content.as_chunks().0.first_chunk()?.map(i32::from_be_bytes));
        }
        rest = after.get(4..)?;
    }
}
