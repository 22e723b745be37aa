//! What the library shows of a file, and the library's load order.

use doom_engine::game::{Assets, Demo, MapInfo, RuleChoice};
use doom_engine::info::{Edition, Info, Requirement};
use doom_engine::wad::{Palette, Patch, WadFile};

use super::choices::is_option;
use super::unreadable::TITLE_DEMOS;
use super::{FileSet, Kind, MapEntry, Thumbnail, WadChoice};
use crate::image::{Picture, Png};

/// How much of a text is kept. The longest real ones have about a quarter of this, and a page stalls on megabytes.
const MAX_TEXT_CHARACTERS: usize = 200_000;
/// The most texts, demos or notices on one card.
const MAX_LISTED: usize = 200;

/// The summary of one file that the library shows. It is made once, when the file is added, so that the
/// library opens without reading any WAD.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// The size of the file, in bytes.
    pub size: u64,
    pub has_iwad: bool,
    /// Whether it has a WAD or a patch, and so a place in the load order.
    pub has_wad_or_patch: bool,
    /// What the file is, such as `a PWAD`, with the names of the WADs and patches if it is a zip, and the
    /// rules that it is played by.
    pub content: String,
    /// The title screen, as a PNG file.
    pub title_picture: Option<Vec<u8>>,
    /// The name and the content of each text file.
    pub texts: Vec<(String, String)>,
    pub maps: Vec<MapCard>,
    pub demos: Vec<DemoCard>,
    /// What is broken or unsupported.
    pub notices: Vec<String>,
}

/// One playable map on a [`Card`].
#[derive(Clone, Debug, PartialEq)]
pub struct MapCard {
    pub name: String,
    /// What the file's own `UMAPINFO` or patch calls the map, or else its name. In a choice of WADs it ends with the WAD's
    /// name.
    pub title: String,
    pub thumbnail: Thumbnail,
}

/// One demo on a [`Card`].
#[derive(Clone, Debug, PartialEq)]
pub struct DemoCard {
    /// A lump's name, or what follows the name of the card's file: nothing, or a path like `/run.lmp`.
    pub name: String,
    pub tics: u32,
    pub players: u8,
}

impl Card {
    /// Summarises a file of `size` bytes, which was unpacked into `set`. `assets` are those of a game that
    /// has the set's files, and `palette` is its normal one.
    pub fn new(set: &FileSet, size: usize, assets: &Assets, palette: &Palette) -> Self {
        let wads: Vec<&WadFile> = set.iwads.iter().take(1).chain(&set.pwads).collect();
        let mut card = Self {
            size: size as u64,
            has_iwad: !set.iwads.is_empty(),
            has_wad_or_patch: set.has_wad() || !set.patches.is_empty(),
            content: describe_content(&set.listing),
            title_picture: wads.iter().rev().find_map(|wad| title_picture(wad, palette)),
            notices: set.notices.clone(),
            ..Self::default()
        };
        for text in &set.texts {
            card.add_text(&text.name, &text.text);
        }

        let choices = set.wad_choices();
        let own_info = set.patched_info().unwrap_or_else(|_| Info::new(assets.edition));
        card.notices.splice(..0, choices.iter().map(WadChoice::describe));
        // An IWAD's patch is nothing that a player could act on.
        if !card.has_iwad {
            card.notices.extend(own_info.notices.iter().cloned());
        }
        card.notices.extend(set.lump_notices(&own_info));
        let RuleChoice { requirement, notices, .. } = set.rule_choice(&own_info);
        card.notices.extend(notices);
        if card.has_wad_or_patch {
            card.content += &describe_level(&requirement);
        }

        let mut maps = MapEntry::merged(wads.iter().copied().filter(|wad| !is_option(&choices, wad)));
        maps.extend(set.wads().filter(|wad| is_option(&choices, wad)).flat_map(MapEntry::all_in));
        let shared: Vec<WadFile> =
            wads.iter().copied().filter(|wad| !is_option(&choices, wad)).cloned().collect();
        let shared = MapInfo::read(&shared, &own_info);
        let options = set.wads().filter(|wad| is_option(&choices, wad));
        let of_options: Vec<_> =
            options.map(|wad| (wad.name(), MapInfo::read(std::slice::from_ref(wad), &own_info))).collect();
        for entry in maps {
            let of_option = of_options.iter().find(|(name, _)| *name == entry.wad.name()).map(|(_, own)| own);
            let title = entry.name().map(|map| {
                let named = of_option.and_then(|own| own.title(map)).or_else(|| shared.title(map));
                named.unwrap_or_else(|| own_info.level_title(map, assets.final_doom))
            });
            card.add_map(&entry, title.unwrap_or_default(), of_option.is_some());
        }
        card.add_demos(set, &wads, assets.edition);
        card.demos.truncate(MAX_LISTED);
        card.notices.truncate(MAX_LISTED);
        card
    }

