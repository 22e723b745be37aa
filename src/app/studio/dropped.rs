//! The files that are dropped or picked anywhere on a page.

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use crate::browser::DropZone;

/// What a saved game and a backup start with.
const SIGNATURES: [&[u8]; 2] = [b"LDSV", b"LDBK"];

/// The names of the saves and backups in the last drop, which belong on another page.
#[derive(Clone, Copy)]
pub struct MisplacedSaves(RwSignal<Vec<String>>);

/// Gives `take` all other files, if there are any.
pub fn take_files<F: Future<Output = ()> + 'static>(
    take: impl Fn(Vec<File>) -> F + Clone + 'static,
) -> MisplacedSaves {
    let misplaced = RwSignal::new(Vec::new());
    let sort = move |files: Vec<File>| {
        let take = take.clone();
        spawn_local(async move {
            let (mut saves, mut others) = (Vec::new(), Vec::new());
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
    let Ok(start) = file.slice_with_i32_and_i32(0, 4) else { return false };
    let Ok(start) = JsFuture::from(start.array_buffer()).await else { return false };
    let start = Uint8Array::new(&start).to_vec();
    SIGNATURES.contains(&&start[..]) || file.name().to_lowercase().ends_with(".ldsave")
}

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
