//! The screens without a level, as graphics placed on the original's 320 by 200 screen.

mod episode_map;
mod finale;
mod intermission;

use doom_content::image::{Picture, PictureId};
use doom_content::pack::{PieceId, missing_pieces_of_picture};
use doom_engine::game::{Assets, Game, Phase};
use doom_engine::wad::{LumpName, Patch};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 200;
/// The width of a space, and of whatever else the small font lacks.
pub const SPACE_WIDTH: i32 = 4;

/// A graphic, with its origin at `x`, `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedGraphic {
    pub lump: LumpName,
    pub x: i32,
    pub y: i32,
    pub is_mirrored: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FullScreenImage {
    /// A flat, tiled behind the graphics.
    pub backdrop: Option<LumpName>,
    /// The graphics, from back to front.
    pub graphics: Vec<PlacedGraphic>,
    /// What it says, for those who cannot see it.
    pub text: String,
}

impl FullScreenImage {
    /// The image of a game's intermission or finale; a level has an empty one. The error lists what is still to
    /// be downloaded.
    pub fn of_game(game: &Game) -> Result<Self, Vec<PieceId>> {
        ImageBuilder::draw(game.assets(), &|builder| match game.phase() {
            Phase::Level => {}
            Phase::Intermission(intermission) => builder.intermission(intermission, game.viewer()),
            Phase::Finale(finale) => builder.finale(finale),
        })
    }

    pub fn of_picture(lump: LumpName, assets: &Assets) -> Result<Self, Vec<PieceId>> {
        ImageBuilder::draw(assets, &|builder| builder.picture(lump))
    }

    /// All of it as one picture.
    pub fn flatten(&self, assets: &Assets) -> Picture {
        let flat = self.backdrop.map(|name| PictureId::Flat(name).compose(assets));
        let behind = |x, y| flat.as_ref().map_or(Some(0), |flat| flat.pixel(x % flat.width, y % flat.height));
        let mut picture = Picture::from_fn(WIDTH as usize, HEIGHT as usize, behind);
        for &PlacedGraphic { lump, x, y, .. } in &self.graphics {
            if let Some(patch) = assets.archive.picture(lump) {
                let [left, top] = [x - i32::from(patch.left), y - i32::from(patch.top)];
                picture.draw(&patch, left as isize, top as isize, assets.archive.palette());
            }
        }
        picture
    }
}

/// The lump of a character in the small font, which has only capitals.
pub fn glyph_of(character: char) -> LumpName {
    format!("STCFN{:03}", u32::from(character.to_ascii_uppercase()).min(999)).into()
}

/// The builder of a [`FullScreenImage`].
struct ImageBuilder<'a> {
    assets: &'a Assets,
    image: FullScreenImage,
    awaited: Vec<PieceId>,
}

impl<'a> ImageBuilder<'a> {
    fn draw(assets: &'a Assets, draw: &dyn Fn(&mut Self)) -> Result<FullScreenImage, Vec<PieceId>> {
        let mut builder = Self { assets, image: FullScreenImage::default(), awaited: Vec::new() };
        draw(&mut builder);
        if builder.awaited.is_empty() { Ok(builder.image) } else { Err(builder.awaited) }
    }

    fn patch(&mut self, lump: LumpName) -> Option<Patch<'a>> {
        let patch = self.assets.archive.picture(lump);
        if patch.is_none() {
            self.awaited.extend(missing_pieces_of_picture(self.assets, PictureId::Graphic(lump)));
        }
        patch
    }

    fn size(&mut self, lump: &str) -> (i32, i32) {
        self.patch(lump.into()).map_or((0, 0), |patch| (patch.width.into(), patch.height.into()))
    }

    /// Adds a graphic, unless the WADs lack it.
    fn put(&mut self, lump: &str, x: i32, y: i32) {
        self.add(PlacedGraphic { lump: lump.into(), x, y, is_mirrored: false });
    }

    fn add(&mut self, graphic: PlacedGraphic) {
        if self.patch(graphic.lump).is_some() {
            self.image.graphics.push(graphic);
        }
    }

    /// Adds a graphic that ends at `right`, and returns where it begins.
    fn put_before(&mut self, lump: &str, right: i32, y: i32) -> i32 {
        let left = right - self.size(lump).0;
        self.put(lump, left, y);
        left
    }

    fn put_around(&mut self, lump: &str, middle: i32, y: i32) {
        let left = (2 * middle - self.size(lump).0) / 2;
        self.put(lump, left, y);
    }

    /// Adds a picture that fills the screen. Of one that is wider than the original's screen, the middle shows.
    fn picture(&mut self, lump: LumpName) {
        if let Some(Patch { width, left, top, .. }) = self.patch(lump) {
            let x = (WIDTH - i32::from(width)) / 2 + i32::from(left);
            self.add(PlacedGraphic { lump, x, y: top.into(), is_mirrored: false });
        }
    }

    fn advance(&mut self, character: char) -> i32 {
        self.patch(glyph_of(character)).map_or(SPACE_WIDTH, |patch| patch.width.into())
    }

    fn write(&mut self, line: &str, mut x: i32, y: i32) {
        for character in line.chars() {
            if x >= WIDTH {
                break;
            }
            self.add(PlacedGraphic { lump: glyph_of(character), x, y, is_mirrored: false });
            x += self.advance(character);
        }
    }

    fn write_centred(&mut self, line: &str, y: i32) {
        let width: i32 = line.chars().take(WIDTH as usize).map(|character| self.advance(character)).sum();
        self.write(line, (WIDTH - width).max(0) / 2, y);
    }
}