    /// Lists a map, or adds a notice that says why it cannot be played.
    fn add_map(&mut self, entry: &MapEntry, mut title: String, is_option: bool) {
        let map = match entry.playable() {
            Ok(map) => map,
            Err(problem) => return self.notices.push(problem),
        };
        self.notices.extend(map.id24_notice());
        if is_option {
            let file = entry.wad.name().rsplit('/').next().unwrap_or_default();
            title = format!("{title} ({file})");
        }
        self.maps.push(MapCard { name: map.name.to_string(), title, thumbnail: Thumbnail::of(&map) });
    }

    /// Lists the title demos of `wads`, and then the set's demo files.
    fn add_demos(&mut self, set: &FileSet, wads: &[&WadFile], edition: Edition) {
        for name in TITLE_DEMOS {
            // A lump that cannot be played already has its notice.
            if let Some(lump) = wads.iter().rev().find_map(|wad| wad.find(name))
                && let Ok(demo) = Demo::parse(name, lump.data, edition)
            {
                self.add_demo(name, demo);
            }
        }
        let own_name = set.listing.first().map_or("", |(name, _)| name);
        for file in &set.demos {
            match Demo::parse(&file.name, &file.bytes, edition) {
                Ok(demo) => self.add_demo(file.name.strip_prefix(own_name).unwrap_or(&file.name), demo),
                Err(error) => self.notices.push(error.to_string()),
            }
        }
    }

    fn add_demo(&mut self, name: &str, demo: Demo) {
        let players = demo.setup.players.map(u8::from).iter().sum();
        self.demos.push(DemoCard { name: name.into(), tics: demo.tics.len() as u32, players });
        self.notices.extend(demo.notices);
    }

    /// Adds a text, unless the card has one of that name or is full.
    pub fn add_text(&mut self, name: &str, text: &str) {
        if self.texts.len() < MAX_LISTED && self.texts.iter().all(|(other, _)| other != name) {
            self.texts.push((name.into(), text.chars().take(MAX_TEXT_CHARACTERS).collect()));
        }
    }

    /// Whether it lists a playable map of this name, such as `E1M1`.
    pub fn has_map(&self, name: &str) -> bool {
        self.maps.iter().any(|map| map.name == name)
    }
}

/// The names of the library's files that are played together. A later one is laid over an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadOrder(pub Vec<String>);

/// The text of [`Card::content`].
fn describe_content(listing: &[(String, Kind)]) -> String {
    let Some(((_, kind), inner)) = listing.split_first() else { return String::new() };
    let used = inner.iter().filter(|(_, kind)| matches!(kind, Kind::Iwad | Kind::Pwad | Kind::Patch));
    let names: Vec<&str> = used.filter_map(|(name, _)| name.rsplit('/').next()).collect();
    let description = kind.description();
    if names.is_empty() { description.into() } else { format!("{description} with {}", names.join(", ")) }
}

/// The end of [`Card::content`], such as `, for Boom (a.wad: MAP02 has line type 242)`.
fn describe_level(Requirement { level, file, cause }: &Requirement) -> String {
    let file = file.rsplit('/').next().unwrap_or(file);
    if cause.is_empty() { format!(", for {level}") } else { format!(", for {level} ({file}: {cause})") }
}

fn title_picture(wad: &WadFile, palette: &Palette) -> Option<Vec<u8>> {
    let title = wad.find("TITLEPIC").or_else(|| wad.find("DMENUPIC"))?;
    let picture = Picture::of_patch(&Patch::parse_named(title.name, title.data)?, palette);
    Some(Png::encode(&picture, palette).file(palette))
}
