//! A frame's surfaces as the keyed lists that the level's nodes are made from.

use std::sync::Arc;

use doom_content::image::Image;
use doom_engine::map::{LineId, Map, SectorId};
use doom_scene::{
    Frame, OverviewLayerKey, Plane, PlaneKey, Shape, Solid, SolidKey, Sprite, SpriteKey, Surface, Wall,
    WallKey,
};

use super::terrace::PaintedOverviewLayer;
use crate::signals::rows::{RowWriter, Rows};

/// The materials of so many shapes are kept though they are out of view.
const SPARE_SHAPES: usize = 16;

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
    pub terraces: Rows<OverviewLayerKey, PaintedOverviewLayer>,
    pub solids: Rows<SolidKey, Solid>,
    /// By their addresses.
    pub shapes: Rows<usize, Arc<Shape>>,
}

/// The game loop's end of [`LevelRows`].
#[derive(Default)]
pub struct LevelWriters {
    walls: RowWriter<(WallKey, LineId), Painted<WallKey, Wall>>,
    planes: RowWriter<(PlaneKey, SectorId), Painted<PlaneKey, Plane>>,
    sprites: RowWriter<SpriteKey, Painted<SpriteKey, Sprite>>,
    terraces: RowWriter<OverviewLayerKey, PaintedOverviewLayer>,
    solids: RowWriter<SolidKey, Solid>,
    shapes: RowWriter<usize, Arc<Shape>>,
    /// The latest last.
    shapes_seen: Vec<Arc<Shape>>,
}

impl LevelWriters {
    pub fn rows(&self) -> LevelRows {
        LevelRows {
            walls: self.walls.rows(),
            planes: self.planes.rows(),
            sprites: self.sprites.rows(),
            terraces: self.terraces.rows(),
            solids: self.solids.rows(),
            shapes: self.shapes.rows(),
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
            self.terraces.offer(terrace.key, PaintedOverviewLayer { terrace, images });
        }
        self.write_solids(frame.solids);
        self.walls.finish();
        self.planes.finish();
        self.sprites.finish();
        self.terraces.finish();
    }

    fn write_solids(&mut self, solids: Vec<Solid>) {
        let kept = solids.len() + SPARE_SHAPES;
        for solid in solids {
            self.shapes_seen.retain(|shape| *shape != solid.shape);
            self.shapes_seen.push(solid.shape.clone());
            self.solids.offer(solid.key, solid);
        }
        self.shapes_seen.drain(..self.shapes_seen.len().saturating_sub(kept));
        for shape in &self.shapes_seen {
            self.shapes.offer(Arc::as_ptr(shape) as usize, shape.clone());
        }
        self.solids.finish();
        self.shapes.finish();
    }
}
