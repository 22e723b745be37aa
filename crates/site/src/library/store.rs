//! The files that a player has brought to the site, in IndexedDB. `docs/wads.md` gives the format.

use std::cell::RefCell;
use std::collections::BTreeMap;

use doom_browser::{IndexedDb, request_persistence};
use doom_client::platform::{Database, StorageError};
use doom_client::saves::{Change, FileLinks};
use doom_content::files::{Card, LoadOrder};

/// The scheme by which a link names a file of the library, as in `library:NAME`.
const SCHEME: &str = "library:";
/// The key of the load order.
pub const ORDER_KEY: &str = "order";
/// The key of the load order as a drop last set it. While the two orders are the same, the player has not built one
/// by hand.
const DROPPED_ORDER_KEY: &str = "dropped-order";
/// The prefix of the key of a file's bytes. The file's name follows each of these prefixes.
pub const FILE: &str = "file/";
/// The prefix of the key of a file's [`Card`].
pub const CARD: &str = "card/";
/// The prefix of the key of the files that a file's demos play on.
pub const DEMO_FILES: &str = "demo/";
/// The prefix of the key of the [`CARD_REVISION`] that made a card. Cards of the first revision have no such key.
const REVISION: &str = "revision/";
/// The prefix of the key that marks a file as removed.
pub const REMOVED: &str = "removed/";

/// The revision of what a card holds. It goes up when a release finds more in a file than the one before, so that
/// older cards are made again.
const CARD_REVISION: u8 = 3;

thread_local! {
    /// What the browser would not store. It can still be played until the page is left.
    static UNSAVED: RefCell<BTreeMap<String, Vec<u8>>> = RefCell::default();
}

/// The URL by which a link names a file of the library.
pub fn url_of(name: &str) -> String {
    format!("{SCHEME}{name}")
}

/// The name of the file that a URL stands for, if it is a URL of the library.
pub fn name_in(url: &str) -> Option<&str> {
    url.strip_prefix(SCHEME)
}

/// The bytes of a file, or a message for the player.
pub async fn read(name: &str) -> Result<Vec<u8>, String> {
    let bytes = if is_removed(name).await { Ok(None) } else { get(&format!("{FILE}{name}")).await };
    match bytes {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(format!("{name}: is not in this browser's library; drop the file here to add it")),
        Err(error) => Err(format!("{name}: cannot be read, because {error}")),
    }
}

/// The names of the files, in alphabetical order.
pub async fn names() -> Vec<String> {
    let mut names = names_with_prefix(FILE).await;
    let removed = removed_names().await;
    names.retain(|name| !removed.contains(name));
    names
}

/// The names of the files that were removed and can be put back.
pub async fn removed_names() -> Vec<String> {
    names_with_prefix(REMOVED).await
}

async fn is_removed(name: &str) -> bool {
    matches!(get(&format!("{REMOVED}{name}")).await, Ok(Some(_)))
}

/// The names in the keys that start with `prefix`, in alphabetical order.
async fn names_with_prefix(prefix: &str) -> Vec<String> {
    let mut keys = database().keys(prefix).await.unwrap_or_default();
    keys.extend(UNSAVED.with_borrow(|unsaved| unsaved.keys().cloned().collect::<Vec<_>>()));
    let names = keys.iter().filter_map(|key| key.strip_prefix(prefix));
    let sorted: BTreeMap<String, &str> = names.map(|name| (name.to_ascii_lowercase() + name, name)).collect();
    sorted.into_values().map(String::from).collect()
}

/// The description of a file, or a message for the player.
pub async fn card(name: &str) -> Result<Card, String> {
    let bytes = get(&format!("{CARD}{name}")).await.ok().flatten().unwrap_or_default();
    Card::from_bytes(&bytes)
        .map_err(|error| format!("Its description {error}. Add the file again to mend it."))
}

