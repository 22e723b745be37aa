//! Bytes under text keys, in IndexedDB.
//!
//! WebKit freezes a page that is left, with its open transactions, and those then block the database for every other
//! page. So a transaction is committed as soon as its last request is made, and until then it ends with its page.

use doom_client::platform::{Database, Decide, StorageError, Stored};
use doom_client::saves::Change;
use futures::channel::oneshot;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, Query, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, Event, IdbTransaction};

use crate::{Listener, window};

/// The name of each database's only object store.
const STORE: &str = "bytes";

fn error_of_exception(exception: DomException) -> StorageError {
    match exception.name().as_str() {
        "QuotaExceededError" => StorageError::Full,
        "SecurityError" | "NotAllowedError" => StorageError::Denied,
        name => StorageError::Failed(name.into()),
    }
}

fn storage_error(error: idb::Error) -> StorageError {
    use idb::Error::*;
    match error {
        DomException(exception) => error_of_exception(exception),
        UpdateFailed(thrown) => error_of_exception(thrown.unchecked_into()),
        IndexedDbNotFound(_) | IndexedDbOpenFailed(_) | UnexpectedJsType("IdbFactory", _) => {
            StorageError::Denied
        }
        other => StorageError::Failed(other.to_string()),
    }
}

/// An IndexedDB database, by its name. No connection stays open between its operations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IndexedDb(String);

impl Database for IndexedDb {
    fn get(&self, key: &str) -> Stored<'_, Option<Vec<u8>>> {
        let key = JsValue::from(key);
        Box::pin(self.transact(TransactionMode::ReadOnly, async |store| {
            let value = store.get(key)?;
            store.transaction().commit()?;
            Ok(value.await?.map(bytes_of))
        }))
    }

    fn entries(&self, prefix: &str) -> Stored<'_, Vec<(String, Vec<u8>)>> {
        let prefix = prefix.to_owned();
        Box::pin(self.transact(TransactionMode::ReadOnly, async move |store| {
            let values = store.get_all(starting_with(&prefix)?, None)?.into_future();
            let keys = keys_of(store, &prefix).await?;
            Ok(keys.into_iter().zip(values.await?.into_iter().map(bytes_of)).collect())
        }))
    }

    fn apply(&self, change: Change) -> Stored<'_, ()> {
        Box::pin(self.transact(TransactionMode::ReadWrite, async |store| apply(store, change)))
    }

    fn update(&self, key: &str, decide: Decide) -> Stored<'_, bool> {
        let key = JsValue::from(key);
        Box::pin(self.transact(TransactionMode::ReadWrite, async move |store| {
            let transaction = IdbTransaction::from(store.transaction());
            let abort = Listener::new(&window(), "pagehide", move |_: Event| _ = transaction.abort());
            let change = decide(store.get(key)?.await?.map(bytes_of));
            drop(abort);
            let has_changed = !change.is_empty();
            apply(store, change).map(|()| has_changed)
        }))
    }
}

impl IndexedDb {
    /// The database with this name. It is made when it is first used.
    pub fn named(name: impl Into<String>) -> Self {
        Self(name.into())
    }

    /// The keys that start with `prefix`, in order.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        let prefix = prefix.to_owned();
        self.transact(TransactionMode::ReadOnly, async move |store| keys_of(store, &prefix).await).await
    }

    /// Runs one transaction. It gets a task of its own: `idb` frees its callbacks with its futures, and the browser would
    /// still call them.
    async fn transact<T: 'static>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error> + 'static,
    ) -> Result<T, StorageError> {
        let name = self.0.clone();
        let (sender, receiver) = oneshot::channel();
        let run = async move {
            let store = begin(&name, mode).await.map_err(storage_error)?;
            let value = work(&store).await.map_err(storage_error)?;
            outcome_of(&store).await.map(|()| value)
        };
        spawn_local(async { _ = sender.send(run.await) });
        receiver.await.unwrap_or(Err(StorageError::Denied))
    }
}

/// Opens a database, and begins a transaction on its store.
async fn begin(name: &str, mode: TransactionMode) -> Result<ObjectStore, idb::Error> {
    let mut opening = Factory::new()?.open(name, Some(1))?;
    opening.on_upgrade_needed(|event| {
        _ = event.database().and_then(|database| database.create_object_store(STORE, Default::default()));
    });
    let database = opening.await?;
    let transaction = database.transaction(&[STORE], mode);
    // Closing waits for the transaction.
    database.close();
    transaction?.object_store(STORE)
}

/// Makes the requests of a change, and commits. A request that fails ends its transaction, so none is waited for. Deletions come
/// last, so that nothing is deleted when a write is refused at once.
fn apply(store: &ObjectStore, change: Change) -> Result<(), idb::Error> {
    for (key, bytes) in change.writes {
        store.put(&Uint8Array::from(&bytes[..]), Some(&key.into()))?;
    }
    for key in change.deletions {
        store.delete(JsValue::from(key))?;
    }
    store.transaction().commit()?;
    Ok(())
}

/// Waits for the transaction to end. A full disk shows only here.
async fn outcome_of(store: &ObjectStore) -> Result<(), StorageError> {
    if store.transaction().await.map_err(storage_error)?.is_committed() {
        return Ok(());
    }
    Err(store.transaction().error().map_or(StorageError::Failed("AbortError".into()), error_of_exception))
}

fn starting_with(prefix: &str) -> Result<Option<Query>, idb::Error> {
    Ok(Some(KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?.into()))
}

/// Reads the keys that start with `prefix`, as a transaction's last request.
async fn keys_of(store: &ObjectStore, prefix: &str) -> Result<Vec<String>, idb::Error> {
    let keys = store.get_all_keys(starting_with(prefix)?, None)?;
    store.transaction().commit()?;
    Ok(keys.await?.iter().filter_map(JsValue::as_string).collect())
}

/// The bytes of a stored value. Any other kind of value counts as empty, which every reader refuses.
fn bytes_of(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    async fn keeps_lists_and_deletes() {
        let storage = IndexedDb::named("keeps");
        for key in ["a/2", "b/1", "a/1", "a/😀"] {
            storage.apply(Change::write(key, key.into())).await.unwrap();
        }
        storage.apply(Change::delete("a/2")).await.unwrap();
        assert_eq!(storage.keys("a/").await.unwrap(), ["a/1", "a/😀"]);
        assert_eq!((storage.get("b/1").await, storage.get("a/2").await), (Ok(Some(b"b/1".into())), Ok(None)));
    }

    #[wasm_bindgen_test]
    async fn updates_at_the_same_time_lose_nothing() {
        let storage = IndexedDb::named("updates");
        let append = |byte| {
            storage.update(
                "list",
                Box::new(move |old| Change::write("list", [old.unwrap_or_default(), vec![byte]].concat())),
            )
        };
        futures::future::join_all((0..5).map(append)).await;
        assert_eq!(storage.get("list").await.unwrap().unwrap().len(), 5);
    }
}
