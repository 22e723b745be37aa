//! What the client needs from the world outside. A browser provides it in the game, and plain memory in the tests.

mod database;
mod fetch;
mod output;
mod task;

use std::rc::Rc;

pub use database::{Database, Decide, StorageError, Stored, TextStorage};
pub use fetch::{Cache, FetchError, FetchFailure, OnProgress, fetch_checked};
pub use futures::future::LocalBoxFuture;
pub use output::{DrawRequest, Mix, Renderer, Speaker, Switch};
pub use task::{Inbox, Task};

/// Clocks, tasks, the network and the storage.
pub trait Platform {
    /// Milliseconds on the clock of the frames.
    fn now_ms(&self) -> f64;

    /// Milliseconds since 1970.
    fn date(&self) -> u64;

    /// Hexadecimal digits that no other tab will come up with.
    fn random_id(&self) -> String;

    /// A random id that stays the same until the page is reloaded.
    fn tab_id(&self) -> String;

    /// Runs a future to its end, whether or not there are frames.
    fn spawn(&self, future: LocalBoxFuture<'static, ()>);

    /// Ends once the page has had a turn to draw and to handle events.
    fn yield_to_page(&self) -> LocalBoxFuture<'static, ()>;

    /// Downloads a file, and tries again where that may help. Dropping the future ends the download.
    fn download<'a>(
        &'a self,
        url: &'a str,
        cache: Cache,
        on_progress: OnProgress<'a>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>, FetchFailure>>;

    /// Whether a URL, which may be relative, has the page's own origin.
    fn is_on_this_site(&self, url: &str) -> bool;

    /// The database with this name.
    fn database(&self, name: &str) -> Rc<dyn Database>;

    /// Texts that every tab shares, and that are written at once: `localStorage`.
    fn local_storage(&self) -> &dyn TextStorage;

    /// Texts of this tab alone, which outlast a reload: `sessionStorage`.
    fn session_storage(&self) -> &dyn TextStorage;

    /// Asks that the stored data is not deleted by itself. The player may be asked in turn, so it is only for the
    /// moment when he has chosen to store something.
    fn request_persistence(&self);

    /// The text in the page's entry of the browser's history.
    fn history_state(&self) -> Option<String>;

    /// Replaces the text in the page's entry of the browser's history.
    fn set_history_state(&self, state: Option<String>);

    /// Hands the player a file to keep.
    fn export_file(&self, name: &str, bytes: &[u8]);

    /// Writes a line for the site's author, which players do not see.
    fn log(&self, text: &str);
}
