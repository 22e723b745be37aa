//! Fewer layers for the same picture, since each one costs the browser the same in every frame.

mod fields;
mod planes;
mod silhouette;

pub use fields::FieldId;
pub(super) use fields::Fields;
pub(super) use planes::join_planes;
