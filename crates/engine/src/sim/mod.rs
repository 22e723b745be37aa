//! One tic of the world, exactly as DOOM v1.9 plays it.
//!
//! A [`World`] is plain data: everything that changes while a level is played. A [`Simulation`] joins it
//! to its map and to the game's tables for the length of a tic. Every rule is a method of that.

mod check;
mod combat;
mod command;
mod event;
mod lifecycle;
mod monster;
mod motion;
mod object;
mod options;
mod player;
mod setup;
mod simulation;
mod space;
mod specials;
mod world;

pub use command::{Buttons, TicCommand};
pub use event::{Event, Source};
pub use object::{Object, ObjectId, Objects};
pub use options::{Deathmatch, Options, Skill};
pub use player::{Held, Item, Key, Life, MAX_PLAYERS, Player, PlayerId, Power, Score};
pub use simulation::{Fault, Simulation};
pub use specials::{SCROLLING_WALL, Slide, door_sectors, is_teleporter};
pub use world::{Exit, Latches, SKY_FLAT, SectorState, World};
