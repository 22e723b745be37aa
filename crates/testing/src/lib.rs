//! Small files and games for the tests of every crate.

pub mod campaigns;
pub mod games;
pub mod grids;
pub mod models;
pub mod samples;
pub mod wads;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// The settings of a property test, which tries the same cases in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}

/// The path of one of Freedoom's IWADs.
pub fn freedoom_path(name: &str) -> PathBuf {
    Path::new(&std::env::var("FREEDOOM_DIR").expect("FREEDOOM_DIR names Freedoom's folder")).join(name)
}
