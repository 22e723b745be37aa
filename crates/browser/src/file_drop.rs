//! Files that a player drags in or picks.

use doom_content::files::FileSet;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Element, Event, File, FileList, HtmlInputElement};

use super::Listener;

/// The attribute that a zone has while files are dragged over it.
const HOVER_ATTRIBUTE: &str = "data-dropping";

/// Takes the files that are dropped on an element, or chosen in an `<input data-game-files>` inside it.
pub struct DropZone {
    _listeners: [Listener; 4],
}

impl DropZone {
    /// Makes `zone` a drop zone, whose files go to `take`. Of zones inside each other, the innermost gets the files.
    pub fn new(zone: &Element, take: impl Fn(Vec<File>) + Clone + 'static) -> Self {
        let set_hover = {
            let zone = zone.clone();
            move |is_on| _ = zone.toggle_attribute_with_force(HOVER_ATTRIBUTE, is_on)
        };
        let on_drag_over = {
            let set_hover = set_hover.clone();
            move |event: DragEvent| set_hover(claim(&event))
        };
        let on_drag_leave = {
            let set_hover = set_hover.clone();
            move |_: Event| set_hover(false)
        };
        let on_drop = {
            let take = take.clone();
            move |event: DragEvent| {
                set_hover(false);
                if claim(&event)
                    && let Some(files) = files_of(event.data_transfer().and_then(|data| data.files()))
                {
                    take(files);
                }
            }
        };
        let on_change = move |event: Event| {
            if let Some(input) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok())
                && input.has_attribute("data-game-files")
            {
                if let Some(files) = files_of(input.files()) {
                    take(files);
                }
                // Otherwise the same file could not be chosen twice.
                input.set_value("");
            }
        };
        let listeners = [
            Listener::new(zone, "dragover", on_drag_over),
            Listener::new(zone, "dragleave", on_drag_leave),
            Listener::new(zone, "drop", on_drop),
            Listener::new(zone, "change", on_change),
        ];
        Self { _listeners: listeners }
    }
}

/// Takes a drag of files that nobody else has taken. Left alone, the browser would leave the page for them.
fn claim(event: &DragEvent) -> bool {
    let has_files = event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
    let is_ours = has_files && !event.default_prevented();
    if is_ours {
        event.prevent_default();
    }
    is_ours
}

/// The files of a list, unless it is empty.
fn files_of(list: Option<FileList>) -> Option<Vec<File>> {
    list.filter(|list| list.length() > 0).map(|list| (0..).map_while(|index| list.get(index)).collect())
}

/// The bytes of a WAD or the like. One that is too large is refused before it is read.
pub async fn read_game_file(file: &File) -> Result<Vec<u8>, String> {
    let name = file.name();
    FileSet::check_size(&name, file.size() as u64).map_err(|error| error.to_string())?;
    read_blob(file)
        .await
        .ok_or_else(|| format!("{name}: cannot be read; if it is a folder, bring the files in it"))
}

/// The bytes of a file, or of a part of one.
pub async fn read_blob(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec())
}
