//! Where a game's files come from.

use doom_client::saves::FileLinks;
use doom_content::files::Kind;
use doom_content::pack::is_pack;
use web_sys::File;

use crate::api::DoomError;
use crate::browser::{fetch_checked, read_game_file};

#[derive(Clone, PartialEq)]
pub enum Source {
    Url(String),
    /// One that the player dropped on the game.
    File(File),
}

/// The files of a game.
#[derive(Clone, Default, PartialEq)]
pub struct Files {
    /// It is the IWAD, whatever the others are.
    pub iwad: Option<Source>,
    /// WADs, zips, patches and demos, in load order.
    pub added: Vec<Source>,
    /// IWADs to try in turn, when those above hold none that fits.
    pub spare_iwads: Vec<Source>,
    /// Of each zip's rival WADs, the name of the one to play, or the zip's own name for all of them.
    pub choices: Vec<String>,
}

impl Files {
    /// An empty `iwad` is none.
    pub fn at_urls(iwad: String, added: Vec<String>) -> Self {
        Self {
            iwad: (!iwad.is_empty()).then_some(Source::Url(iwad)),
            added: added.into_iter().map(Source::Url).collect(),
            ..Self::default()
        }
    }

    /// The parameters that name them in a link.
    pub fn links(&self) -> FileLinks {
        let named =
            self.iwad.iter().map(|iwad| ("iwad", iwad)).chain(self.added.iter().map(|wad| ("wad", wad)));
        FileLinks(named.filter_map(|(name, source)| Some((name.into(), source.url()?.into()))).collect())
    }
}

impl Source {
    pub fn url(&self) -> Option<&str> {
        match self {
            Self::Url(url) => Some(url),
            Self::File(_) => None,
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        let url = match self {
            Self::Url(url) => url,
            Self::File(file) => return file.name(),
        };
        #[cfg(feature = "site")]
        if let Some(name) = crate::browser::library::name_in(url) {
            return name.into();
        }
        let path = url.split(['?', '#']).next().unwrap_or_default();
        let name = path.rsplit('/').find(|part| !part.is_empty()).unwrap_or(url);
        js_sys::decode_uri_component(name).map_or_else(|_| name.into(), String::from)
    }

    pub async fn read(&self, on_progress: &dyn Fn(usize, Option<usize>)) -> Result<Vec<u8>, DoomError> {
        let url = match self {
            Self::Url(url) => url,
            Self::File(file) => return read_game_file(file).await.map_err(DoomError::new),
        };
        #[cfg(feature = "site")]
        if let Some(name) = crate::browser::library::name_in(url) {
            return crate::browser::library::read(name).await.map_err(DoomError::new);
        }
        // A cache may hold a portal's page in the file's place. If that is what the server has, its reader says so.
        let mut accept = |bytes: Vec<u8>, is_last_try| {
            (is_last_try || is_pack(&bytes) || !matches!(Kind::of(&bytes), Kind::Other(_))).then_some(bytes)
        };
        fetch_checked(url, on_progress, &mut accept).await.map_err(DoomError::new)
    }
}
