//! Sound files that the browser decodes, and the notices about sounds that cannot be played.

use std::cell::RefCell;
use std::rc::Rc;

use doom_content::audio::Encoded;
use doom_engine::wad::{Archive, Lump, WadError};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, BaseAudioContext};

/// Notices that wait to be shown. Clones share them.
#[derive(Clone, Default)]
pub struct Notices(Rc<RefCell<Vec<String>>>);

impl Notices {
    /// Adds a notice about a lump that cannot be parsed, if it came in a piece of a pack. Any other was reported when
    /// its WAD was loaded.
    pub fn add_if_packed(&self, archive: &Archive, lump: Lump, error: &WadError) {
        if archive.locate(lump.name).is_some_and(|at| archive.files()[at.file].is_packed()) {
            self.0.borrow_mut().push(error.to_string());
        }
    }

    /// The notices since the last call.
    pub fn take(&self) -> Vec<String> {
        self.0.take()
    }
}

/// A file that is being decoded, or has been. Clones share the outcome.
#[derive(Clone)]
pub struct Decoding {
    promise: Promise,
    /// What to say if it fails, until that has been said.
    notice: Rc<RefCell<Option<String>>>,
    notices: Notices,
}

impl Decoding {
    /// Has the browser begin to decode a file.
    pub fn start(context: &BaseAudioContext, lump: Lump, file: &Encoded, notices: &Notices) -> Self {
        // The browser takes the buffer over, so it has to be a copy.
        let started = context.decode_audio_data(&Uint8Array::from(file.data).buffer());
        let promise = started.unwrap_or_else(|error| Promise::reject(&error));
        let notice = lump.broken(format!("is {} that this browser cannot decode", file.format)).to_string();
        Self { promise, notice: Rc::new(RefCell::new(Some(notice))), notices: notices.clone() }
    }

    /// The samples, once they are ready.
    pub fn buffer(&self) -> impl Future<Output = Option<AudioBuffer>> + use<> {
        // Made at once, so that a failure is handled even if this future is dropped before it runs.
        let outcome = JsFuture::from(self.promise.clone());
        let notice = self.notice.clone();
        let notices = self.notices.clone();
        async move {
            let buffer = outcome.await.ok();
            if buffer.is_none()
                && let Some(notice) = notice.take()
            {
                notices.0.borrow_mut().push(notice);
            }
            buffer.map(JsCast::unchecked_into)
        }
    }
}
