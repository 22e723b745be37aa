//! What lines and sectors do: doors, lifts, crushers, lights, teleporters and exits.

mod ceiling;
mod door;
mod door_sectors;
mod floor;
mod lift;
mod light;
mod lines;
mod mover;
mod neighbours;
mod open_ways;
mod plane;
mod scroller;
mod sectors;
mod slider;
mod switch;
mod teleport;
mod trigger;

pub use ceiling::{Ceiling, CeilingKind};
pub use door::{Door, DoorKind, DoorMotion, Lock};
pub use door_sectors::door_sectors;
pub use floor::{Floor, FloorGoal};
pub use lift::{Lift, LiftKind};
pub use light::{Light, Pattern};
pub use lines::{Effect, Pace, SCROLLING_WALL, exit_of, is_teleporter, lock_of};
pub use mover::{Mover, MoverId, MoverKind, Movers};
pub use plane::{Direction, Force, SectorChange, Travel};
pub use scroller::{Drive, Scrolled, Scroller};
pub use sectors::EXIT_DAMAGE_SECTOR;
pub use slider::{Slide, Slider, SliderStage};
pub use switch::PressedSwitch;
