//! The components inside [`Doom`](crate::Doom). Each reads the signals that the game loop writes.

mod command_button;
#[cfg(split_code)]
mod compact_css;
mod copy_button;
#[cfg(feature = "demo-bar")]
mod demo_bar;
pub mod extras;
mod focus_return;
mod hints;
pub mod hud;
mod icon;
mod icon_button;
pub mod inspection;
pub mod layout;
pub mod level;
pub mod menu;
pub mod notices;
pub mod overlay;
#[cfg(feature = "panel")]
mod panel;
pub mod poster;
pub mod room;
mod root_listeners;
pub mod rotation;
pub mod screens;
pub mod sheets;
pub mod style;
mod when;
