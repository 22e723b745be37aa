use serde::{Deserialize, Serialize};

use crate::info::{FinalDoom, Info};
use crate::map::MapName;
use crate::sim::{Buttons, World};

const TICS_PER_LETTER: u32 = 3;
const TICS_BEFORE_TEXT: u32 = 10;
const TICS_AFTER_TEXT: u32 = 250;
const TICS_BEFORE_SKIP: u32 = 50;
const LAST_MAP: MapName = MapName::Numbered(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FinaleStage {
    Text,
    /// The picture that ends an episode.
    Ending,
    /// The parade of monsters that ends DOOM II.
    Cast,
}

/// A text screen, and whatever follows it at the end of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finale {
    /// The level just finished.
    pub map: MapName,
    /// The mnemonics of its text, and of the flat behind that.
    pub text: String,
    pub backdrop: String,
    pub stage: FinaleStage,
    /// Since the stage began.
    pub tics: u32,
    next: Option<MapName>,
}

impl Finale {
    #[doc(alias = "F_StartFinale")]
    pub(super) fn after(map: MapName, next: Option<MapName>, final_doom: Option<FinalDoom>) -> Self {
        let (text, backdrop) = match map {
            MapName::Episode { episode, .. } => (format!("E{episode}TEXT"), format!("BGFLATE{episode}")),
            MapName::Numbered(number) => {
                let chapter =
                    [6, 11, 20, 30, 15, 31].iter().take_while(|&&other| other != number).count() + 1;
                let game = final_doom.map_or('C', |game| if game == FinalDoom::Tnt { 'T' } else { 'P' });
                (format!("{game}{chapter}TEXT"), format!("BGFLAT{number:02}"))
            }
        };
        Self { map, text, backdrop, stage: FinaleStage::Text, tics: 0, next }
    }

    /// As much of the text as has been typed out.
    pub fn typed<'a>(&self, info: &'a Info) -> &'a str {
        let text = info.strings.get(&self.text).unwrap_or_default();
        let letters = self.tics.saturating_sub(TICS_BEFORE_TEXT) / TICS_PER_LETTER;
        text.char_indices().nth(letters as usize).map_or(text, |(end, _)| &text[..end])
    }

    /// Returns the next level once it is over. In DOOM II any button skips the text; DOOM's runs its course.
    #[doc(alias = "F_Ticker")]
    pub(super) fn tick(&mut self, world: &World, info: &Info) -> Option<MapName> {
        let is_pressed = world.present_players().any(|id| world[id].command.buttons != Buttons::NONE);
        let is_skipped = is_pressed && self.tics > TICS_BEFORE_SKIP;
        let letters = info.strings.get(&self.text).map_or(0, |text| text.chars().count() as u32);
        self.tics = self.tics.saturating_add(1);
        let is_read = self.tics > letters * TICS_PER_LETTER + TICS_AFTER_TEXT;
        let stage = match (self.stage, self.next) {
            (FinaleStage::Text, None) if is_read => FinaleStage::Ending,
            (FinaleStage::Text, Some(_)) if is_skipped && self.map == LAST_MAP => FinaleStage::Cast,
            (FinaleStage::Text, next) if is_skipped => return next,
            _ => return None,
        };
        (self.stage, self.tics) = (stage, 0);
        None
    }
}
