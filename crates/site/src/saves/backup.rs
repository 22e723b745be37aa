//! Writing a backup of all that the site stores, and adding one to what is there.

use doom_browser::{IndexedDb, WebStorage, export_blob, read_blob, request_persistence};
use doom_client::controls::Settings;
use doom_client::platform::{StorageError, TextStorage};
use doom_client::saves::{
    Area, BACKUP_PREAMBLE_BYTES, BackupItem, BackupList, FileLinks, USUAL_STORAGE, merge_stored,
};
use doom_content::files::{Card, FileSet, LoadOrder};
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Blob, File};

use crate::files::save_store;
use crate::library::store::{self, CARD, DEMO_FILES, FILE, ORDER_KEY, REMOVED};

const SETTINGS_KEY: &str = "leptos-doom/settings";
/// The start of the keys of the workshop's levels, and the one key of all that an earlier release stored.
const WORKSHOP_KEY: &str = "leptos-doom/workshop";

/// A backup in the making. Each item leaves this program's memory as soon as it has been read.
#[derive(Default)]
struct Writer {
    list: BackupList,
    parts: Array,
}

impl Writer {
    fn add(&mut self, area: Area, key: String, bytes: &[u8]) {
        self.list.0.push(BackupItem::new(area, key, bytes));
        self.parts
            .push(&Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).unwrap_throw());
    }
}

/// Writes a backup, and has the browser download it.
pub async fn download() -> Result<(), StorageError> {
    let mut writer = Writer::default();
    let saves = save_store();
    saves.finish_changes().await;
    for key in IndexedDb::named(USUAL_STORAGE).keys("").await? {
        if let Some(bytes) = saves.database.get(&key).await? {
            writer.add(Area::Saves, key, &bytes);
        }
    }
    // A file comes before what describes it, for an import may have to give it another name.
    let mut keys = Vec::new();
    for name in store::names().await.into_iter().chain(store::removed_names().await) {
        keys.extend([FILE, CARD, DEMO_FILES, REMOVED].map(|prefix| format!("{prefix}{name}")));
    }
    for key in keys.into_iter().chain([ORDER_KEY.into()]) {
        if let Some(bytes) = store::get(&key).await? {
            writer.add(Area::Library, key, &bytes);
        }
    }
    for key in WebStorage::Local.keys(WORKSHOP_KEY).into_iter().chain([SETTINGS_KEY.into()]) {
        if let Some(text) = WebStorage::Local.get(&key) {
            writer.add(Area::Texts, key, text.as_bytes());
        }
    }
    writer.parts.unshift(&Uint8Array::from(&writer.list.to_bytes()[..]));
    let day: String = String::from(Date::new_0().to_iso_string()).chars().take("2000-01-01".len()).collect();
    export_blob(
        &format!("leptos-doom-{day}.ldbackup"),
        &Blob::new_with_blob_sequence(&writer.parts).unwrap_throw(),
    );
    Ok(())
}

/// Adds a backup's items. Returns how many there were, and why any of them is left out.
pub async fn import(file: &File) -> Result<(usize, Vec<String>), String> {
    let name = file.name();
    let read = async |start: f64, length: usize| {
        let part = file.slice_with_f64_and_f64(start, start + length as f64).unwrap_throw();
        read_blob(&part).await.ok_or_else(|| format!("{name} cannot be read."))
    };
    let length = BackupList::length(&read(0.0, BACKUP_PREAMBLE_BYTES).await?);
    let list =
        BackupList::from_bytes(&read(0.0, length).await?).map_err(|error| format!("{name} {error}."))?;
    request_persistence();

    let mut importer = Importer::default();
    let mut start = length as f64;
    let mut errors = Vec::new();
    for item in &list.0 {
        let outcome = match FileSet::check_size(&item.key, item.size.into()) {
            Ok(()) => importer.add(item, read(start, item.size as usize).await?).await,
            Err(_) => Err("it is too large".into()),
        };

        if let Err(cause) = outcome {
            errors.push(format!("{name}: {} is left out, because {cause}.", item.key));
        }
        start += f64::from(item.size);
    }
    importer.finish().await;
    Ok((list.0.len(), errors))
}

