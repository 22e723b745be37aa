//! One WAD file, plain or packed.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, KnownLayout};

use super::{LumpName, Piece, WadError, toggle_column_offsets};
use crate::info::Requirement;

/// The limit on a file's lumps. The largest megawads have a few tens of thousands.
const MAX_LUMPS: usize = 1 << 18;

#[derive(FromBytes, Immutable, KnownLayout)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    lump_count: U32,
    directory_offset: U32,
}

#[derive(FromBytes, Immutable, KnownLayout)]
#[repr(C)]
struct DirectoryRecord {
    offset: U32,
    size: U32,
    name: [u8; 8],
}

/// One WAD file. If it is packed, a lump is empty until its piece has arrived.
#[derive(Clone)]
pub struct WadFile {
    name: String,
    /// The file's bytes. A plain file is one piece.
    pieces: Vec<Piece>,
    directory: Vec<Entry>,
    /// The digest of a packed file, which cannot be read through to find it.
    digest: Option<Digest>,
    /// The digest of a file that a fingerprint counts as coming first, when this one is the IWAD.
    pub implied_base: Option<Digest>,
    /// Whether it may have what Freedoom does without, such as a PNG. Only a pack's index can rule that out.
    pub needs_readers: bool,
    /// What a packed file's maps call for, which cannot be read through to find it.
    pub packed_requirement: Requirement,
    /// Whether the lumps in its pieces have been through [`toggle_column_offsets`].
    pub has_toggled_offsets: bool,
}

/// A lump's name, its piece, and its place in that.
type Entry = (LumpName, usize, Range<usize>);

/// What one WAD adds to a fingerprint: two CRC-32s, each with the number of bytes that it covers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Digest(pub [(u32, u64); 2]);

/// A named part of a WAD file.
#[derive(Clone, Copy)]
pub struct Lump<'a> {
    pub name: LumpName,
    pub data: &'a [u8],
    /// The name of the file that holds it, for error messages.
    pub file: &'a str,
}

impl Lump<'_> {
    /// An error that reads "FILE: lump NAME `problem`".
    pub fn broken(&self, problem: impl Into<String>) -> WadError {
        WadError::BrokenLump { file: self.file.to_owned(), lump: self.name, problem: problem.into() }
    }
}

impl WadFile {
    /// Reads a file's directory. `name` is only for messages: a file is known by its content.
    pub fn parse(name: impl Into<String>, bytes: Vec<u8>) -> Result<Self, WadError> {
        let name = name.into();
        let directory = read_directory(&name, &bytes)?;
        Ok(Self::new(name, vec![Piece::whole(bytes)], directory, None))
    }

    pub fn in_pieces(name: String, pieces: Vec<Piece>, directory: Vec<Entry>, digest: Digest) -> Self {
        Self::new(name, pieces, directory, Some(digest))
    }

    fn new(name: String, pieces: Vec<Piece>, directory: Vec<Entry>, digest: Option<Digest>) -> Self {
        Self {
            name,
            pieces,
            directory,
            digest,
            implied_base: None,
            needs_readers: true,
            packed_requirement: Requirement::default(),
            has_toggled_offsets: false,
        }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece_of(&self, index: usize) -> usize {
        self.directory[index].1
    }

    pub fn is_packed(&self) -> bool {
        self.digest.is_some()
    }

    pub fn known_digest(&self) -> Option<Digest> {
        self.digest
    }

    /// The lumps' names in directory order. Unlike [`Self::lumps`], it unpacks nothing.
    pub fn names(&self) -> impl Iterator<Item = LumpName> {
        self.directory.iter().map(|entry| entry.0)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it has the menu of the BFG Edition. A PWAD that only supports that edition has a `TITLEPIC`
    /// beside its `DMENUPIC`, and no more of the menu.
    pub fn is_bfg_edition(&self) -> bool {
        let has = |name: &str| self.names().any(|other| other == LumpName::new(name));
        has("DMENUPIC") && (!has("TITLEPIC") || has("M_ACPT") && has("M_CHG"))
    }

    /// The size in bytes.
    pub fn size(&self) -> usize {
        self.pieces.iter().map(|piece| piece.size as usize).sum()
    }

    /// The last lump with this name.
    pub fn find(&self, name: impl Into<LumpName>) -> Option<Lump<'_>> {
        let name = name.into();
        self.directory.iter().rposition(|entry| entry.0 == name).map(|index| self.lump(index))
    }

    /// The lumps in directory order.
    pub fn lumps(&self) -> impl Iterator<Item = Lump<'_>> {
        self.lumps_from(0)
    }

