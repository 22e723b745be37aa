//! Game data from the player's files: the files themselves, and the pictures and sound that are made of them.
//!
//! | Module | Job |
//! |---|---|
//! | [`files`] | Identifies WADs, zips, patches and demos, and puts a game together from them |
//! | [`pack`] | Splits a WAD into pieces, so that a level can start before all of it is downloaded |
//! | [`image`] | Turns textures, flats and sprites into PNG files |
//! | [`art`] | Looks up sprite frames and animations, and lists what to preload |
//! | [`audio`] | Decodes effects, synthesises music, and works out volumes |
//!
//! It is a part of `leptos-doom`, which has the public API. Nothing here names Leptos or the browser.

pub mod art;
pub mod audio;
pub mod files;
pub mod image;
pub mod pack;
