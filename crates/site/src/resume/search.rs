//! Finding the files that a stored game was made with.

use doom_client::platform::LocalBoxFuture;
use doom_client::saves::{
    Candidate, FileLinks, SaveKey, SaveStore, files_key, find_files, find_save, may_hold,
};
use doom_content::files::FileSet;
use doom_content::pack::PackIndex;
use doom_lazy::lazy;

use crate::files::{FREEDOOM, file_reader, save_store};
use crate::library::store;

lazy! {
    #[module = library]
    static SEARCH: fn(&SaveKey) -> LocalBoxFuture<'_, Result<FileLinks, String>> = |key| Box::pin(search(key));
}

/// Finds the files that a save was made with. Reading a whole library takes long, so the files that still have their
/// names are tried first.
pub async fn files_of(key: &SaveKey) -> Result<FileLinks, String> {
    let search = SEARCH.load().await.map_err(|error| error.to_string())?;
    search(key).await
}

async fn search(key: &SaveKey) -> Result<FileLinks, String> {
    let save_store = save_store();
    let saves =
        save_store.of_files(key.files).await.map_err(|error| format!("Saves cannot be read: {error}."))?;
    let save = find_save(&saves, key).ok_or("That save is no longer in this browser.")?;
    let wanted = &save.header.as_ref().map_err(|error| format!("That save {error}."))?.wads;

    let library_names = store::names().await;
    let urls = FREEDOOM
        .iter()
        .map(|(iwad, _)| iwad.to_string())
        .chain(library_names.iter().map(|name| store::url_of(name)));
    let (same_names, others): (Vec<_>, Vec<_>) =
        urls.partition(|url| may_hold(wanted, &file_reader().name_of(url)));
    let mut candidates = Vec::new();
    let mut failure = None;
    for urls in [same_names, others] {
        for url in &urls {
            match candidates_of(url).await {
                Ok(more) => candidates.extend(more),
                Err(error) if may_hold(wanted, &file_reader().name_of(url)) => failure = Some(error),
                Err(_) => {}
            }
        }
        if let Some(files) = find_files(wanted, &candidates) {
            return Ok(files);
        }
        if let Some(files) = linked_files(&save_store, key, &library_names).await {
            return Ok(files);
        }
    }
    Err(failure.unwrap_or_else(|| {
        format!(
            "\"{}\" needs the files that it was made with: {}. One of them is not on this site or in your library, \
             or is another version now. Drop it here, and the game goes on.",
            save.name(),
            save.files()
        )
    }))
}

/// The files of a game that a link fetched from a server. The game itself checks that they are still the same.
async fn linked_files(save_store: &SaveStore, key: &SaveKey, library_names: &[String]) -> Option<FileLinks> {
    let files = FileLinks::from_bytes(&save_store.database.get(&files_key(key.files)).await.ok()??).ok()?;
    let is_linked =
        files.urls().any(|url| store::name_in(url).is_none() && file_reader().pack_of(url).is_none());
    let are_in_library =
        files.urls().filter_map(store::name_in).all(|name| library_names.iter().any(|other| other == name));
    (is_linked && are_in_library).then_some(files)
}

/// Reads a file, and gives each way in which a game could have used it.
async fn candidates_of(url: &str) -> Result<Vec<Candidate>, String> {
    let reader = file_reader();
    let name = reader.name_of(url);
    let pack = reader.pack_of(url);
    let bytes =
        reader.read(pack.as_deref().unwrap_or(url), &|_, _| {}).await.map_err(|error| error.to_string())?;
    let mut set = FileSet::default();
    if pack.is_some() {
        set.add_pack(PackIndex::open(url, &bytes).map_err(|error| error.to_string())?, true);
    } else {
        set.add(&name, bytes).map_err(|error| error.to_string())?;
    }
    Ok(Candidate::all_of(&name, url, &set))
}
