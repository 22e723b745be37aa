//! DeHackEd patches, with Boom's extensions to their syntax (BEX).

mod fields;
mod loops;
mod names;
mod patcher;
mod syntax;
mod text;

use patcher::Patcher;
pub use syntax::is_patch;

use super::{Edition, Info};
use crate::wad::{Archive, Lump, WadFile, decode_text};

/// The limit on a patch's size. The largest total conversions have about one megabyte.
const MAX_PATCH_BYTES: usize = 8 << 20;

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

    /// A WAD's DEHACKED lump.
    pub fn inside(wad: &WadFile) -> Result<Option<Self>, PatchError> {
        let decode = |lump: Lump| Self::decode(format!("{}: lump DEHACKED", lump.file), lump.data);
        wad.find("DEHACKED").map(decode).transpose()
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
        loose.iter().try_for_each(|patch| info.apply(patch))?;
        Ok(info)
    }

    /// Applies a WAD's DEHACKED lump. One that cannot be used is left out, with a notice.
    pub fn apply_lump(&mut self, wad: &WadFile) {
        let outcome =
            PatchText::inside(wad).and_then(|patch| patch.map_or(Ok(()), |patch| self.apply(&patch)));
        if let Err(error) = outcome {
            self.notices.push(format!("{error}, so it is left out"));
        }
    }

    /// Applies a patch, and adds its notices to [`Info::notices`].
    pub fn apply(&mut self, PatchText { file, text }: &PatchText) -> Result<(), PatchError> {
        let notices = self.apply_patch(text).map_err(|problem| PatchError { file: file.clone(), problem })?;
        self.notices.extend(notices.iter().map(|notice| format!("{file}: {notice}")));
        Ok(())
    }

    /// Applies a patch's text, and returns a notice for each kind of thing that was passed over.
    ///
    /// It fails with the line at fault and the cause, and then leaves the tables as they were.
    pub fn apply_patch(&mut self, patch: &str) -> Result<Vec<String>, String> {
        let (info, mut notices) = Patcher::new(self.clone()).run(&decode_text(patch.as_bytes()))?;
        let earlier = loops::find(&self.states);
        if let Some(frame) = loops::find(&info.states).into_iter().find(|frame| !earlier.contains(frame)) {
            notices.push(format!(
                "frame {} leads back to itself without taking a tic, which may stop a level",
                frame.0
            ));
        }
        *self = info;
        Ok(notices)
    }
}
