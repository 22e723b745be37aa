use super::SectorId;

/// One bit for each pair of sectors, set when nothing in the first can see into the second.
#[derive(Default)]
pub struct Reject {
    bits: Vec<u8>,
    sector_count: usize,
}

impl Reject {
    /// Past the end of a short table the original reads the header of its next block of memory, which holds
    /// `sector_line_count` pointers. That is the padding here, followed by zeros.
    pub(super) fn new(lump: &[u8], sector_count: usize, sector_line_count: usize) -> Self {
        let block_header = [sector_line_count as u32 * 4 + 24, 0, 50, 0x001d_4a11];
        let bits = lump.iter().copied().chain(block_header.into_iter().flat_map(u32::to_le_bytes)).collect();
        Self { bits, sector_count }
    }

    pub fn hides(&self, from: SectorId, to: SectorId) -> bool {
        let bit = from.index() * self.sector_count + to.index();
        self.bits.get(bit / 8).is_some_and(|byte| byte & (1 << (bit % 8)) != 0)
    }
}
