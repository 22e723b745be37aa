//! The components inside [`Doom`](crate::Doom). Each reads the signals that the game loop writes.

mod command_button;
pub mod demo_bar;
pub mod hud;
pub mod inspection;
pub mod layout;
pub mod level;
pub mod menu;
pub mod notices;
pub mod overlay;
pub mod panel;
pub mod poster;
pub mod rotation;
pub mod screens;
pub mod sheets;
pub mod style;
