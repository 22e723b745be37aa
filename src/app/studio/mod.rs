//! The pages for making things. Each is loaded afresh, so they need no router.

mod models;
mod workshop;

use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::File;

use self::models::ModelsPage;
use self::workshop::WorkshopPage;
use crate::browser::DropZone;

#[component]
pub fn Studio() -> impl IntoView {
    provide_context(super::PACKS);
    let path = location().pathname().unwrap_or_default();
    match path.trim_end_matches("index.html").ends_with("/models/") {
        true => view! { <ModelsPage /> }.into_any(),
        false => view! { <WorkshopPage /> }.into_any(),
    }
}

/// Takes the files that are dropped or picked anywhere on the page.
fn take_files<F: Future<Output = ()> + 'static>(take: impl Fn(Vec<File>) -> F + Clone + 'static) {
    let root = document().document_element().unwrap_throw();
    StoredValue::new_local(DropZone::new(&root, move |files| wasm_bindgen_futures::spawn_local(take(files))));
}
