//! The pages that list saved games.

use doom_browser::{map_and_date, read_save_file};
use doom_client::menu::{MenuCommand, Page};
use doom_client::saves::{SaveEntry, SaveKind};
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::actions::{choose, open_page};
use super::parts::{Button, Dialog, Text, TextButton, chooses, opens};
use crate::components::hud::Graphics;
use crate::signals::GameSignals;

const LONGEST_NAME: usize = 40;

/// The list of the saves and recordings that can be loaded, exported and deleted.
#[component]
pub fn LoadPage() -> AnyView {
    let menu = GameSignals::expect().menu;
    let own_saves = move || {
        let saves = menu.saves.get()?.own;
        menu.restore_focus();
        if saves.is_empty() {
            return Some(vec![view! { <Text text="There are no saves for these WADs yet." /> }]);
        }
        Some(saves.into_iter().map(|save| view! { <SaveRow save /> }).collect())
    };
    let other_saves = move || {
        let saves = menu.saves.get()?.others;
        if saves.is_empty() {
            return None;
        }
        let mut rows = vec![view! { <Text text="Saves for other files:" /> }];
        rows.extend(saves.into_iter().map(|save| view! { <SaveRow save needs_other_files=true /> }));
        Some(rows)
    };
    view! {
        <Dialog layout="small" title="Load game" lump="M_LOADG">
            {own_saves}
            <ImportRow />
            {other_saves}
        </Dialog>
    }
    .into_any()
}

/// A save, with the buttons that load, export and delete it.
#[component]
fn SaveRow(save: SaveEntry, #[prop(optional)] needs_other_files: bool) -> AnyView {
    let name = save.name();
    let side_button = |verb: &'static str, on_press| {
        view! { <Button label=format!("{verb} {name}") class="doom-aside" on_press><Text text=verb /></Button> }
    };
    let slot = if needs_other_files {
        let note = format!("Needs {}", save.files());
        view! { <SaveButton verb="Open" save=save.clone() note on_press=chooses(MenuCommand::Open(save.clone())) /> }
    } else {
        let verb = if save.key.kind == SaveKind::Recording { "Watch" } else { "Load" };
        view! { <SaveButton verb save=save.clone() on_press=chooses(MenuCommand::Load(save.key.clone())) /> }
    };
    let export = side_button("Export", chooses(MenuCommand::Export(save.key.clone())));
    let confirm = Page::Confirm(format!("Delete {name}?"), MenuCommand::Delete(save.key.clone()));
    let delete = side_button("Delete", opens(confirm));
    view! { <div class="doom-menu-save">{slot} {export} {delete}</div> }.into_any()
}

/// The row that imports a save from a file.
#[component]
fn ImportRow() -> AnyView {
    let signals = GameSignals::expect();
    let reading = StoredValue::new_local(None);
    let start_import = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let file = input.files().and_then(|files| files.get(0));
        reading.set_value(file.map(|file| doom_browser::spawn(import(file, signals))));
        input.set_value("");
    };
    view! {
        <div class="doom-menu-line doom-menu-import">
            <Text text="Import a save" />
            <input type="file" aria-label="Import a save" on:change=start_import />
        </div>
    }
    .into_any()
}

/// The page that saves the game under a name, in a new slot or in place of another save.
#[component]
pub fn SavePage() -> AnyView {
    let signals = GameSignals::expect();
    let graphics = expect_context::<Graphics>();
    let level_title = graphics.art().assets.level_title(signals.map.get().unwrap_or_default());
    let placeholder = level_title.clone();
    let typed = signals.menu.save_name;
    let name_or = move |default: &str| match typed.read_untracked().trim() {
        "" => default.to_owned(),
        typed => typed.to_owned(),
    };
    let save_in_new_slot = move || choose(signals, MenuCommand::Save(name_or(&level_title), None));
    let replace_button = move |save: SaveEntry| {
        let old = save.clone();
        let confirm = move || {
            let replace = MenuCommand::Save(name_or(old.name()), Some(old.clone()));
            open_page(signals, Page::Confirm(format!("Replace {}?", old.name()), replace));
        };
        view! { <SaveButton verb="Replace" save on_press=confirm /> }
    };
    let replaceable = move || {
        let mut saves = signals.menu.saves.get().unwrap_or_default().own;
        saves.retain(|save| save.key.kind == SaveKind::Named && save.header.is_ok());
        let heading = (!saves.is_empty()).then(|| view! { <Text text="Or replace one:" /> });
        (heading, saves.into_iter().map(replace_button).collect_view())
    };
    view! {
        <Dialog layout="small" title="Save game" lump="M_SAVEG">
            <div class="doom-menu-line">
                <input
                    type="text"
                    aria-label="Name"
                    placeholder=placeholder
                    maxlength=LONGEST_NAME
                    autocomplete="off"
                    value=typed.get_untracked()
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </div>
            <TextButton text="Save in a new slot" on_press=save_in_new_slot />
            {replaceable}
        </Dialog>
    }
    .into_any()
}

/// A button that shows a save's name, map and date. `verb` tells a screen reader what a press does.
#[component]
fn SaveButton(
    verb: &'static str,
    save: SaveEntry,
    #[prop(optional)] note: Option<String>,
    #[prop(into)] on_press: Callback<()>,
) -> AnyView {
    let mut lines = vec![save.name().to_owned(), map_and_date(&save)];
    // The title is the name that is offered, and only the loaded files' titles are known.
    if let (Ok(header), None) = (&save.header, &note) {
        let title = expect_context::<Graphics>().art().assets.map_info.title(header.map);
        lines.extend(title.filter(|title| *title != header.name));
    }
    lines.extend(note);
    let label = format!("{verb} {}", lines.join(" "));
    view! {
        <Button label class="doom-menu-slot" on_press>
            {lines.into_iter().map(|text| view! { <Text text /> }).collect_view()}
        </Button>
    }
    .into_any()
}

async fn import(file: File, signals: GameSignals) {
    match read_save_file(&file).await {
        Ok(bytes) => choose(signals, MenuCommand::Import(file.name(), bytes)),
        Err(refusal) => signals.refuse(refusal),
    }
}
