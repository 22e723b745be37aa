//! Where the site's games get their files and keep their saves.

use std::rc::Rc;

use doom_browser::Browser;
use doom_client::loading::FileReader;
use doom_client::platform::LocalBoxFuture;
use doom_client::saves::{SaveStore, USUAL_STORAGE};
use leptos_doom::{FileProvider, Synthesizer};

use crate::library::store;

/// The games that the site serves itself: each one's IWAD and title.
pub const FREEDOOM: [(&str, &str); 2] = [("freedoom1.wad", "Phase 1"), ("freedoom2.wad", "Phase 2")];

/// The site's own files: Freedoom, which is fetched as packs, and the player's library.
#[derive(Clone)]
pub struct SiteFiles;

impl FileProvider for SiteFiles {
    fn pack_of(&self, url: &str) -> Option<String> {
        FREEDOOM.iter().any(|(iwad, _)| *iwad == url).then(|| format!("packs/{url}.pack"))
    }

    fn name_of(&self, url: &str) -> Option<String> {
        store::name_in(url).map(String::from)
    }

    fn read(&self, name: String) -> LocalBoxFuture<'static, Result<Vec<u8>, String>> {
        Box::pin(async move { store::read(&name).await })
    }
}

/// The site's music worklet. Each `<Doom/>` of [`App`](crate::App) takes it as a prop, which keeps the built-in
/// synthesiser out of that program.
pub fn synthesizer() -> Synthesizer {
    Synthesizer::worklet("music/worklet.js", "music/synthesizer.wasm")
}

/// A reader of files as the site's games see them, for the pages that look at files without playing them.
pub fn file_reader() -> FileReader {
    FileReader::new(Rc::new(Browser), Rc::new(SiteFiles))
}

/// The saves of the site's games.
pub fn save_store() -> SaveStore {
    SaveStore::new(Rc::new(Browser), USUAL_STORAGE)
}
