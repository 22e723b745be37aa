//! From keys, buttons and sticks to tic commands, and the player's settings.

mod action;
mod bindings;
mod input_state;
mod legend;
mod settings;
mod weapons;

pub use action::Action;
pub use bindings::{Bindings, key_label};
pub(crate) use input_state::RADIANS_PER_PIXEL;
pub use input_state::{InputState, Stick};
pub use legend::{LegendEntry, legend, short_labels};
pub use settings::{Scale, Setting, Settings};
pub use weapons::Arsenal;
