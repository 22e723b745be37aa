//! A room, as its peers see it.

mod checks;
mod limits;
mod lobby;
mod matches;
mod protocol;
mod support;
