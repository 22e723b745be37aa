//! Reads files of any kind into one set.

use doom_engine::game::include_later_formats;
use doom_engine::info::{Edition, Info, PatchText};
use doom_engine::wad::{WadFile, decode_text, include_png_decoder};

use super::choices::is_option;
use super::limits::{MAX_FILE_BYTES, Usage};
use super::{FileError, Kind, MapEntry, bfg_edition, other_games, port_lumps};
#[cfg(feature = "zip")]
use super::{limits::MAX_SET_BYTES, zip};

const MAX_TEXT_BYTES: usize = 4 << 20;
/// The size limit of a demo. More than 60 hours of one player.
const MAX_DEMO_BYTES: usize = 32 << 20;
#[cfg(feature = "zip")]
const MAX_ZIP_DEPTH: usize = 3;
/// The lumps that, with a first map, make a whole game.
const IWAD_LUMPS: [&str; 4] = ["PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1"];

/// A demo that has not been parsed yet.
#[derive(Clone, Debug)]
pub struct DemoFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl DemoFile {
    /// Fails when the file is over the size limit of a demo.
    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Self, FileError> {
        if bytes.len() > MAX_DEMO_BYTES {
            let problem = format!("is larger than the limit for a demo, {} MB", MAX_DEMO_BYTES >> 20);
            return Err(FileError::unusable(name, problem));
        }
        Ok(Self { name: name.into(), bytes })
    }
}

/// A text that came with a WAD, such as its readme.
#[derive(Clone, Debug)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

/// Files sorted by what they are, each list in load order. One from a zip is called `pack.zip/folder/file`.
#[derive(Clone, Default)]
pub struct FileSet {
    /// The whole games. Only one is played: the first that fits the maps.
    pub iwads: Vec<WadFile>,
    pub pwads: Vec<WadFile>,
    pub patches: Vec<PatchText>,
    pub demos: Vec<DemoFile>,
    pub texts: Vec<TextFile>,
    /// The name and kind of every file that was not refused, including those in zips.
    pub listing: Vec<(String, Kind)>,
    /// Messages about what was left out, each starting with the name of a file.
    pub notices: Vec<String>,
    usage: Usage,
    /// Whether the first IWAD was named as such, and not found among the files.
    pub(super) is_iwad_chosen: bool,
    /// The names that were given to [`FileSet::choose`].
    pub(super) chosen: Vec<String>,
}

impl FileSet {
    /// Reads files, given by name and content, into a new set. Fails at the first file that is refused, and
    /// when there are only texts.
    pub fn unpack(files: impl IntoIterator<Item = (impl AsRef<str>, Vec<u8>)>) -> Result<Self, FileError> {
        let mut set = Self::default();
        for (name, bytes) in files {
            set.add(name.as_ref(), bytes)?;
        }
        match set.texts.first() {
            Some(text) if set.is_empty() => Err(not_a_game_file(&text.name, Kind::Text)),
            _ => Ok(set),
        }
    }

