//! The level editor, apart from its page.

mod clipboard;
mod export;
mod history;
mod plan;
mod selection;
mod store;
mod support;
mod tile_pictures;
mod tools;
mod viewpoint;
mod viewport;
