//! The pages that list saved games.

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::parts::{Parts, Press};
use super::{Choice, Page};
use crate::browser::Task;
use crate::game::{LoadError, SaveHeader};
use crate::ui::display::Display;

const LONGEST_NAME: usize = 40;
/// A save of the largest level takes about 2 MB.
const MAX_FILE_MEGABYTES: u32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct SaveEntry {
    pub key: String,
    pub header: Result<SaveHeader, LoadError>,
    /// Of all its bytes, to notice that another tab has written to it.
    pub checksum: u32,
    /// Whether the player made it by name, and so may save over it.
    pub is_named: bool,
}

impl SaveEntry {
    pub fn name(&self) -> &str {
        self.header.as_ref().map_or("Unreadable save", |header| &header.name)
    }

    /// Such as `E1M2 2026-03-14 21:05`, in local time.
    pub fn map_and_date(&self) -> String {
        let Ok(SaveHeader { map, date, .. }) = self.header else { return String::new() };
        let date = js_sys::Date::new(&(date as f64).into());
        let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
        format!("{map} {year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
    }
}

impl Parts {
    pub(super) fn load(&self) -> AnyView {
        let (parts, display) = (self.clone(), self.display);
        let list = move || {
            let saves = display.menu.saves.get()?;
            display.menu.restore_focus();
            let none = saves.is_empty().then(|| parts.text("There are no saves for these WADs yet."));
            Some(saves.iter().map(|save| parts.loadable(save)).chain(none).collect::<Vec<_>>())
        };
        let reading = StoredValue::new_local(None);
        let import = move |event| {
            let input = event_target::<HtmlInputElement>(&event);
            reading.set_value(
                input.files().and_then(|files| files.get(0)).map(|file| Task::spawn(import(file, display))),
            );
            input.set_value("");
        };
        let importer = view! {
            <div class="doom-menu-line doom-menu-import">
                {self.text("Import a save")}
                <input type="file" aria-label="Import a save" on:change=import />
            </div>
        };
        self.frame("small", "Load game", "M_LOADG", vec![list.into_any(), importer.into_any()])
    }

    fn loadable(&self, save: &SaveEntry) -> AnyView {
        let (name, key) = (save.name(), || save.key.clone());
        let aside =
            |verb, press| self.control(&format!("{verb} {name}"), "doom-aside", true, self.text(verb), press);
        let controls = vec![
            self.slot("Load", save, self.chooses(Choice::Load(key()))),
            aside("Export", self.chooses(Choice::Export(key()))),
            aside("Delete", self.opens(Page::Confirm(format!("Delete {name}?"), Choice::Delete(key())))),
        ];
        view! { <div class="doom-menu-save">{controls}</div> }.into_any()
    }

    pub(super) fn save(&self) -> AnyView {
        let (parts, display) = (self.clone(), self.display);
        let usual = self.graphics.art().assets.level_title(display.map.get().unwrap_or_default());
        let typed = RwSignal::new(String::new());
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
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </div>
        };
        let save_anew = Box::new(move || display.choose(Choice::Save(name_or(&usual), None)));
        let slots = move || {
            let saves = display.menu.saves.get().unwrap_or_default().into_iter();
            let slot = |save: SaveEntry| {
                let old = save.clone();
                let replace = move || display.choose(Choice::Save(name_or(old.name()), Some(old.clone())));
                parts.slot("Replace", &save, Box::new(replace))
            };
            let slots: Vec<_> = saves.filter(|save| save.is_named && save.header.is_ok()).map(slot).collect();
            ((!slots.is_empty()).then(|| parts.text("Or replace one:")), slots)
        };
        let new_slot = self.button("Save in a new slot", self.text("Save in a new slot"), save_anew);
        self.frame("small", "Save game", "M_SAVEG", vec![field.into_any(), new_slot, slots.into_any()])
    }

    fn slot(&self, verb: &str, save: &SaveEntry, press: Press) -> AnyView {
        let (name, details) = (save.name(), save.map_and_date());
        let content = vec![self.text(name), self.text(&details)].into_any();
        self.control(&format!("{verb} {name} {details}"), "doom-menu-slot", true, content, press)
    }
}

async fn import(file: File, display: Display) {
    if file.size() > f64::from(MAX_FILE_MEGABYTES << 20) {
        return display
            .refuse(format!("{} is no saved game: it is larger than {MAX_FILE_MEGABYTES} MB.", file.name()));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => display.choose(Choice::Import(file.name(), js_sys::Uint8Array::new(&buffer).to_vec())),
        Err(_) => display.refuse(format!("{} cannot be read.", file.name())),
    }
}
