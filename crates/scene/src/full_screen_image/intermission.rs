use std::fmt::Write;

use doom_engine::game::{Count, Departure, Intermission, IntermissionStage, Tally, net_frags};
use doom_engine::map::MapName;
use doom_engine::sim::{Compatibility, PlayerId};
use doom_engine::wad::LumpName;

use super::{ImageBuilder, WIDTH};

const MIDDLE: i32 = WIDTH / 2;
const TITLE_TOP: i32 = 2;
const TOTAL_TOP: i32 = 184;
const PLAYER_ROW_HEIGHT: i32 = 33;
/// The longest time that is shown. The original has a rude word for any longer time.
const LONGEST_SECONDS: i32 = 61 * 59;

impl ImageBuilder<'_> {
    #[doc(alias = "WI_Drawer")]
    pub(super) fn intermission(&mut self, intermission: &Intermission, viewer: PlayerId) {
        let Intermission { next_level, tally, stage, .. } = intermission;
        let departure = intermission.departure(self.assets);
        let is_entering = *stage != IntermissionStage::Tally && !departure.skips_entering();
        let announces_next = is_entering && announces(departure, next_level.to);
        let shown_map = if announces_next { next_level.to } else { tally.summary.map };
        let own_backdrop = self.own_backdrop(departure, announces_next.then_some(next_level.to));
        let episode =
            shown_map.episode().filter(|episode| (1..=3).contains(episode) && own_backdrop.is_none());
        match episode {
            Some(episode) => self.episode_map(episode, intermission),
            None => self.picture(own_backdrop.unwrap_or("INTERPIC".into())),
        }
        if announces_next {
            if let Some(episode) = episode {
                self.visited_levels(episode, intermission);
            }
            self.put_around("WIENTER", MIDDLE, TITLE_TOP);
            let below = TITLE_TOP + self.size("WIENTER").1 * 5 / 4;
            self.level_name(next_level.to, below);
            self.image.text = format!("Entering {}", self.assets.level_title(next_level.to));
        }
        if is_entering {
            return;
        }
        let height = self.level_name(tally.summary.map, TITLE_TOP);
        self.put_around("WIF", MIDDLE, TITLE_TOP + height * 5 / 4);
        self.image.text = format!("{} finished.", self.assets.level_title(tally.summary.map));
        if tally.counts.contains(&Count::FragTable) {
            self.frag_table(tally, viewer);
        } else if tally.counts.contains(&Count::Time) {
            self.single_player_tally(tally, departure);
        } else {
            self.cooperative_tally(tally, viewer);
        }
    }

    /// The backdrop that `UMAPINFO` names: that of the level which is entered, or else that of the one which is left.
    fn own_backdrop(&self, departure: Departure, entered: Option<MapName>) -> Option<LumpName> {
        let entering = entered.and_then(|map| self.assets.map_info.level(map)?.enter_picture);
        let leaving = departure.entry().and_then(|entry| entry.exit_picture);
        entering.into_iter().chain(leaving).find(|&picture| self.assets.archive.locate(picture).is_some())
    }

    /// Draws a level's name, and returns its height. Without a graphic it is written, with its author below.
    fn level_name(&mut self, map: MapName, y: i32) -> i32 {
        if let Some(lump) = self.assets.level_name_picture(map).map(|lump| lump.to_string())
            && let height @ 1.. = self.size(&lump).1
        {
            self.put_around(&lump, MIDDLE, y);
            return height;
        }
        let entry = self.assets.map_info.level(map);
        let name = entry.and_then(|entry| entry.name.clone());
        self.write_centred(&name.unwrap_or_else(|| self.assets.level_title(map)), y + 2);
        let Some(author) = entry.and_then(|entry| entry.author.as_ref()) else { return 12 };
        self.write_centred(author, y + 12);
        18
    }

    fn single_player_tally(&mut self, tally: &Tally, departure: Departure) {
        let row_height = self.size("WINUM0").1 * 3 / 2;
        let rows = [
            (Count::Kills, "WIOSTK", "Kills"),
            (Count::Items, "WIOSTI", "Items"),
            (Count::Secrets, "WISCRT2", "Secrets"),
        ];
        let mut text = String::new();
        for ((count, label, name), row) in rows.into_iter().zip(0..) {
            self.put(label, 50, 50 + row * row_height);
            if let Some(&[percent]) = tally.figures(count).as_deref() {
                self.percent(percent, WIDTH - 50, 50 + row * row_height);
                _ = write!(text, " {name} {percent}%.");
            }
        }
        let has_par = tally.par_seconds > 0 && departure.shows_par(tally.level());
        let figures = tally.figures(Count::Time).unwrap_or_default();
        let halves = [("WITIME", "Time", 0), ("WIPAR", "Par", MIDDLE)];
        for (index, (label, name, left)) in halves.into_iter().take(1 + usize::from(has_par)).enumerate() {
            self.put(label, left + 16, 168);
            if let Some(&seconds) = figures.get(index) {
                self.time(seconds, left + MIDDLE - 16, 168);
                _ = write!(text, " {name} {}:{:02}.", seconds / 60, seconds % 60);
            }
        }
        if tally.level() >= Compatibility::Boom {
            self.put("WIMSTT", 16, TOTAL_TOP);
        }
        if let Some(&seconds) = figures.get(2) {
            self.total_time(seconds, MIDDLE - 16, TOTAL_TOP);
            _ = write!(text, " Total {}:{:02}.", seconds / 60, seconds % 60);
        }
        // Figures that are still counting would be read out again and again.
        if tally.is_complete() {
            self.image.text += &text;
        }
    }

    fn cooperative_tally(&mut self, tally: &Tally, viewer: PlayerId) {
        let left =
            32 + self.size("STFST01").0 / 2 + if tally.counts.contains(&Count::Frags) { 0 } else { 32 };
        let top = 50 + self.size("WIOSTK").1;
        let percent_width = self.size("WIPCNT").0;
        for (&(player, ..), row) in tally.summary.players.iter().zip(0..) {
            let x = self.put_before(&format!("STPB{}", player.index()), left, top + row * PLAYER_ROW_HEIGHT);
            if player == viewer {
                self.put("STFST01", x, top + row * PLAYER_ROW_HEIGHT);
            }
        }
        for ((&count, label), column) in
            tally.counts.iter().zip(["WIOSTK", "WIOSTI", "WIOSTS", "WIFRGS"]).zip(1..)
        {
            let right = left + column * 64;
            self.put_before(label, right, 50);
            for (figure, row) in tally.figures(count).unwrap_or_default().into_iter().zip(0..) {
                let y = top + row * PLAYER_ROW_HEIGHT + 10;
                match count {
                    Count::Frags => _ = self.number(figure, 1, right, y),
                    _ => self.percent(figure, right - percent_width, y),
                }
            }
        }
    }

    fn frag_table(&mut self, tally: &Tally, viewer: PlayerId) {
        const TOTALS: i32 = 269;
        let place = |player: PlayerId| {
            (82 + 40 * player.index() as i32, 68 + PLAYER_ROW_HEIGHT * player.index() as i32)
        };
        self.put_around("WIMSTT", TOTALS, 45);
        self.put("WIKILRS", 10, 100);
        self.put("WIVCTMS", 5, 50);
        let players = &tally.summary.players;
        let digit_width = self.size("WINUM0").0;
        let mut figures = tally.figures(Count::FragTable).unwrap_or_default().into_iter();
        for &(killer, ..) in players {
            let (x, y) = place(killer);
            let badge = format!("STPB{}", killer.index());
            let half = self.size(&badge).0 / 2;
            for (face, x, y) in [("STFDEAD0", x, 35), ("STFST01", 42, y)] {
                self.put(&badge, x - half, y);
                if killer == viewer {
                    self.put(face, x - half, y);
                }
            }
            let mut frags = [0; 4];
            for &(victim, ..) in players {
                frags[victim.index()] = figures.next().unwrap_or(0).clamp(-99, 99);
                self.number(frags[victim.index()], 2, place(victim).0 + digit_width, y + 10);
            }
            self.number(net_frags(killer, frags).clamp(-99, 99), 2, TOTALS + digit_width, y + 10);
        }
    }

    /// Draws a number with at least so many digits, and returns where it begins.
    fn number(&mut self, number: i32, digits: usize, mut x: i32, y: i32) -> i32 {
        let step = self.size("WINUM0").0;
        for digit in format!("{:0digits$}", number.unsigned_abs()).chars().rev() {
            x -= step;
            self.put(&format!("WINUM{digit}"), x, y);
        }
        if number < 0 {
            self.put("WIMINUS", x - 8, y);
        }
        x
    }

    fn percent(&mut self, percent: i32, x: i32, y: i32) {
        self.put("WIPCNT", x, y);
        self.number(percent, 1, x, y);
    }

    /// Draws a time that may be of many hours, and then reaches further to the right.
    fn total_time(&mut self, seconds: i32, right: i32, y: i32) {
        if seconds < 3600 {
            return self.minutes_and_seconds(seconds, right, y);
        }
        let mut x = right + 2 * self.size("WINUM0").0;
        for part in [seconds % 60, seconds / 60 % 60] {
            x = self.number(part, 2, x, y);
            x = self.put_before("WICOLON", x, y);
        }
        self.number(seconds / 3600, 1, x, y);
    }

    fn time(&mut self, seconds: i32, right: i32, y: i32) {
        if seconds > LONGEST_SECONDS {
            self.put_before("WISUCKS", right, y);
        } else {
            self.minutes_and_seconds(seconds, right, y);
        }
    }

    fn minutes_and_seconds(&mut self, seconds: i32, right: i32, y: i32) {
        let x = self.number(seconds % 60, 2, right, y);
        let x = self.put_before("WICOLON", x, y);
        if seconds >= 60 {
            self.number(seconds / 60, 2, x, y);
        }
    }
}

/// Whether the next level is named. The way to DOOM II's first secret level is not, unless `UMAPINFO` leads there.
fn announces(departure: Departure, next: MapName) -> bool {
    departure.game_end().is_none() && (next != MapName::Numbered(31) || departure.entry().is_some())
}
