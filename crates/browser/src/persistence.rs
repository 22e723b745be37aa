//! The request that the browser keep the site's data.

use std::cell::Cell;

use super::ignore_refusal;
use crate::window;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Asks the browser, once a visit, not to delete the site's data by itself. Firefox puts the question to the
/// player, so call it only when the player has chosen to store something.
pub fn request_persistence() {
    let storage = window().navigator().storage();
    // A page without HTTPS has no storage manager.
    if !HAS_ASKED.replace(true) && !storage.is_undefined() {
        ignore_refusal(storage.persist().map(Into::into));
    }
}
