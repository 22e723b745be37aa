use std::io::{Cursor, Read};

use zip::result::ZipError;
use zip::{CompressionMethod as Method, ZipArchive};

use super::limits::MAX_FILE_BYTES;
use super::{FileError, foreign};

/// Large PK3 mods have half as many, and are better refused for what they are.
const MAX_ENTRIES: usize = 50_000;
/// For the methods of PKZIP 1, whose decoders hold a second copy. Such zips came on floppies.
const MAX_LEGACY_BYTES: u64 = 32 << 20;
const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";

/// The path and content of each file in a zip, sorted by path. Their sizes come out of `bytes_left`.
pub fn unpack(name: &str, bytes: &[u8], bytes_left: &mut usize) -> Result<Vec<(String, Vec<u8>)>, FileError> {
    // Counted first, because the reader holds much more for each entry than the zip does.
    if bytes.windows(4).filter(|&window| window == ENTRY_SIGNATURE).nth(MAX_ENTRIES).is_some() {
        return Err(FileError::unusable(name, format!("holds more than the limit of {MAX_ENTRIES} files")));
    }
    let damaged = |_| FileError::unusable(name, "is a zip archive that is damaged or cut short");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;

    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let path = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let is_hidden = path.split('/').any(|part| part == "__MACOSX" || part.starts_with("._"));
        if !path.ends_with('/') && !is_hidden {
            let limit = match entry.compression() {
                Method::Stored | Method::Deflated => MAX_FILE_BYTES as u64,
                Method::Shrink | Method::Reduce(_) | Method::Implode => MAX_LEGACY_BYTES,
                _ => {
                    let problem = "is packed by a method that is not supported; unpack it first";
                    return Err(FileError::unusable(&inner_name(name, &path), problem));
                }
            };
            entries.push((path, index, entry.size(), limit));
        }
    }
    if foreign::is_pk3(entries.iter().map(|(path, ..)| path.as_str())) {
        return Err(FileError::unsupported(name, "is a PK3 mod for ZDoom, which is not supported"));
    }
    for (path, _, size, limit) in &entries {
        let limit = (*limit).min(*bytes_left as u64);
        if *size > limit {
            let problem =
                format!("unpacks to {} MB; the limit for it is {} MB", size.div_ceil(1 << 20), limit >> 20);
            return Err(FileError::unusable(&inner_name(name, path), problem));
        }
        *bytes_left -= *size as usize;
    }

    entries.sort_by_cached_key(|(path, ..)| path.to_ascii_lowercase());
    let read = |(path, index, size, _): (String, _, _, _)| {
        let name = inner_name(name, &path);
        match inflate(&mut archive, index, size) {
            Ok(data) => Ok((name, data)),
            Err(problem) => Err(FileError::unusable(&name, problem)),
        }
    };
    entries.into_iter().map(read).collect()
}

fn inflate(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    index: usize,
    size: u64,
) -> Result<Vec<u8>, &'static str> {
    const DAMAGED: &str = "is damaged: it does not match the size or checksum that the zip gives";
    let entry = archive.by_index(index).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "needs a password; unpack it first",
        _ => DAMAGED,
    })?;
    let mut data = Vec::with_capacity(size as usize + 1);
    match entry.take(size + 1).read_to_end(&mut data) {
        Ok(read) if read as u64 == size => Ok(data),
        _ => Err(DAMAGED),
    }
}

/// On one line and of a sensible length, whatever the zip says.
fn inner_name(zip: &str, path: &str) -> String {
    let path: String = path.chars().take(200).collect();
    format!("{zip}/{}", path.replace(char::is_control, "\u{fffd}"))
}
