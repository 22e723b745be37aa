//! Reads a game's files one by one into a set.

use doom_content::files::{FileError, FileSet, Freedoom, Kind};
use doom_content::pack::{PackIndex, is_pack};
use doom_engine::map::MapName;
use doom_engine::wad::{PNG_DECODER, WadFile};

use super::downloads::fetch_piece;
use super::parsers::parsers;
use super::{FileReader, Files, OnFileProgress, Source};
use crate::DoomError;

/// Why a file is not in the set.
enum NotAdded {
    /// It is here, but cannot be used.
    Refused(FileError),
    /// It has not arrived.
    Failed(DoomError),
}

impl NotAdded {
    fn into_error(self) -> DoomError {
        match self {
            Self::Refused(error) => DoomError::new(error),
            Self::Failed(error) => error,
        }
    }
}

/// A set of files that is being read.
pub struct Gatherer<'a> {
    pub set: FileSet,
    /// The last demo that came without a WAD, and so was brought to be watched.
    pub featured_demo: Option<String>,
    /// The name of each pack's first piece, with the pack's URL.
    pack_urls: Vec<(String, String)>,
    reader: &'a FileReader,
    on_progress: OnFileProgress<'a>,
}

impl<'a> Gatherer<'a> {
    pub fn new(reader: &'a FileReader, on_progress: OnFileProgress<'a>) -> Self {
        Self { set: FileSet::default(), featured_demo: None, pack_urls: Vec::new(), reader, on_progress }
    }

    /// The URL of a WAD's pack. It is empty for a WAD that came whole.
    pub fn pack_url(&self, wad: &WadFile) -> String {
        let pack = self.pack_urls.iter().find(|(piece, _)| *piece == wad.pieces()[0].name);
        pack.map(|(_, url)| url.clone()).unwrap_or_default()
    }

    /// Adds the named IWAD and the other files. A bad file beside a good one is left out, as it would be in a zip.
    pub async fn add_all(&mut self, files: &Files) -> Result<(), DoomError> {
        if let Some(iwad) = &files.iwad {
            self.add_url(iwad, true).await.map_err(NotAdded::into_error)?;
        }
        let mut refusals = Vec::new();
        for source in &files.added {
            match self.add(source).await {
                Ok(()) => {}
                Err(NotAdded::Refused(refusal)) => refusals.push(refusal),
                Err(NotAdded::Failed(error)) => return Err(error),
            }
        }
        if !refusals.is_empty() && refusals.len() == files.added.len() {
            return Err(DoomError::new(&refusals[0]));
        }
        self.set.notices.extend(refusals.iter().map(|refusal| format!("{refusal}. It is left out.")));
        Ok(())
    }

    /// Adds spare IWADs, and at last Freedoom, until one fits. `map` decides between the two Freedooms when no file has
    /// a map.
    pub async fn add_missing_iwad(&mut self, files: &Files, map: Option<MapName>) -> Result<(), DoomError> {
        if files.iwad.is_some() {
            return Ok(());
        }
        let has_maps = !self.set.maps().is_empty();
        let freedoom = match map {
            Some(MapName::Episode { .. }) if !has_maps => Freedoom::Phase1,
            Some(MapName::Numbered(_)) if !has_maps => Freedoom::Phase2,
            _ => self.set.fitting_freedoom(),
        };
        let freedoom = self.reader.pack_of(freedoom.file_name()).map(Source::Url);
        for spare in files.spare_iwads.iter().chain(&freedoom) {
            if self.set.missing_iwad().is_some() {
                self.add(spare).await.map_err(NotAdded::into_error)?;
            }
        }
        Ok(())
    }

    async fn add(&mut self, source: &Source) -> Result<(), NotAdded> {
        let listed_before = self.set.listing.len();
        let demos_before = self.set.demos.len();
        match source {
            Source::Url(url) => self.add_url(url, false).await?,
            Source::Parsed(file) => {
                self.set.add_set(&file.name, file.set.clone()).map_err(NotAdded::Refused)?
            }
        }
        let has_wad =
            self.set.listing[listed_before..].iter().any(|(_, kind)| matches!(kind, Kind::Iwad | Kind::Pwad));
        if let Some(demo) = self.set.demos.get(demos_before)
            && !has_wad
        {
            self.featured_demo = Some(demo.name.clone());
        }
        Ok(())
    }

    async fn add_url(&mut self, url: &str, is_iwad: bool) -> Result<(), NotAdded> {
        let fetched = self.reader.pack_of(url).unwrap_or_else(|| url.into());
        let bytes = self.reader.read(&fetched, self.on_progress).await.map_err(NotAdded::Failed)?;
        if is_pack(&bytes) {
            return self.add_pack(fetched, &bytes, is_iwad).await.map_err(NotAdded::Failed);
        }
        // An error page or an empty reply in a file's place is a download that has failed.
        let is_error_page = bytes.trim_ascii_start().first().is_none_or(|&first| first == b'<');
        let name = self.reader.name_of(url);
        let parsers = parsers().await.map_err(NotAdded::Failed)?;
        let add = if is_iwad { parsers.add_iwad } else { parsers.add_playable };
        match add(&mut self.set, &name, bytes) {
            Ok(()) => Ok(()),
            Err(error) if is_error_page => Err(NotAdded::Failed(DoomError::of_download(error))),
            Err(refusal) => Err(NotAdded::Refused(refusal)),
        }
    }

    /// The first piece has the tables, without which nothing can be made of the rest.
    async fn add_pack(&mut self, url: String, index: &[u8], is_iwad: bool) -> Result<(), DoomError> {
        let wad = PackIndex::open(&url, index).map_err(DoomError::new)?;
        if wad.needs_readers {
            PNG_DECODER.load().await.map_err(DoomError::of_download)?;
        }
        let first = &wad.pieces()[0];
        fetch_piece(&*self.reader.platform, &url, first, &|| {}).await.map_err(DoomError::of_piece)?;
        self.pack_urls.push((first.name.clone(), url));
        self.set.add_pack(wad, is_iwad);
        Ok(())
    }
}
