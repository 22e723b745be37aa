//! Finding the files that a save was made with, by their fingerprint, whatever they are called now.

use doom_content::files::FileSet;
use doom_engine::game::{Fingerprint, WadSet, digest_of};
use doom_engine::info::PatchText;
use doom_engine::wad::WadFile;

use super::FileLinks;

/// How many sets are tried. That covers two renamed files in a library of 100.
const MAX_TRIES: usize = 20_000;
/// How many ways to choose among the alternative WADs of one zip are tried.
const MAX_CHOICES: usize = 64;

/// A file that a game could be made of, reduced to what a fingerprint needs.
pub struct Candidate {
    name: String,
    url: String,
    /// The WADs of a zip that the player chose among their wad_choice.
    choices: Vec<String>,
    iwads: Vec<WadFile>,
    pwads: Vec<WadFile>,
    patches: Vec<PatchText>,
}

impl Candidate {
    /// The ways to play one file: whole, and with each choice of its alternative WADs.
    pub fn all_of(name: &str, url: &str, set: &FileSet) -> Vec<Self> {
        let wad_choice = set.wad_choices();
        let whole = wad_choice.iter().map(|group| group.zip.clone()).collect();
        let mut choices: Vec<Vec<String>> = vec![Vec::new()];
        for group in &wad_choice {
            let extended = choices.iter().flat_map(|chosen| {
                group.options.iter().map(|option| [&chosen[..], std::slice::from_ref(&option.name)].concat())
            });
            choices = extended.take(MAX_CHOICES).collect();
        }
        if !wad_choice.is_empty() {
            choices.push(whole);
        }
        choices.into_iter().map(|choices| Self::new(name, url, set.clone(), choices)).collect()
    }

    fn new(name: &str, url: &str, mut set: FileSet, choices: Vec<String>) -> Self {
        for choice in &choices {
            set.choose(choice);
        }
        let reduce = |wads: &[WadFile]| wads.iter().map(without_lumps).collect();
        let iwads = reduce(&set.iwads);
        let pwads = reduce(&set.pwads);
        Self { name: name.into(), url: url.into(), choices, iwads, pwads, patches: set.patches }
    }
}

/// A WAD that has only what its fingerprint needs.
fn without_lumps(wad: &WadFile) -> WadFile {
    let mut reduced = WadFile::in_pieces(wad.name().into(), Vec::new(), Vec::new(), digest_of(wad));
    reduced.implied_base = wad.implied_base;
    reduced
}

/// Whether a file has the name of one that a save needs. A file in a zip is called `pack.zip/file`.
pub fn may_hold(wanted: &WadSet, name: &str) -> bool {
    outer_names(wanted).contains(&name)
}

/// The files that have the wanted fingerprint together. Those with the old names are tried first.
pub fn find_files(wanted: &WadSet, candidates: &[Candidate]) -> Option<FileLinks> {
    let mut search =
        Search { wanted: wanted.fingerprint, names: Vec::new(), candidates, picked: Vec::new(), tries: 0 };
    // The files of a zip may have come back one by one.
    let inner_names = wanted.names.iter().filter_map(|name| name.rsplit('/').next()).collect();
    let name_lists = [outer_names(wanted), inner_names];
    let mut attempts =
        (0..=wanted.names.len()).flat_map(|renamed| name_lists.iter().map(move |names| (renamed, names)));
    let is_found = attempts.any(|(renamed, names)| {
        search.names.clone_from(names);
        search.pick_remaining(renamed)
    });
    if !is_found {
        return None;
    }
    let mut links = FileLinks::default();
    for (index, file) in search.picked.iter().enumerate() {
        // The BFG Edition's IWAD has another fingerprint when a link names it as `iwad`.
        let is_plain_iwad = matches!(&file.iwads[..], [iwad] if iwad.implied_base.is_none());
        let is_iwad = index == 0 && is_plain_iwad && file.pwads.is_empty();
        if is_iwad {
            links.iwad.clone_from(&file.url);
        } else {
            links.add_wad(file.url.clone());
        }
        links.choices.extend_from_slice(&file.choices);
    }
    Some(links)
}

/// The names of the files that the player brought, the IWAD's first.
fn outer_names(wads: &WadSet) -> Vec<&str> {
    let mut names = Vec::new();
    for name in wads.names.iter().filter_map(|name| name.split('/').next()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// A depth-first search for the list of candidates that has the wanted fingerprint.
struct Search<'a> {
    wanted: Fingerprint,
    /// The names that the files had when the save was made.
    names: Vec<&'a str>,
    candidates: &'a [Candidate],
    picked: Vec<&'a Candidate>,
    tries: usize,
}

impl Search<'_> {
    /// Picks a file for each name that is left, of which exactly `renamed` are called something else now.
    fn pick_remaining(&mut self, renamed: usize) -> bool {
        self.tries += 1;
        if self.tries > MAX_TRIES {
            return false;
        }
        // A WAD and its patch may have come back as one zip, so fewer files can do.
        if renamed == 0 && !self.picked.is_empty() && self.fingerprint() == self.wanted {
            return true;
        }
        let Some(&name) = self.names.get(self.picked.len()) else { return false };
        for candidate in self.candidates {
            let Some(renamed) = renamed.checked_sub(usize::from(candidate.name != name)) else { continue };
            self.picked.push(candidate);
            if self.pick_remaining(renamed) {
                return true;
            }
            self.picked.pop();
        }
        false
    }

    /// The fingerprint of the files that are picked.
    fn fingerprint(&self) -> Fingerprint {
        // An IWAD that comes after the first is laid over it, like a PWAD.
        let wads = self.picked.iter().flat_map(|file| file.iwads.iter().take(1).chain(&file.pwads));
        let wads: Vec<_> = wads.cloned().collect();
        let patches: Vec<_> = self.picked.iter().flat_map(|file| &file.patches).cloned().collect();
        Fingerprint::of(&wads, &patches)
    }
}
