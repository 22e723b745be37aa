//! `/workshop`: a level drawn on a grid, beside the game that plays it. The editing itself is in `crates/workshop`.

mod address;
mod cells;
mod clipboard;
mod dialog;
mod editor;
mod export_job;
mod finish_card;
mod icon;
mod level_list;
mod levels;
mod messages;
mod palette;
mod plan;
mod plan_bar;
mod plan_input;
mod plan_marks;
mod preview;
mod settings;
mod share;
mod shortcuts;
mod storage;
mod stray_clicks;
mod toolbar;
mod top_bar;
mod warnings;

use leptos::prelude::*;

use self::cells::TilePatterns;
use self::clipboard::Clipboard;
use self::editor::{Editor, Mode};
use self::export_job::{ExportJob, ExportProgress};
use self::level_list::LevelList;
use self::levels::Levels;
use self::messages::MessageBox;
use self::palette::Palette;
use self::plan::Plan;
use self::plan_bar::PlanBar;
use self::preview::Preview;
use self::settings::Settings;
use self::share::Share;
use self::toolbar::{SelectionActions, Toolbar};
use self::top_bar::TopBar;
use self::warnings::Warnings;
use super::dropped::{MisplacedSavesAlert, take_files};

/// The IWAD whose textures and monsters the workshop's levels use.
const IWAD: &str = "freedoom2.wad";

/// The workshop's page: the tools, the plan and the game.
#[component]
pub fn WorkshopPage() -> impl IntoView {
    let editor = Editor::new();
    provide_context(editor);
    let levels = Levels::new(editor);
    provide_context(levels);
    provide_context(Clipboard::new(editor));
    provide_context(ExportJob::new(editor));
    let saves = take_files(move |files| levels.import(files));
    // Their alerts go with the next edit, but not with a level that came in the same drop.
    Effect::new(move || {
        editor.committed.track();
        if editor.session.read_untracked().history().can_undo() {
            saves.clear();
        }
    });
    shortcuts::listen(editor);
    stray_clicks::listen(editor);

    let mode = move || match editor.mode.get() {
        Mode::Editing => "editing",
        Mode::Testing(_) => "playing",
        Mode::Visiting => "visiting",
    };
    let has_no_dialog = move || editor.dialog.read().is_none();
    view! {
        <main
            class="workshop"
            class:shows-details=editor.shows_details
            data-mode=mode
            data-fills-screen=editor.is_playing
        >
            <h1 class="visually-hidden">"Workshop"</h1>
            <TilePatterns />
            <TopBar />
            <div class="alerts">
                <Show when=move || levels.has_unstored.get()>
                    <p role="alert" class="while-editing">
                        "This browser has no room to store a level, or allows no storage. Before you leave, download "
                        "the text of each that is listed as “not stored”, or delete and erase others."
                    </p>
                </Show>
                <MisplacedSavesAlert saves />
                <Show when=has_no_dialog><ExportProgress /></Show>
            </div>
            <Toolbar />
            <SelectionActions />
            <Palette />
            <section class="drawing" aria-label="Drawing" inert=editor.is_playing>
                <PlanBar />
                <Plan />
                <Warnings />
            </section>
            <section class="details" aria-label="3D view and settings">
                <Preview />
                <Settings />
            </section>
            <LevelList />
            <Share />
            <Show when=has_no_dialog><MessageBox /></Show>
        </main>
    }
}
