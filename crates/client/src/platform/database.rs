//! Where saves and settings are kept.

use super::LocalBoxFuture;
use crate::saves::Change;

/// Why the storage could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("the browser's storage is full")]
    Full,
    #[error("the browser allows this page no storage")]
    Denied,
    #[error("the browser's storage failed ({0})")]
    Failed(String),
}

/// The outcome of an operation on a [`Database`].
pub type Stored<'a, T> = LocalBoxFuture<'a, Result<T, StorageError>>;

/// A function from what a key holds to the change that is to be made.
pub type Decide = Box<dyn FnOnce(Option<Vec<u8>>) -> Change>;

/// Bytes under text keys. Each operation is one transaction: it happens wholly or not at all, and once begun it runs
/// to its end even if its future is dropped.
pub trait Database {
    /// What a key holds.
    fn get(&self, key: &str) -> Stored<'_, Option<Vec<u8>>>;

    /// The keys that start with `prefix`, in order, each with its bytes.
    fn entries(&self, prefix: &str) -> Stored<'_, Vec<(String, Vec<u8>)>>;

    /// Makes all of a change.
    fn apply(&self, change: Change) -> Stored<'_, ()>;

    /// Applies the change that `decide` makes of what a key holds. No other tab writes between the reading and the
    /// writing. Returns whether there was anything to change.
    fn update(&self, key: &str, decide: Decide) -> Stored<'_, bool>;
}

/// Texts under keys, read and written at once.
pub trait TextStorage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Stores a text. Returns whether that worked.
    fn set(&self, key: &str, text: &str) -> bool;

    /// Removes a key, if it is there.
    fn remove(&self, key: &str);

    /// The keys that start with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
}
