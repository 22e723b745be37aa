//! The REJECT table, which rules out sight between sectors.

use super::SectorId;

/// One bit for each pair of sectors, set when nothing in the first can see into the second.
#[derive(Default)]
pub struct Reject {
    bits: Vec<u8>,
    sector_count: usize,
}

impl Reject {
    /// Reads the lump.
    ///
    /// Past the end of a short table the original reads the header of its next block of memory, which holds
    /// `sector_line_count` pointers. That is the padding here, followed by zeros. The count is `None` for a map that
    /// the original cannot load, which gets zeros only.
    pub(super) fn new(lump: &[u8], sector_count: usize, sector_line_count: Option<usize>) -> Self {
        let block_header = sector_line_count.map(|count| [count as u32 * 4 + 24, 0, 50, 0x001d_4a11]);
        let padding = block_header.into_iter().flatten().flat_map(u32::to_le_bytes);
        Self { bits: lump.iter().copied().chain(padding).collect(), sector_count }
    }

    pub(super) fn to_lump(&self) -> Vec<u8> {
        let mut lump = self.bits.clone();
        lump.resize(self.sector_count.pow(2).div_ceil(8), 0);
        lump
    }

    pub fn hides(&self, from: SectorId, to: SectorId) -> bool {
        let bit = from.index() * self.sector_count + to.index();
        self.bits.get(bit / 8).is_some_and(|byte| byte & (1 << (bit % 8)) != 0)
    }
}
