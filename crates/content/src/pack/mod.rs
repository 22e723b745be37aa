//! WADs in pieces, so that a level can start before the rest has arrived. `docs/packs.md` gives the format.

mod groups;
mod index;
mod missing;
mod needs;
mod selection;
mod split;

pub use index::{PackIndex, is_pack};
pub use missing::{PieceId, missing_pieces_of_lump, missing_pieces_of_map, missing_pieces_of_picture};
pub use selection::{Selection, SelectionError, check_packed_for};
pub use split::{Packed, split, split_selection};
