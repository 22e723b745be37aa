//! The commands, as a shell runs them.

mod check;
mod export;
mod grid;
mod model;
mod pack;
mod replay;
mod serve;
