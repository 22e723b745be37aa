//! A frame's surfaces as the keyed lists that the level's elements are made from.

use std::sync::Arc;

use doom_content::image::Image;
use doom_engine::map::{LineId, Map, SectorId};
use doom_scene::{
    Frame, Marker, MarkerKey, OverviewLayer, OverviewLayerKey, Plane, PlaneKey, PlaneSide, Shape, Solid,
    SolidKey, Sprite, SpriteGroup, SpriteGroupKey, SpriteKey, Surface, Wall, WallKey,
};

use super::rows::{Nodes, RowWriter, Rows};

/// How many shapes keep their materials in the page though they are out of view.
const SPARE_SHAPES: usize = 16;

/// A surface, with its image as a value for `background-image`.
#[derive(Clone, PartialEq)]
pub struct Painted<Key, Shape, Source> {
    pub surface: Surface<Key, Shape>,
    /// The line or the sector that it belongs to, for the inspector.
    pub source: Source,
    pub image: Option<Arc<str>>,
}

pub type PaintedWall = Painted<WallKey, Wall, LineId>;
pub type PaintedPlane = Painted<PlaneKey, Plane, SectorId>;
pub type PaintedSprite = Painted<SpriteKey, Sprite, ()>;

/// A layer of the overview, with the `background-image` of each of its groups of floors.
#[derive(Clone, PartialEq)]
pub struct PaintedOverviewLayer {
    pub layer: OverviewLayer,
    pub images: Vec<Option<Arc<str>>>,
}

/// A group of sprites, with the image of each of its members.
#[derive(Clone, PartialEq)]
pub struct PaintedSpriteGroup {
    pub group: SpriteGroup,
    pub images: Vec<Option<Arc<str>>>,
}

/// The lists of one level, for the components.
#[derive(Clone)]
pub struct LevelRows {
    pub walls: Rows<PaintedWall>,
    pub doors: Rows<PaintedWall>,
    pub floors: Rows<PaintedPlane>,
    pub ceilings: Rows<PaintedPlane>,
    pub things: Rows<PaintedSprite>,
    pub projectiles: Rows<PaintedSprite>,
    pub sprite_groups: Rows<PaintedSpriteGroup>,
    pub overview_layers: Rows<PaintedOverviewLayer>,
    pub markers: Rows<Marker>,
    pub solids: Rows<Solid>,
    /// The solids' shapes.
    pub shapes: Rows<Arc<Shape>>,
}

/// The game loop's end of [`LevelRows`].
#[derive(Default)]
pub struct LevelWriters {
    walls: RowWriter<WallKey, PaintedWall>,
    doors: RowWriter<WallKey, PaintedWall>,
    floors: RowWriter<PlaneKey, PaintedPlane>,
    ceilings: RowWriter<PlaneKey, PaintedPlane>,
    things: RowWriter<SpriteKey, PaintedSprite>,
    projectiles: RowWriter<SpriteKey, PaintedSprite>,
    sprite_groups: RowWriter<SpriteGroupKey, PaintedSpriteGroup>,
    overview_layers: RowWriter<OverviewLayerKey, PaintedOverviewLayer>,
    markers: RowWriter<MarkerKey, Marker>,
    solids: RowWriter<SolidKey, Solid>,
    /// The key of a shape is its address.
    shapes: RowWriter<usize, Arc<Shape>>,
    /// The shapes that were in view lately, with the latest last.
    recent_shapes: Vec<Arc<Shape>>,
}

impl LevelWriters {
    pub fn rows(&self) -> LevelRows {
        LevelRows {
            walls: self.walls.rows(),
            doors: self.doors.rows(),
            floors: self.floors.rows(),
            ceilings: self.ceilings.rows(),
            things: self.things.rows(),
            projectiles: self.projectiles.rows(),
            sprite_groups: self.sprite_groups.rows(),
            overview_layers: self.overview_layers.rows(),
            markers: self.markers.rows(),
            solids: self.solids.rows(),
            shapes: self.shapes.rows(),
        }
    }

    /// Makes the lists hold the surfaces of this frame. `css` gives an image's value for `background-image`.
    pub fn write(
        &mut self,
        frame: Frame,
        map: &Map,
        nodes: Nodes,
        css: &mut dyn FnMut(Image) -> Option<Arc<str>>,
    ) {
        for surface in frame.walls {
            let list = if surface.key.is_door { &mut self.doors } else { &mut self.walls };
            let source = map.segs[surface.key.seg].line;
            list.write(surface.key, Painted { image: css(surface.paint.image), source, surface });
        }
        for surface in frame.planes {
            let list = match surface.key.side {
                PlaneSide::Floor => &mut self.floors,
                PlaneSide::Ceiling => &mut self.ceilings,
            };
            let source = map.subsectors[surface.key.subsector].sector;
            list.write(surface.key, Painted { image: css(surface.paint.image), source, surface });
        }
        for surface in frame.sprites {
            let list = if surface.shape.is_projectile { &mut self.projectiles } else { &mut self.things };
            list.write(surface.key, Painted { image: css(surface.paint.image), source: (), surface });
        }
        for group in frame.sprite_groups {
            let images = group.members.iter().map(|member| css(member.image)).collect();
            self.sprite_groups.write(group.key, PaintedSpriteGroup { group, images });
        }
        for layer in frame.overview_layers {
            let images = layer.groups.iter().map(|group| css(group.image?)).collect();
            self.overview_layers.write(layer.key, PaintedOverviewLayer { layer, images });
        }
        self.write_solids(frame.solids);
        self.walls.finish(nodes);
        self.doors.finish(nodes);
        self.floors.finish(nodes);
        self.ceilings.finish(nodes);
        self.things.finish(nodes);
        self.projectiles.finish(nodes);
        self.sprite_groups.finish(nodes);
        self.overview_layers.finish(nodes);
    }

    /// Makes the list of markers hold these.
    pub fn write_markers(&mut self, markers: Vec<Marker>) {
        for marker in markers {
            self.markers.write(marker.key, marker);
        }
        self.markers.finish(Nodes::Dropped);
    }

    fn write_solids(&mut self, solids: Vec<Solid>) {
        let kept = solids.len() + SPARE_SHAPES;
        for solid in solids {
            self.recent_shapes.retain(|shape| *shape != solid.shape);
            self.recent_shapes.push(solid.shape.clone());
            self.solids.write(solid.key, solid);
        }
        self.recent_shapes.drain(..self.recent_shapes.len().saturating_sub(kept));
        for shape in &self.recent_shapes {
            self.shapes.write(Arc::as_ptr(shape) as usize, shape.clone());
        }
        self.solids.finish(Nodes::Dropped);
        self.shapes.finish(Nodes::Dropped);
    }
}