    pub fn lumps_from(&self, first: usize) -> impl Iterator<Item = Lump<'_>> {
        (first..self.directory.len()).map(|index| self.lump(index))
    }

    pub(super) fn lump(&self, index: usize) -> Lump<'_> {
        let (name, piece, range) = &self.directory[index];
        let bytes = self.pieces[*piece].bytes(&|bytes| self.decode_piece(*piece, bytes));
        Lump { name: *name, data: bytes.get(range.clone()).unwrap_or_default(), file: &self.name }
    }

    fn decode_piece(&self, piece: usize, bytes: &mut [u8]) {
        if !self.has_toggled_offsets {
            return;
        }
        for (_, _, range) in self.directory.iter().filter(|entry| entry.1 == piece) {
            if let Some(lump) = bytes.get_mut(range.clone()) {
                toggle_column_offsets(lump);
            }
        }
    }
}

fn read_directory(file: &str, bytes: &[u8]) -> Result<Vec<Entry>, WadError> {
    let header = match Header::ref_from_prefix(bytes) {
        Ok((header, _)) if matches!(&header.magic, b"IWAD" | b"PWAD") => header,
        _ => return Err(WadError::NotAWad { file: file.into(), found: describe_other(bytes) }),
    };
    let count = header.lump_count.get() as usize;
    if count > MAX_LUMPS {
        return Err(WadError::TooManyLumps { file: file.into(), count, limit: MAX_LUMPS });
    }
    let (records, _) = bytes
        .get(header.directory_offset.get() as usize..)
        .and_then(|rest| <[DirectoryRecord]>::ref_from_prefix_with_elems(rest, count).ok())
        .ok_or_else(|| WadError::BrokenDirectory { file: file.into() })?;

    let locate = |record: &DirectoryRecord| {
        let lump = LumpName::from_bytes(&record.name);
        let start = record.offset.get() as usize;
        let size = record.size.get() as usize;
        match start.checked_add(size) {
            // Editors leave any offset in a marker.
            _ if size == 0 => Ok((lump, 0, 0..0)),
            Some(end) if end <= bytes.len() => Ok((lump, 0, start..end)),
            _ => {
                Err(WadError::BrokenLump { file: file.into(), lump, problem: "lies outside the file".into() })
            }
        }
    };
    records.iter().map(locate).collect()
}

fn describe_other(bytes: &[u8]) -> &'static str {
    match bytes.trim_ascii_start() {
        [] => "it is empty",
        [b'<', ..] => "it is a web page",
        [b'P', b'K', ..] => "it is a zip archive",
        [b'I' | b'P', b'W', b'A', b'D', ..] => "its header is cut short",
        _ => "it does not start with IWAD or PWAD",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wad::write_wad;

    fn refusal(bytes: &[u8]) -> String {
        WadFile::parse("my.wad", bytes.to_vec()).err().expect("refused").to_string()
    }

    #[test]
    fn reads_what_was_written() {
        let file = WadFile::parse("my.wad", write_wad([("one", &b"abc"[..]), ("TWO", b"")])).unwrap();
        let lumps: Vec<_> = file.lumps().map(|lump| (lump.name.to_string(), lump.data)).collect();
        assert_eq!(lumps, [("ONE".into(), &b"abc"[..]), ("TWO".into(), b"")]);
    }

    #[test]
    fn says_what_another_kind_of_file_is() {
        assert_eq!(refusal(b"\n<!doctype html><p>404"), "my.wad: not a WAD file: it is a web page");
        assert_eq!(refusal(b""), "my.wad: not a WAD file: it is empty");
    }

    #[test]
    fn every_truncation_is_refused() {
        let whole = write_wad([("ONE", b"abc")]);
        for length in 0..whole.len() {
            assert!(refusal(&whole[..length]).starts_with("my.wad: "));
        }
    }

    #[test]
    fn sizes_that_the_file_cannot_hold_are_refused() {
        assert!(refusal(b"PWAD\xff\xff\xff\x7f\x0c\0\0\0").contains("the limit is"));
        let huge_lump = b"PWAD\x01\0\0\0\x0c\0\0\0\xff\xff\xff\xff\xff\xff\xff\xffBIG\0\0\0\0\0";
        assert_eq!(refusal(huge_lump), "my.wad: lump BIG lies outside the file");
    }
}
