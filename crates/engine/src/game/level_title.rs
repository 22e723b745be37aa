//! The titles of levels.

use super::Assets;
use crate::info::{FinalDoom, Info, Strings};
use crate::map::MapName;

impl Assets {
    /// What a patch calls the level, such as `E1M1: Outer Prison`, or else just `E1M1`.
    pub fn level_title(&self, map: MapName) -> String {
        self.info.level_title(map, self.final_doom)
    }

    /// Gives a level a title, as a patch would.
    pub fn set_level_title(&mut self, map: MapName, title: &str) {
        self.info.strings.set(&title_mnemonic(map, self.final_doom), title);
    }
}

impl Info {
    pub fn level_title(&self, map: MapName, final_doom: Option<FinalDoom>) -> String {
        let mnemonic = title_mnemonic(map, final_doom);
        let title = self.strings.get(&mnemonic);
        let is_patched = title != Strings::default().get(&mnemonic);
        match title {
            Some(title) if is_patched => title.to_owned(),
            _ => map.to_string(),
        }
    }
}

fn title_mnemonic(map: MapName, final_doom: Option<FinalDoom>) -> String {
    match (map, final_doom) {
        (MapName::Episode { .. }, _) => format!("HUSTR_{map}"),
        (MapName::Numbered(number), None) => format!("HUSTR_{number}"),
        (MapName::Numbered(number), Some(FinalDoom::Tnt)) => format!("THUSTR_{number}"),
        (MapName::Numbered(number), Some(FinalDoom::Plutonia)) => format!("PHUSTR_{number}"),
    }
}
