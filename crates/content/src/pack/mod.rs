//! WADs in pieces, so that a level can start before the rest has arrived. `docs/packs.md` gives the format.

mod index;
mod missing;
mod split;

pub use index::{Pack, is_pack};
pub use missing::{PieceId, awaited_by_lump, awaited_by_map, awaited_by_picture};
pub use split::{Packed, split};
