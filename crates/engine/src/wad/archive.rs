//! Finds lumps by name across several WADs.

use std::collections::BTreeMap;

use super::namespace::{Location, Namespace};
use super::{Lump, LumpName, Palette, Patch, PngLump, WadError, WadFile};

const FLAT_BYTES: usize = 64 * 64;

#[derive(Clone, Copy)]
enum Range {
    Flats,
    Sprites,
}

/// An IWAD with any number of PWADs laid over it.
pub struct Archive {
    files: Vec<WadFile>,
    general: Namespace,
    flats: Namespace,
    sprites: Namespace,
}

impl Archive {
    pub fn new(iwad: WadFile, pwads: impl IntoIterator<Item = WadFile>) -> Self {
        let files: Vec<WadFile> = [iwad].into_iter().chain(pwads).collect();
        let [mut general, mut flats, mut sprites] = <[Namespace; 3]>::default();
        for (file, wad) in files.iter().enumerate() {
            let [mut own_general, mut own_flats, mut own_sprites] = <[Vec<_>; 3]>::default();
            let mut range = None;
            for (index, lump) in wad.lumps().enumerate() {
                let entry = (lump.name, Location { file, index });
                match (lump.name.as_bytes(), range) {
                    (b"F_START" | b"FF_START", _) => range = Some(Range::Flats),
                    (b"S_START" | b"SS_START", _) => range = Some(Range::Sprites),
                    // The original needs only the end marker, so some files have no other.
                    (b"F_END" | b"FF_END", None) => {
                        let is_flat = |(_, at): &&(_, Location)| has_size_of_flat(wad.lump(at.index).data);
                        let first = own_general.len() - own_general.iter().rev().take_while(is_flat).count();
                        own_flats.extend(own_general.drain(first..));
                    }
                    (b"F_END" | b"FF_END" | b"S_END" | b"SS_END", _) => range = None,
                    (_, Some(Range::Flats)) => own_flats.push(entry),
                    (_, Some(Range::Sprites)) => own_sprites.push(entry),
                    (_, None) => {
                        // Old PWADs left it to a merging tool to find their sprites by name.
                        if sprites.get(lump.name).is_some() && Patch::parse(lump.data).is_some() {
                            own_sprites.push(entry);
                        }
                        own_general.push(entry);
                    }
                }
            }
            general.append(&own_general);
            flats.merge(&own_flats);
            sprites.append(&own_sprites);
        }
        // The BFG Edition has its title under another name.
        if let (None, Some(title)) = (general.get("TITLEPIC".into()), general.get("DMENUPIC".into())) {
            general.append(&[("TITLEPIC".into(), title)]);
        }
        Self { files, general, flats, sprites }
    }

    /// Shows each sprite on the left with the pictures of the one on its right, as a patch may ask.
    pub fn rename_sprites(&mut self, renames: &BTreeMap<[u8; 4], [u8; 4]>) {
        let mut entries = Vec::new();
        for (name, location) in self.sprites.entries() {
            let padded = name.padded();
            let (sprite, views) = padded.split_at(4);
            if !renames.contains_key(sprite) {
                entries.push((name, location));
            }
            let shown_as = renames.iter().filter(|(_, new)| *new == sprite);
            entries.extend(shown_as.map(|(old, _)| (LumpName::from_bytes(&[old, views].concat()), location)));
        }
        self.sprites = Namespace::default();
        self.sprites.append(&entries);
    }

    pub fn iwad(&self) -> &WadFile {
        &self.files[0]
    }

    /// The IWAD, then the PWADs in load order.
    pub fn files(&self) -> &[WadFile] {
        &self.files
    }

