//! The files that are dropped or picked anywhere on a page.

use doom_browser::{DropZone, read_blob};
use doom_client::saves::{BACKUP_PREAMBLE_BYTES, is_backup};
use doom_engine::game::SaveHeader;
use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

/// The names of the saves and backups in the last drop, which belong on another page.
#[derive(Clone, Copy)]
pub struct MisplacedSaves(RwSignal<Vec<String>>);

impl MisplacedSaves {
    /// Forgets them, so that their alerts go.
    pub fn clear(self) {
        self.0.set(Vec::new());
    }
}

/// Makes the whole page a drop zone. `take` gets the files that are not saves or backups, if there are any.
pub fn take_files<F: Future<Output = ()> + 'static>(
    take: impl Fn(Vec<File>) -> F + Clone + 'static,
) -> MisplacedSaves {
    let misplaced = RwSignal::new(Vec::new());
    let sort = move |files: Vec<File>| {
        let take = take.clone();
        spawn_local(async move {
            let mut saves = Vec::new();
            let mut others = Vec::new();
            for file in files {
                if is_save_or_backup(&file).await {
                    saves.push(file.name());
                } else {
                    others.push(file);
                }
            }
            misplaced.set(saves);
            if !others.is_empty() {
                take(others).await;
            }
        });
    };
    StoredValue::new_local(DropZone::new(&document().document_element().unwrap_throw(), sort));
    MisplacedSaves(misplaced)
}

async fn is_save_or_backup(file: &File) -> bool {
    let Ok(start) = file.slice_with_f64_and_f64(0.0, BACKUP_PREAMBLE_BYTES as f64) else { return false };
    let start = read_blob(&start).await.unwrap_or_default();
    let name = file.name();
    SaveHeader::has_magic(&start)
        || is_backup(&start)
        || name.ends_with(".ldsave")
        || name.ends_with(".ldbackup")
}

/// An alert for each dropped save or backup, with a link to the page that imports it.
#[component]
pub fn MisplacedSavesAlert(saves: MisplacedSaves) -> impl IntoView {
    let alert = |name: String| {
        view! {
            <p role="alert">
                {name}": is a saved game or a backup. Import it on the page of "
                <a href="saves/" rel="external">"saves and backup"</a>"."
            </p>
        }
    };
    move || saves.0.get().into_iter().map(alert).collect_view()
}
