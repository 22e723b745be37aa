//! Fewer layers for the same picture, since each one costs the browser the same in every frame.

mod planes;
mod regions;
mod silhouette;

pub(super) use planes::join_planes;
pub use regions::RegionId;
pub(super) use regions::Regions;
