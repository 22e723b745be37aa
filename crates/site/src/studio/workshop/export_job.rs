//! The making of a WAD or a page, which a worker does. `src/export-worker/studio-export.ts` is its script.

use doom_browser::{Listener, export_blob};
use doom_workshop::export::file_name;
use js_sys::{Object, Reflect};
use leptos::prelude::*;
use leptos_doom::FileProvider;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::IWAD;
use super::editor::Editor;
use crate::files::SiteFiles;

const SCRIPT: &str = "studio-export.js";
const CANNOT_START: &str = "the export could not run. Check your connection, reload, and try again.";

/// A kind of file that takes time to make.
#[derive(Clone, Copy)]
pub enum Format {
    Wad,
    Page,
}

/// A worker that is making a file, until it is dropped.
struct RunningWorker {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The file that is being made, if there is one.
#[derive(Clone, Copy)]
pub struct ExportJob {
    editor: Editor,
    worker: StoredValue<Option<RunningWorker>, LocalStorage>,
    /// The name of the file.
    file: RwSignal<Option<String>>,
    /// How far it is, once that is known.
    percent: RwSignal<Option<f64>>,
}

impl ExportJob {
    /// No job yet.
    pub fn new(editor: Editor) -> Self {
        Self {
            editor,
            worker: StoredValue::new_local(None),
            file: RwSignal::new(None),
            percent: RwSignal::new(None),
        }
    }

    /// The job that the workshop's page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// Whether a file is being made.
    pub fn is_running(self) -> bool {
        self.file.read().is_some()
    }

    /// Begins to make a file of the level as it is now.
    pub fn start(self, format: Format) {
        let extension = match format {
            Format::Wad => "wad",
            Format::Page => "html",
        };
        let level = self.editor.committed.read_untracked();
        self.editor.messages.clear();
        self.file.set(Some(file_name(&level, extension)));
        self.percent.set(None);
        match self.start_worker(extension, &level.to_text()) {
            Some(worker) => self.worker.set_value(Some(worker)),
            None => self.fail_to_run(),
        }
    }

    fn start_worker(self, format: &str, text: &str) -> Option<RunningWorker> {
        let program = document().get_element_by_id("program")?;
        let script = Reflect::get(&program, &"href".into()).ok()?.as_string()?;
        let job = Object::new();
        for (name, value) in [
            ("script", script.as_str()),
            ("wasm", &program.get_attribute("data-wasm")?),
            ("format", format),
            ("text", text),
            ("pack", &SiteFiles.pack_of(IWAD)?),
        ] {
            Reflect::set(&job, &name.into(), &value.into()).ok()?;
        }
        let worker = Worker::new(SCRIPT).ok()?;
        worker.post_message(&job).ok()?;
        let listeners = [
            Listener::new(&worker, "message", move |event: MessageEvent| self.handle_reply(&event.data())),
            Listener::new(&worker, "error", move |_: Event| self.fail_to_run()),
        ];
        Some(RunningWorker { worker, _listeners: listeners })
    }

    fn handle_reply(self, reply: &JsValue) {
        let field = |name: &str| Reflect::get(reply, &name.into()).unwrap_or_default();
        if let Some(percent) = field("percent").as_f64() {
            return self.percent.set(Some(percent));
        }
        let Some(name) = self.stop() else { return };
        if let Some(error) = field("error").as_string() {
            return self.editor.messages.fail(error);
        }
        export_blob(&name, field("file").unchecked_ref());
        let notices = field("notices").as_string().unwrap_or_default();
        self.editor.messages.notify(format!("{name} is in your downloads.\n{notices}").trim_end());
    }

    fn fail_to_run(self) {
        if let Some(name) = self.stop() {
            self.editor.messages.fail(format!("{name}: {CANNOT_START}"));
        }
    }

    /// Ends the job, and returns the name of its file.
    fn stop(self) -> Option<String> {
        self.worker.set_value(None);
        self.file.write().take()
    }
}

/// The progress of the file that is being made, and the button that cancels it.
#[component]
pub fn ExportProgress() -> impl IntoView {
    let job = ExportJob::expect();
    let progress = move |name: String| {
        view! {
            <div class="export-progress">
                <label>{format!("Making {name}…")}<progress max="100" value=move || job.percent.get() /></label>
                <button type="button" on:click=move |_| _ = job.stop()>"Cancel"</button>
            </div>
        }
    };
    move || job.file.get().map(progress)
}
