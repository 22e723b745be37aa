//! The site's two programs: [`App`] for the front page and the game, and [`Studio`] for all other pages.
//!
//! The pages' HTML is in `pages/`, and `docs/site.md` says how it fits together with these.

mod app;
mod confirm;
mod consent;
mod files;
mod front;
mod game_error;
mod import;
mod library;
mod link;
mod navigation;
mod offline;
mod play;
mod resume;
mod room_server;
mod saves;
mod studio;

pub use self::app::App;
pub use self::studio::Studio;