/// Adds a file. It never replaces another, even one that another tab is adding, and takes a name like `name (2)`
/// instead. Returns the name, and the reason if the file will be gone after this visit.
pub async fn add(wanted: &str, bytes: Vec<u8>) -> (String, Option<StorageError>) {
    request_persistence();
    let bytes = std::rc::Rc::new(bytes);
    for number in 1.. {
        let name = numbered(wanted.trim(), number);
        let key = format!("{FILE}{name}");
        match get(&key).await {
            Ok(Some(old)) if old == *bytes => return (name, None),
            Ok(Some(_)) => continue,
            _ => {}
        }
        let new_key = key.clone();
        let new = bytes.clone();
        let claim = move |old: Option<_>| match old {
            None => Change::write(new_key, new.to_vec()),
            Some(_) => Change::default(),
        };
        match database().update(&key, Box::new(claim)).await {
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

/// Stores a file's card as it is.
pub async fn set_card(name: &str, card: &Card) {
    put(format!("{CARD}{name}"), card.to_bytes()).await;
}

/// Stores a card that this release has made. It keeps the texts that came with the file before.
pub async fn set_new_card(name: &str, card: &mut Card) {
    for (text_name, text) in self::card(name).await.unwrap_or_default().texts {
        if !text_name.contains('/') {
            card.add_text(&text_name, &text);
        }
    }
    set_card(name, card).await;
    put(format!("{REVISION}{name}"), vec![CARD_REVISION]).await;
}

/// Whether a file's card was made by an earlier revision.
pub async fn has_old_card(name: &str) -> bool {
    let revision = get(&format!("{REVISION}{name}")).await.ok().flatten().unwrap_or_default();
    revision.first().is_none_or(|&revision| revision < CARD_REVISION)
}

/// The files that the demos in a file were first played on.
pub async fn demo_files(name: &str) -> Option<FileLinks> {
    FileLinks::from_bytes(&get(&format!("{DEMO_FILES}{name}")).await.ok()??).ok()
}

/// Stores which files the demos in a file play on.
pub async fn set_demo_files(name: &str, files: &FileLinks) {
    put(format!("{DEMO_FILES}{name}"), files.to_bytes()).await;
}

/// Hides a file, and keeps its bytes.
pub async fn remove(name: &str) {
    put(format!("{REMOVED}{name}"), Vec::new()).await;
}

/// Undoes [`remove`].
pub async fn restore(name: &str) -> Result<(), StorageError> {
    if is_removed(name).await { delete_keys(&[REMOVED], name).await } else { Ok(()) }
}

/// Deletes a file for good.
pub async fn delete(name: &str) -> Result<(), StorageError> {
    delete_keys(&[FILE, CARD, REVISION, DEMO_FILES, REMOVED], name).await
}

async fn delete_keys(prefixes: &[&str], name: &str) -> Result<(), StorageError> {
    let deletions: Vec<_> = prefixes.iter().map(|prefix| format!("{prefix}{name}")).collect();
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|key, _| !deletions.contains(key)));
    match database().apply(Change { deletions, ..Change::default() }).await {
        Err(StorageError::Denied) => Ok(()),
        result => result,
    }
}

/// The load order, less the files that are not there.
pub async fn load_order() -> LoadOrder {
    let mut order = read_order(ORDER_KEY).await;
    let names = names().await;
    order.0.retain(|name| names.contains(name));
    order
}

/// Changes the load order as it is stored now, which another tab may have changed. A removed file keeps its place.
pub async fn change_load_order(change: impl Fn(&mut Vec<String>) + Clone + 'static) {
    let changed = move |old: Option<Vec<u8>>| {
        let mut order = LoadOrder::from_bytes(&old.unwrap_or_default()).unwrap_or_default();
        change(&mut order.0);
        order.to_bytes()
    };
    let in_storage = changed.clone();
    let decide = move |old| Change {
        deletions: vec![DROPPED_ORDER_KEY.into()],
        ..Change::write(ORDER_KEY, in_storage(old))
    };
    let is_unsaved = UNSAVED.with_borrow(|unsaved| unsaved.contains_key(ORDER_KEY));
    if is_unsaved || database().update(ORDER_KEY, Box::new(decide)).await.is_err() {
        put(ORDER_KEY.into(), changed(get(ORDER_KEY).await.ok().flatten())).await;
        put(DROPPED_ORDER_KEY.into(), LoadOrder::default().to_bytes()).await;
    }
}

/// Makes dropped files the load order, unless the player has built the present one by hand.
pub async fn offer_load_order(order: &LoadOrder) {
    let is_by_hand = read_order(ORDER_KEY).await != read_order(DROPPED_ORDER_KEY).await;
    if !order.0.is_empty() && (!is_by_hand || load_order().await.0.is_empty()) {
        for key in [ORDER_KEY, DROPPED_ORDER_KEY] {
            put(key.into(), order.to_bytes()).await;
        }
    }
}

async fn read_order(key: &str) -> LoadOrder {
    LoadOrder::from_bytes(&get(key).await.ok().flatten().unwrap_or_default()).unwrap_or_default()
}

fn database() -> IndexedDb {
    IndexedDb::named("leptos-doom-library")
}

/// The bytes under a key, whether they are stored or only in memory.
pub async fn get(key: &str) -> Result<Option<Vec<u8>>, StorageError> {
    match UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned()) {
        Some(bytes) => Ok(Some(bytes)),
        None => database().get(key).await,
    }
}

/// Stores bytes under a key, or keeps them in memory if the browser refuses.
async fn put(key: String, bytes: Vec<u8>) {
    let is_saved = database().apply(Change::write(&key, bytes.clone())).await.is_ok();
    UNSAVED.with_borrow_mut(|unsaved| {
        if is_saved {
            unsaved.remove(&key);
        } else {
            unsaved.insert(key, bytes);
        }
    });
}

/// A name with a number before its extension, as in `castle (2).wad`. Number 1 leaves it as it is.
fn numbered(name: &str, number: usize) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    if number == 1 { name.into() } else { format!("{stem} ({number}){extension}") }
}
