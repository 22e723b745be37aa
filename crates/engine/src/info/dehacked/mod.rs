//! DeHackEd patches, with Boom's extensions to their syntax (BEX).

mod fields;
mod loops;
mod names;
mod patcher;
mod rows;
mod syntax;
mod text;

use patcher::Patcher;
use syntax::Include;
pub use syntax::is_patch;

use super::{Edition, Info, StateId};
use crate::wad::{Archive, WadFile, decode_text};

/// The limit on a patch's size. The largest total conversions have about one megabyte.
const MAX_PATCH_BYTES: usize = 8 << 20;
/// The limit on the DEHACKED lumps of one WAD.
const MAX_PATCH_LUMPS: usize = 16;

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
        let notices =
            self.run_patch(text, others).map_err(|problem| PatchError { file: file.clone(), problem })?;
        self.notices.extend(notices.iter().map(|notice| format!("{file}: {notice}")));
        Ok(())
    }

    /// Applies a patch's text, and returns a notice for each kind of thing that was passed over.
    ///
    /// It fails with the line at fault and the cause, and then leaves the tables as they were.
    pub fn apply_patch(&mut self, patch: &str) -> Result<Vec<String>, String> {
        self.run_patch(patch, &[])
    }

    fn run_patch(&mut self, patch: &str, others: &[PatchText]) -> Result<Vec<String>, String> {
        let (info, mut notices) = Patcher::new(self.clone(), others).run(&decode_text(patch.as_bytes()))?;
        let earlier = loops::find(&self.states).into_iter().chain(std::iter::repeat(false));
        if let Some(index) =
            loops::find(&info.states).into_iter().zip(earlier).position(|(now, then)| now && !then)
        {
            notices.push(format!(
                "frame {} leads back to itself without taking a tic, which may stop a level",
                info.state_number(StateId(index as u16))
            ));
        }
        *self = info;
        Ok(notices)
    }
}
