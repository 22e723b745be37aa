//! Dropped saves and backups.

use doom_browser::{read_blob, read_save_file};
use doom_client::saves::{BACKUP_PREAMBLE_BYTES, is_backup};
use doom_engine::game::SaveHeader;
use web_sys::File;

use super::ImportNotice;
use crate::files::save_store;
use crate::link::save_link;
use crate::saves::backup;

/// How many of a backup's damaged items get a message.
const MAX_ITEM_ERRORS: usize = 5;

/// Imports the saves and backups among `files`, and returns the other files.
pub async fn import_saves(
    files: Vec<File>,
    notices: &mut Vec<ImportNotice>,
    errors: &mut Vec<String>,
) -> Vec<File> {
    let mut others = Vec::new();
    for file in files {
        let start = match file.slice_with_f64_and_f64(0.0, BACKUP_PREAMBLE_BYTES as f64) {
            Ok(start) => read_blob(&start).await.unwrap_or_default(),
            Err(_) => Vec::new(),
        };
        let outcome = if SaveHeader::has_magic(&start) {
            import_save(&file).await
        } else if is_backup(&start) {
            import_backup(&file, errors).await
        } else {
            others.push(file);
            continue;
        };
        match outcome {
            Ok(notice) => notices.push(notice),
            Err(error) => errors.push(error),
        }
    }
    others
}

async fn import_save(file: &File) -> Result<ImportNotice, String> {
    let name = file.name();
    let bytes = read_save_file(file).await?;
    let save = save_store().import(bytes).await.map_err(|error| format!("{name} {error}."))?;
    let text = format!("{name} was imported. It needs {}.", save.files());
    Ok(ImportNotice { text, link: Some(("Play it", save_link(&save.key))) })
}

async fn import_backup(file: &File, errors: &mut Vec<String>) -> Result<ImportNotice, String> {
    let (count, item_errors) = backup::import(file).await?;
    let text = format!("{} was imported: {} of {count} items.", file.name(), count - item_errors.len());
    errors.extend(item_errors.into_iter().take(MAX_ITEM_ERRORS));
    Ok(ImportNotice { text, link: Some(("Your saves", "saves/".into())) })
}
