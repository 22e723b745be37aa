//! The bots of `scripts/bench`. `docs/performance.md` says what is measured.
//!
//! ```text
//! load crowd ADDRESS ROOMS SPECTATORS SECONDS    plays in rooms of a running server, and prints the delays as JSON
//! load long-match IWAD MINUTES                   serves a match of that age, and prints its address and its invite
//! ```

mod crowd;
mod long_match;

use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let runtime = tokio::runtime::Runtime::new()?;
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["crowd", address, rooms, spectators, seconds] => runtime.block_on(crowd::run(
            address.parse()?,
            rooms.parse()?,
            spectators.parse()?,
            seconds.parse()?,
        )),
        ["long-match", iwad, minutes] => long_match::run(&runtime, iwad, minutes.parse()?),
        _ => {
            Err("Usage: load crowd ADDRESS ROOMS SPECTATORS SECONDS, or load long-match IWAD MINUTES".into())
        }
    }
}
