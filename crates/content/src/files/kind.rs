//! Identifies a file by its content.

use doom_engine::info::is_patch;
use doom_engine::wad::decode_text;
use serde::Serialize;

/// How much of a file decides whether it is a text, and which kind.
const SAMPLE_BYTES: usize = 1 << 16;

const EARLY_PATCH: &str = "a binary patch of an early DeHackEd; save it again with version 3";
/// How the description of each archive other than a zip ends.
const OTHER_ARCHIVE_SUFFIX: &str = "; unpack it first";

/// What a file is, going by its content alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Iwad,
    Pwad,
    Zip,
    Patch,
    Demo,
    Text,
    /// Nothing that a DOOM engine reads, with a description that completes "it is".
    #[serde(untagged, serialize_with = "serialize_as_other")]
    Other(&'static str),
}

fn serialize_as_other<S: serde::Serializer>(_: &&str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str("other")
}

impl Kind {
    /// The kind of a file, from its start only. [`FileSet`](super::FileSet) later demotes an IWAD that is not
    /// a whole game to a PWAD.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [] => Self::Other("empty"),
            [b'I', b'W', b'A', b'D', rest @ ..] if !is_prose(rest) => Self::Iwad,
            [b'P', b'W', b'A', b'D', rest @ ..] if !is_prose(rest) => Self::Pwad,
            // The third is what PKZIP put before an archive that fitted on one floppy after all.
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', b'0', b'0', ..] => Self::Zip,
            [b'R', b'a', b'r', b'!', ..] => Self::Other("a RAR archive; unpack it first"),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Other("a 7-Zip archive; unpack it first"),
            [0x1f, 0x8b, ..] => Self::Other("a gzip archive; unpack it first"),
            [0x60, 0xea, ..] => Self::Other("an ARJ archive; unpack it first"),
            [_, _, b'-', b'l', b'h', _, b'-', ..] => Self::Other("an LHA archive; unpack it first"),
            [b'W', b'A', b'D', b'2' | b'3', ..] => Self::Other("a texture file of Quake or Half-Life"),
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
                Self::Other("a picture")
            }
            _ if is_demo(bytes) => Self::Demo,
            _ => Self::of_text(&decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]), bytes),
        }
    }

    fn of_text(text: &str, bytes: &[u8]) -> Self {
        let is_binary = text.is_empty() || text.contains('\0');
        let start = text.trim_start().chars().take(256).collect::<String>().to_ascii_lowercase();
        let is_markup = ["<!doctype", "<html", "<?xml", "<head", "<body", "<title", "<h1"]
            .iter()
            .any(|tag| start.starts_with('<') && start.contains(tag));
        if !is_binary {
            if is_markup {
                Self::Other("a web page, perhaps from a download that failed")
            } else if is_patch(text) {
                Self::Patch
            } else {
                Self::Text
            }
        } else if start.starts_with("patch file for dehacked v3") {
            Self::Patch
        } else if start.starts_with("patch file for") {
            Self::Other(EARLY_PATCH)
        } else if bytes.starts_with(b"MZ") {
            Self::Other("a program")
        } else {
            Self::Other("of no known kind")
        }
    }

    /// Whether it cannot be read, but may hold a part of the game, unlike a screenshot or an installer.
    pub(super) fn is_unreadable_content(self) -> bool {
        matches!(self, Self::Other(what) if what == EARLY_PATCH || what.ends_with(OTHER_ARCHIVE_SUFFIX))
    }

    /// The kind in words that complete "it is", such as `a PWAD`.
    pub fn description(self) -> &'static str {
        match self {
            Self::Iwad => "an IWAD",
            Self::Pwad => "a PWAD",
            Self::Zip => "a zip archive",
            Self::Patch => "a DeHackEd patch",
            Self::Demo => "a demo",
            Self::Text => "a text file",
            Self::Other(description) => description,
        }
    }
}

/// Whether what follows a WAD's signature is text. A text may start with the word PWAD. A WAD's count of
/// lumps always has a zero byte, or is over the limit.
fn is_prose(rest: &[u8]) -> bool {
    rest.first_chunk::<8>().is_some_and(|start| start.iter().all(|byte| (b'\n'..=b'~').contains(byte)))
}

/// Whether it is a demo of any version or engine, so that each can be refused by name.
fn is_demo(bytes: &[u8]) -> bool {
    match bytes {
        [104..=111, 0..=4, 0..=9, 1..=99, ..] => true,
        // Before version 1.4 there was no version byte.
        [0..=4, 1..=4, 1..=9, 1, 0..=1, 0..=1, 0..=1, .., 0x80] => true,
        [200..=221, 0x1d, ..] | [0xff, b'E', b'T', b'E', b'R', b'N', ..] => true,
        [0xff, b'P', b'R', b'+', b'U', b'M', ..] | [0xff, 0x1d, b'D', b'S', b'D', b'A', ..] => true,
        [b'F', b'O', b'R', b'M', _, _, _, _, b'Z', b'D', b'E', b'M', ..] => true,
        _ => false,
    }
}
