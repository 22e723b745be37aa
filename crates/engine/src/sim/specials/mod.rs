//! What lines and sectors do: doors, lifts, crushers, lights, teleporters and exits.

mod ajar;
mod ceiling;
mod door;
mod door_sectors;
mod floor;
mod lift;
mod light;
mod lines;
mod mover;
mod neighbours;
mod plane;
mod sectors;
mod slider;
mod switch;
mod teleport;
mod trigger;

pub(super) use door::DoorKind;
pub use door_sectors::door_sectors;
pub(super) use floor::FloorGoal;
pub(super) use light::Light;
pub(super) use lines::{Effect, Pace};
pub use lines::{SCROLLING_WALL, is_teleporter};
pub(super) use mover::{MoverId, Movers};
pub(super) use plane::Squeeze;
pub(super) use sectors::EXIT_DAMAGE_SECTOR;
pub use slider::Slide;
pub(super) use switch::PressedSwitch;
