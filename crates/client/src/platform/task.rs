//! Work that goes on between frames, and the one way in which its results come back.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};

use super::{LocalBoxFuture, Platform};

/// A future that runs by itself until it ends or this is dropped.
pub struct Task(AbortHandle);

impl Task {
    /// Starts the future.
    pub fn spawn(platform: &dyn Platform, future: impl Future<Output = ()> + 'static) -> Self {
        Self::spawn_boxed(platform, Box::pin(future))
    }

    /// Not being generic, this is compiled once.
    fn spawn_boxed(platform: &dyn Platform, future: LocalBoxFuture<'static, ()>) -> Self {
        let (future, handle) = abortable(future);
        platform.spawn(Box::pin(async { _ = future.await }));
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Messages from tasks, which wait for the next frame. A clone is the same inbox.
///
/// A task never touches the client's state, so that state changes only in a frame or for a command.
pub struct Inbox<T>(Rc<RefCell<Vec<T>>>);

impl<T> Inbox<T> {
    /// Adds a message.
    pub fn send(&self, message: T) {
        self.0.borrow_mut().push(message);
    }

    /// Removes all messages, and returns them with the oldest first.
    pub fn take(&self) -> Vec<T> {
        self.0.take()
    }
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Clone for Inbox<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
