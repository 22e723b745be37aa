//! The files that players bring, in all their odd forms.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod command_line;
mod damage;
mod dehacked;
mod demos;
mod library;
mod maps;
mod merging;
mod nodes;
mod notices;
mod pictures;
mod playing;
mod rivals;
mod samples;
mod sets;
mod support;
mod zips;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}
