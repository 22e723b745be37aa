//! The sky, which lies behind every surface.

use doom_content::art::Art;
use doom_content::image::{Image, PictureId, Shade};
use doom_content::pack::missing_pieces_of_picture;
use doom_engine::wad::{Colours, LumpName, Rgb};
use glam::Vec3;
use rustc_hash::FxHashMap;

use super::interpolation::InterpolatedWorld;
use super::polygon::Polygon;

/// The rows of a [`PictureId::Sky`], the one at the horizon, and the first of the texture itself.
const ROWS: usize = 384;
const HORIZON: f32 = 228.0;
const FIRST_ROW: usize = 128;
/// A cap has the mean colour of so many rows.
const CAP_ROWS: usize = 8;

/// One sky of a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Sky {
    pub image: Image,
    /// The width of its texture.
    pub repeat: f32,
    /// How many rows are drawn, with the image repeated downwards, and which of them lies at the horizon.
    pub rows: f32,
    pub horizon: f32,
    /// Radians that are added to the camera's angle.
    pub turn: f32,
    /// Whether its columns count clockwise.
    pub is_mirrored: bool,
    /// Where it shows over the skies before it, in pixels from the picture's top left. The first sky has no outline.
    pub outline: Vec<Polygon>,
    /// The colour that it fades into where its image ends, for a player who looks up or down.
    pub cap: Option<Rgb>,
}

impl Sky {
    /// The level's own sky.
    pub(crate) fn of_level(world: &InterpolatedWorld) -> Self {
        Self::of_texture(world.art.assets.sky(world.map().name), world.art)
    }

    pub(crate) fn of_texture(name: LumpName, art: &Art) -> Self {
        Self {
            image: Image { picture: PictureId::Sky(name), shade: Shade::BRIGHTEST },
            repeat: art.texture_size(name).x,
            rows: ROWS as f32,
            horizon: HORIZON,
            turn: 0.0,
            is_mirrored: false,
            outline: Vec::new(),
            cap: None,
        }
    }
}

/// The palette indices along the upper and the lower edge of each sky that has had a cap.
#[derive(Default)]
pub struct SkyCaps(FxHashMap<PictureId, [Vec<u8>; 2]>);

impl SkyCaps {
    /// Gives a sky its cap for a player who looks down by `pitch`. One that repeats without end needs none.
    pub fn add_cap(&mut self, sky: &mut Sky, pitch: f32, art: &Art, colours: &Colours) {
        let Image { picture, shade } = sky.image;
        if !matches!(picture, PictureId::Sky(_))
            || !missing_pieces_of_picture(&art.assets, picture).is_empty()
        {
            return;
        }
        let edges = self.0.entry(picture).or_insert_with(|| {
            let picture = picture.compose(&art.assets);
            let rows = |first| picture.pixels.chunks(picture.width).cycle().skip(first).take(CAP_ROWS);
            [FIRST_ROW, ROWS - CAP_ROWS].map(|first| rows(first).flatten().flatten().copied().collect())
        });
        let (edge, palette) = (&edges[usize::from(pitch > 0.0)], shade.palette(colours));
        let sum: Vec3 =
            edge.iter().map(|&index| Vec3::from(palette[usize::from(index)].map(f32::from))).sum();
        sky.cap = Some((sum / edge.len() as f32).to_array().map(|channel| channel as u8));
    }
}
