//! A decoder for "implode", the method by which PKZIP 1 packed many WADs of 1994. The crates that have it
//! would add a tenth to the size of the wasm.

// The flags of a zip's entry that choose a variant of the method.
const LARGE_WINDOW: u16 = 1 << 1;
const CODED_LITERALS: u16 = 1 << 2;
/// The length symbol after which a byte adds more.
const LONG_MATCH: usize = 63;

/// Unpacks an entry of `size` bytes. `flags` are those of the zip's entry. `None` when the data is damaged.
pub fn decompress(packed: &[u8], flags: u16, size: usize) -> Option<Vec<u8>> {
    let mut bits = BitReader { packed, position: 0 };
    let literals = if flags & CODED_LITERALS != 0 { Some(HuffmanCode::read(&mut bits, 256)?) } else { None };
    let lengths = HuffmanCode::read(&mut bits, 64)?;
    let distances = HuffmanCode::read(&mut bits, 64)?;
    let low_bits = if flags & LARGE_WINDOW != 0 { 7 } else { 6 };
    let shortest_match = if literals.is_some() { 3 } else { 2 };

    let mut data = Vec::with_capacity(size);
    while data.len() < size {
        if bits.read_bits(1)? == 1 {
            let literal = if let Some(code) = &literals { code.decode(&mut bits) } else { bits.read_bits(8) };
            data.push(literal? as u8);
            continue;
        }
        let distance = 1 + bits.read_bits(low_bits)? + (distances.decode(&mut bits)? << low_bits);
        let mut length = lengths.decode(&mut bits)?;
        if length == LONG_MATCH {
            length += bits.read_bits(8)?;
        }
        for _ in 0..(length + shortest_match).min(size - data.len()) {
            // Before the start there are zeros.
            data.push(data.len().checked_sub(distance).map_or(0, |source| data[source]));
        }
    }
    Some(data)
}

/// Reads bytes bit by bit, lowest bit first.
struct BitReader<'a> {
    packed: &'a [u8],
    position: usize,
}

impl BitReader<'_> {
    fn read_bits(&mut self, count: usize) -> Option<usize> {
        (0..count).try_fold(0, |value, shift| {
            let bit = self.packed.get(self.position / 8)? >> (self.position % 8) & 1;
            self.position += 1;
            Some(value | usize::from(bit) << shift)
        })
    }
}

/// A canonical Huffman code whose bits are inverted: the symbols of each length, from 1 bit to 16.
#[derive(Default)]
struct HuffmanCode([Vec<u8>; 16]);

impl HuffmanCode {
    /// Reads the description of a code. The lengths are stored as runs, in the order of their symbols.
    fn read(bits: &mut BitReader, symbol_count: usize) -> Option<Self> {
        let mut code = Self::default();
        let mut next = 0;
        for _ in 0..=bits.read_bits(8)? {
            let length = bits.read_bits(4)?;
            let run = bits.read_bits(4)? + 1;
            code.0[length].extend((next..next + run).map(|symbol| symbol as u8));
            next += run;
        }
        (next == symbol_count).then_some(code)
    }

    /// Reads one symbol.
    fn decode(&self, bits: &mut BitReader) -> Option<usize> {
        let mut index = 0;
        for symbols in &self.0 {
            index = 2 * index + (1 - bits.read_bits(1)?);
            match symbols.get(index) {
                Some(&symbol) => return Some(symbol.into()),
                None => index -= symbols.len(),
            }
        }
        None
    }
}
