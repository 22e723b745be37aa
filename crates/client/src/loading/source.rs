//! Where a game's files come from.

use std::rc::Rc;

use doom_content::files::{FileSet, Kind};
use doom_content::pack::is_pack;
use percent_encoding::percent_decode_str;

use super::OnFileProgress;
use crate::DoomError;
use crate::platform::{LocalBoxFuture, Platform, fetch_checked};
use crate::saves::FileLinks;

/// Gives some of a game's URLs a meaning of the host's own. Any other URL is fetched as it is.
pub trait FileProvider {
    /// The URL of a pack to fetch in place of the WAD at `url`. Links and saves still name the WAD.
    ///
    /// It is also asked for `freedoom1.wad` or `freedoom2.wad` when a game's files hold no IWAD that fits.
    fn pack_of(&self, _url: &str) -> Option<String> {
        None
    }

    /// The name of the file at `url`, if it is one that [`FileProvider::read`] has.
    fn name_of(&self, _url: &str) -> Option<String> {
        None
    }

    /// The content of the file that [`FileProvider::name_of`] has named, or a message that says why there is none.
    fn read(&self, name: String) -> LocalBoxFuture<'static, Result<Vec<u8>, String>> {
        Box::pin(async move { Err(format!("{name}: cannot be read")) })
    }
}

/// The [`FileProvider`] of a host that has none.
pub struct PlainUrls;

impl FileProvider for PlainUrls {}

/// A file that the player has brought, unpacked and known to be playable.
pub struct ParsedFile {
    pub name: String,
    pub size: usize,
    pub set: FileSet,
}

impl ParsedFile {
    /// Unpacks and checks a file, or says why it is refused.
    pub fn new(name: String, bytes: Vec<u8>) -> Result<Self, String> {
        Ok(Self { size: bytes.len(), set: FileSet::playable(&name, bytes)?, name })
    }
}

/// One file of a game.
#[derive(Clone)]
pub enum Source {
    Url(String),
    Parsed(Rc<ParsedFile>),
}

impl Source {
    pub fn url(&self) -> Option<&str> {
        match self {
            Self::Url(url) => Some(url),
            Self::Parsed(_) => None,
        }
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Url(one), Self::Url(other)) => one == other,
            (Self::Parsed(one), Self::Parsed(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }
}

/// The files of a game.
#[derive(Clone, Default, PartialEq)]
pub struct Files {
    /// The URL of the file that is the IWAD, whatever the others are.
    pub iwad: Option<String>,
    /// WADs, zips, patches and demos, in load order.
    pub added: Vec<Source>,
    /// IWADs to try in turn, when those above hold none that fits.
    pub spare_iwads: Vec<Source>,
    /// Of each zip's alternative WADs, the name of the one to play, or the zip's own name for all of them.
    pub choices: Vec<String>,
}

impl Files {
    /// The files at these URLs. An empty `iwad` is none.
    pub fn at_urls(iwad: String, added: Vec<String>) -> Self {
        Self {
            iwad: (!iwad.is_empty()).then_some(iwad),
            added: added.into_iter().map(Source::Url).collect(),
            ..Self::default()
        }
    }

    /// Whether all have URLs. One that the player has dropped has none.
    pub(crate) fn have_urls(&self) -> bool {
        self.added.iter().chain(&self.spare_iwads).all(|source| source.url().is_some())
    }

    /// The files that a link can name.
    pub(super) fn links(&self) -> FileLinks {
        FileLinks {
            iwad: self.iwad.clone().unwrap_or_default(),
            wads: self.added.iter().filter_map(Source::url).map(String::from).collect(),
            choices: Vec::new(),
        }
    }
}

impl From<FileLinks> for Files {
    fn from(links: FileLinks) -> Self {
        Self { choices: links.choices, ..Self::at_urls(links.iwad, links.wads) }
    }
}

/// Reads the files at URLs, from the host's provider or else from the network.
#[derive(Clone)]
pub struct FileReader {
    pub(super) platform: Rc<dyn Platform>,
    provider: Rc<dyn FileProvider>,
}

impl FileReader {
    pub fn new(platform: Rc<dyn Platform>, provider: Rc<dyn FileProvider>) -> Self {
        Self { platform, provider }
    }

    /// The URL of the pack that stands for a WAD, if there is one.
    pub fn pack_of(&self, url: &str) -> Option<String> {
        self.provider.pack_of(url)
    }

    /// What messages call the file at a URL.
    pub fn name_of(&self, url: &str) -> String {
        if let Some(name) = self.provider.name_of(url) {
            return name;
        }
        let path = url.split(['?', '#']).next().unwrap_or_default();
        let name = path.rsplit('/').find(|part| !part.is_empty()).unwrap_or(url);
        percent_decode_str(name).decode_utf8().map_or_else(|_| name.into(), String::from)
    }

    /// The content of the file at a URL.
    pub async fn read(&self, url: &str, on_progress: OnFileProgress<'_>) -> Result<Vec<u8>, DoomError> {
        let name = self.name_of(url);
        on_progress(&name, None);
        if self.provider.name_of(url).is_some() {
            return self.provider.read(name).await.map_err(DoomError::of_download);
        }
        let on_bytes = |done: usize, total: Option<usize>| {
            on_progress(&name, total.map(|total| (done as u64 * 100 / total.max(1) as u64) as u8));
        };
        // A cache may hold a portal's page in the file's place. If that is what the server has, its reader says so.
        let accept = |bytes: Vec<u8>, is_last_try| {
            let is_known = is_pack(&bytes) || !matches!(Kind::of(&bytes), Kind::Other(_));
            (is_known || is_last_try).then_some(bytes)
        };
        fetch_checked(&*self.platform, url, &on_bytes, &accept).await.map_err(DoomError::of_download)
    }
}
