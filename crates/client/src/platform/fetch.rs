//! Downloads whose content is checked.

use super::Platform;

/// A function that is told the bytes so far and, when the server says, the bytes in all.
pub type OnProgress<'a> = &'a dyn Fn(usize, Option<usize>);

/// Whether a download may be answered from a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cache {
    Use,
    Bypass,
}

/// A download that has failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{url}: {failure}")]
pub struct FetchError {
    url: String,
    failure: FetchFailure,
}

/// Why a download has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FetchFailure {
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
    OtherOrigin,
    #[error("larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: usize },
    #[error("the file is damaged, or not the one that its pack names")]
    Damaged,
}

impl FetchError {
    /// Whether the server answers, but not with the file.
    pub fn is_missing(&self) -> bool {
        use FetchFailure::*;
        matches!(self.failure, NotFound | Status(403 | 410) | Damaged)
    }
}

/// Downloads a file. A reply that `accept` does not take is fetched once more, past every cache.
///
/// `accept` gets the bytes, and whether this is their last chance.
pub async fn fetch_checked<T>(
    platform: &dyn Platform,
    url: &str,
    on_progress: OnProgress<'_>,
    accept: &dyn Fn(Vec<u8>, bool) -> Option<T>,
) -> Result<T, FetchError> {
    let error = |failure| FetchError { url: url.into(), failure };
    for cache in [Cache::Use, Cache::Bypass] {
        let bytes = platform.download(url, cache, on_progress).await.map_err(error)?;
        if let Some(accepted) = accept(bytes, cache == Cache::Bypass) {
            return Ok(accepted);
        }
    }
    Err(error(FetchFailure::Damaged))
}
