//! What lies over the picture of a level.

mod face;
mod held;
mod status;
mod tint;

pub use face::{Face, FaceAnimation};
pub use held::HeldSprite;
pub use status::Status;
pub use tint::Tint;
