//! A client with no browser: a device whose network and storage are plain memory, and tabs on it.

mod device;
mod files;
mod output;
mod tab;

pub use device::{Device, Fault};
pub use files::*;
pub use tab::Tab;
