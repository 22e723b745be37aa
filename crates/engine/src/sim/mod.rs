//! One tic of the world, exactly as DOOM v1.9, Boom, MBF or MBF21 plays it.
//!
//! A [`World`] is plain data: everything that changes while a level is played. A [`Simulation`] joins it
//! to its map and to the game's tables for the length of a tic. Every rule is a method of that.

mod boom;
mod chance;
mod combat;
mod command;
mod compatibility;
mod event;
mod lifecycle;
mod monster;
mod motion;
mod object;
mod options;
mod player;
mod pointers;
mod setup;
mod simulation;
mod space;
mod specials;
mod validate;
mod world;

pub use boom::{BOOM, include_boom};
pub use command::{Buttons, TicCommand};
pub use compatibility::{BadCompatibility, Compatibility, Features, Ruleset};
pub use event::{Event, Source};
pub use monster::BossAction;
pub use object::{Object, ObjectId, Objects};
pub use options::{Deathmatch, Options, Skill};
pub use player::{EYE_HEIGHT, Item, Key, Life, MAX_PLAYERS, Player, PlayerId, Power, Score, WeaponSprite};
pub use simulation::{Simulation, SimulationError};
pub use specials::{
    Lock, SCROLLING_WALL, Scrolled, Scroller, Slide, door_sectors, exit_of, is_teleporter, lock_of,
};
pub use world::{Exit, GlobalFlags, SKY_FLAT, SectorState, World};

/// The parts of a [`World`] that only the stored format needs to name.
pub(crate) mod internals {
    pub use super::chance::seeded_generators;
    pub use super::monster::{Heading, Sides, Spawner};
    pub use super::motion::Friction;
    pub use super::object::Marks;
    pub use super::simulation::Scratch;
    pub use super::space::{Link, Touching};
    pub use super::specials::{
        Ceiling, CeilingKind, Direction, Door, DoorKind, DoorMotion, Drive, Elevator, Floor, Force, Lift,
        LiftKind, Light, Look, Mover, MoverId, MoverKind, Movers, Pace, Pattern, PressedSwitch, Pusher,
        PusherKind, Slider, SliderStage, Travel,
    };
    pub use super::world::{GameGlobals, Thinker};
}
