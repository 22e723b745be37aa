//! Addresses of the page that plays.

use doom_client::Link;
use doom_client::saves::{FileLinks, SaveKey};

use crate::library::store;

/// The address that Play leads to.
pub const NEW_GAME: &str = "play/?iwad=freedoom1.wad&map=E1M1";

/// The address of a link's game, relative to the site's folder.
pub fn play_link(link: &Link) -> String {
    format!("play/?{}", link.query())
}

/// The address that finds a save's files, and loads it.
pub fn save_link(key: &SaveKey) -> String {
    play_link(&Link::of_save(key))
}

/// The links to these files of the library, in this order.
pub fn library_files<'a>(names: impl IntoIterator<Item = &'a str>) -> FileLinks {
    let mut files = FileLinks::default();
    for name in names {
        files.add_wad(store::url_of(name));
    }
    files
}
