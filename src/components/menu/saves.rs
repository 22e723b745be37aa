//! The pages that list saved games.

use doom_client::saves::{SaveEntry, SaveKey, SaveKind};
use doom_engine::game::Fingerprint;
use doom_engine::game::SaveHeader;
use doom_engine::sorting::sort_by_key;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::parts::{Parts, Press};
use super::{Choice, Page};
use crate::browser::{Task, read_blob};
use crate::signals::GameSignals;

const LONGEST_NAME: usize = 40;
/// A save of the largest level takes about 2 MB.
const MAX_FILE_MEGABYTES: u32 = 32;

/// All stored saves and recordings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveLists {
    /// Those of the files that are loaded.
    own: Vec<SaveEntry>,
    others: Vec<SaveEntry>,
}

impl SaveLists {
    /// `saves` has the newest first. The temporary ones, and the snapshot of the `running` game, go to the end.
    pub fn new(mut saves: Vec<SaveEntry>, loaded: Fingerprint, running: Option<&SaveKey>) -> Self {
        // A game that was only looked at is not worth a row.
        saves.retain(|save| save.key.kind != SaveKind::New || Some(&save.key) == running);
        sort_by_key(&mut saves, |save| save.key.kind.is_temporary() || Some(&save.key) == running);
        let (own, others) = saves.into_iter().partition(|save| save.key.files == loaded);
        Self { own, others }
    }
}

/// Such as `E1M2 2026-03-14 21:05`, in local time.
pub fn map_and_date(save: &SaveEntry) -> String {
    let Ok(SaveHeader { map, date, .. }) = save.header else { return String::new() };
    let date = js_sys::Date::new(&(date as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{map} {year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}

impl Parts {
    pub(super) fn load(&self) -> AnyView {
        let (parts, signals) = (self.clone(), self.signals);
        let list = move || {
            let saves = signals.menu.saves.get()?.own;
            signals.menu.restore_focus();
            let none = saves.is_empty().then(|| parts.text("There are no saves for these WADs yet."));
            Some(saves.iter().map(|save| parts.loadable(save)).chain(none).collect::<Vec<_>>())
        };
        let parts = self.clone();
        let others = move || {
            let saves = signals.menu.saves.get().filter(|saves| !saves.others.is_empty())?.others;
            let rows = saves.iter().map(|save| parts.foreign(save));
            Some([parts.text("Saves for other files:")].into_iter().chain(rows).collect::<Vec<_>>())
        };
        let reading = StoredValue::new_local(None);
        let import = move |event| {
            let input = event_target::<HtmlInputElement>(&event);
            reading.set_value(
                input.files().and_then(|files| files.get(0)).map(|file| Task::spawn(import(file, signals))),
            );
            input.set_value("");
        };
        let importer = view! {
            <div class="doom-menu-line doom-menu-import">
                {self.text("Import a save")}
                <input type="file" aria-label="Import a save" on:change=import />
            </div>
        };
        self.frame(
            "small",
            "Load game",
            "M_LOADG",
            vec![list.into_any(), importer.into_any(), others.into_any()],
        )
    }

    fn loadable(&self, save: &SaveEntry) -> AnyView {
        let verb = if save.key.kind == SaveKind::Recording { "Watch" } else { "Load" };
        self.row(save, self.slot(verb, save, None, self.chooses(Choice::Load(save.key.clone()))))
    }

    /// The row of a save that needs other files.
    fn foreign(&self, save: &SaveEntry) -> AnyView {
        let needs = format!("Needs {}", save.files());
        self.row(save, self.slot("Open", save, Some(&needs), self.chooses(Choice::Open(save.clone()))))
    }

    fn row(&self, save: &SaveEntry, slot: AnyView) -> AnyView {
        let (name, key) = (save.name(), || save.key.clone());
        let aside =
            |verb, press| self.control(&format!("{verb} {name}"), "doom-aside", true, self.text(verb), press);
        let controls = vec![
            slot,
            aside("Export", self.chooses(Choice::Export(key()))),
            aside("Delete", self.opens(Page::Confirm(format!("Delete {name}?"), Choice::Delete(key())))),
        ];
        view! { <div class="doom-menu-save">{controls}</div> }.into_any()
    }

    pub(super) fn save(&self) -> AnyView {
        let (parts, signals) = (self.clone(), self.signals);
        let usual = self.graphics.art().assets.level_title(signals.map.get().unwrap_or_default());
        let typed = signals.menu.save_name;
        let name_or = move |usual: &str| match typed.read_untracked().trim() {
            "" => usual.to_owned(),
            typed => typed.to_owned(),
        };
        let field = view! {
            <div class="doom-menu-line">
                <input
                    type="text"
                    aria-label="Name"
                    placeholder=usual.clone()
                    maxlength=LONGEST_NAME
                    autocomplete="off"
                    value=typed.get_untracked()
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </div>
        };
        let save_anew = Box::new(move || signals.choose(Choice::Save(name_or(&usual), None)));
        let slots = move || {
            let saves = signals.menu.saves.get().unwrap_or_default().own.into_iter();
            let slot = |save: SaveEntry| {
                let old = save.clone();
                let ask = move || {
                    let replace = Choice::Save(name_or(old.name()), Some(old.clone()));
                    signals.open_page(Page::Confirm(format!("Replace {}?", old.name()), replace));
                };
                parts.slot("Replace", &save, None, Box::new(ask))
            };
            let is_replaceable = |save: &SaveEntry| save.key.kind == SaveKind::Named && save.header.is_ok();
            let slots: Vec<_> = saves.filter(is_replaceable).map(slot).collect();
            ((!slots.is_empty()).then(|| parts.text("Or replace one:")), slots)
        };
        let new_slot = self.button("Save in a new slot", self.text("Save in a new slot"), save_anew);
        self.frame("small", "Save game", "M_SAVEG", vec![field.into_any(), new_slot, slots.into_any()])
    }

    fn slot(&self, verb: &str, save: &SaveEntry, remark: Option<&str>, press: Press) -> AnyView {
        let details = map_and_date(save);
        let lines: Vec<_> = [save.name(), &details].into_iter().chain(remark).collect();
        let content = lines.iter().map(|line| self.text(line)).collect::<Vec<_>>().into_any();
        self.control(&format!("{verb} {}", lines.join(" ")), "doom-menu-slot", true, content, press)
    }
}

async fn import(file: File, signals: GameSignals) {
    match read_save_file(&file).await {
        Ok(bytes) => signals.choose(Choice::Import(file.name(), bytes)),
        Err(refusal) => signals.refuse(refusal),
    }
}

/// One that is too large is refused before it is read.
pub async fn read_save_file(file: &File) -> Result<Vec<u8>, String> {
    if file.size() > f64::from(MAX_FILE_MEGABYTES << 20) {
        return Err(format!("{} is no saved game: it is larger than {MAX_FILE_MEGABYTES} MB.", file.name()));
    }
    read_blob(file).await.ok_or_else(|| format!("{} cannot be read.", file.name()))
}
