//! A game's files, fetched and merged.

use std::sync::Arc;

use doom_client::saves::FileLinks;
use doom_content::art::Art;
use doom_content::files::{DemoFile, FileError, FileSet, Freedoom, Kind, MapEntry, game_notices};
use doom_content::pack::{Pack, PieceId, awaited_by_lump, awaited_by_map, is_pack};
use doom_engine::game::{Assets, Demo, WadSet};
use doom_engine::info::PatchText;
use doom_engine::map::MapName;
use doom_engine::wad::{LumpName, WadFile};

use super::rivals::{Asking, settle_rivals};
use super::source::{Files, Source};
use crate::api::DoomError;
use crate::browser::{Downloads, fetch_piece, is_on_this_site};

/// Is told a file's name, and how many percent of it have arrived if that is known.
pub type Progress<'a> = &'a dyn Fn(&str, Option<u8>);

/// As context, pairs of a WAD's URL and its pack's. The site's links name the one and get the other.
#[derive(Clone, Copy, Default)]
pub struct Packs(pub &'static [(&'static str, &'static str)]);

impl Packs {
    pub fn of(self, url: &str) -> Option<Source> {
        self.0.iter().find(|pair| pair.0 == url).map(|pair| Source::Url(pair.1.into()))
    }
}

/// A set of WADs, which may still be arriving.
#[derive(Clone)]
pub struct Stock {
    pub art: Arc<Art>,
    pub downloads: Downloads,
    /// What saves and scores belong to.
    pub wad_set: WadSet,
    /// Where the files came from, and which rival WADs were chosen.
    pub links: FileLinks,
    /// The first map that the PWADs bring.
    pub first_added_map: Option<MapName>,
    /// The last demo that came without a WAD, and so was brought to be watched.
    pub featured_demo: Option<String>,
    pub notices: Vec<String>,
    /// The text that the last WAD was compiled from.
    pub(super) grid: Option<Arc<str>>,
    pub(super) patches: Arc<[PatchText]>,
    pub(super) demos: Arc<[DemoFile]>,
    /// For each WAD, the URL of its pack.
    pub(super) urls: Vec<String>,
}

struct Gathering<'a> {
    set: FileSet,
    packs: Packs,
    /// The name of each pack's first piece, with the pack's URL.
    pack_urls: Vec<(String, String)>,
    featured_demo: Option<String>,
    progress: Progress<'a>,
}

impl Stock {
    /// `map` decides between the two Freedooms when no file has a map.
    #[cfg(feature = "site")]
    pub async fn load(
        files: &Files,
        map: Option<MapName>,
        packs: Packs,
        progress: Progress<'_>,
    ) -> Result<Self, DoomError> {
        Self::load_asking(files, map, packs, progress, None).await
    }

    /// The same, but the player chooses among rival WADs.
    pub(super) async fn load_asking(
        files: &Files,
        map: Option<MapName>,
        packs: Packs,
        progress: Progress<'_>,
        asking: Asking<'_>,
    ) -> Result<Self, DoomError> {
        let mut gathering = Gathering {
            set: FileSet::default(),
            packs,
            pack_urls: Vec::new(),
            featured_demo: None,
            progress,
        };
        gathering.add_all(files).await?;
        let mut links = files.links();
        for choice in settle_rivals(&mut gathering.set, &files.choices, map, asking).await {
            links.add("choose", choice);
        }
        gathering.add_missing_iwad(files, map).await?;
        let Gathering { mut set, pack_urls, featured_demo, .. } = gathering;
        let unsupported =
            MapEntry::merged(&set.pwads).into_iter().filter(|map| map.supported_name().is_none());
        set.notices.extend(unsupported.filter_map(|map| map.playable().err()));
        let game = set.take_game().map_err(DoomError::new)?;
        let url_of = |wad: &WadFile| pack_urls.iter().find(|(piece, _)| *piece == wad.pieces()[0].name);
        let urls: Vec<String> =
            game.archive.files().iter().map(|wad| url_of(wad).cloned().unwrap_or_default().1).collect();
        let (wad_set, first_added_map) = (WadSet::from(&game), game.first_added_map());
        let assets = Arc::new(Assets::new(game.archive, &game.patches).map_err(DoomError::new)?);
        set.notices.extend(game_notices(&assets.archive, &assets.textures, &assets.info));
        Ok(Self {
            art: Arc::new(Art::new(assets.clone()).map_err(DoomError::new)?),
            downloads: Downloads::new(assets, urls.clone()),
            wad_set,
            links,
            first_added_map,
            featured_demo,
            notices: set.notices,
            grid: None,
            patches: game.patches.into(),
            demos: set.demos.into(),
            urls,
        })
    }

    /// Asks for the map's lumps if they are not here yet.
    pub fn has_map(&self, map: MapName) -> bool {
        self.downloads.demand(awaited_by_map(&self.art.assets.archive, map))
    }

    pub async fn fetch_map(&self, map: MapName) -> Result<(), DoomError> {
        self.fetch(awaited_by_map(&self.art.assets.archive, map)).await
    }