/// The state of a backup's import, which follows the library files that have to take another name.
#[derive(Default)]
struct Importer {
    /// Each library file that was new here, with its name in the backup and its name now.
    added: Vec<(String, String)>,
    /// Every library file of the backup, with its name there and its name now.
    names: Vec<(String, String)>,
    /// The new files whose demos remember other files by name.
    demos: Vec<String>,
}

impl Importer {
    /// Has each new demo follow the files that had to take another name.
    async fn finish(self) {
        for demo in &self.demos {
            let Some(mut files) = store::demo_files(demo).await else { continue };
            for url in &mut files.wads {
                if let Some((_, new)) = self.names.iter().find(|(old, _)| store::name_in(url) == Some(old)) {
                    *url = store::url_of(new);
                }
            }
            store::set_demo_files(demo, &files).await;
        }
    }

    /// Checks an item, and merges it into its storage.
    async fn add(&mut self, item: &BackupItem, bytes: Vec<u8>) -> Result<(), String> {
        if !item.is_intact(&bytes) {
            return Err("it is damaged or cut short".into());
        }
        let key = item.key.clone();
        let outcome = match item.area {
            Area::Saves => {
                let merge = move |present| merge_stored(&key, present, bytes);
                save_store().database.update(&item.key, Box::new(merge)).await.map(drop)
            }
            Area::Library => self.add_to_library(&key, bytes).await,
            Area::Texts => add_text(&key, &String::from_utf8_lossy(&bytes)),
        };
        outcome.map_err(|error| error.to_string())
    }

    /// Adds a file, what describes a new file, or the load order if there is none yet.
    async fn add_to_library(&mut self, key: &str, bytes: Vec<u8>) -> Result<(), StorageError> {
        let renamed = |names: &[(String, String)], old: &str| {
            names.iter().find(|(name, _)| name == old).map(|(_, new)| new.clone())
        };
        let added = |prefix| renamed(&self.added, key.strip_prefix(prefix)?);
        if let Some(old) = key.strip_prefix(FILE) {
            let before = store::names().await;
            let (name, failure) = store::add(old, bytes).await;
            store::restore(&name).await?;
            if !before.contains(&name) {
                self.added.push((old.into(), name.clone()));
            }
            self.names.push((old.into(), name));
            return failure.map_or(Ok(()), Err);
        } else if let (Some(name), Ok(card)) = (added(CARD), Card::from_bytes(&bytes)) {
            store::set_card(&name, &card).await;
        } else if let (Some(name), Ok(files)) = (added(DEMO_FILES), FileLinks::from_bytes(&bytes)) {
            store::set_demo_files(&name, &files).await;
            self.demos.push(name);
        } else if let Some(name) = added(REMOVED) {
            store::remove(&name).await;
        } else if let Ok(LoadOrder(order)) = LoadOrder::from_bytes(&bytes)
            && store::load_order().await.0.is_empty()
        {
            let order: Vec<_> = order.iter().filter_map(|old| renamed(&self.names, old)).collect();
            store::change_load_order(move |present| present.clone_from(&order)).await;
        }
        Ok(())
    }
}

/// Adds an item of `localStorage`. The settings that were changed here stay as they are. A level that differs from
/// the one here is added beside it.
fn add_text(key: &str, text: &str) -> Result<(), StorageError> {
    if key != SETTINGS_KEY && !key.starts_with(WORKSHOP_KEY) {
        return Ok(());
    }
    let (key, text) = match WebStorage::Local.get(key) {
        None => (key.into(), text.into()),
        Some(present) if present == text => return Ok(()),
        Some(present) if key == SETTINGS_KEY => {
            (key.into(), Settings::parse(&present).merge_into(text, &Settings::default()))
        }
        Some(present) if key == WORKSHOP_KEY => (key.into(), format!("{present}\x0c{text}")),
        Some(_) => {
            // The key goes by content, so that a second import adds nothing unless the first copy has been edited.
            let mut key = format!("{WORKSHOP_KEY}/{:x}", crc32fast::hash(text.as_bytes()));
            while WebStorage::Local.get(&key).is_some_and(|present| present != text) {
                key.push('0');
            }
            (key, text.into())
        }
    };
    if WebStorage::Local.set(&key, &text) { Ok(()) } else { Err(StorageError::Full) }
}
