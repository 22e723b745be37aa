//! Copying and pasting cells, by the keys and by the buttons.

use doom_browser::Listener;
use doom_workshop::{Session, clipboard};
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, Event};

use super::editor::Editor;
use super::shortcuts::is_for_plan;

/// The way to the system's clipboard, with the cells that were last copied here.
#[derive(Clone, Copy)]
pub struct Clipboard {
    editor: Editor,
    copied: StoredValue<Option<String>>,
    /// Whether the user has been in another window since, and may have copied something else.
    has_been_away: StoredValue<bool>,
}

impl Clipboard {
    /// Listens for the browser's own commands to copy, cut and paste.
    pub fn new(editor: Editor) -> Self {
        let clipboard =
            Self { editor, copied: StoredValue::new(None), has_been_away: StoredValue::new(true) };
        let handle = move |event: ClipboardEvent| clipboard.handle_command(&event);
        StoredValue::new_local([
            Listener::new(&document(), "copy", handle),
            Listener::new(&document(), "cut", handle),
            Listener::new(&document(), "paste", handle),
            Listener::new(&window(), "blur", move |_: Event| clipboard.has_been_away.set_value(true)),
        ]);
        clipboard
    }

    /// The clipboard that the workshop's page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// Copies the selection.
    pub fn copy(self) {
        if let Some(text) = self.keep_selection() {
            spawn_local(async move { _ = write_text(&text).await });
        }
    }

    /// Copies the selection, and deletes it.
    pub fn cut(self) {
        self.copy();
        self.editor.change(Session::delete);
    }

    /// Pastes cells. Browsers ask before a page may read the clipboard, so it is read only if it may hold other cells.
    pub fn paste(self) {
        spawn_local(async move {
            let system = if self.has_been_away.get_value() { read_text().await } else { None };
            match system.or_else(|| self.copied.get_value()) {
                Some(text) => self.paste_text(&text),
                None => self.editor.messages.notify(
                    "Copy some cells first, here or in a spreadsheet. If the browser does not let this button paste, \
                     press Ctrl+V.",
                ),
            }
        });
    }

    fn handle_command(self, event: &ClipboardEvent) {
        let Some(data) = event.clipboard_data() else { return };
        if !is_for_plan(self.editor, event) {
            return;
        }
        if event.type_() == "paste" {
            self.paste_text(&data.get_data("text/plain").unwrap_or_default());
        } else {
            let Some(text) = self.keep_selection() else { return };
            _ = data.set_data("text/plain", &text);
            if event.type_() == "cut" {
                self.editor.change(Session::delete);
            }
        }
        event.prevent_default();
    }

    /// Keeps the selected cells for the Paste button, and returns their text.
    fn keep_selection(self) -> Option<String> {
        let text = clipboard::write(self.editor.session.read_untracked().selected_cells()?);
        self.copied.set_value(Some(text.clone()));
        self.has_been_away.set_value(false);
        self.editor.messages.notify("Copied. Now paste it, here or into a spreadsheet.");
        Some(text)
    }

    fn paste_text(self, text: &str) {
        match clipboard::read(text) {
            Ok((cells, mut notices)) => {
                self.editor.change(|session| session.paste(cells));
                notices.push("Pasted. Drag it into place.".into());
                self.editor.messages.notify(notices.join("\n"));
            }
            Err(error) => self.editor.messages.fail(error),
        }
    }
}

/// The system's clipboard. A page without HTTPS has none.
fn system_clipboard() -> Option<web_sys::Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

/// Puts text on the system's clipboard. Returns whether the browser allowed it.
pub async fn write_text(text: &str) -> bool {
    let Some(clipboard) = system_clipboard() else { return false };
    JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

async fn read_text() -> Option<String> {
    let text = JsFuture::from(system_clipboard()?.read_text()).await.ok()?.as_string()?;
    (!text.is_empty()).then_some(text)
}
