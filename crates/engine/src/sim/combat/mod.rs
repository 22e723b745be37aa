//! Bullets, missiles, blasts, and what they do.

mod blast;
mod damage;
mod hitscan;
mod missile;

pub(super) use blast::Blast;
pub(super) use hitscan::{AUTO_AIM_RANGE, BULLET_RANGE, MELEE_RANGE, Shot};
