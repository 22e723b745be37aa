//! All that surrounds a game, as a state machine: loading, the title, pausing, saves, demos and input.
//!
//! A [`Client`] is given [`Input`]s and [`Command`]s, and a turn in each frame. It answers with a [`Presentation`] of
//! how things stand, and with [`Effect`]s for what has happened. It reaches the network, the storage, the picture and
//! the sound only through the traits of [`platform`], so it runs natively as well as in a browser.
//!
//! It is a part of `leptos-doom`, which has the public API.

mod api;
mod campaign;
mod client;
mod command;
mod context;
pub mod controls;
mod effect;
mod embed_code;
mod error;
mod host_input;
pub mod input;
pub mod inserts;
mod link;
pub mod loading;
pub mod menu;
mod notices;
mod pause;
pub mod platform;
pub mod playback;
mod presentation;
pub mod room;
pub mod saves;
mod session;
mod sounds;
mod stored_settings;

pub use api::{AfterExit, GameState, LevelResult, Pickup, Prefetch, Tally, time_of_tics};
pub use campaign::load_readers;
pub use campaign::transition::{MELT_MS, Melt};
pub use client::Client;
pub use command::{Command, Start};
pub use context::{PageState, Services, WholePage};
pub use effect::Effect;
pub use embed_code::{EmbedSite, EmbedTag, embed_iframe};
pub use error::{DoomError, ErrorKind};
pub use host_input::HostInput;
pub use input::Input;
pub use link::Link;
pub use notices::Notice;
pub use presentation::{MapMode, Presentation, Screen};
