//! The path of a file in a zip, as text.

use doom_engine::checksum::crc32;
use rawzip::ZipFileHeaderRecord;
use rawzip::extra_fields::ExtraFieldId;

/// The longest path that is kept whole. Of a longer one only the end is.
const MAX_LENGTH: usize = 200;
/// The upper half of code page 437, which is the encoding of a name that is not UTF-8.
const CP437: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                     └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

/// An entry's path, on one line and of a sensible length, whatever the zip says.
pub fn path(record: &ZipFileHeaderRecord) -> String {
    let stored = record.file_path().as_bytes();
    // Many programs write UTF-8 without setting its flag, and a DOS name is hardly ever valid UTF-8.
    let path = match str::from_utf8(unicode_path(record).unwrap_or(stored)) {
        Ok(path) => path.to_owned(),
        Err(_) => end_of(stored).iter().copied().map(dos_character).collect(),
    };
    let start = path.char_indices().rev().take(MAX_LENGTH).last().map_or(0, |(start, _)| start);
    normalized(&path[start..])
}

/// What the files of a zip are sorted by. It ignores the encoding, because fingerprints depend on the order.
pub fn sort_key(record: &ZipFileHeaderRecord) -> String {
    normalized(&String::from_utf8_lossy(end_of(record.file_path().as_bytes()))).to_ascii_lowercase()
}

/// The UTF-8 name that WinZip, WinRAR and Info-ZIP add to one in a local code page.
fn unicode_path<'a>(record: &'a ZipFileHeaderRecord) -> Option<&'a [u8]> {
    let (_, field) = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH)?;
    let (checksum, path) = field.strip_prefix(&[1])?.split_first_chunk()?;
    // It is out of date if another program has renamed the file since.
    let is_current = u32::from_le_bytes(*checksum) == crc32(record.file_path().as_bytes());
    (is_current && !path.is_empty()).then_some(path)
}

fn dos_character(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| CP437.chars().nth(index.into())).unwrap_or(char::from(byte))
}

fn end_of(path: &[u8]) -> &[u8] {
    &path[path.len().saturating_sub(MAX_LENGTH)..]
}

fn normalized(path: &str) -> String {
    path.replace('\\', "/").replace(char::is_control, "\u{fffd}")
}
