//! Dropped WADs, zips, patches and demos, on their way into the library. Nothing is stored before it is known to play.

use std::rc::Rc;

use doom_browser::read_game_file;
use doom_client::loading::{Files, LoadRequest, LoadedWads, ParsedFile, Source};
use doom_client::saves::FileLinks;
use doom_client::{Link, Start};
use doom_content::files::{Card, FileSet, Kind, LoadOrder, TextFile};
use web_sys::File;

use crate::files::file_reader;
use crate::library::store;
use crate::link::{library_files, play_link};

/// Where the files were dropped.
pub enum DropTarget {
    /// A page on which files are only added.
    Library,
    /// The page that is playing this link.
    Game(Box<Link>),
    /// Any other page, from which a drop starts a game.
    Elsewhere,
}

/// The game files of one drop.
#[derive(Default)]
pub struct DroppedFiles {
    /// The files that play by themselves, with their descriptions.
    accepted: Vec<(File, Card)>,
    /// The same files, as they were read.
    parsed: Vec<Source>,
    has_wad: bool,
    /// The names that the accepted files have in the library, once they are there.
    pub names: Vec<String>,
    /// The messages about what was refused or has failed.
    pub errors: Vec<String>,
}

impl DroppedFiles {
    /// Reads and checks the files. Each file is accepted or refused by itself.
    pub async fn read(files: Vec<File>) -> Self {
        let mut dropped = Self::default();
        let mut texts = Vec::new();
        for file in files {
            if let Err(error) = dropped.read_one(file, &mut texts).await {
                dropped.errors.push(error);
            }
        }
        for text in &texts {
            dropped.attach_text(text);
        }
        dropped
    }

    /// Accepts a file, or adds it to `texts` if it is a text file.
    async fn read_one(&mut self, file: File, texts: &mut Vec<TextFile>) -> Result<(), String> {
        let name = file.name();
        let bytes = read_game_file(&file).await?;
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

    /// Adds a text to the card of the file with the same name, or else to the first card.
    fn attach_text(&mut self, TextFile { name, text }: &TextFile) {
        let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_ascii_lowercase();
        let same_name = self.accepted.iter().position(|(file, _)| stem(&file.name()) == stem(name));
        match self.accepted.get_mut(same_name.unwrap_or(0)) {
            Some((_, card)) => card.add_text(name, text),
            None => self.errors.push(format!("{name}: not a WAD, zip, patch or demo: it is a text file")),
        }
    }

    /// Stores the accepted files. Returns the link that plays them, if they are to be played.
    pub async fn import(&mut self, target: DropTarget) -> Option<String> {
        if self.accepted.is_empty() {
            return None;
        }
        let (mut files, map) = self.base_game(&target).await;
        let is_played = !matches!(target, DropTarget::Library);
        let parsed = std::mem::take(&mut self.parsed);
        if is_played {
            let start = Start { map: map.clone(), ..Start::default() };
            let mut trial = LoadRequest { files: files.clone().into(), start };
            trial.files.added.extend(parsed);
            if let Err(error) = trial.try_out(&file_reader()).await {
                self.errors.push(error.to_string());
                return None;
            }
        }

        let names = self.add_to_library().await?;
        for name in &names {
            files.add_wad(store::url_of(name));
        }
        let layers = without_demos(&files).await;
        for (name, (_, card)) in names.iter().zip(&self.accepted) {
            if !card.demos.is_empty() && (is_played || store::demo_files(name).await.is_none()) {
                store::set_demo_files(name, &layers).await;
            }
        }
        let has_layer = self.accepted.iter().any(|(_, card)| card.has_wad_or_patch);
        if has_layer && (is_played || store::load_order().await.0.is_empty()) {
            let order = layers.urls().filter_map(store::name_in).map(String::from).collect();
            store::offer_load_order(&LoadOrder(order)).await;
        }
        self.names = names;
        is_played.then(|| play_link(&Link { files, map, ..Link::default() }))
    }

    /// The files and the map that the new files are laid over. Patches and demos join the present game. WADs
    /// start another, which keeps only the player's own IWAD.
    async fn base_game(&self, target: &DropTarget) -> (FileLinks, Option<String>) {
        let has_demos = self.accepted.iter().any(|(_, card)| !card.demos.is_empty());
        if let DropTarget::Game(link) = target
            && !self.has_wad
        {
            let map = if has_demos { None } else { link.map.clone() };
            return (link.files.clone(), map);
        }
        let has_iwad = self.accepted.iter().any(|(_, card)| card.has_iwad);
        let mut names = Vec::new();
        for name in store::load_order().await.0 {
            let is_iwad = store::card(&name).await.is_ok_and(|card| card.has_iwad);
            if !self.has_wad || (is_iwad && !has_iwad) {
                names.push(name);
            }
        }
        (library_files(names.iter().map(String::as_str)), None)
    }

    /// Adds the accepted files to the library, and returns their names there.
    async fn add_to_library(&mut self) -> Option<Vec<String>> {
        let mut names = Vec::new();
        for (file, card) in &mut self.accepted {
            let bytes = match read_game_file(file).await {
                Ok(bytes) => bytes,
                Err(error) => {
                    self.errors.push(error);
                    return None;
                }
            };
            let (name, failure) = store::add(&file.name(), bytes).await;
            let failure = failure.or(store::restore(&name).await.err());
            store::set_new_card(&name, card).await;
            if let Some(cause) = failure {
                self.errors.push(format!("{name}: is kept only until you leave, because {cause}"));
            }
            names.push(name);
        }
        Some(names)
    }
}

/// Leaves out the library's files that are mere demos.
async fn without_demos(files: &FileLinks) -> FileLinks {
    let mut layers = FileLinks { wads: Vec::new(), ..files.clone() };
    for url in &files.wads {
        let is_demo = match store::name_in(url) {
            Some(name) => store::card(name).await.is_ok_and(|card| !card.has_wad_or_patch),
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
