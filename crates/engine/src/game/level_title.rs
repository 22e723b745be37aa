//! The titles of levels.

use super::{Assets, Override};
use crate::info::{FinalDoom, Info, Strings};
use crate::map::MapName;
use crate::wad::LumpName;

impl Assets {
    /// What `UMAPINFO` or a patch calls the level, such as `E1M1: Outer Prison`, or else just `E1M1`.
    pub fn level_title(&self, map: MapName) -> String {
        self.map_info.title(map).unwrap_or_else(|| self.info.level_title(map, self.final_doom))
    }

    /// The graphic of a level's name on the tally. There is none if `UMAPINFO` gives it a name and no graphic.
    pub fn level_name_picture(&self, map: MapName) -> Option<LumpName> {
        if let Some(level) = self.map_info.level(map)
            && (level.name.is_some() || level.name_picture.is_some())
        {
            return level.name_picture;
        }
        let index = map.number().checked_sub(1)?;
        match map.episode() {
            Some(episode @ 1..=10) if index < 10 => Some(format!("WILV{}{index}", episode - 1).into()),
            Some(_) => None,
            None => Some(format!("CWILV{index:02}").into()),
        }
    }

    /// Gives a level a title, as a patch would.
    pub fn set_level_title(&mut self, map: MapName, title: &str) {
        self.info.strings.set(&title_mnemonic(map, self.final_doom), title);
        if let Some(level) = self.map_info.level_mut(map) {
            level.name = Some(title.into());
            level.label = Override::Cleared;
            level.author = None;
            level.name_picture = None;
        }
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
