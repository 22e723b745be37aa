//! What the player is told in words: notices about files and failures, and the HUD's line of text.

use doom_engine::game::{Fingerprint, Game};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::MapName;

use crate::loading::LoadedWads;

const SECONDS_SHOWN: f32 = 15.0;
/// A set of many files can have a remark on each.
const MOST_REMARKS_AT_ONCE: usize = 6;
const MESSAGE_TICS: i32 = 4 * TICS_PER_SECOND;

/// Something that the player should know, while the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Whether something that the player tried has failed. Otherwise it is a remark.
    pub is_refusal: bool,
}

/// The notices that are shown.
#[derive(Default)]
pub struct Notices {
    /// Each with the seconds that it has left.
    shown: Vec<(Notice, f32)>,
    /// The set of files and the map that the player was last told about.
    told_files: Option<Fingerprint>,
    told_map: Option<MapName>,
}

impl Notices {
    /// The notices, with the oldest first.
    pub fn list(&self) -> Vec<Notice> {
        self.shown.iter().map(|(notice, _)| notice.clone()).collect()
    }

    /// Adds a remark.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.add(Notice { text: text.into(), is_refusal: false });
    }

    /// Adds the first few of some remarks.
    pub fn remark_all(&mut self, texts: Vec<String>) {
        for text in texts.into_iter().take(MOST_REMARKS_AT_ONCE) {
            self.remark(text);
        }
    }

    /// Says that something has failed.
    pub fn refuse(&mut self, cause: impl ToString) {
        self.add(Notice { text: cause.to_string(), is_refusal: true });
    }

    /// Says what is amiss in a game's files and in its map, unless that has been said.
    pub fn describe(&mut self, wads: &LoadedWads, game: &Game) {
        if self.told_files != Some(wads.wad_set.fingerprint) {
            self.told_files = Some(wads.wad_set.fingerprint);
            self.told_map = None;
            self.remark_all(wads.notices.clone());
        }
        if self.told_map != Some(game.map().name) {
            self.told_map = Some(game.map().name);
            self.remark_all(game.map().notices(&game.assets().archive, &game.assets().textures));
        }
    }

    /// Lets time pass. Only time in play should count, so that nobody misses a notice.
    pub fn age(&mut self, seconds: f32) {
        self.shown.retain_mut(|(_, seconds_left)| {
            *seconds_left -= seconds;
            *seconds_left > 0.0
        });
    }

    /// Takes all notices away.
    pub fn dismiss(&mut self) {
        self.shown.clear();
    }

    fn add(&mut self, notice: Notice) {
        self.shown.retain(|(other, _)| other.text != notice.text);
        self.shown.push((notice, SECONDS_SHOWN));
    }
}

/// The HUD's line of text, such as "Picked up a clip."
#[derive(Default)]
pub struct HudMessage {
    text: String,
    tics_left: i32,
}

impl HudMessage {
    /// A message that lasts a few seconds of the game's time.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), tics_left: MESSAGE_TICS }
    }

    /// The text, for as long as it is shown.
    pub fn text(&self) -> Option<&str> {
        (self.tics_left > 0).then_some(&self.text)
    }

    /// Lets one tic pass.
    pub fn tick(&mut self) {
        self.tics_left = (self.tics_left - 1).max(0);
    }
}
