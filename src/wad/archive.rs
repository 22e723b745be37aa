use std::collections::HashMap;

use super::{Lump, LumpName, WadError, WadFile};

#[derive(Clone, Copy)]
struct Location {
    file: usize,
    index: usize,
}

/// Lumps by name, in the order of their first appearance. A later lump replaces an earlier one.
#[derive(Default)]
struct Namespace {
    order: Vec<LumpName>,
    locations: HashMap<LumpName, Location>,
}

impl Namespace {
    fn insert(&mut self, name: LumpName, location: Location) {
        if self.locations.insert(name, location).is_none() {
            self.order.push(name);
        }
    }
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
            let mut namespace = &mut general;
            for (index, lump) in wad.lumps().enumerate() {
                match lump.name.as_bytes() {
                    b"F_START" | b"FF_START" => namespace = &mut flats,
                    b"S_START" | b"SS_START" => namespace = &mut sprites,
                    b"F_END" | b"FF_END" | b"S_END" | b"SS_END" => namespace = &mut general,
                    _ => namespace.insert(lump.name, Location { file, index }),
                }
            }
        }
        Self { files, general, flats, sprites }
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
        let location = self.general.locations.get(&marker.into())?;
        Some(self.files[location.file].lumps_from(location.index + 1))
    }

    pub fn flat(&self, name: LumpName) -> Option<Lump<'_>> {
        self.find(&self.flats, name)
    }

    /// In WAD order, inner markers included, which defines an animation's frames and phase.
    pub fn flat_names(&self) -> &[LumpName] {
        &self.flats.order
    }

    pub fn sprite(&self, name: LumpName) -> Option<Lump<'_>> {
        self.find(&self.sprites, name)
    }

    /// In WAD order, so a PWAD's own names come last.
    pub fn sprite_names(&self) -> &[LumpName] {
        &self.sprites.order
    }

    fn find(&self, namespace: &Namespace, name: LumpName) -> Option<Lump<'_>> {
        namespace.locations.get(&name).map(|location| self.files[location.file].lump(location.index))
    }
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
