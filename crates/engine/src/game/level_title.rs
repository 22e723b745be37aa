//! The titles of levels.

use super::Assets;
use crate::info::{FinalDoom, Info, Strings};
use crate::map::MapName;

impl Assets {
    /// What a patch calls the level, such as `E1M1: Outer Prison`, or else just `E1M1`.
    pub fn level_title(&self, map: MapName) -> String {
        self.info.level_title(map, self.final_doom)
    }
}

impl Info {
    pub fn level_title(&self, map: MapName, final_doom: Option<FinalDoom>) -> String {
        let mnemonic = match (map, final_doom) {
            (MapName::Episode { .. }, _) => format!("HUSTR_{map}"),
            (MapName::Numbered(number), None) => format!("HUSTR_{number}"),
            (MapName::Numbered(number), Some(FinalDoom::Tnt)) => format!("THUSTR_{number}"),
            (MapName::Numbered(number), Some(FinalDoom::Plutonia)) => format!("PHUSTR_{number}"),
        };
        let title = self.strings.get(&mnemonic);
        let is_patched = title != Strings::default().get(&mnemonic);
        match title {
            Some(title) if is_patched => title.to_owned(),
            _ => map.to_string(),
        }
    }
}