    /// Any lump but a flat or a sprite.
    pub fn lump(&self, name: impl Into<LumpName>) -> Option<Lump<'_>> {
        self.find(&self.general, name.into())
    }

    /// A lump that every IWAD has.
    pub fn required(&self, name: impl Into<LumpName>) -> Result<Lump<'_>, WadError> {
        let lump = name.into();
        self.lump(lump).ok_or_else(|| WadError::MissingLump { file: self.iwad().name().into(), lump })
    }

    /// The lumps that follow `marker` in its own file, which is how a map is stored.
    pub fn lumps_after(&self, marker: impl Into<LumpName>) -> Option<impl Iterator<Item = Lump<'_>>> {
        let location = self.general.get(marker.into())?;
        Some(self.files[location.file].lumps_from(location.index + 1))
    }

    /// A part of a wall texture, which may be a sprite too.
    pub fn patch(&self, name: LumpName) -> Option<Lump<'_>> {
        self.lump(name).or_else(|| self.sprite(name))
    }

    /// What [`Self::patch`] finds, if it is a picture.
    pub fn picture(&self, name: LumpName) -> Option<Patch<'_>> {
        Patch::parse_named(name, self.patch(name)?.data)
    }

    /// The normal colours, to which those of a PNG are matched. All are black without a PLAYPAL.
    pub fn palette(&self) -> &Palette {
        let palette = self.lump("PLAYPAL").and_then(|lump| lump.data.as_chunks().0.first_chunk());
        palette.unwrap_or(&[[0; 3]; 256])
    }

    /// The names of all lumps but flats and sprites.
    pub fn names(&self) -> &[LumpName] {
        self.general.names()
    }

    pub fn flat(&self, name: LumpName) -> Option<Lump<'_>> {
        self.find(&self.flats, name)
    }

    /// The flats' names in WAD order, inner markers included, which defines an animation's frames and phase.
    pub fn flat_names(&self) -> &[LumpName] {
        self.flats.names()
    }

    pub fn sprite(&self, name: LumpName) -> Option<Lump<'_>> {
        self.find(&self.sprites, name)
    }

    /// The sprites' names in WAD order, so a PWAD's come last.
    pub fn sprite_names(&self) -> &[LumpName] {
        self.sprites.names()
    }

    /// Where [`Self::lump`] would find it. This and the next three unpack nothing.
    pub fn locate(&self, name: LumpName) -> Option<Location> {
        self.general.get(name)
    }

    pub fn locate_flat(&self, name: LumpName) -> Option<Location> {
        self.flats.get(name)
    }

    pub fn locate_sprite(&self, name: LumpName) -> Option<Location> {
        self.sprites.get(name)
    }

    /// The lumps after one in its own file, with their names.
    pub fn following(
        &self,
        Location { file, index }: Location,
    ) -> impl Iterator<Item = (LumpName, Location)> {
        self.files[file].names().zip((0..).map(move |index| Location { file, index })).skip(index + 1)
    }

    fn find(&self, namespace: &Namespace, name: LumpName) -> Option<Lump<'_>> {
        namespace.get(name).map(|location| self.files[location.file].lump(location.index))
    }
}

fn has_size_of_flat(data: &[u8]) -> bool {
    data.len() == FLAT_BYTES || PngLump::parse(data).is_some_and(|png| (png.width, png.height) == (64, 64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wad::write_wad;

    fn file(name: &str, lumps: &[(&str, &str)]) -> WadFile {
        WadFile::parse(name, write_wad(lumps.iter().copied())).unwrap()
    }

    #[test]
    fn a_flat_and_a_patch_can_share_a_name() {
        let iwad = file("a", &[("ROCK", "patch"), ("F_START", ""), ("ROCK", "flat"), ("F_END", "")]);
        let archive = Archive::new(iwad, []);
        assert_eq!(archive.lump("ROCK").unwrap().data, b"patch");
        assert_eq!(archive.flat("ROCK".into()).unwrap().data, b"flat");
    }

    #[test]
    fn a_later_flat_replaces_an_earlier_one_in_its_place() {
        let iwad = file("a", &[("F_START", ""), ("F1_START", ""), ("A", "old"), ("B", "b"), ("F_END", "")]);
        let pwad = file("b", &[("FF_START", ""), ("C", "c"), ("A", "new"), ("F_END", "")]);
        let archive = Archive::new(iwad, [pwad]);
        assert_eq!(archive.flat_names(), ["F1_START", "A", "B", "C"].map(LumpName::new));
        assert_eq!(archive.flat("A".into()).unwrap().data, b"new");
    }

    #[test]
    fn a_map_comes_from_the_last_file_that_has_it() {
        let iwad = file("a", &[("E1M1", ""), ("THINGS", "old")]);
        let archive = Archive::new(iwad, [file("b", &[("E1M1", ""), ("THINGS", "new")])]);
        let lumps: Vec<_> = archive.lumps_after("E1M1").unwrap().map(|lump| (lump.file, lump.data)).collect();
        assert_eq!(lumps, [("b", &b"new"[..])]);
    }
}
