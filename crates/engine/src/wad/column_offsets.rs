//! How a pack stores the offsets of a picture's columns, which hardly compress as they are.

const HEADER_BYTES: usize = 8;
const OFFSET_BYTES: usize = 4;
/// A post's bytes other than its pixels.
const POST_OVERHEAD: usize = 4;
const END_OF_COLUMN: u8 = 0xff;

/// XORs each offset after the first with where the column before it ends, so that nearly all become zero.
///
/// A second call undoes that for any bytes, since it changes none of those that it goes by. A lump that does not begin
/// as a picture does is left alone.
pub fn toggle_column_offsets(lump: &mut [u8]) {
    let Some(&width) = lump.first_chunk() else { return };
    let start = HEADER_BYTES + usize::from(u16::from_le_bytes(width)) * OFFSET_BYTES;
    let Some((head, columns)) = lump.split_at_mut_checked(start) else { return };
    let [first, others @ ..] = head[HEADER_BYTES..].as_chunks_mut::<OFFSET_BYTES>().0 else { return };
    if u32::from_le_bytes(*first) as usize != start {
        return;
    }
    let mut end = 0;
    for offset in others {
        while let Some(&[row, length, ..]) = columns.get(end..)
            && row != END_OF_COLUMN
        {
            end += usize::from(length) + POST_OVERHEAD;
        }
        end += 1;
        *offset = (u32::from_le_bytes(*offset) ^ (start + end) as u32).to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three columns: one post of two pixels, none, and one of one pixel.
    fn picture() -> Vec<u8> {
        let offsets = [20_u32, 27, 28].map(u32::to_le_bytes).concat();
        [&[3, 0, 2, 0, 0, 0, 0, 0], &offsets[..], &[0, 2, 7, 7, 9, 9, 0xff, 0xff, 1, 1, 5, 5, 5, 0xff]]
            .concat()
    }

    #[test]
    fn the_offsets_of_columns_in_order_become_zero() {
        let mut lump = picture();
        toggle_column_offsets(&mut lump);
        assert_eq!(lump, [&picture()[..12], &[0; 8], &picture()[20..]].concat());
    }

    #[test]
    fn a_second_call_undoes_the_first_however_the_lump_is_damaged() {
        for length in 0..=picture().len() {
            for (at, byte) in (0..length).flat_map(|at| [0, 1, 20, 0xfe, 0xff].map(|byte| (at, byte))) {
                let mut damaged = picture()[..length].to_vec();
                damaged[at] = byte;
                let mut lump = damaged.clone();
                toggle_column_offsets(&mut lump);
                toggle_column_offsets(&mut lump);
                assert_eq!(lump, damaged);
            }
        }
    }
}
