//! What the menus, and the keys that stand for them, ask of the game loop.

use doom_client::controls::{Action, Setting};
use doom_client::saves::SaveEntry;
use doom_content::audio::Stereo;
use doom_engine::sim::{Options, Source};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use super::campaign::Next;
use super::sound::has_lump;
use crate::browser::toggle_full_screen;
use crate::components::menu::{Choice, MENU_LUMPS, Page};
use crate::game_loop::Runtime;
use crate::signals::Command;

impl Runtime {
    pub(in crate::game_loop) fn follow_choice(&mut self, choice: Choice) {
        let (signals, Some(campaign)) = (self.signals, &self.front.campaign) else { return };
        let saves = &campaign.saves;
        match choice {
            Choice::NewGame(map, skill) => {
                let no_monsters = self.order.as_ref().is_some_and(|order| order.start.no_monsters);
                self.start_next(map, Next::New(Options { skill, no_monsters, ..Options::default() }));
                signals.menu.close();
            }
            Choice::EndGame => {
                self.leave_game();
                self.bookmark.set(None);
                self.end_game();
            }
            Choice::Record => self.restart_and_record(),
            Choice::DiscardRecording => {
                self.discard_recording();
                self.obey(Command::Resume);
            }
            Choice::ResetControls => {
                signals.change_settings(&|settings| settings.bindings = Default::default())
            }
            Choice::Leave => {
                signals.menu.close();
                _ = document().active_element().map(|active| active.unchecked_into::<HtmlElement>().blur());
                self.is_interrupted = true;
            }
            Choice::ListSaves => saves.list(),
            Choice::ListScores => {
                signals.menu.scores.set(Default::default());
                saves.list_scores();
            }
            Choice::Save(name, old) => {
                self.own_game().inspect(|game| saves.save(game, &name, old));
                self.autosaves.note_save();
                signals.menu.close();
                self.is_interrupted = false;
            }
            Choice::Load(key) => saves.load(key),
            Choice::Open(save) => self.open_with_its_files(&save),
            Choice::Export(key) => saves.export(key),
            Choice::Delete(key) => saves.delete(key),
            Choice::Import(file, bytes) => saves.import(file, bytes),
            Choice::FullScreen => {
                let root = self.elements.root.clone();
                spawn_local(async move {
                    if !toggle_full_screen(&root).await && !signals.state.is_disposed() {
                        signals.refuse(
                            "The browser allows no full screen here, or only after a key or a click.",
                        );
                    }
                });
            }
            Choice::Click(sound) => {
                self.front.sounds.play(&campaign.stock, sound, Source::Everywhere, Stereo::CLOSE)
            }
        }
    }

    /// Returns whether the action was one of those that stand for the menu.
    pub(in crate::game_loop) fn take_shortcut(&mut self, action: Action) -> bool {
        let (signals, Some(campaign)) = (self.signals, &self.front.campaign) else { return false };
        match action {
            Action::SaveGame | Action::QuickSave if !signals.menu.can_save.get_untracked() => {
                signals.refuse("Only a game that you are playing, and alive in, can be saved.");
            }
            Action::QuickSave => {
                self.own_game().inspect(|game| campaign.saves.quick_save(game));
                self.autosaves.note_save();
            }
            Action::QuickLoad => campaign.saves.quick_load(),
            Action::Mute => signals.change_settings(&|settings| settings.cycle(Setting::Mute)),
            Action::Minimap => signals.change_settings(&|settings| settings.cycle(Setting::Minimap)),
            Action::FullScreen => self.follow_choice(Choice::FullScreen),
            Action::Menu if signals.menu.is_open() => {
                signals.menu.close();
                self.is_interrupted = false;
            }
            _ if signals.menu.is_open() => {}
            Action::Menu => signals.open_page(Page::Main),
            Action::Help => signals.open_page(Page::Help),
            Action::SaveGame => signals.open_page(Page::Save),
            Action::LoadGame => signals.open_page(Page::Load),
            Action::Options => signals.open_page(Page::Options),
            Action::NextView => return false,
            _ if self.front.is_on_title() => signals.open_page(Page::Main),
            _ => return false,
        }
        true
    }

    /// The site looks for the files of a save that needs others. A host's game has only those of its props.
    fn open_with_its_files(&self, save: &SaveEntry) {
        if self.bookmark.is_whole_page() {
            let key = js_sys::encode_uri_component(&save.key.to_string());
            _ = window().location().assign(&format!("play/?save={key}"));
        } else {
            self.signals.refuse(format!(
                "\"{}\" was made with other WADs: it needs {}.",
                save.name(),
                save.files()
            ));
        }
    }

    pub(super) fn fetch_menu_art(&self) {
        let menu = self.signals.menu;
        if let Some(campaign) =
            self.front.campaign.as_ref().filter(|_| menu.is_open() && !menu.has_art.get_untracked())
            && MENU_LUMPS.split(' ').all(|lump| has_lump(&campaign.stock, lump.into()))
        {
            menu.has_art.set(true);
        }
    }
}
