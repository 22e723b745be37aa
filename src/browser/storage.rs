//! Bytes under text keys, in IndexedDB.

use doom_client::saves::Change;
use futures::channel::oneshot;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, Query, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

const STORE: &str = "bytes";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("the browser's storage is full")]
    Full,
    #[error("the browser allows this page no storage")]
    Denied,
    #[error("the browser's storage failed ({0})")]
    Failed(String),
}

impl From<DomException> for StorageError {
    fn from(exception: DomException) -> Self {
        match exception.name().as_str() {
            "QuotaExceededError" => Self::Full,
            "SecurityError" | "NotAllowedError" => Self::Denied,
            name => Self::Failed(name.into()),
        }
    }
}

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        use idb::Error::*;
        match error {
            DomException(exception) => exception.into(),
            UpdateFailed(thrown) => thrown.unchecked_into::<web_sys::DomException>().into(),
            IndexedDbNotFound(_) | IndexedDbOpenFailed(_) | UnexpectedJsType("IdbFactory", _) => Self::Denied,
            other => Self::Failed(other.to_string()),
        }
    }
}

/// A database, by its name. Each operation is one transaction: it happens wholly or not at all, and once
/// begun it runs to its end even if its future is dropped. No connection stays open between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Storage(String);

impl Storage {
    pub fn named(database: impl Into<String>) -> Self {
        Self(database.into())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let key = JsValue::from(key);
        self.transact(TransactionMode::ReadOnly, async |store| Ok(store.get(key)?.await?.map(bytes_of))).await
    }

    /// In order.
    #[cfg_attr(not(feature = "site"), allow(dead_code))]
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        let prefix = prefix.to_owned();
        self.transact(TransactionMode::ReadOnly, async move |store| keys_of(store, &prefix).await).await
    }

    /// Keys in order, each with its bytes.
    pub async fn entries(&self, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, StorageError> {
        let prefix = prefix.to_owned();
        self.transact(TransactionMode::ReadOnly, async move |store| {
            let values = store.get_all(starting_with(&prefix)?, None)?.await?;
            Ok(keys_of(store, &prefix).await?.into_iter().zip(values.into_iter().map(bytes_of)).collect())
        })
        .await
    }

    #[cfg_attr(not(feature = "site"), allow(dead_code))]
    pub async fn put(&self, key: &str, bytes: Vec<u8>) -> Result<(), StorageError> {
        self.apply(Change::write(key, bytes)).await
    }

    pub async fn delete(&self, key: &str) -> Result<(), StorageError> {
        self.apply(Change::delete(key)).await
    }

    pub async fn apply(&self, change: Change) -> Result<(), StorageError> {
        self.transact(TransactionMode::ReadWrite, async |store| apply(store, change)).await
    }

    /// Applies the change that `decide` makes of what a key holds. No other tab writes between the reading and
    /// the writing. Returns whether there was anything to change.
    pub async fn update(
        &self,
        key: &str,
        decide: impl FnOnce(Option<Vec<u8>>) -> Change + 'static,
    ) -> Result<bool, StorageError> {
        let key = JsValue::from(key);
        let decide: Box<dyn FnOnce(_) -> Change> = Box::new(decide);
        self.transact(TransactionMode::ReadWrite, async move |store| {
            let change = decide(store.get(key)?.await?.map(bytes_of));
            let has_changed = !change.is_empty();
            apply(store, change).map(|()| has_changed)
        })
        .await
    }

    /// The work gets a task of its own: `idb` frees its callbacks with its futures, and the browser would
    /// still call them.
    async fn transact<T: 'static>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error> + 'static,
    ) -> Result<T, StorageError> {
        let (name, (sender, receiver)) = (self.0.clone(), oneshot::channel());
        let run = async move {
            let store = begin(&name, mode).await?;
            let value = work(&store).await?;
            finish(&store).await.map(|()| value)
        };
        spawn_local(async { _ = sender.send(run.await) });
        receiver.await.unwrap_or(Err(StorageError::Denied))
    }
}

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

/// A request that fails ends its transaction, so none is waited for. Deletions come last, so that nothing is
/// deleted when a write is refused at once.
fn apply(store: &ObjectStore, change: Change) -> Result<(), idb::Error> {
    for (key, bytes) in change.writes {
        store.put(&Uint8Array::from(&bytes[..]), Some(&key.into()))?;
    }
    for key in change.deletions {
        store.delete(JsValue::from(key))?;
    }
    Ok(())
}

/// A full disk shows only here, when the transaction commits.
async fn finish(store: &ObjectStore) -> Result<(), StorageError> {
    if store.transaction().await?.is_committed() {
        return Ok(());
    }
    Err(store.transaction().error().map_or(StorageError::Failed("AbortError".into()), Into::into))
}

fn starting_with(prefix: &str) -> Result<Option<Query>, idb::Error> {
    Ok(Some(KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?.into()))
}

async fn keys_of(store: &ObjectStore, prefix: &str) -> Result<Vec<String>, idb::Error> {
    Ok(store
        .get_all_keys(starting_with(prefix)?, None)?
        .await?
        .iter()
        .filter_map(JsValue::as_string)
        .collect())
}

/// Whatever else a key holds counts as empty, which every reader refuses.
fn bytes_of(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    async fn keeps_lists_and_deletes() {
        let storage = Storage::named("keeps");
        for key in ["a/2", "b/1", "a/1", "a/😀"] {
            storage.put(key, key.into()).await.unwrap();
        }
        storage.delete("a/2").await.unwrap();
        assert_eq!(storage.keys("a/").await.unwrap(), ["a/1", "a/😀"]);
        assert_eq!((storage.get("b/1").await, storage.get("a/2").await), (Ok(Some(b"b/1".into())), Ok(None)));
    }

    #[wasm_bindgen_test]
    async fn updates_at_the_same_time_lose_nothing() {
        let storage = Storage::named("updates");
        let append = |byte| {
            storage.update("list", move |old| {
                Change::write("list", [old.unwrap_or_default(), vec![byte]].concat())
            })
        };
        futures::future::join_all((0..5).map(append)).await;
        assert_eq!(storage.get("list").await.unwrap().unwrap().len(), 5);
    }
}
