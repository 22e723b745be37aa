//! What lies over the level, other than the HUD and the menus.

mod automap;
mod fizzle;
mod foreground;
mod full_screen_image;
mod map_bar;
mod melt;
mod touch;

pub use self::automap::{Automap, MapElement};
pub use self::fizzle::Fizzle;
pub use self::foreground::Foreground;
pub use self::full_screen_image::{FullScreenImage, StartButton};
pub use self::map_bar::MapBar;
pub use self::melt::{Melt, MeltWipe};
