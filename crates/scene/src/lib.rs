//! What a game looks like, as plain data with stable keys. Nothing here changes the game.

mod angles;
mod automap;
mod camera;
mod director;
mod fade;
mod frame;
mod hud;
mod joining;
mod layout;
mod level;
mod light;
mod lights;
mod look;
mod moment;
mod order;
mod overview;
mod polygon;
mod poster;
mod skyline;
mod solids;
mod surface;
pub mod tour;
mod tricks;
mod viewpoint;
mod visibility;

pub use automap::{Automap, Chart, Ink, MapFrame, lines_in_sight};
pub use camera::{Camera, Lens, PIXEL_ASPECT};
pub use director::{CameraController, CameraInput, View};
pub use fade::Fade;
pub use frame::{Culling, Frame, MAX_SURFACES};
pub use hud::{Face, FaceAnimation, HeldSprite, Status, Tint};
pub use layout::Outline;
pub use level::{Aim, LevelScene, Request, Scene, Shot};
pub use lights::{Light, LightMap, Spot};
pub use look::Look;
pub use overview::{FloorGroup, OverviewLayer, OverviewLayerKey};
pub use polygon::{Polygon, Rect};
pub use poster::{FullScreenImage, Mark, SPACE_WIDTH, glyph_of};
pub use skyline::Skyline;
pub use solids::{Shape, Site, Solid, SolidKey, SolidRequest};
pub use surface::{
    Anchor, Insert, InsertRequest, Paint, Plane, PlaneKey, PlaneSide, Sprite, SpriteKey, Surface, Wall,
    WallKey,
};
pub use visibility::Shown;
