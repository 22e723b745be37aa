//! A model's HTML, to read, copy and download.

use std::sync::Arc;

use doom_browser::export_file;
use doom_model::{NamedModel, fragment, page};
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::studio::source_code::SourceCode;

/// The HTML of a model with more faces takes long to write, so it waits until it is asked for.
const MAX_FACES_SHOWN_AT_ONCE: usize = 2000;
/// How much of the code is shown. A texture alone can make it megabytes long.
const MAX_CHARACTERS_SHOWN: usize = 20_000;
const REFUSED: &str = "Copying is refused. Download it below.";

/// The code of a model, with the buttons that copy and download it.
#[component]
pub fn ModelCode(model: Arc<NamedModel>) -> impl IntoView {
    let is_shown = RwSignal::new(model.mesh.polygons.len() <= MAX_FACES_SHOWN_AT_ONCE);
    let model = StoredValue::new(model);
    let html = Memo::new(move |_| model.with_value(|model| fragment(&model.mesh, &model.title)));
    let outcome = RwSignal::new("");
    let copy = move |_| {
        let clipboard = window().navigator().clipboard();
        // A page without HTTPS has no clipboard.
        if clipboard.is_undefined() {
            return outcome.set(REFUSED);
        }
        let writing = JsFuture::from(clipboard.write_text(&html.read_untracked()));
        spawn_local(async move {
            outcome.try_set(if writing.await.is_ok() { "Copied, with its CSS" } else { REFUSED });
        });
    };
    let download_page = move |_| {
        let model = model.read_value();
        export_file(&format!("{}.html", model.title), page(&model.mesh, &model.title).as_bytes());
    };
    let download_fragment = move |_| {
        export_file(&format!("{}-fragment.html", model.read_value().title), html.read_untracked().as_bytes());
    };
    let code = move || {
        if !is_shown.get() {
            return view! { <p class="card"><button type="button" on:click=move |_| is_shown.set(true)>"Show the HTML"</button></p> }
                .into_any();
        }
        let html = html.read();
        let (style, markup) = html.split_at(html.find("\n<div").map_or(0, |end| end + 1));
        view! {
            <SourceCode name="HTML" text=shortened(markup) is_open=true />
            <SourceCode name="CSS" text=shortened(style) is_open=false />
        }
        .into_any()
    };
    view! {
        <div class="model-code">
            <p class="copy">
                <span class="note" aria-live="polite">{move || outcome.get()}</span>
                <button type="button" class="primary" on:click=copy>"Copy"</button>
            </p>
            {code}
            <p class="actions">
                <button type="button" on:click=download_page>"Download the page"</button>
                <button type="button" on:click=download_fragment>"Download a fragment"</button>
            </p>
        </div>
    }
}

fn shortened(code: &str) -> String {
    match code.char_indices().nth(MAX_CHARACTERS_SHOWN) {
        Some((end, _)) => format!("{}…\n\nCopy takes all of it.", &code[..end]),
        None => code.into(),
    }
}