    pub async fn fetch(&self, pieces: Vec<PieceId>) -> Result<(), DoomError> {
        for (file, piece) in pieces {
            fetch_piece(&self.urls[file], &self.art.assets.archive.files()[file].pieces()[piece], &|| {})
                .await
                .map_err(DoomError::of_piece)?;
        }
        Ok(())
    }

    /// `name` is that of a demo among the files, or of a lump, or a URL.
    pub async fn demo(&self, name: &str, progress: Progress<'_>) -> Result<Demo, DoomError> {
        let Assets { archive, edition, .. } = &*self.art.assets;
        let added = self.demos.iter().rfind(|demo| demo.name == name);
        let bytes = match (added, LumpName::parse(name).filter(|_| !name.contains(['.', '/']))) {
            (Some(demo), _) => demo.bytes.clone(),
            (_, Some(lump)) => {
                self.fetch(awaited_by_lump(archive, lump)).await?;
                let missing =
                    || DoomError::new(format!("{}: there is no demo {name}", archive.iwad().name()));
                archive.lump(lump).ok_or_else(missing)?.data.to_vec()
            }
            _ if is_on_this_site(name) => {
                let bytes = download(&Source::Url(name.into()), progress).await?;
                DemoFile::unpack(name, bytes).map_err(DoomError::new)?.bytes
            }
            _ => {
                return Err(DoomError::new(format!(
                    "{name}: a demo must be a lump's name, or a file on this site"
                )));
            }
        };
        let demo = Demo::parse(name, &bytes, *edition).map_err(DoomError::new)?;
        if demo.tics.is_empty() {
            Err(DoomError::new(format!("{name}: the demo is empty")))
        } else {
            Ok(demo)
        }
    }
}

impl Gathering<'_> {
    async fn add_all(&mut self, files: &Files) -> Result<(), DoomError> {
        if let Some(iwad) = &files.iwad {
            self.add(iwad, true).await?.map_err(DoomError::new)?;
        }
        let mut refusals = Vec::new();
        for source in &files.added {
            refusals.extend(self.add(source, false).await?.err());
        }
        // A bad file beside a good one is left out, as it would be in a zip.
        match refusals.first() {
            Some(first) if refusals.len() == files.added.len() => return Err(DoomError::new(first)),
            _ => {
                self.set.notices.extend(refusals.iter().map(|refusal| format!("{refusal}. It is left out.")))
            }
        }
        Ok(())
    }

    async fn add_missing_iwad(&mut self, files: &Files, map: Option<MapName>) -> Result<(), DoomError> {
        if files.iwad.is_some() {
            return Ok(());
        }
        let freedoom = match map.filter(|_| self.set.maps().is_empty()) {
            Some(MapName::Episode { .. }) => Freedoom::Phase1,
            Some(MapName::Numbered(_)) => Freedoom::Phase2,
            None => self.set.fitting_freedoom(),
        };
        for spare in files.spare_iwads.iter().chain(&self.packs.of(freedoom.file_name())) {
            if self.set.missing_iwad().is_some() {
                self.add(spare, false).await?.map_err(DoomError::new)?;
            }
        }
        Ok(())
    }

    /// Fails if the file does not arrive. The inner result tells whether it can be used.
    async fn add(&mut self, source: &Source, is_iwad: bool) -> Result<Result<(), FileError>, DoomError> {
        let pack = source.url().and_then(|url| self.packs.of(url));
        let fetched = pack.as_ref().unwrap_or(source);
        let (name, bytes) = (source.name(), download(fetched, self.progress).await?);
        if let Some(url) = fetched.url().filter(|_| is_pack(&bytes)) {
            let wad = Pack::open(url, &bytes).map_err(DoomError::new)?;
            fetch_piece(url, &wad.pieces()[0], &|| {}).await.map_err(DoomError::of_piece)?;
            self.pack_urls.push((wad.pieces()[0].name.clone(), url.into()));
            self.set.add_pack(wad, is_iwad);
            return Ok(Ok(()));
        }
        let set = &mut self.set;
        let (listed, demos) = (set.listing.len(), set.demos.len());
        // An error page or an empty reply in a file's place is a download that has failed.
        let has_failed = bytes.trim_ascii_start().first().is_none_or(|&first| first == b'<');
        match if is_iwad { set.add_iwad(&name, bytes) } else { set.add_playable(&name, bytes) } {
            Err(error) if has_failed => return Err(DoomError::new(error)),
            Err(refusal) => return Ok(Err(refusal)),
            Ok(()) => {}
        }
        let has_wad = set.listing[listed..].iter().any(|(_, kind)| matches!(kind, Kind::Iwad | Kind::Pwad));
        if let Some(demo) = set.demos.get(demos).filter(|_| !has_wad) {
            self.featured_demo = Some(demo.name.clone());
        }
        Ok(Ok(()))
    }
}

async fn download(source: &Source, progress: Progress<'_>) -> Result<Vec<u8>, DoomError> {
    let name = source.name();
    let show = |done: usize, total: Option<usize>| {
        progress(&name, total.map(|total| (done as u64 * 100 / total.max(1) as u64) as u8));
    };
    show(0, None);
    source.read(&show).await
}
