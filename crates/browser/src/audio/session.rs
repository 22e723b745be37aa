//! The page's audio session, which only Safari has.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use crate::window;

/// Asks to be heard as a video is: by default, an iPhone's silent switch mutes Web Audio. A type that the host's page
/// has chosen stays. Fails where there is no session.
pub(super) fn claim_playback() -> Result<(), JsValue> {
    let session = Reflect::get(&window().navigator(), &"audioSession".into())?;
    if Reflect::get(&session, &"type".into())? == "auto" {
        Reflect::set(&session, &"type".into(), &"playback".into())?;
    }
    Ok(())
}
