//! What players bring and what is made of it: sets of files, packs, pictures and sound.
//!
//! It is a part of `leptos-doom`, which has the public API. Nothing here names Leptos or the browser.

pub mod art;
pub mod audio;
pub mod files;
pub mod image;
pub mod pack;
