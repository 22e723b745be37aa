//! What lies over the level, other than the HUD and the menus.

mod automap;
mod fizzle;
mod full_screen_image;
mod melt;
mod touch;

pub use self::automap::Automap;
pub use self::fizzle::Fizzle;
pub use self::full_screen_image::{FullScreenImage, StartButton};
pub use self::melt::{Melt, MeltWipe};
pub use self::touch::TouchControls;