    /// Adds a file of any kind. A refused file leaves the set as it was.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        Self::check_size(name, bytes.len() as u64)?;
        let mut new = self.empty_part();
        new.usage.bytes += bytes.len();
        new.usage.check(name)?;
        new.read(name, bytes, 0)?;
        new.usage.check(name)?;
        self.append(new);
        Ok(())
    }

    /// Adds a file that has been read already, into a set of its own.
    pub fn add_set(&mut self, name: &str, mut file: Self) -> Result<(), FileError> {
        file.usage += self.usage;
        file.usage.check(name)?;
        if self.is_iwad_chosen {
            file.iwads.append(&mut file.pwads);
            file.pwads = std::mem::take(&mut file.iwads);
        }
        self.append(file);
        Ok(())
    }

    /// Adds the file that the player named as the IWAD, which is one whatever its header says. It must come
    /// first. Any later IWAD is laid over it, like a PWAD.
    pub fn add_iwad(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        self.add_playable(name, bytes)?;
        if self.iwads.is_empty() {
            let incomplete = || FileError::unusable(name, "is not a complete game (an IWAD)");
            self.iwads.push(self.pwads.pop_if(|wad| wad.find("PLAYPAL").is_some()).ok_or_else(incomplete)?);
        }
        // It is played alone because it was named, whatever it is.
        self.iwads[0].implied_base = None;
        self.is_iwad_chosen = true;
        Ok(())
    }

    /// Adds a packed WAD, which was examined when it was packed. `is_iwad` is as for [`FileSet::add_iwad`].
    pub fn add_pack(&mut self, wad: WadFile, is_iwad: bool) {
        let can_be_iwad = is_iwad || is_whole_game(&wad) && !self.is_iwad_chosen;
        self.is_iwad_chosen |= is_iwad;
        self.notices.extend(port_lumps::notice(&wad));
        self.push_wad(wad, can_be_iwad);
    }

    /// Adds a file as [`FileSet::add`] does, but refuses a text.
    pub fn add_playable(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        if Kind::of(&bytes) == Kind::Text {
            Err(not_a_game_file(name, Kind::Text))
        } else {
            self.add(name, bytes)
        }
    }

    /// Refuses a file that is too large, so that a caller need not read it first.
    pub fn check_size(name: &str, size: u64) -> Result<(), FileError> {
        if size > MAX_FILE_BYTES as u64 {
            let problem = format!("is larger than the limit of {} MB", MAX_FILE_BYTES >> 20);
            return Err(FileError::unusable(name, problem));
        }
        Ok(())
    }

    /// An empty set for a file to be read into, which is appended to this one unless the file is refused.
    fn empty_part(&self) -> Self {
        Self { usage: self.usage, is_iwad_chosen: self.is_iwad_chosen, ..Self::default() }
    }

    fn append(&mut self, other: Self) {
        self.iwads.extend(other.iwads);
        self.pwads.extend(other.pwads);
        self.patches.extend(other.patches);
        self.demos.extend(other.demos);
        self.texts.extend(other.texts);
        self.listing.extend(other.listing);
        self.notices.extend(other.notices);
        self.usage = other.usage;
    }

    /// Whether it holds nothing to play. Texts do not count.
    pub fn is_empty(&self) -> bool {
        self.iwads.len() + self.pwads.len() + self.patches.len() + self.demos.len() == 0
    }

    /// The maps of [`FileSet::maps`], and those that another option of a choice hides.
    pub(super) fn maps_of_all_options(&self) -> Vec<MapEntry<'_>> {
        let choices = self.wad_choices();
        let mut maps = self.maps();
        maps.retain(|map| !is_option(&choices, map.wad));
        maps.extend(self.wads().filter(|wad| is_option(&choices, wad)).flat_map(MapEntry::all_in));
        maps
    }

    /// The PWADs' maps, or the IWAD's if they have none.
    pub fn maps(&self) -> Vec<MapEntry<'_>> {
        let maps = MapEntry::merged(&self.pwads);
        if maps.is_empty() { MapEntry::merged(self.iwads.first()) } else { maps }
    }

    /// Adds a file that lies inside `depth` zips.
    fn read(&mut self, name: &str, bytes: Vec<u8>, depth: usize) -> Result<(), FileError> {
        include_later_formats();
        let kind = Kind::of(&bytes);
        match kind {
            Kind::Iwad | Kind::Pwad => return self.read_wad(WadFile::parse(name, bytes)?, kind),
            Kind::Zip => return self.read_zip(name, bytes, depth),
            Kind::Patch => {
                let patch = PatchText::decode(name, &bytes)?;
                Info::new(Edition::Doom2).apply(&patch)?;
                self.usage.wads_and_patches += 1;
                self.usage.text_bytes += patch.text.len();
                self.patches.push(patch);
            }
            Kind::Demo => self.demos.push(DemoFile::new(name, bytes)?),
            Kind::Text => {
                let text = decode_text(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]);
                self.usage.text_bytes += text.len();
                self.texts.push(TextFile { name: name.into(), text });
            }
            // Zips come with screenshots, installers and the like.
            Kind::Other(_) if depth > 0 && !kind.is_unreadable_content() => {}
            Kind::Other(_) => return Err(not_a_game_file(name, kind)),
        }
        self.listing.push((name.into(), kind));
        Ok(())
    }

    fn read_wad(&mut self, mut wad: WadFile, claimed: Kind) -> Result<(), FileError> {
        include_png_decoder();
        let can_be_iwad = is_whole_game(&wad) && !self.is_iwad_chosen;
        let is_iwad = can_be_iwad && (claimed == Kind::Iwad || bfg_edition::promote_to_iwad(&mut wad));
        let name = wad.name();
        if let Some(problem) = other_games::refusal(&wad) {
            return Err(FileError::unsupported(name, problem));
        }
        if wad.lumps().next().is_none() {
            return Err(FileError::unsupported(name, "is a WAD without any lumps"));
        }
        if let Some(lump) = other_games::zdoom_script(&wad) {
            self.notices.push(format!("{name}: lump {lump} is for ZDoom, and is ignored"));
        }
        self.notices.extend(port_lumps::notice(&wad));
        self.usage.wads_and_patches += 1;
        self.usage.lumps += wad.lumps().count();
        let kind = if is_iwad { Kind::Iwad } else { Kind::Pwad };
        self.listing.push((name.into(), kind));
        self.push_wad(wad, is_iwad);
        Ok(())
    }

    fn push_wad(&mut self, wad: WadFile, is_iwad: bool) {
        if is_iwad {
            self.iwads.push(wad);
        } else {
            self.pwads.push(wad);
        }
    }

    #[cfg(not(feature = "zip"))]
    fn read_zip(&mut self, name: &str, _bytes: Vec<u8>, _depth: usize) -> Result<(), FileError> {
        let problem =
            "is a zip archive, and this site is built without leptos-doom's feature `zip`; unpack it first";
        Err(FileError::unsupported(name, problem))
    }

    #[cfg(feature = "zip")]
    fn read_zip(&mut self, name: &str, bytes: Vec<u8>, depth: usize) -> Result<(), FileError> {
        if depth >= MAX_ZIP_DEPTH {
            let problem = format!("is a zip nested deeper than the limit of {MAX_ZIP_DEPTH}");
            return Err(FileError::unusable(name, problem));
        }
        let mut bytes_left = MAX_SET_BYTES - self.usage.bytes;
        let files = zip::unpack(name, &bytes, &mut bytes_left)?;
        drop(bytes);
        self.usage.bytes = MAX_SET_BYTES - bytes_left;
        self.listing.push((name.into(), Kind::Zip));

        let has_wad = files.iter().any(|(_, bytes)| bytes.as_deref().is_ok_and(is_wad));
        let mut refusals = Vec::new();
        let mut refused_wad = None;
        for (inner, bytes) in files {
            let is_meant_as_wad =
                bytes.as_deref().map_or(inner.to_ascii_lowercase().ends_with(".wad"), is_wad);
            let mut part = self.empty_part();
            let outcome = bytes.and_then(|bytes| {
                // Beside a WAD it holds extras or old versions, which would replace the WAD's own maps.
                if has_wad && Kind::of(&bytes) == Kind::Zip {
                    return Err(FileError::unsupported(&inner, "is a zip of extras, and is not loaded"));
                }
                part.read(&inner, bytes, depth + 1)
            });
            match outcome {
                Ok(()) => self.append(part),
                Err(refusal) => {
                    // The work of unpacking it is done, and counts.
                    self.usage = part.usage;
                    if is_meant_as_wad && refused_wad.is_none() {
                        refused_wad = Some(refusal.clone());
                    }
                    refusals.push(refusal);
                }
            }
            self.usage.check(name)?;
        }
        // Its patches and demos are of no use without the WAD that they were made for.
        if let Some(refusal) = refused_wad
            && !self.has_wad()
        {
            return Err(refusal);
        }
        if self.is_empty() && !refusals.is_empty() {
            return Err(refusals.swap_remove(0));
        }
        self.notices.extend(refusals.iter().map(FileError::to_string));
        if depth == 0 && self.is_empty() {
            return Err(FileError::unsupported(
                name,
                "is a zip archive without a WAD, a patch or a demo in it",
            ));
        }
        Ok(())
    }
}

#[cfg(feature = "zip")]
fn is_wad(bytes: &[u8]) -> bool {
    matches!(Kind::of(bytes), Kind::Iwad | Kind::Pwad)
}

fn is_whole_game(wad: &WadFile) -> bool {
    Edition::of(wad).is_some() && IWAD_LUMPS.iter().all(|&lump| wad.find(lump).is_some())
}

fn not_a_game_file(name: &str, kind: Kind) -> FileError {
    FileError::unsupported(name, format!("not a WAD, zip, patch or demo: it is {}", kind.description()))
}

#[cfg(all(test, not(feature = "zip")))]
mod tests {
    use super::*;

    #[test]
    fn without_the_feature_a_zip_is_refused_by_name() {
        let refusal = FileSet::default().add("maps.zip", b"PK\x05\x06".to_vec()).unwrap_err().to_string();
        assert!(refusal.starts_with("maps.zip: ") && refusal.contains("feature `zip`"), "{refusal}");
    }
}
