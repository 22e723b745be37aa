//! What the menu's commands do.

use doom_content::audio::Stereo;
use doom_engine::sim::{Options, Source};

use super::playback_commands::restart_and_record;
use super::room::refuses_other_game;
use super::{Campaign, NextGame};
use crate::context::Context;
use crate::menu::MenuCommand;
use crate::pause::PauseReason;
use crate::saves::SaveEntry;
use crate::{Effect, Link};

/// Carries out what the menu asks.
pub fn handle_menu_command(command: MenuCommand, campaign: &mut Campaign, context: &mut Context) {
    match command {
        MenuCommand::NewGame(map, skill) => {
            let usual = campaign.wads.assets().options(campaign.start.complevel);
            let options = Options { skill, no_monsters: campaign.start.no_monsters, ..usual };
            campaign.next = Some(NextGame::New(map, options));
            context.close_menu();
        }
        MenuCommand::EndGame if refuses_other_game(campaign, context) => context.close_menu(),
        MenuCommand::EndGame => campaign.end_game(context),
        MenuCommand::Record => restart_and_record(campaign, context),
        MenuCommand::DiscardRecording => {
            context.autosaves.discard_recording(campaign.own_game());
            context.resume();
        }
        MenuCommand::ResetControls => {
            context.change_settings(&|settings| settings.bindings = Default::default())
        }
        MenuCommand::Leave => {
            context.close_menu();
            context.effects.push(Effect::ReleaseFocus);
            context.pause[PauseReason::Player] = true;
        }
        MenuCommand::ListSaves => campaign.saves.list(),
        MenuCommand::ListScores => {
            context.effects.push(Effect::SetScores(Default::default()));
            campaign.saves.list_scores();
        }
        MenuCommand::Save(name, old) => {
            if let Some(game) = campaign.own_game() {
                campaign.saves.save(game, &name, old);
                context.autosaves.note_save();
            }
            context.unpause();
        }
        MenuCommand::Load(key) => campaign.saves.load(key),
        MenuCommand::Open(save) => open_with_its_files(&save, context),
        MenuCommand::Export(key) => campaign.saves.export(key),
        MenuCommand::Delete(key) => campaign.saves.delete(key),
        MenuCommand::Import(file, bytes) => campaign.saves.import(file, bytes),
        MenuCommand::FullScreen => context.effects.push(Effect::ToggleFullScreen),
        MenuCommand::PlaySound(sound) => {
            context.sounds.play(&campaign.wads, sound, Source::Everywhere, Stereo::CLOSE)
        }
    }
}

/// A whole page looks for the files of a save that needs others. Any other game has only those of its props.
fn open_with_its_files(save: &SaveEntry, context: &mut Context) {
    if context.whole_page.is_some() {
        context.effects.push(Effect::OpenLink(Box::new(Link::of_save(&save.key))));
    } else {
        context.notices.refuse(format!(
            "\"{}\" was made with other WADs: it needs {}.",
            save.name(),
            save.files()
        ));
    }
}
