//! What a game looks like, as plain data with stable keys. Nothing here changes the game.

mod angles;
mod automap;
mod boom;
mod camera;
mod cameras;
mod crowd;
mod detail;
mod extras;
mod facing;
mod fade;
mod frame;
mod full_screen_image;
mod hud;
mod interpolation;
mod joining;
mod layout;
mod level;
mod light;
mod lights;
mod look;
mod markers;
mod order;
mod overview;
mod polygon;
mod sight;
mod situation;
mod sky;
mod skyline;
mod solids;
mod subject;
mod surface;
pub mod tour;
mod tricks;
mod viewpoint;
mod visibility;

pub use automap::{Automap, MapFrame, MapLayer, MapPaths, lines_in_sight};
pub use boom::BOOM;
pub use camera::{Camera, Lens, PIXEL_ASPECT};
pub use cameras::{CameraController, CameraInput, CameraMode, CameraPose, View};
pub use crowd::{Member, SpriteGroup, SpriteGroupKey};
pub use detail::{Detail, DetailChooser};
pub use extras::EXTRAS;
pub use fade::Fade;
pub use frame::{Culling, Frame, MAX_SURFACES};
pub use full_screen_image::{FullScreenImage, PlacedGraphic, SPACE_WIDTH, glyph_of};
pub use hud::{Face, FaceAnimation, HeldSprite, Status, Tint};
pub use layout::Outline;
pub use level::{Aim, CameraState, LevelScene, PictureRequest, Scene};
pub use lights::{Light, Lightmap, Spot};
pub use look::Look;
pub use markers::{Landmark, Marker, MarkerKey, MarkerKind};
pub use overview::{FloorGroup, OverviewLayer, OverviewLayerKey};
pub use polygon::{Polygon, Rect};
pub use sky::Sky;
pub use skyline::Skyline;
pub use solids::{Shape, Solid, SolidAnchor, SolidKey, SolidRequest};
pub use surface::{
    Anchor, Blend, Insert, InsertRequest, Paint, Plane, PlaneKey, PlaneSide, Sprite, SpriteKey, Surface,
    Wall, WallKey,
};
pub use visibility::Shown;
