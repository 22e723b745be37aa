//! Unpacks a zip, within the limits on size.

use doom_engine::checksum::crc32;
use doom_engine::unpacking::unpack_into;
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord};

use super::limits::MAX_FILE_BYTES;
use super::{FileError, implode, other_games, zip_name};

/// The most files in one zip. Large PK3 mods have half as many, and are better refused for what they are.
const MAX_ENTRIES: usize = 50_000;
const DAMAGED: &str = "is damaged: it does not match the size or checksum that the zip gives";

/// The name of a file in a zip, with its content or the reason why it cannot be unpacked.
pub type UnpackedFile = (String, Result<Vec<u8>, FileError>);

/// The files of a zip, sorted by path. Their sizes come out of `bytes_left`, before anything is unpacked.
pub fn unpack(name: &str, bytes: &[u8], bytes_left: &mut usize) -> Result<Vec<UnpackedFile>, FileError> {
    unpack_checked(name, bytes, bytes_left, true)
}

/// The files of a zip that is not a game's, such as a model's, if they come to no more than `max_bytes`.
pub fn unpack_zip(name: &str, bytes: &[u8], mut max_bytes: usize) -> Result<Vec<UnpackedFile>, FileError> {
    unpack_checked(name, bytes, &mut max_bytes, false)
}

fn unpack_checked(
    name: &str,
    bytes: &[u8],
    bytes_left: &mut usize,
    refuses_pk3: bool,
) -> Result<Vec<UnpackedFile>, FileError> {
    let damaged = |_| FileError::unusable(name, "is a zip archive that is damaged or cut short");
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let records: Vec<_> =
        archive.entries().take(MAX_ENTRIES + 1).collect::<Result<_, _>>().map_err(damaged)?;
    if records.len() > MAX_ENTRIES {
        return Err(FileError::unusable(name, format!("holds more than the limit of {MAX_ENTRIES} files")));
    }
    let mut entries: Vec<_> = records.iter().map(|record| (zip_name::path(record), record)).collect();
    entries.retain(|(path, _)| {
        !path.ends_with('/') && !path.split('/').any(|part| part == "__MACOSX" || part.starts_with("._"))
    });
    if refuses_pk3 && other_games::is_pk3(entries.iter().map(|(path, _)| path.as_str())) {
        return Err(FileError::unsupported(name, "is a PK3 mod for ZDoom, which is not supported"));
    }
    // Entries that share their data would have it read again and again.
    let packed_sizes = records.iter().map(ZipFileHeaderRecord::compressed_size_hint);
    if packed_sizes.fold(0, u64::saturating_add) > bytes.len() as u64 {
        return Err(FileError::unusable(name, "is a zip archive whose files overlap"));
    }
    for (path, record) in &entries {
        // One that is too large by itself is left out below.
        if record.uncompressed_size_hint() <= MAX_FILE_BYTES as u64 {
            *bytes_left -= checked_size(&format!("{name}/{path}"), record, *bytes_left)?;
        }
    }

    entries.sort_by_cached_key(|(_, record)| zip_name::sort_key(record));
    let read = |(path, record): (String, &ZipFileHeaderRecord)| {
        let name = format!("{name}/{path}");
        let data = match archive.get_entry(record.wayfinder()) {
            Ok(entry) => decompress(&name, record, entry.data()),
            Err(_) => Err(FileError::unusable(&name, DAMAGED)),
        };
        (name, data)
    };
    Ok(entries.into_iter().map(read).collect())
}

/// The size of a file once it is unpacked, unless that is over `limit`.
fn checked_size(name: &str, record: &ZipFileHeaderRecord, limit: usize) -> Result<usize, FileError> {
    let size = record.uncompressed_size_hint();
    if size > limit as u64 {
        let problem =
            format!("unpacks to {} MB; the limit for it is {} MB", size.div_ceil(1 << 20), limit >> 20);
        return Err(FileError::unusable(name, problem));
    }
    Ok(size as usize)
}

fn decompress(name: &str, record: &ZipFileHeaderRecord, packed: &[u8]) -> Result<Vec<u8>, FileError> {
    let size = checked_size(name, record, MAX_FILE_BYTES)?;
    let refuse = |problem| Err(FileError::unsupported(name, format!("{problem}; unpack it first")));
    let data = match record.compression_method() {
        _ if record.flags().is_encrypted() => return refuse("needs a password"),
        CompressionMethod::STORE => Some(packed.into()),
        CompressionMethod::IMPLODED => implode::decompress(packed, record.flags().bits(), size),
        CompressionMethod::DEFLATE => {
            let mut data = Vec::with_capacity(size + 1);
            unpack_into(&mut data, DeflateDecoder::new(packed), size as u64 + 1).then_some(data)
        }
        _ => return refuse("is packed by a method that is not supported"),
    };
    data.filter(|data| data.len() == size && crc32(data) == record.crc32())
        .ok_or_else(|| FileError::unusable(name, DAMAGED))
}
