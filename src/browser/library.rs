//! The files that a player has brought to the site, in IndexedDB. `docs/wads.md` gives the format.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Storage, StorageError};
use crate::files::{Card, LoadOrder};

/// A link names a file of the library as `library:NAME`.
const SCHEME: &str = "library:";
const ORDER_KEY: &str = "order";

thread_local! {
    /// What the browser would not store. It can still be played until the page is left.
    static UNSAVED: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default();
}

pub fn url_of(name: &str) -> String {
    format!("{SCHEME}{name}")
}

pub fn name_in(url: &str) -> Option<&str> {
    url.strip_prefix(SCHEME)
}

pub async fn read(name: &str) -> Result<Vec<u8>, String> {
    match get(&format!("file/{name}")).await {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(format!("{name}: is not in this browser's library; drop the file here to add it")),
        Err(error) => Err(format!("{name}: cannot be read, because {error}")),
    }
}

/// In alphabetical order.
pub async fn names() -> Vec<String> {
    let mut keys = storage().keys("file/").await.unwrap_or_default();
    keys.extend(UNSAVED.with_borrow(|unsaved| unsaved.keys().cloned().collect::<Vec<_>>()));
    let names = keys.iter().filter_map(|key| key.strip_prefix("file/"));
    let sorted: BTreeMap<String, &str> = names.map(|name| (name.to_ascii_lowercase() + name, name)).collect();
    sorted.into_values().map(String::from).collect()
}

pub async fn card(name: &str) -> Result<Card, String> {
    let bytes = get(&format!("card/{name}")).await.ok().flatten().unwrap_or_default();
    Card::from_bytes(&bytes)
        .map_err(|error| format!("Its description {error}. Add the file again to mend it."))
}

/// Never replaces another file, even one that another tab is adding: it then takes a name like `name (2)`.
/// Returns the name, and the reason if the file will be gone after this visit.
pub async fn add(wanted: &str, bytes: Vec<u8>) -> (String, Option<StorageError>) {
    let bytes = std::rc::Rc::new(bytes);
    for number in 1.. {
        let name = numbered(wanted.trim(), number);
        let key = format!("file/{name}");
        match get(&key).await {
            Ok(Some(old)) if old == *bytes => return (name, None),
            Ok(Some(_)) => continue,
            _ => {}
        }
        let new = bytes.clone();
        match storage().update(&key, move |old| old.is_none().then(|| new.to_vec())).await {
            Ok(true) => return (name, None),
            Ok(false) => {}
            Err(error) => {
                UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key, bytes.to_vec()));
                return (name, Some(error));
            }
        }
    }
    unreachable!("some number is free")
}

pub async fn describe(name: &str, card: &Card) {
    put(format!("card/{name}"), card.to_bytes()).await;
}

pub async fn remove(name: &str) -> Result<(), StorageError> {
    for key in [format!("file/{name}"), format!("card/{name}")] {
        if UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(&key)).is_none() {
            storage().delete(&key).await?;
        }
    }
    Ok(())
}

pub async fn load_order() -> LoadOrder {
    let bytes = get(ORDER_KEY).await.ok().flatten().unwrap_or_default();
    let (mut order, names) = (LoadOrder::from_bytes(&bytes).unwrap_or_default(), names().await);
    order.0.retain(|name| names.contains(name));
    order
}

pub async fn set_load_order(order: &LoadOrder) {
    put(ORDER_KEY.into(), order.to_bytes()).await;
}

fn storage() -> Storage {
    Storage::named("leptos-doom-library")
}

async fn get(key: &str) -> Result<Option<Vec<u8>>, StorageError> {
    match UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned()) {
        Some(bytes) => Ok(Some(bytes)),
        None => storage().get(key).await,
    }
}

async fn put(key: String, bytes: Vec<u8>) {
    let is_saved = storage().put(&key, &bytes).await.is_ok();
    UNSAVED
        .with_borrow_mut(|unsaved| if is_saved { unsaved.remove(&key) } else { unsaved.insert(key, bytes) });
}

fn numbered(name: &str, number: usize) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    if number == 1 { name.into() } else { format!("{stem} ({number}){extension}") }
}
