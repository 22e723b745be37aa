//! From dropped files to the library and a link. Nothing is stored before it is known to play.

use std::rc::Rc;

use doom_browser::read_game_file;
use doom_client::loading::{Files, LoadRequest, LoadedWads, ParsedFile, Source};
use doom_client::saves::FileLinks;
use doom_client::{Link, Start};
use doom_content::files::{Card, FileSet, Kind, LoadOrder, TextFile};
use web_sys::File;

use crate::files::file_reader;
use crate::library::store as library;
use crate::link::{library_files, play_link};

/// Where the files were dropped.
pub enum Scene {
    /// A page on which files are only added.
    Library,
    Game(Box<Link>),
    Elsewhere,
}

#[derive(Default)]
pub struct Arrivals {
    accepted: Vec<(File, Card)>,
    /// The same files, as they were read.
    parsed: Vec<Source>,
    has_wad: bool,
    pub complaints: Vec<String>,
}

impl Arrivals {
    /// Each file is accepted or refused by itself.
    pub async fn examine(files: Vec<File>) -> Self {
        let (mut arrivals, mut texts) = (Self::default(), Vec::new());
        for file in files {
            if let Err(complaint) = arrivals.examine_one(file, &mut texts).await {
                arrivals.complaints.push(complaint);
            }
        }
        texts.iter().for_each(|text| arrivals.attach(text));
        arrivals
    }

    async fn examine_one(&mut self, file: File, texts: &mut Vec<TextFile>) -> Result<(), String> {
        let (name, bytes) = (file.name(), read_game_file(&file).await?);
        if Kind::of(&bytes) == Kind::Text {
            let mut set = FileSet::default();
            set.add(&name, bytes).map_err(|error| error.to_string())?;
            texts.append(&mut set.texts);
            return Ok(());
        }
        let parsed = Rc::new(ParsedFile::new(name, bytes)?);
        let card = make_card(&parsed).await?;
        self.has_wad |= parsed.set.has_wad();
        self.parsed.push(Source::Parsed(parsed));
        self.accepted.push((file, card));
        Ok(())
    }

    /// A text goes with the file of its name, or else with the first.
    fn attach(&mut self, TextFile { name, text }: &TextFile) {
        let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_ascii_lowercase();
        let namesake = self.accepted.iter().position(|(file, _)| stem(&file.name()) == stem(name));
        match self.accepted.get_mut(namesake.unwrap_or(0)) {
            Some((_, card)) => card.add_text(name, text),
            None => self.complaints.push(format!("{name}: not a WAD, zip, patch or demo: it is a text file")),
        }
    }

    /// Stores the accepted files. Returns the link that plays them, if they are to be played.
    pub async fn settle(&mut self, scene: Scene) -> Option<String> {
        self.accepted.first()?;
        let (mut files, map) = self.ground(&scene).await;
        let is_played = !matches!(scene, Scene::Library);
        let parsed = std::mem::take(&mut self.parsed);
        if is_played {
            let start = Start { map: map.clone(), ..Start::default() };
            let mut trial = LoadRequest { files: files.clone().into(), start };
            trial.files.added.extend(parsed);
            if let Err(error) = trial.try_out(&file_reader()).await {
                self.complaints.push(error.to_string());
                return None;
            }
        }

        let names = self.store().await?;
        for name in &names {
            files.add_wad(library::url_of(name));
        }
        let layers = without_demos(&files).await;
        for (name, (_, card)) in names.iter().zip(&self.accepted) {
            if !card.demos.is_empty() && (is_played || library::demo_files(name).await.is_none()) {
                library::set_demo_files(name, &layers).await;
            }
        }
        let has_layer = self.accepted.iter().any(|(_, card)| card.is_layer);
        if has_layer && (is_played || library::load_order().await.0.is_empty()) {
            let order = layers.urls().filter_map(library::name_in).map(String::from).collect();
            library::offer_load_order(&LoadOrder(order)).await;
        }
        is_played.then(|| play_link(&Link { files, map, ..Link::default() }))
    }

    /// The files and the map that the new files are laid over. Patches and demos join the present game. WADs
    /// start another, which keeps only the player's own IWAD.
    async fn ground(&self, scene: &Scene) -> (FileLinks, Option<String>) {
        let has = |is_so: fn(&Card) -> bool| self.accepted.iter().any(|(_, card)| is_so(card));
        if let (Scene::Game(link), false) = (scene, self.has_wad) {
            return (
                link.files.clone(),
                if has(|card| !card.demos.is_empty()) { None } else { link.map.clone() },
            );
        }
        let mut names = Vec::new();
        for name in library::load_order().await.0 {
            let is_iwad = library::card(&name).await.is_ok_and(|card| card.has_iwad);
            if !self.has_wad || is_iwad && !has(|card| card.has_iwad) {
                names.push(name);
            }
        }
        (library_files(names.iter().map(String::as_str)), None)
    }

    /// Returns their names in the library.
    async fn store(&mut self) -> Option<Vec<String>> {
        let mut names = Vec::new();
        for (file, card) in &mut self.accepted {
            let bytes =
                read_game_file(file).await.map_err(|complaint| self.complaints.push(complaint)).ok()?;
            let (name, failure) = library::add(&file.name(), bytes).await;
            let failure = failure.or(library::put_back(&name).await.err());
            library::describe_anew(&name, card).await;
            self.complaints.extend(
                failure.map(|cause| format!("{name}: is kept only until you leave, because {cause}")),
            );
            names.push(name);
        }
        Some(names)
    }
}

/// Leaves out the library's files that are mere demos.
async fn without_demos(files: &FileLinks) -> FileLinks {
    let mut layers = FileLinks { wads: Vec::new(), ..files.clone() };
    for url in &files.wads {
        let is_demo = match library::name_in(url) {
            Some(name) => library::card(name).await.is_ok_and(|card| !card.is_layer),
            None => false,
        };
        if !is_demo {
            layers.add_wad(url.clone());
        }
    }
    layers
}

/// The card that describes a file, once the file is known to play by itself.
pub async fn make_card(file: &Rc<ParsedFile>) -> Result<Card, String> {
    let alone = Files { added: vec![Source::Parsed(file.clone())], ..Files::default() };
    let art = LoadedWads::load(&alone, &file_reader()).await.map_err(|error| error.to_string())?.art;
    Ok(Card::new(&file.set, file.size, &art.assets, art.colours.palette(0)))
}
