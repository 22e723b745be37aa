use std::fmt::Write;

use doom_engine::game::{Count, Intermission, IntermissionStage, Tally, net_frags};
use doom_engine::map::MapName;
use doom_engine::sim::PlayerId;

use super::{ImageBuilder, WIDTH};

const MIDDLE: i32 = WIDTH / 2;
const TITLE_TOP: i32 = 2;
const PLAYER_ROW_HEIGHT: i32 = 33;
/// The longest time that is shown. The original has a rude word for any longer time.
const LONGEST_SECONDS: i32 = 61 * 59;

impl ImageBuilder<'_> {
    #[doc(alias = "WI_Drawer")]
    pub(super) fn intermission(&mut self, intermission: &Intermission, viewer: PlayerId) {
        let Intermission { next_level, tally, stage, .. } = intermission;
        let episode = tally.summary.map.episode().filter(|episode| (1..=3).contains(episode));
        match episode {
            Some(episode) => self.episode_map(episode, intermission),
            None => self.picture("INTERPIC".into()),
        }
        if *stage != IntermissionStage::Tally {
            if let Some(episode) = episode {
                self.visited_levels(episode, intermission);
            }
            // The way to DOOM II's first secret level is not announced.
            if next_level.to != MapName::Numbered(31) {
                self.put_around("WIENTER", MIDDLE, TITLE_TOP);
                let below = TITLE_TOP + self.size("WIENTER").1 * 5 / 4;
                self.level_name(next_level.to, below);
                self.image.text = format!("Entering {}", self.assets.level_title(next_level.to));
            }
            return;
        }
        let height = self.level_name(tally.summary.map, TITLE_TOP);
        self.put_around("WIF", MIDDLE, TITLE_TOP + height * 5 / 4);
        self.image.text = format!("{} finished.", self.assets.level_title(tally.summary.map));
        if tally.counts.contains(&Count::FragTable) {
            self.frag_table(tally, viewer);
        } else if tally.counts.contains(&Count::Time) {
            self.single_player_tally(tally);
        } else {
            self.cooperative_tally(tally, viewer);
        }
    }

    /// Draws a level's name, and returns its height.
    fn level_name(&mut self, map: MapName, y: i32) -> i32 {
        let index = map.number().wrapping_sub(1);
        let lump = match map.episode() {
            Some(episode) => format!("WILV{}{index}", episode.wrapping_sub(1)),
            None => format!("CWILV{index:02}"),
        };
        self.put_around(&lump, MIDDLE, y);
        match self.size(&lump).1 {
            0 => {
                self.write_centred(&self.assets.level_title(map), y + 2);
                12
            }
            height => height,
        }
    }

    fn single_player_tally(&mut self, tally: &Tally) {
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
        let has_par = tally.summary.map.episode().is_none_or(|episode| episode <= 3);
        let figures = tally.figures(Count::Time).unwrap_or_default();
        let halves = [("WITIME", "Time", 0), ("WIPAR", "Par", MIDDLE)];
        for (index, (label, name, left)) in halves.into_iter().take(1 + usize::from(has_par)).enumerate() {
            self.put(label, left + 16, 168);
            if let Some(&seconds) = figures.get(index) {
                self.time(seconds, left + MIDDLE - 16, 168);
                _ = write!(text, " {name} {}:{:02}.", seconds / 60, seconds % 60);
            }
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

    fn time(&mut self, seconds: i32, right: i32, y: i32) {
        if seconds > LONGEST_SECONDS {
            self.put_before("WISUCKS", right, y);
            return;
        }
        let x = self.number(seconds % 60, 2, right, y);
        let x = self.put_before("WICOLON", x, y);
        if seconds >= 60 {
            self.number(seconds / 60, 2, x, y);
        }
    }
}
