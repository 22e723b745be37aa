//! The functions that `src/export-worker/studio-export.ts` calls. They are not in the library, since its other
//! program would then export them too.

use doom_grid::{FIRST_MAP, Grid};
use doom_workshop::export;
use js_sys::{Error, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// A file that was made, and the messages about it, each on a line.
#[wasm_bindgen(getter_with_clone)]
pub struct ExportedFile {
    pub bytes: Vec<u8>,
    pub notices: String,
}

/// Compiles a level's text.
#[wasm_bindgen(js_name = writeWad)]
pub fn write_wad(text: &str) -> Result<ExportedFile, JsError> {
    let (level, _) = Grid::from_text("level", text)?;
    let compiled = level.compile(&export::file_name(&level, "wad"), FIRST_MAP)?;
    Ok(ExportedFile { bytes: compiled.wad, notices: compiled.notices.join("\n") })
}

/// Writes a level's text as a page with no script.
#[wasm_bindgen(js_name = writePage)]
pub async fn write_page(
    text: String,
    pack: String,
    download: Function,
    on_progress: Function,
) -> Result<ExportedFile, JsError> {
    let (level, _) = Grid::from_text("level", &text)?;
    let download = async |url: &str| {
        let promise = Promise::resolve(&download.call1(&JsValue::NULL, &url.into()).unwrap_throw());
        match JsFuture::from(promise).await {
            Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
            Err(error) => Err(error.unchecked_into::<Error>().message().into()),
        }
    };
    let on_progress = |share: f32| _ = on_progress.call1(&JsValue::NULL, &share.into());
    match export::page(&level, &pack, download, &on_progress).await {
        Ok(html) => Ok(ExportedFile { bytes: html.into_bytes(), notices: String::new() }),
        Err(error) => Err(JsError::new(&error.to_string())),
    }
}
