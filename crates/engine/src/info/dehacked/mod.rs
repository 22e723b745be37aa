//! DeHackEd patches, with Boom's extensions to their syntax (BEX).

mod fields;
mod levels;
mod loops;
mod names;
mod patcher;
mod plain;
mod rows;
mod syntax;
mod text;

use doom_lazy::lazy;
use syntax::Include;
pub use syntax::is_patch;

use super::{Edition, Info};
use crate::wad::{Archive, WadFile, decode_text};

/// The limit on a patch's size. The largest total conversions have about one megabyte.
const MAX_PATCH_BYTES: usize = 8 << 20;
/// The limit on the DEHACKED lumps of one WAD.
const MAX_PATCH_LUMPS: usize = 16;

type Patched = Result<(Info, Vec<String>), String>;

lazy! {
    #[module = files]
    static PATCHER: fn(&Info, &str, &str, &[PatchText]) -> Patched = patcher::run;
}

/// A `.deh` or `.bex` file, or a DEHACKED lump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatchText {
    /// The name of its file, for messages.
    pub file: String,
    pub text: String,
}

/// Why a patch is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct PatchError {
    pub file: String,
    pub problem: String,
}

impl PatchText {
    pub fn decode(file: impl Into<String>, bytes: &[u8]) -> Result<Self, PatchError> {
        let file = file.into();
        if bytes.len() > MAX_PATCH_BYTES {
            let problem = format!("is larger than the limit for a patch, {} MB", MAX_PATCH_BYTES >> 20);
            return Err(PatchError { file, problem });
        }
        Ok(Self { file, text: decode_text(bytes) })
    }

    fn includes(&self) -> impl Iterator<Item = Include> {
        self.text.lines().filter_map(|line| Include::parse(line.trim()))
    }
}

impl Info {
    /// The tables after the IWAD's patch, then each PWAD's, then the `loose` ones.
    ///
    /// A patch always speaks of the unpatched game, so applying one twice changes nothing.
    pub fn patched(edition: Edition, archive: &Archive, loose: &[PatchText]) -> Result<Self, PatchError> {
        let mut info = Self::new(edition);
        for file in archive.files() {
            info.apply_lump(file);
        }
        info.apply_together(loose)?;
        Ok(info)
    }

    /// Applies a WAD's DEHACKED lumps. One that cannot be used is left out, with a notice.
    pub fn apply_lump(&mut self, wad: &WadFile) {
        let name = "DEHACKED".into();
        let places = wad.names().enumerate().filter(|&(_, lump)| lump == name);
        for (count, lump) in places.filter_map(|(index, _)| wad.lumps_from(index).next()).enumerate() {
            let file = format!("{}: lump DEHACKED", lump.file);
            if count == MAX_PATCH_LUMPS {
                return self.notices.push(format!("{file}: all after the first {count} are left out"));
            }
            if let Err(error) = PatchText::decode(file, lump.data).and_then(|patch| self.apply(&patch)) {
                self.notices.push(format!("{error}, so it is left out"));
            }
        }
    }

    /// Applies patch files in order. One that another includes applies only there, unless it includes any itself.
    pub fn apply_together(&mut self, patches: &[PatchText]) -> Result<(), PatchError> {
        let includes: Vec<Include> = patches.iter().flat_map(PatchText::includes).collect();
        for patch in patches {
            let is_included = includes.iter().any(|include| include.means(&patch.file));
            if !is_included || patch.includes().next().is_some() {
                self.apply_among(patch, patches)?;
            }
        }
        Ok(())
    }

    /// Applies a patch, and adds its notices to [`Info::notices`].
    pub fn apply(&mut self, patch: &PatchText) -> Result<(), PatchError> {
        self.apply_among(patch, &[])
    }

    fn apply_among(
        &mut self,
        PatchText { file, text }: &PatchText,
        others: &[PatchText],
    ) -> Result<(), PatchError> {
        let notices = self
            .run_patch(file, text, others)
            .map_err(|problem| PatchError { file: file.clone(), problem })?;
        self.notices.extend(notices.iter().map(|notice| format!("{file}: {notice}")));
        Ok(())
    }

    /// Applies a patch's text, and returns a notice for each kind of thing that was passed over.
    ///
    /// It fails with the line at fault and the cause, and then leaves the tables as they were.
    pub fn apply_patch(&mut self, patch: &str) -> Result<Vec<String>, String> {
        self.run_patch("", patch, &[])
    }

    fn run_patch(&mut self, file: &str, patch: &str, others: &[PatchText]) -> Result<Vec<String>, String> {
        let patch = &decode_text(patch.as_bytes());
        let notices;
        (*self, notices) = match self.after_plain_patch(patch) {
            Some(info) => (info, Vec::new()),
            None => PATCHER.get().ok_or("needs a part of the program that has not arrived")?(
                self, file, patch, others,
            )?,
        };
        Ok(notices)
    }
}

/// Has the whole patcher come with the caller's own code.
pub fn include_patcher() {
    PATCHER.provide(patcher::run);
}

/// Whether a WAD's patches, if it has any, do without the whole patcher.
pub fn has_only_plain_patches(wad: &WadFile) -> bool {
    let mut patches = wad.lumps().filter(|lump| lump.name == "DEHACKED".into());
    patches.all(|lump| Info::new(Edition::Doom2).after_plain_patch(&decode_text(lump.data)).is_some())
}
