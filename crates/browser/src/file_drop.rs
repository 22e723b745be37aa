//! Files that a player drags in or picks.

use doom_content::files::FileSet;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Element, Event, File, FileList, HtmlInputElement};

use super::Listener;

/// Set on the zone while files hang over it.
const HOVER_ATTRIBUTE: &str = "data-dropping";

/// Takes the files that are dropped on an element, or chosen in an `<input data-game-files>` inside it.
pub struct DropZone {
    _listeners: [Listener; 4],
}

impl DropZone {
    /// Of zones inside each other, the innermost gets the files.
    pub fn new(zone: &Element, take: impl Fn(Vec<File>) + Clone + 'static) -> Self {
        let hover = |zone: Element| move |is_on| _ = zone.toggle_attribute_with_force(HOVER_ATTRIBUTE, is_on);
        let ([over, left, dropped], take_picked) = ([(); 3].map(|()| hover(zone.clone())), take.clone());
        let listeners = [
            Listener::new(zone, "dragover", move |event: DragEvent| over(claim(&event))),
            Listener::new(zone, "dragleave", move |_: Event| left(false)),
            Listener::new(zone, "drop", move |event: DragEvent| {
                dropped(false);
                if claim(&event) {
                    listed(event.data_transfer().and_then(|data| data.files())).into_iter().for_each(&take);
                }
            }),
            Listener::new(zone, "change", move |event: Event| {
                let input = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
                if let Some(input) = input.filter(|input| input.has_attribute("data-game-files")) {
                    listed(input.files()).into_iter().for_each(&take_picked);
                    // Otherwise the same file could not be chosen twice.
                    input.set_value("");
                }
            }),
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

fn listed(list: Option<FileList>) -> Option<Vec<File>> {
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
