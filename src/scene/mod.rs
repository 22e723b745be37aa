//! What a game looks like, as plain data with stable keys. Nothing here changes the game.

mod animation;
mod art;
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
mod units;
mod viewpoint;
mod visibility;
mod wardrobe;

pub use art::{Art, sky_of};
pub use automap::{Automap, Chart, Ink, MapFrame, lines_in_sight};
pub use camera::{Camera, Lens, PIXEL_ASPECT};
pub use director::{Director, Nudge, View};
pub use fade::Fade;
pub use frame::{Culling, Frame, MAX_SURFACES};
pub use hud::{Face, FaceActor, HeldSprite, Status, Tint};
pub use layout::Outline;
pub use level::{Aim, LevelScene, Request, Scene, Shot};
pub use lights::{Light, LightMap, Spot};
pub use look::Look;
pub use overview::{Parcel, Terrace, TerraceKey};
pub use polygon::{Polygon, Rect};
pub use poster::{Mark, Poster, SPACE_WIDTH, glyph_of};
pub use skyline::Skyline;
pub use solids::{Shape, Site, Solid, SolidKey, SolidWish};
pub use surface::{
    Anchor, Insert, InsertWish, Paint, Plane, PlaneKey, PlaneSide, Sprite, SpriteKey, Surface, Wall, WallKey,
};
pub use visibility::Shown;
pub use wardrobe::pictures_of;
