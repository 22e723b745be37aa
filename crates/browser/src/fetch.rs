//! Downloads, with limits on their size and on a server's silence.

use doom_client::platform::{Cache, FetchError, FetchFailure, OnProgress, fetch_checked};
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache, RequestInit,
    Response, Url,
};

use crate::{Browser, document, window};

/// The size of the largest download. The largest megawads are about 200 MB.
const MAX_BYTES: usize = 512 << 20;
const TOO_LARGE: FetchFailure = FetchFailure::TooLarge { megabytes: MAX_BYTES >> 20 };
/// The waits before the second and the third try, after a failure of the network or the server.
const RETRY_DELAYS_MS: [u32; 2] = [300, 1200];
/// How long a server may send nothing, at the first try and at a later one. A download that is only slow goes on.
const SILENCE_LIMITS_MS: [u32; 2] = [6000, 12_000];

/// Downloads a file, and tries again where that may help. Dropping the future ends the download.
pub(crate) async fn download_with_retries(
    url: &str,
    cache: Cache,
    on_progress: OnProgress<'_>,
) -> Result<Vec<u8>, FetchFailure> {
    let cache = match cache {
        Cache::Use => RequestCache::Default,
        Cache::Bypass => RequestCache::Reload,
    };
    let mut delays = RETRY_DELAYS_MS.into_iter();
    let mut stalls = 0;
    loop {
        match download(url, cache, SILENCE_LIMITS_MS[stalls], on_progress).await {
            Err(FetchFailure::Stalled) if stalls + 1 < SILENCE_LIMITS_MS.len() => stalls += 1,
            Err(cause @ (FetchFailure::Network | FetchFailure::Status(500..))) => match delays.next() {
                Some(delay) => TimeoutFuture::new(delay).await,
                // A browser does not tell a refusal by another origin from a failure of the network.
                None if cause == FetchFailure::Network && !is_on_this_site(url) => {
                    return Err(FetchFailure::OtherOrigin);
                }
                None => return Err(cause),
            },
            result => return result,
        }
    }
}

/// Downloads a file as it is.
pub async fn fetch(url: &str) -> Result<Vec<u8>, FetchError> {
    fetch_checked(&Browser, url, &|_, _| {}, &|bytes, _| Some(bytes)).await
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
pub(crate) async fn with_timeout(limit_ms: u32, promise: Promise) -> Result<JsValue, FetchFailure> {
    match select(JsFuture::from(promise), TimeoutFuture::new(limit_ms)).await {
        Either::Left((answer, _)) => answer.map_err(|_| FetchFailure::Network),
        Either::Right(_) => Err(FetchFailure::Stalled),
    }
}

/// x
/// Downloads a file in one try.
async fn download(
    url: &str,
    cache: RequestCache,
    silence_limit_ms: u32,
    on_progress: OnProgress<'_>,
) -> Result<Vec<u8>, FetchFailure> {
    let abort = AbortOnDrop(AbortController::new().unwrap_throw());
    let options = RequestInit::new();
    options.set_signal(Some(&abort.0.signal()));
    options.set_cache(cache);
    let response: Response = with_timeout(silence_limit_ms, window().fetch_with_str_and_init(url, &options))
        .await?
        .unchecked_into();
    match response.status() {
        404 => return Err(FetchFailure::NotFound),
        status if !response.ok() => return Err(FetchFailure::Status(status)),
        _ => {}
    }

    // A compressed response declares its compressed length, so the real one may pass it.
    let declared =
        response.headers().get("content-length").ok().flatten().and_then(|length| length.parse::<u64>().ok());
    if declared.is_some_and(|length| length > MAX_BYTES as u64) {
        return Err(TOO_LARGE);
    }
    let declared = declared.map(|length| length as usize);
    let mut bytes = Vec::with_capacity(declared.unwrap_or_default());
    let Some(body) = response.body() else { return Ok(bytes) };
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    loop {
        let read: ReadableStreamReadResult =
            with_timeout(silence_limit_ms, reader.read()).await?.unchecked_into();
        let Ok(chunk) = read.get_value().dyn_into::<Uint8Array>() else { return Ok(bytes) };
        if bytes.len() + chunk.length() as usize > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        bytes.extend(chunk.to_vec());
        on_progress(bytes.len(), declared.filter(|&length| length >= bytes.len()));
    }
}
