//! From dropped files to the library and a link. Nothing is stored before it is known to play.

use doom_client::saves::FileLinks;
use doom_content::files::{Card, FileSet, Kind, LoadOrder, TextFile};
use web_sys::File;

use crate::app::link::{Link, library_files, play_link};
use crate::browser::{library, read_game_file};
use crate::{Files, Order, Packs, Source, Stock};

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
    has_wad: bool,
    pub complaints: Vec<String>,
}

impl Arrivals {
    /// Each file is accepted or refused by itself.
    pub async fn examine(files: Vec<File>, packs: Packs) -> Self {
        let (mut arrivals, mut texts) = (Self::default(), Vec::new());
        for file in files {
            if let Err(complaint) = arrivals.examine_one(file, packs, &mut texts).await {
                arrivals.complaints.push(complaint);
            }
        }
        texts.iter().for_each(|text| arrivals.attach(text));
        arrivals
    }

    async fn examine_one(
        &mut self,
        file: File,
        packs: Packs,
        texts: &mut Vec<TextFile>,
    ) -> Result<(), String> {
        let (name, bytes) = (file.name(), read_game_file(&file).await?);
        if Kind::of(&bytes) == Kind::Text {
            let mut set = FileSet::default();
            set.add(&name, bytes).map_err(|error| error.to_string())?;
            texts.append(&mut set.texts);
            return Ok(());
        }
        let (card, has_wad) = make_card(Source::File(file.clone()), bytes, packs).await?;
        self.has_wad |= has_wad;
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
    pub async fn settle(&mut self, scene: Scene, packs: Packs) -> Option<String> {
        self.accepted.first()?;
        let (mut files, map) = self.ground(&scene).await;
        let is_played = !matches!(scene, Scene::Library);
        if is_played {
            let [iwad, wads, choices] = ["iwad", "wad", "choose"]
                .map(|name| files.values(name).map(String::from).collect::<Vec<_>>());
            let mut trial =
                Order { files: Files { choices, ..Files::at_urls(iwad.concat(), wads) }, ..Order::default() };
            trial.files.added.extend(self.accepted.iter().map(|(file, _)| Source::File(file.clone())));
            trial.start.map = map.clone();
            trial.rehearse(packs).await.map_err(|error| self.complaints.push(error.to_string())).ok()?;
        }

        let names = self.store().await?;
        for name in &names {
            files.add("wad", library::url_of(name));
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
        is_played.then(|| play_link(&files, &[("map", &map.unwrap_or_default())]))
    }

    /// The files and the map that the new files are laid over. Patches and demos join the present game. WADs
    /// start another, which keeps only the player's own IWAD.
    async fn ground(&self, scene: &Scene) -> (FileLinks, Option<String>) {
        let has = |is_so: fn(&Card) -> bool| self.accepted.iter().any(|(_, card)| is_so(card));
        if let (Scene::Game(link), false) = (scene, self.has_wad) {
            return (link.files(), if has(|card| !card.demos.is_empty()) { None } else { link.map.clone() });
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
    let mut layers = FileLinks::default();
    for (parameter, value) in &files.0 {
        let is_demo = match library::name_in(value) {
            Some(name) => library::card(name).await.is_ok_and(|card| !card.is_layer),
            None => false,
        };
        if !is_demo {
            layers.add(parameter, value);
        }
    }
    layers
}

/// Describes a file that is known to play by itself, and tells whether it has a WAD.
pub async fn make_card(source: Source, bytes: Vec<u8>, packs: Packs) -> Result<(Card, bool), String> {
    let (size, set) = (bytes.len(), FileSet::playable(&source.name(), bytes)?);
    let alone = Files { added: vec![source], ..Files::default() };
    let art = Stock::load(&alone, None, packs, &|_, _| {}).await.map_err(|error| error.to_string())?.art;
    Ok((Card::new(&set, size, &art.assets, art.colours.palette(0)), set.has_wad()))
}
