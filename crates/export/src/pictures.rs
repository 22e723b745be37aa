//! The page's pictures, each once, as the background of a class.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use doom_content::art::Art;
use doom_content::image::{Picture, PictureId, Shade, SpriteName};
use doom_engine::wad::Palette;
use doom_scene::tour::RoomSprite;
use glam::Vec3;
use rustc_hash::FxHashMap;

/// What a class shows: a whole picture, or one frame of a sprite.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Whole(PictureId),
    Frame(SpriteName, u8),
}

/// The pictures that the page has used so far.
pub struct Pictures<'a> {
    pub art: &'a Art,
    /// The CSS that embeds them.
    pub rules: String,
    palette: Palette,
    /// The number in each picture's class name.
    numbers: FxHashMap<Key, usize>,
    averages: FxHashMap<PictureId, Vec3>,
}

impl<'a> Pictures<'a> {
    /// An empty set of pictures.
    pub fn new(art: &'a Art) -> Self {
        let palette = Shade::BRIGHTEST.palette(&art.colours);
        Self {
            art,
            rules: String::new(),
            palette,
            numbers: FxHashMap::default(),
            averages: FxHashMap::default(),
        }
    }

    /// The class that shows a picture.
    pub fn class_of(&mut self, picture: PictureId) -> String {
        self.class(Key::Whole(picture), |art| picture.compose(&art.assets))
    }

    /// The class that shows the front of a sprite's frame.
    pub fn class_of_sprite(&mut self, RoomSprite { state, cell, .. }: &RoomSprite) -> String {
        self.class(Key::Frame(state.sprite, state.frame), |art| {
            let front = art.frame_picture(state).unwrap_or_else(|| Picture::blank(1, 1));
            let column = |x| if cell.mirrored { front.width - 1 - x } else { x };
            Picture::from_fn(front.width, front.height, |x, y| front.pixel(column(x), y))
        })
    }

    /// The mean of a picture's red, green and blue, from 0 to 255.
    pub fn average_colour(&mut self, picture: PictureId) -> Vec3 {
        *self.averages.entry(picture).or_insert_with(|| {
            let pixels = picture.compose(&self.art.assets).pixels;
            let colours = pixels.iter().flatten().map(|&index| self.palette[usize::from(index)]);
            colours.map(|colour| Vec3::from(colour.map(f32::from))).sum::<Vec3>() / pixels.len() as f32
        })
    }

    /// The class for `key`. The first time, it draws the picture and adds its rule.
    fn class(&mut self, key: Key, draw: impl FnOnce(&Art) -> Picture) -> String {
        let next = self.numbers.len();
        let number = *self.numbers.entry(key).or_insert_with(|| {
            let data = BASE64_STANDARD.encode(smallest_png(&draw(self.art), &self.palette));
            self.rules += &format!(".p{next}{{background-image:url(data:image/png;base64,{data})}}\n");
            next
        });
        format!("p{number}")
    }
}

/// The brightness of a shade, from 0 to 100. Each row of `COLORMAP` is a 32nd darker than the one before.
pub fn light_percent(shade: Shade) -> f32 {
    (100.0 - f32::from(shade.row()) * 100.0 / 32.0).round()
}

/// A compressed PNG with only the colours that the picture uses. Any hole is the first of them.
pub fn smallest_png(picture: &Picture, palette: &Palette) -> Vec<u8> {
    let has_holes = picture.pixels.contains(&None);
    let mut colours = if has_holes { vec![[0; 3]] } else { Vec::new() };
    let mut new_indices = [None; 256];
    let mut new_index = |index: u8| {
        *new_indices[usize::from(index)].get_or_insert_with(|| {
            // With a hole and all 256 colours, the last two share an index.
            if colours.len() < palette.len() {
                colours.push(palette[usize::from(index)]);
            }
            (colours.len() - 1) as u8
        })
    };
    let indices: Vec<u8> = picture.pixels.iter().map(|pixel| pixel.map_or(0, &mut new_index)).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(colours.as_flattened());
    if has_holes {
        encoder.set_trns(&[0]);
    }
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&indices))
        .expect("a picture has one index for each of at least one pixel");
    file
}
