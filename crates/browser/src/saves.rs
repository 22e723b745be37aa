//! Saves as a page needs them: read from a file, and described in local time.

use doom_client::saves::SaveEntry;
use doom_engine::game::SaveHeader;
use web_sys::File;

use crate::read_blob;

/// The size of the largest file that is read as a save. A save of the largest level takes about 2 MB.
const MAX_FILE_MEGABYTES: u32 = 32;

/// The bytes of a file that is meant to be a save. One that is too large is refused before it is read.
pub async fn read_save_file(file: &File) -> Result<Vec<u8>, String> {
    if file.size() > f64::from(MAX_FILE_MEGABYTES << 20) {
        return Err(format!("{} is no saved game: it is larger than {MAX_FILE_MEGABYTES} MB.", file.name()));
    }
    read_blob(file).await.ok_or_else(|| format!("{} cannot be read.", file.name()))
}

/// A save's map and date, such as `E1M2 2026-03-14 21:05`, in local time.
pub fn map_and_date(save: &SaveEntry) -> String {
    let Ok(SaveHeader { map, date, .. }) = save.header else { return String::new() };
    let date = js_sys::Date::new(&(date as f64).into());
    let year = date.get_full_year();
    let month = date.get_month() + 1;
    let day = date.get_date();
    format!("{map} {year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}
