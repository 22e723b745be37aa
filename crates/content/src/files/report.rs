//! The report of `leptos-doom check`. It examines a whole set, which playing does only one map at a time.

use std::fmt;

use doom_engine::game::{Demo, RuleChoice};
use doom_engine::info::{Edition, Info};
use doom_engine::sim::Compatibility;
use doom_engine::wad::{Archive, Colours, LumpName, Textures};
use serde::Serialize;

use super::iwad::edition_has_slot;
use super::{DemoFile, FileError, FileSet, GameFiles, Kind, MapEntry, WadChoice, missing_names, unreadable};

/// All that was found in a set of files. Its fields are those of `leptos-doom check --json`.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub playable: bool,
    /// The IWAD that is used, or else the Freedoom that would be.
    pub iwad: Option<String>,
    /// The compatibility level of a new game, if the set has a WAD or a patch.
    pub complevel: Option<LevelReport>,
    pub files: Vec<FileReport>,
    pub maps: Vec<MapReport>,
    /// The choices that a player has to make.
    #[serde(rename = "rivals")]
    pub choices: Vec<WadChoice>,
    pub notices: Vec<String>,
    pub errors: Vec<String>,
}

/// The compatibility level in a [`Report`].
#[derive(Debug, PartialEq, Serialize)]
pub struct LevelReport {
    /// As a `COMPLVL` lump says it.
    pub name: &'static str,
    pub number: u8,
    /// What calls for it. v1.9 needs no reason.
    pub reason: Option<String>,
    #[serde(skip)]
    level: Compatibility,
}

/// One file in a [`Report`].
#[derive(Debug, Serialize)]
pub struct FileReport {
    pub name: String,
    pub kind: Kind,
}

impl FileReport {
    fn all_in(set: &FileSet) -> Vec<Self> {
        set.listing.iter().cloned().map(|(name, kind)| Self { name, kind }).collect()
    }
}

/// One map in a [`Report`].
#[derive(Debug, PartialEq, Serialize)]
pub struct MapReport {
    pub name: String,
    pub file: String,
    pub playable: bool,
}

impl Report {
    /// Does what [`Report::at_level`] does, at the files' own level.
    pub fn of(set: FileSet) -> Self {
        Self::at_level(set, None)
    }

    /// Examines every file, map and demo of a set. Missing textures and flats are only found when the set has
    /// an IWAD.
    ///
    /// `level` stands in for the compatibility level that the files call for.
    pub fn at_level(set: FileSet, level: Option<Compatibility>) -> Self {
        let choices = set.wad_choices();
        let Some(rounds) = choices.iter().map(|choice| choice.options.len()).max() else {
            return Self::of_game(set, level);
        };
        // Each option is examined as it would be played, without the others.
        let mut report = Self::default();
        for round in 0..rounds {
            let mut chosen = set.clone();
            for WadChoice { options, .. } in &choices {
                chosen.choose(&options[round % options.len()].name);
            }
            report.merge(Self::of_game(chosen, level));
        }
        report.notices.splice(..0, choices.iter().map(WadChoice::describe));
        Self { files: FileReport::all_in(&set), choices, ..report }
    }

    /// Adds what another choice of WADs has to say.
    fn merge(&mut self, other: Self) {
        fn add_new<T: PartialEq>(all: &mut Vec<T>, more: Vec<T>) {
            let new: Vec<T> = more.into_iter().filter(|item| !all.contains(item)).collect();
            all.extend(new);
        }
        if !self.playable {
            self.playable = other.playable;
            self.iwad = other.iwad;
            self.complevel = other.complevel;
        }
        add_new(&mut self.maps, other.maps);
        add_new(&mut self.notices, other.notices);
        add_new(&mut self.errors, other.errors);
    }

    /// Examines a set in which nothing is left to choose.
    fn of_game(mut set: FileSet, level: Option<Compatibility>) -> Self {
        let files = FileReport::all_in(&set);
        let mut report = Self { files, ..Self::default() };
        // An IWAD that was named to check other files against is not itself in question.
        let lists_iwad = !set.is_iwad_chosen;
        let has_pwad_or_patch = !set.pwads.is_empty() || !set.patches.is_empty();
        let examined = if set.iwads.is_empty() {
            if !set.is_empty() {
                report.iwad = Some(set.fitting_freedoom().file_name().into());
            }
            report.examine_without_iwad(&set, level)
        } else {
            set.take_game().and_then(|game| report.examine_game(&game, lists_iwad, level))
        };
        let mut demo_errors = Vec::new();
        for DemoFile { name, bytes } in &set.demos {
            // The edition only names the map.
            match Demo::parse(name, bytes, Edition::Doom2) {
                Ok(demo) => report.notices.extend(demo.notices),
                Err(error) => demo_errors.push(error),
            }
        }
        report.playable = match examined {
            Ok(()) if report.maps.is_empty() => has_pwad_or_patch || demo_errors.len() < set.demos.len(),
            Ok(()) => report.maps.iter().any(|map| map.playable),
            Err(error) => {
                report.errors.push(error.to_string());
                false
            }
        };
        report.errors.extend(demo_errors.iter().map(ToString::to_string));
        report.notices.splice(..0, set.notices);
        report
    }

