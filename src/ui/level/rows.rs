//! A frame's surfaces as the keyed lists that the level's nodes are made from.

use std::sync::Arc;

use super::terrace::PaintedTerrace;
use crate::image::Image;
use crate::map::{LineId, Map, SectorId};
use crate::scene::{Frame, Plane, PlaneKey, Sprite, SpriteKey, Surface, TerraceKey, Wall, WallKey};
use crate::ui::rows::{RowWriter, Rows};

/// A surface, with its image as a value for `background-image`.
#[derive(Clone, PartialEq)]
pub struct Painted<K, S> {
    pub surface: Surface<K, S>,
    pub image: Option<Arc<str>>,
}

/// Keys also say what a node is part of, for the inspector.
#[derive(Clone)]
pub struct LevelRows {
    pub walls: Rows<(WallKey, LineId), Painted<WallKey, Wall>>,
    pub planes: Rows<(PlaneKey, SectorId), Painted<PlaneKey, Plane>>,
    pub sprites: Rows<SpriteKey, Painted<SpriteKey, Sprite>>,
    pub terraces: Rows<TerraceKey, PaintedTerrace>,
}

/// The game loop's end of [`LevelRows`].
#[derive(Default)]
pub struct LevelWriters {
    walls: RowWriter<(WallKey, LineId), Painted<WallKey, Wall>>,
    planes: RowWriter<(PlaneKey, SectorId), Painted<PlaneKey, Plane>>,
    sprites: RowWriter<SpriteKey, Painted<SpriteKey, Sprite>>,
    terraces: RowWriter<TerraceKey, PaintedTerrace>,
}

impl LevelWriters {
    pub fn rows(&self) -> LevelRows {
        LevelRows {
            walls: self.walls.rows(),
            planes: self.planes.rows(),
            sprites: self.sprites.rows(),
            terraces: self.terraces.rows(),
        }
    }

    pub fn write(&mut self, frame: Frame, map: &Map, css: &mut dyn FnMut(Image) -> Option<Arc<str>>) {
        for surface in frame.walls {
            let key = (surface.key, map.segs[surface.key.seg].line);
            self.walls.offer(key, Painted { image: css(surface.paint.image), surface });
        }
        for surface in frame.planes {
            let key = (surface.key, map.subsectors[surface.key.subsector].sector);
            self.planes.offer(key, Painted { image: css(surface.paint.image), surface });
        }
        for surface in frame.sprites {
            self.sprites.offer(surface.key, Painted { image: css(surface.paint.image), surface });
        }
        for terrace in frame.terraces {
            let images = terrace.parcels.iter().map(|parcel| css(parcel.image?)).collect();
            self.terraces.offer(terrace.key, PaintedTerrace { terrace, images });
        }
        self.walls.finish();
        self.planes.finish();
        self.sprites.finish();
        self.terraces.finish();
    }
}
