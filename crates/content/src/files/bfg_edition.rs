//! The IWADs of the BFG Edition, which are signed `PWAD`.

use doom_engine::info::Edition;
use doom_engine::wad::{Digest, WadFile};

use super::FileSet;

/// What Freedoom 0.12.1 adds to a fingerprint. Saves and scores of the BFG Edition were once stored with
/// Freedoom as the IWAD beneath it, and they fit the same game without it.
const FREEDOOM_1: Digest = Digest([(0x5763_4178, 36_972), (0x86ef_49da, 2_073_767)]);
const FREEDOOM_2: Digest = Digest([(0x6d9e_e8ff, 43_788), (0x27db_7e34, 1_762_143)]);

/// Marks a whole game that is signed `PWAD` as an IWAD, if it is of this edition. Returns whether it is.
pub fn promote_to_iwad(wad: &mut WadFile) -> bool {
    if wad.is_bfg_edition() {
        wad.implied_base =
            Some(if Edition::of(wad) == Some(Edition::Doom2) { FREEDOOM_2 } else { FREEDOOM_1 });
    }
    wad.implied_base.is_some()
}

impl FileSet {
    /// Makes the BFG Edition a PWAD again, at its position in the load order, if the set has another IWAD of
    /// the same game.
    pub(super) fn demote_bfg_edition(&mut self) {
        while let Some(index) = self.iwads.iter().position(|wad| self.has_other_iwad_for(wad)) {
            let wad = self.iwads.remove(index);
            let position = |wad: &WadFile| self.listing.iter().position(|(name, _)| name == wad.name());
            let index_in_pwads =
                self.pwads.iter().take_while(|other| position(other) < position(&wad)).count();
            self.pwads.insert(index_in_pwads, wad);
        }
    }

    fn has_other_iwad_for(&self, wad: &WadFile) -> bool {
        let is_signed_iwad = |other: &WadFile| other.implied_base.is_none();
        !is_signed_iwad(wad)
            && self.iwads.iter().any(|other| is_signed_iwad(other) && Edition::of(other) == Edition::of(wad))
    }
}
