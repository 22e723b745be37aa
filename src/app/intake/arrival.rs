//! From dropped files to the library and a link. Nothing is stored before it is known to play.

use web_sys::File;

use crate::app::link::{Link, play_link};
use crate::browser::{library, read_game_file};
use crate::files::{Card, FileSet, Kind, LoadOrder, TextFile};
use crate::ui::{Files, Order, Packs, Source, Stock};

/// Where the files were dropped.
pub enum Scene {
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
        let (size, set) = (bytes.len(), FileSet::playable(&name, bytes)?);
        let alone = Files { added: vec![Source::File(file.clone())], ..Files::default() };
        let art = Stock::load(&alone, None, packs, &|_, _| {}).await.map_err(|error| error.to_string())?.art;
        self.has_wad |= set.has_wad();
        self.accepted.push((file, Card::new(&set, size, &art.assets, art.colours.palette(0))));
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
        let order = library::load_order().await;
        if let Scene::Library = scene {
            let names = self.store().await?;
            if order.0.is_empty() {
                set_load_order(&names).await;
            }
            return None;
        }

        let (iwad, mut wads, map) = self.ground(scene, order).await;
        let mut trial = Order { files: Files::at_urls(iwad.clone(), wads.clone()), ..Order::default() };
        trial.files.added.extend(self.accepted.iter().map(|(file, _)| Source::File(file.clone())));
        trial.start.map = map.clone();
        trial.rehearse(packs).await.map_err(|error| self.complaints.push(error.to_string())).ok()?;

        for url in self.store().await? {
            wads.retain(|other| *other != url);
            wads.push(url);
        }
        set_load_order(&wads).await;
        Some(play_link(&wads, &[("iwad", &iwad), ("map", &map.unwrap_or_default())]))
    }

    /// The IWAD, the files and the map that the new files are laid over. Patches and demos join the
    /// present game. WADs start another, which keeps only the player's own IWAD.
    async fn ground(&self, scene: Scene, order: LoadOrder) -> (String, Vec<String>, Option<String>) {
        let has = |is_so: fn(&Card) -> bool| self.accepted.iter().any(|(_, card)| is_so(card));
        if let (Scene::Game(link), false) = (scene, self.has_wad) {
            return (link.iwad, link.wads, link.map.filter(|_| !has(|card| !card.demos.is_empty())));
        }
        let mut wads = Vec::new();
        for name in order.0 {
            let is_iwad = library::card(&name).await.is_ok_and(|card| card.has_iwad);
            if !self.has_wad || is_iwad && !has(|card| card.has_iwad) {
                wads.push(library::url_of(&name));
            }
        }
        (String::new(), wads, None)
    }

    /// Returns their URLs.
    async fn store(&mut self) -> Option<Vec<String>> {
        let mut urls = Vec::new();
        for (file, card) in &mut self.accepted {
            let bytes =
                read_game_file(file).await.map_err(|complaint| self.complaints.push(complaint)).ok()?;
            let (name, failure) = library::add(&file.name(), bytes).await;
            // A file that comes a second time keeps the text that came with it before.
            for (text_name, text) in library::card(&name).await.unwrap_or_default().texts {
                card.add_text(&text_name, &text);
            }
            library::describe(&name, card).await;
            self.complaints.extend(
                failure.map(|cause| format!("{name}: is kept only until you leave, because {cause}")),
            );
            urls.push(library::url_of(&name));
        }
        Some(urls)
    }
}

/// Of those that are the library's, and no mere demos.
async fn set_load_order(urls: &[String]) {
    let mut order = LoadOrder::default();
    for name in urls.iter().filter_map(|url| library::name_in(url)) {
        if library::card(name).await.is_ok_and(|card| card.is_layer)
            && !order.0.iter().any(|other| other == name)
        {
            order.0.push(name.into());
        }
    }
    library::set_load_order(&order).await;
}
