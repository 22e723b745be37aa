//! The dialog that shares a level as a link or as a file.

use doom_browser::{export_file, ignore_refusal};
use doom_workshop::export::{file_name, title};
use js_sys::Reflect;
use leptos::ev::FocusEvent;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, ShareData};

use super::address::link_to;
use super::cells::Thumbnail;
use super::clipboard::write_text;
use super::dialog::{Dialog, DialogName};
use super::editor::Editor;
use super::export_job::{ExportJob, ExportProgress, Format};
use super::icon::Icon;

/// The level's link, and its downloads.
#[component]
pub fn Share() -> impl IntoView {
    view! { <Dialog name=DialogName::Share title="Share"><Link /><Downloads /></Dialog> }
}

#[component]
fn Link() -> impl IntoView {
    let Editor { committed, analysis, messages, .. } = Editor::expect();
    let link = Memo::new(move |_| link_to(&committed.read()));
    let copy = move |_| {
        spawn_local(async move {
            if write_text(&link.get_untracked()).await {
                messages.notify("The link is copied. Paste it into a message.");
            } else {
                messages.fail(
                    "The browser does not let this button copy. Select the link, and copy it yourself.",
                );
            }
        });
    };
    let send = move |_| {
        let data = ShareData::new();
        data.set_title(title(&committed.read_untracked()));
        data.set_url(&link.get_untracked());
        ignore_refusal(Ok(window().navigator().share_with_data(&data).into()));
    };
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let can_send = Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false);
    let warning =
        move || Some(view! { <p class="warning">{analysis.read().warnings.first()?.to_string()}</p> });
    view! {
        <div class="shared-level">
            {move || view! { <Thumbnail grid=committed.get() /> }}
            <div>
                <strong>{move || title(&committed.read()).to_owned()}</strong>
                <p class="note">"Whoever opens the link plays your level at once. The whole level is in the link."</p>
                {warning}
            </div>
        </div>
        <div class="link-row">
            <input
                type="text"
                readonly
                aria-label="Link"
                prop:value=link
                on:focus=select_all
            />
            <button type="button" class="primary" on:click=copy>{Icon::Copy.view()}"Copy link"</button>
            {can_send.then(|| view! { <button type="button" on:click=send>{Icon::Share.view()}"Send…"</button> })}
        </div>
    }
}

#[component]
fn Downloads() -> impl IntoView {
    let committed = Editor::expect().committed;
    let job = ExportJob::expect();
    let is_busy = move || job.is_running();
    let save_text = move |_| {
        committed.with_untracked(|level| export_file(&file_name(level, "txt"), level.to_text().as_bytes()))
    };
    view! {
        <h3 class="eyebrow">"Download"</h3>
        <div class="downloads">
            <button type="button" on:click=save_text>"Text"</button>
            <p class="note">"To keep, and to import again."</p>
            <button type="button" disabled=is_busy on:click=move |_| job.start(Format::Wad)>"WAD"</button>
            <p class="note">"For other DOOM engines."</p>
            <button type="button" disabled=is_busy on:click=move |_| job.start(Format::Page)>"Page with no JavaScript"</button>
            <p class="note">"One HTML file to walk through."</p>
        </div>
        <ExportProgress />
    }
}
