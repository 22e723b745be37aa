//! A game's pictures as drawing needs them: sprite sheets, animations, and what to preload.

mod animation;
mod preload;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::animation::Animations;
pub use self::preload::{pictures_around, pictures_to_preload};
use crate::image::{Cell, FLAT_SIDE, Picture, PictureId, SpriteName, SpriteSheet};
use crate::pack::{PieceId, missing_pieces_of_picture};
use doom_engine::game::Assets;
use doom_engine::info::State;
use doom_engine::wad::{Colours, LumpName, WadError};

/// A game's assets, with the colours, animations and sprite sheets that drawing looks up.
pub struct Art {
    pub assets: Arc<Assets>,
    pub colours: Colours,
    pub textures: Animations,
    pub flats: Animations,
    /// The layout of each sprite, worked out when it is first drawn.
    sheets: FxHashMap<SpriteName, OnceLock<SpriteSheet>>,
    missed_pieces: Mutex<FxHashSet<PieceId>>,
}

impl Art {
    /// Reads the palettes and the animations. Fails when `PLAYPAL` or `COLORMAP` is unusable.
    pub fn new(assets: Arc<Assets>) -> Result<Self, WadError> {
        let sheets = assets.info.states.iter().map(|state| (state.sprite, OnceLock::new())).collect();
        Ok(Self {
            colours: Colours::read(&assets.archive)?,
            textures: Animations::of_textures(&assets),
            flats: Animations::of_flats(&assets),
            sheets,
            missed_pieces: Mutex::default(),
            assets,
        })
    }

    /// Where a state's frame lies on its sprite sheet. `None` when the WAD has no picture for the state, or
    /// it has not been downloaded yet.
    pub fn cell(&self, state: &State, rotation: u8) -> Option<Cell> {
        let sheet = self.sheets.get(&state.sprite)?;
        if sheet.get().is_none() {
            let missing = missing_pieces_of_picture(&self.assets, PictureId::Sprite(state.sprite, 0));
            if missing.is_empty() {
                _ = sheet.set(SpriteSheet::lay_out(&self.assets.archive, state.sprite));
            }
            self.missed_pieces().extend(missing);
        }
        sheet.get()?.cell(state.frame, rotation)
    }

    /// The pieces that [`Art::cell`] has lacked since the last call. They hold sprites that no level preloads, such as
    /// that of a weapon which a cheat gives.
    pub fn take_missed_pieces(&self) -> Vec<PieceId> {
        self.missed_pieces().drain().collect()
    }

    fn missed_pieces(&self) -> MutexGuard<'_, FxHashSet<PieceId>> {
        self.missed_pieces.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The picture of a state's frame, as seen from the front.
    pub fn frame_picture(&self, state: &State) -> Option<Picture> {
        self.cell_picture(state.sprite, self.cell(state, 0)?)
    }

    /// The picture of one cell of a sprite's sheet, never mirrored.
    pub fn cell_picture(&self, sprite: SpriteName, cell: Cell) -> Option<Picture> {
        self.sheets.get(&sprite)?.get()?.picture_at([cell.x, cell.y], &self.assets.archive)
    }

    /// The size of one repeat of a texture, in pixels. A missing texture has the size of its placeholder.
    pub fn texture_size(&self, name: LumpName) -> Vec2 {
        match self.assets.textures.get(name) {
            Some(texture) if texture.width > 0 && texture.height > 0 => {
                Vec2::new(texture.repeat().into(), texture.height.into())
            }
            _ => Vec2::splat(FLAT_SIDE as f32),
        }
    }
}
