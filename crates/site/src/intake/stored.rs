//! Dropped saves and backups.

use doom_browser::{read_blob, read_save_file};
use doom_client::saves::{BACKUP_PREAMBLE_BYTES, is_backup};
use doom_engine::game::SaveHeader;
use web_sys::File;

use super::Remark;
use crate::files::save_store;
use crate::link::save_link;
use crate::saves::backup;

/// A message names so many of a backup's damaged items.
const MOST_FAULTS_NAMED: usize = 5;

/// Imports the saves and backups among `files`, and returns the other files.
pub async fn import_stored(
    files: Vec<File>,
    remarks: &mut Vec<Remark>,
    complaints: &mut Vec<String>,
) -> Vec<File> {
    let mut others = Vec::new();
    for file in files {
        let start = match file.slice_with_f64_and_f64(0.0, BACKUP_PREAMBLE_BYTES as f64) {
            Ok(start) => read_blob(&start).await.unwrap_or_default(),
            Err(_) => Vec::new(),
        };
        let outcome = if SaveHeader::begins(&start) {
            import_save(&file).await
        } else if is_backup(&start) {
            import_backup(&file, complaints).await
        } else {
            others.push(file);
            continue;
        };
        match outcome {
            Ok(remark) => remarks.push(remark),
            Err(complaint) => complaints.push(complaint),
        }
    }
    others
}

async fn import_save(file: &File) -> Result<Remark, String> {
    let (name, bytes) = (file.name(), read_save_file(file).await?);
    let save = save_store().import(bytes).await.map_err(|error| format!("{name} {error}."))?;
    let text = format!("{name} was imported. It needs {}.", save.files());
    Ok(Remark { text, link: ("Play it", save_link(&save.key)) })
}

async fn import_backup(file: &File, complaints: &mut Vec<String>) -> Result<Remark, String> {
    let (count, faults) = backup::import(file).await?;
    let text = format!("{} was imported: {} of {count} items.", file.name(), count - faults.len());
    complaints.extend(faults.into_iter().take(MOST_FAULTS_NAMED));
    Ok(Remark { text, link: ("Your saves", "saves/".into()) })
}
