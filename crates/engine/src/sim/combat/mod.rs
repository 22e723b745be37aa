//! Bullets, missiles, blasts, and what they do.

mod blast;
mod damage;
mod hitscan;
mod missile;

pub(super) use blast::Blast;
pub(super) use damage::TARGET_LOCK_STEPS;
pub(super) use hitscan::{AUTO_AIM_RANGE, Aim, BULLET_RANGE, MELEE_RANGE, Shot};
pub(super) use missile::Mark;
