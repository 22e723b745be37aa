use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestInit, Response, Url,
};

/// The largest megawads are about 200 MB.
const MAX_BYTES: usize = 512 << 20;
const RETRY_DELAYS_MS: [u32; 2] = [300, 1200];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{url}: {cause}")]
pub struct FetchError {
    url: String,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("the server has no such file")]
    NotFound,
    #[error("the server answered with status {0}")]
    Status(u16),
    #[error("the download failed or was cut off")]
    Network,
    #[error(
        "the download failed. Its server may not let other sites read it: download it yourself, and drop it here"
    )]
    Foreign,
    #[error("larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is damaged, or not the one that its pack names")]
    Damaged,
}

impl FetchError {
    pub(super) fn damaged(url: &str) -> Self {
        Self { url: url.into(), cause: Cause::Damaged }
    }
}

impl From<JsValue> for Cause {
    fn from(_: JsValue) -> Self {
        Self::Network
    }
}

/// Downloads a file, and tries again where that may help. Dropping the future ends the download.
///
/// `on_progress` gets the bytes so far and, when the server tells, the bytes in all.
pub async fn fetch(url: &str, on_progress: impl Fn(usize, Option<usize>)) -> Result<Vec<u8>, FetchError> {
    let mut delays = RETRY_DELAYS_MS.into_iter();
    loop {
        match (download(url, &on_progress).await, delays.next()) {
            (Err(Cause::Network | Cause::Status(500..)), Some(delay)) => TimeoutFuture::new(delay).await,
            // A browser does not tell a refusal by another origin from a failure of the network.
            (Err(Cause::Network), None) if !is_on_this_site(url) => {
                return Err(FetchError { url: url.into(), cause: Cause::Foreign });
            }
            (result, _) => return result.map_err(|cause| FetchError { url: url.into(), cause }),
        }
    }
}

/// Whether a URL, which may be relative, has the page's own origin.
pub fn is_on_this_site(url: &str) -> bool {
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    Url::new_with_base(url, &base).is_ok_and(|url| url.origin() == window().origin())
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn download(url: &str, on_progress: &dyn Fn(usize, Option<usize>)) -> Result<Vec<u8>, Cause> {
    let abort = AbortOnDrop(AbortController::new().unwrap_throw());
    let options = RequestInit::new();
    options.set_signal(Some(&abort.0.signal()));
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(url, &options)).await?.unchecked_into();
    match response.status() {
        404 => return Err(Cause::NotFound),
        status if !response.ok() => return Err(Cause::Status(status)),
        _ => {}
    }

    // A compressed response declares its compressed length, so the real one may pass it.
    let declared = response.headers().get("content-length")?.and_then(|length| length.parse::<u64>().ok());
    if declared.is_some_and(|length| length > MAX_BYTES as u64) {
        return Err(Cause::TooLarge);
    }
    let declared = declared.map(|length| length as usize);
    let mut bytes = Vec::with_capacity(declared.unwrap_or_default());
    let Some(body) = response.body() else { return Ok(bytes) };
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    loop {
        let read: ReadableStreamReadResult = JsFuture::from(reader.read()).await?.unchecked_into();
        let Ok(chunk) = read.get_value().dyn_into::<Uint8Array>() else { return Ok(bytes) };
        if bytes.len() + chunk.length() as usize > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        bytes.extend(chunk.to_vec());
        on_progress(bytes.len(), declared.filter(|&length| length >= bytes.len()));
    }
}
