//! Undoes "implode", the method by which PKZIP 1 packed many WADs of 1994. The crates that have it would
//! add a tenth to the size of the wasm.

const LARGE_WINDOW: u16 = 1 << 1;
const CODED_LITERALS: u16 = 1 << 2;
/// The length symbol after which a byte adds more.
const LONG_MATCH: usize = 63;

/// `flags` are those of the zip's entry. `None` when the data is damaged.
pub fn explode(packed: &[u8], flags: u16, size: usize) -> Option<Vec<u8>> {
    let mut bits = Bits { packed, position: 0 };
    let literals = if flags & CODED_LITERALS != 0 { Some(Code::read(&mut bits, 256)?) } else { None };
    let (lengths, distances) = (Code::read(&mut bits, 64)?, Code::read(&mut bits, 64)?);
    let low_bits = if flags & LARGE_WINDOW != 0 { 7 } else { 6 };
    let shortest_match = if literals.is_some() { 3 } else { 2 };

    let mut data = Vec::with_capacity(size);
    while data.len() < size {
        if bits.take(1)? == 1 {
            let literal = if let Some(code) = &literals { code.decode(&mut bits) } else { bits.take(8) };
            data.push(literal? as u8);
            continue;
        }
        let distance = 1 + bits.take(low_bits)? + (distances.decode(&mut bits)? << low_bits);
        let mut length = lengths.decode(&mut bits)?;
        if length == LONG_MATCH {
            length += bits.take(8)?;
        }
        for _ in 0..(length + shortest_match).min(size - data.len()) {
            // Before the start there are zeros.
            data.push(data.len().checked_sub(distance).map_or(0, |source| data[source]));
        }
    }
    Some(data)
}

/// Lowest first.
struct Bits<'a> {
    packed: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Option<usize> {
        (0..count).try_fold(0, |value, place| {
            let bit = self.packed.get(self.position / 8)? >> (self.position % 8) & 1;
            self.position += 1;
            Some(value | usize::from(bit) << place)
        })
    }
}

/// A canonical Huffman code whose bits are inverted: the symbols of each length, from 1 bit to 16.
#[derive(Default)]
struct Code([Vec<u8>; 16]);

impl Code {
    /// The lengths are stored as runs, in the order of their symbols.
    fn read(bits: &mut Bits, symbol_count: usize) -> Option<Self> {
        let (mut code, mut next) = (Self::default(), 0);
        for _ in 0..=bits.take(8)? {
            let (length, run) = (bits.take(4)?, bits.take(4)? + 1);
            code.0[length].extend((next..next + run).map(|symbol| symbol as u8));
            next += run;
        }
        (next == symbol_count).then_some(code)
    }

    fn decode(&self, bits: &mut Bits) -> Option<usize> {
        let mut index = 0;
        for symbols in &self.0 {
            index = 2 * index + (1 - bits.take(1)?);
            match symbols.get(index) {
                Some(&symbol) => return Some(symbol.into()),
                None => index -= symbols.len(),
            }
        }
        None
    }
}
