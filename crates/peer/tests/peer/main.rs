//! Peers and a room, joined by a made-up network and run on a made-up clock.

mod faults;
mod matches;
mod mending;
mod network;
mod party;
mod prediction;
mod spectators;
