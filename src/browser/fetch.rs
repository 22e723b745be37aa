use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache, RequestInit,
    Response, Url,
};

/// The largest megawads are about 200 MB.
const MAX_BYTES: usize = 512 << 20;
const RETRY_DELAYS_MS: [u32; 2] = [300, 1200];
/// How long a server may send nothing, at the first try and at a later one. A download that is only slow goes on.
const SILENCE_LIMITS_MS: [u32; 2] = [6000, 12_000];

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
    #[error("the server does not answer, or has stopped sending")]
    Stalled,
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
    /// Whether the server answers, but not with the file.
    pub fn is_missing(&self) -> bool {
        matches!(self.cause, Cause::NotFound | Cause::Status(403 | 410) | Cause::Damaged)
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
    fetch_checked(url, &on_progress, &mut |bytes, _| Some(bytes)).await
}

/// Like [`fetch`], but a reply that `accept` does not take is fetched once more, past every cache. It gets the
/// bytes, and whether this is their last chance.
pub async fn fetch_checked<T>(
    url: &str,
    on_progress: &dyn Fn(usize, Option<usize>),
    accept: &mut dyn FnMut(Vec<u8>, bool) -> Option<T>,
) -> Result<T, FetchError> {
    let failure = |cause| FetchError { url: url.into(), cause };
    for cache in [RequestCache::Default, RequestCache::Reload] {
        let bytes = download_patiently(url, cache, on_progress).await.map_err(failure)?;
        if let Some(accepted) = accept(bytes, cache == RequestCache::Reload) {
            return Ok(accepted);
        }
    }
    Err(failure(Cause::Damaged))
}

async fn download_patiently(
    url: &str,
    cache: RequestCache,
    on_progress: &dyn Fn(usize, Option<usize>),
) -> Result<Vec<u8>, Cause> {
    let (mut delays, mut stalls) = (RETRY_DELAYS_MS.into_iter(), 0);
    loop {
        match download(url, cache, SILENCE_LIMITS_MS[stalls], on_progress).await {
            Err(Cause::Stalled) if stalls + 1 < SILENCE_LIMITS_MS.len() => stalls += 1,
            Err(cause @ (Cause::Network | Cause::Status(500..))) => match delays.next() {
                Some(delay) => TimeoutFuture::new(delay).await,
                // A browser does not tell a refusal by another origin from a failure of the network.
                None if cause == Cause::Network && !is_on_this_site(url) => return Err(Cause::Foreign),
                None => return Err(cause),
            },
            result => return result,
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

/// What a promise gives, unless it takes longer than `limit_ms`.
async fn within(limit_ms: u32, promise: Promise) -> Result<JsValue, Cause> {
    match select(JsFuture::from(promise), TimeoutFuture::new(limit_ms)).await {
        Either::Left((answer, _)) => Ok(answer?),
        Either::Right(_) => Err(Cause::Stalled),
    }
}

async fn download(
    url: &str,
    cache: RequestCache,
    silence_limit_ms: u32,
    on_progress: &dyn Fn(usize, Option<usize>),
) -> Result<Vec<u8>, Cause> {
    let abort = AbortOnDrop(AbortController::new().unwrap_throw());
    let options = RequestInit::new();
    options.set_signal(Some(&abort.0.signal()));
    options.set_cache(cache);
    let response: Response =
        within(silence_limit_ms, window().fetch_with_str_and_init(url, &options)).await?.unchecked_into();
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
        let read: ReadableStreamReadResult = within(silence_limit_ms, reader.read()).await?.unchecked_into();
        let Ok(chunk) = read.get_value().dyn_into::<Uint8Array>() else { return Ok(bytes) };
        if bytes.len() + chunk.length() as usize > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        bytes.extend(chunk.to_vec());
        on_progress(bytes.len(), declared.filter(|&length| length >= bytes.len()));
    }
}
