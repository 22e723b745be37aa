//! The pages that start a game, and those that are only read.

use doom_client::controls::Action;
use doom_engine::game::Best;
use doom_engine::info::{Edition, TICS_PER_SECOND};
use doom_engine::map::MapName;
use doom_engine::sim::Skill;
use leptos::prelude::*;

use super::clicks::FINAL;
use super::parts::Parts;
use super::{Choice, Page};
use crate::api::GameState;

/// All that the menus draw.
pub const MENU_LUMPS: &str = "M_DOOM M_NGAME M_OPTION M_LOADG M_SAVEG M_RDTHIS M_ENDGAM M_EPISOD M_EPI1 M_EPI2 \
    M_EPI3 M_EPI4 M_SKILL M_JKILL M_ROUGH M_HURT M_ULTRA M_NMARE M_OPTTTL M_SKULL1 M_SKULL2 M_THERMM M_THERMO";

const SKILLS: [(Skill, &str, &str); 5] = [
    (Skill::Gentle, "M_JKILL", "Very easy"),
    (Skill::Easy, "M_ROUGH", "Easy"),
    (Skill::Medium, "M_HURT", "Medium"),
    (Skill::Hard, "M_ULTRA", "Hard"),
    (Skill::Nightmare, "M_NMARE", "Nightmare"),
];

impl Parts {
    pub fn page(&self, page: Page) -> AnyView {
        if page != Page::Load {
            self.signals.menu.restore_focus();
        }
        match page {
            Page::Main => self.main(),
            Page::Episode => self.episodes(),
            Page::Skill(map) => self.skills(map),
            Page::Load => self.load(),
            Page::Save => self.save(),
            Page::Options => self.options(),
            Page::Controls => self.controls(),
            Page::Scores => self.scores(),
            Page::Help => self.help(),
            Page::Confirm(question, choice) => self.confirm(&question, choice),
        }
    }

    fn main(&self) -> AnyView {
        let assets = &self.graphics.art().assets;
        let new_game =
            if assets.edition == Edition::Doom2 { Page::Skill(assets.first_map()) } else { Page::Episode };
        let end_game = Page::Confirm("End this game? It is kept under Load game.".into(), Choice::EndGame);
        let items = [
            ("M_NGAME", "New game", new_game, true),
            ("M_OPTION", "Options", Page::Options, true),
            ("M_LOADG", "Load game", Page::Load, true),
            ("M_SAVEG", "Save game", Page::Save, self.signals.menu.can_save.get()),
            ("", "High scores", Page::Scores, true),
            ("M_RDTHIS", "Help", Page::Help, true),
            ("M_ENDGAM", "End game", end_game, self.signals.state.get() != GameState::Title),
        ];
        let item = |(lump, name, page, is_enabled)| {
            self.control(name, "", is_enabled, self.large(lump, name), self.opens(page))
        };
        self.frame("main", "Main menu", "M_DOOM", items.map(item).into())
    }

    /// Those whose first map the WADs have.
    fn episodes(&self) -> AnyView {
        let item = |episode| {
            let map = MapName::Episode { episode, map: 1 };
            self.graphics.art().assets.archive.locate(map.into())?;
            Some(self.item(
                &format!("M_EPI{episode}"),
                &format!("Episode {episode}"),
                self.opens(Page::Skill(map)),
            ))
        };
        self.frame("large", "Choose an episode", "M_EPISOD", (1..=9).filter_map(item).collect())
    }

    fn skills(&self, map: MapName) -> AnyView {
        let warning = self.graphics.art().assets.info.strings.get("NIGHTMARE");
        // The original's way to answer is not this menu's.
        let lines = warning.unwrap_or("Monsters are fast, and come back. Go on?").lines();
        let warning: Vec<_> = lines.filter(|line| !line.to_lowercase().contains("press y")).collect();
        let item = |(skill, lump, name)| {
            let start = Choice::NewGame(map, skill);
            let press = match skill {
                Skill::Nightmare => self.opens(Page::Confirm(warning.join(" "), start)),
                _ => self.chooses(start),
            };
            self.item(lump, name, press)
        };
        self.frame("large", "Choose a skill", "M_SKILL", SKILLS.map(item).into())
    }

    fn confirm(&self, question: &str, choice: Choice) -> AnyView {
        let signals = self.signals;
        let yes = move || {
            if matches!(choice, Choice::Delete(_)) {
                signals.menu.saves.set(None);
            }
            if matches!(choice, Choice::Delete(_) | Choice::ResetControls) {
                signals.go_back();
            }
            signals.choose(choice.clone());
        };
        let rows = vec![
            self.text(question),
            self.control("Yes", FINAL, true, self.large("", "Yes"), Box::new(yes)),
            self.item("", "No", Box::new(move || signals.go_back())),
        ];
        self.frame("large", "Are you sure?", "", rows)
    }

    fn scores(&self) -> AnyView {
        let parts = self.clone();
        let row = |parts: &Self, cells: [String; 6], role: &'static str| {
            let cells = cells.map(|cell| view! { <div role=role>{parts.text(&cell)}</div> });
            view! { <div class="doom-menu-line" role="row" tabindex=(role == "cell").then_some(0)>{Vec::from(cells)}</div> }
        };
        let table = move || {
            let scores = parts.signals.menu.scores.get();
            let rows: Vec<_> = scores
                .iter()
                .map(|(map, skill, best)| row(&parts, score_cells(map, skill, best), "cell"))
                .collect();
            if rows.is_empty() {
                return parts.text("Finish a level without cheats to set a record.");
            }
            let heading = row(
                &parts,
                ["Map", "Skill", "Time", "Kills", "Items", "Secret"].map(Into::into),
                "columnheader",
            );
            view! { <div role="table" aria-label="Records">{heading} {rows}</div> }.into_any()
        };
        self.frame("small", "High scores", "", vec![table.into_any()])
    }

    fn help(&self) -> AnyView {
        use Action::*;
        let actions = [
            Forward,
            Backward,
            StrafeLeft,
            StrafeRight,
            TurnLeft,
            TurnRight,
            Run,
            Fire,
            Use,
            NextWeapon,
            Automap,
            Minimap,
            NextView,
            QuickSave,
            QuickLoad,
        ];
        let others = [
            ["Menu", "Escape"],
            ["Mouse", "Click the picture, and the mouse turns you. Escape frees it."],
            ["Gamepad", "The left stick moves you, and the right one turns."],
            ["Touch", "The stick moves you. Drag the picture to turn."],
        ];
        let bound =
            actions.iter().map(|&action| self.line(&[&action.label(), &self.signals.keys_of(action)]));
        self.frame("small", "Help", "", bound.chain(others.iter().map(|cells| self.line(cells))).collect())
    }
}

fn score_cells(map: MapName, skill: Skill, Best { tics, score, totals }: Best) -> [String; 6] {
    let seconds = tics / TICS_PER_SECOND as u32;
    [
        map.to_string(),
        skill.number().to_string(),
        format!("{}:{:02}", seconds / 60, seconds % 60),
        format!("{}/{}", score.kills, totals.kills),
        format!("{}/{}", score.items, totals.items),
        format!("{}/{}", score.secrets, totals.secrets),
    ]
}
