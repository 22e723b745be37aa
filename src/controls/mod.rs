//! From keys and buttons to tic commands.

mod bindings;
mod hands;

pub use bindings::{Action, Bindings};
pub use hands::Hands;
