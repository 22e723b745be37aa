//! Autosaves on their way to the storage.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{Change, SaveKey, SaveStore};
use crate::platform::StorageError;

/// Writes changes, and holds on to each until the storage has confirmed it. So one that fails is tried again
/// with the next, and one that a closing page would cut off can be left for the next visit.
#[derive(Clone)]
pub struct WriteQueue(Rc<Shared>);

struct Shared {
    store: SaveStore,
    id: String,
    unconfirmed: RefCell<Change>,
    /// How many writes have begun.
    writes: Cell<u32>,
    failure: RefCell<Option<StorageError>>,
}

impl WriteQueue {
    pub fn new(store: SaveStore) -> Self {
        Self(Rc::new(Shared {
            id: store.platform.random_id(),
            store,
            unconfirmed: RefCell::default(),
            writes: Cell::new(0),
            failure: RefCell::default(),
        }))
    }

    /// Begins to write a change.
    pub fn write(&self, change: Change) {
        if change.is_empty() {
            return;
        }
        let shared = self.0.clone();
        shared.store.cancel_later(&shared.id);
        shared.unconfirmed.borrow_mut().append(change);
        let change = shared.unconfirmed.borrow().clone();
        let number = shared.writes.get() + 1;
        shared.writes.set(number);
        self.0.store.platform.spawn(Box::pin(async move {
            let outcome = shared.store.database.apply(change).await;
            if outcome.is_ok() && shared.writes.get() == number {
                shared.unconfirmed.take();
                shared.store.cancel_later(&shared.id);
            }
            shared.failure.replace(outcome.err());
        }));
    }

    /// Deletes the oldest saves of this one's kind, if it is temporary and there are too many.
    pub fn make_room_for(&self, key: &SaveKey) {
        let (store, files, kind) = (self.0.store.clone(), key.files, key.kind);
        if kind.is_temporary() {
            self.0.store.platform.spawn(Box::pin(async move { _ = store.delete_surplus(files, kind).await }));
        }
    }

    /// Leaves what is not confirmed for the next visit, since the page may be about to close.
    pub fn leave_for_next_visit(&self) {
        let unconfirmed = self.0.unconfirmed.borrow();
        if !unconfirmed.is_empty() {
            self.0.store.apply_later(&self.0.id, &unconfirmed);
        }
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<StorageError> {
        self.0.failure.borrow().clone()
    }
}