    fn examine_without_iwad(&mut self, set: &FileSet, level: Option<Compatibility>) -> Result<(), FileError> {
        let info = set.patched_info()?;
        self.notices = [&info.notices[..], &set.lump_notices(&info)].concat();
        if set.has_wad() || !set.patches.is_empty() {
            self.note_level(set.rule_choice(&info), level);
        }
        for map in set.maps() {
            self.examine_map(&map, None);
        }
        Ok(())
    }

    fn examine_game(
        &mut self,
        GameFiles { archive, patches }: &GameFiles,
        lists_iwad: bool,
        level: Option<Compatibility>,
    ) -> Result<(), FileError> {
        let iwad = archive.iwad();
        self.iwad = Some(iwad.name().into());
        Colours::read(archive)?;
        let textures = Textures::read(archive)?;
        let edition =
            Edition::of(iwad).ok_or_else(|| FileError::unusable(iwad.name(), "has no first map"))?;
        let info = Info::patched(edition, archive, patches)?;
        self.notices = game_notices(archive, &textures, &info);
        self.note_level(RuleChoice::of(archive.files(), &info), level);
        let added = MapEntry::merged(&archive.files()[1..]);
        let maps = if added.is_empty() && lists_iwad { MapEntry::all_in(iwad) } else { added };
        for map in maps {
            self.examine_map(&map, Some((archive, &textures, edition)));
        }
        Ok(())
    }

    fn note_level(
        &mut self,
        RuleChoice { requirement, notices, .. }: RuleChoice,
        asked: Option<Compatibility>,
    ) {
        let level = asked.unwrap_or(requirement.level);
        let reason = if asked.is_some() { Some("as asked".into()) } else { requirement.reason() };
        self.complevel = Some(LevelReport { name: level.name(), number: level.number(), reason, level });
        self.notices.extend(notices.into_iter().chain(requirement.warning(level)));
    }

    fn examine_map(&mut self, entry: &MapEntry, game: Option<(&Archive, &Textures, Edition)>) {
        let file = entry.wad.name();
        let marker = entry.marker;
        let notices = entry.playable().and_then(|map| match game {
            None => Ok(map.id24_notice().into_iter().collect()),
            Some((archive, textures, edition)) if edition_has_slot(edition, map.name) => {
                Ok(map.notices(archive, textures))
            }
            Some((.., edition)) => Err(format!("{file}: {marker} is not a map of {}", edition.title())),
        });
        self.maps.push(MapReport { name: marker.to_string(), file: file.into(), playable: notices.is_ok() });
        match notices {
            Ok(notices) => self.notices.extend(notices),
            Err(error) => self.errors.push(error),
        }
    }
}

/// The files, their maps, and the IWAD that plays them. Notices and errors are for the caller to print where they belong.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for FileReport { name, kind } in &self.files {
            writeln!(f, "{name}: {}", kind.description())?;
            for (label, playable) in [("maps", true), ("maps that cannot be played", false)] {
                let maps = self.maps.iter().filter(|map| map.file == *name && map.playable == playable);
                let names: Vec<&str> = maps.map(|map| map.name.as_str()).collect();
                if !names.is_empty() {
                    writeln!(f, "  {label}: {}", names.join(" "))?;
                }
            }
        }
        for WadChoice { options, .. } in &self.choices {
            let names: Vec<&str> = options.iter().map(|option| option.name.as_str()).collect();
            writeln!(f, "Choose one of: {}", names.join(", "))?;
        }
        if let Some(LevelReport { level, reason, .. }) = self.complevel.as_ref().filter(|_| self.playable) {
            let reason = reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
            writeln!(f, "Compatibility level: {level}{reason}.")?;
        }
        match &self.iwad {
            Some(iwad) if self.playable => writeln!(f, "Plays on {iwad}."),
            _ => Ok(()),
        }
    }
}

/// The notices about a game as a whole. Each map has `Map::notices` besides.
pub fn game_notices(archive: &Archive, textures: &Textures, info: &Info) -> Vec<String> {
    let walls: Vec<LumpName> = textures.all().iter().map(|texture| texture.name).collect();
    let broken = info.animations.iter().filter(|animation| {
        let names = if animation.is_flat { archive.flat_names() } else { &walls };
        let first = names.iter().position(|&name| name == animation.first);
        first.is_some_and(|first| !names[first..].contains(&animation.last))
    });
    let broken: Vec<String> =
        broken.map(|animation| format!("{} to {}", animation.first, animation.last)).collect();
    // An IWAD's patch is nothing that a player could act on.
    let own = format!("{}: lump DEHACKED: ", archive.iwad().name());
    let mut notices: Vec<String> =
        info.notices.iter().filter(|notice| !notice.starts_with(&own)).cloned().collect();
    if let Some(file) = archive.files().last()
        && !broken.is_empty()
    {
        notices.push(format!(
            "{}: animations have no last frame, and stand still: {}",
            file.name(),
            broken.join(", ")
        ));
    }
    notices.extend(unreadable::notices(archive, info));
    notices.extend(missing_names::notices(archive, textures, info));
    notices
}
