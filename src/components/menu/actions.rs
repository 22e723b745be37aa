//! What the menu's controls do.

use doom_client::Command;
use doom_client::controls::{Action, Settings, key_label};
use doom_client::menu::{MenuCommand, Page};
use doom_engine::info::Sound;
use doom_engine::sim::Skill;
use leptos::prelude::*;

use crate::signals::GameSignals;

/// Sends one of the menu's commands to the client.
pub fn choose(signals: GameSignals, command: MenuCommand) {
    signals.send(Command::Menu(command));
}

/// Changes the settings at once, and has the client store them.
pub fn change_settings(signals: GameSignals, change: &dyn Fn(&mut Settings)) {
    signals.settings.update(change);
    signals.send(Command::SetSettings(signals.settings.get_untracked()));
}

/// Gives the key to the action that waits for one, and says so if another action loses it.
pub fn finish_rebinding(signals: GameSignals, key: &str) {
    let Some(action) = signals.menu.rebinding.write().take() else { return };
    let holder = signals.settings.read_untracked().bindings.holder(key, action);
    change_settings(signals, &|settings| settings.bindings.rebind(action, key));
    if let Some(holder) = holder {
        let left = untrack(|| keys_of(signals, holder));
        signals.refuse(format!(
            "{} was taken from {}, which now has: {left}.",
            key_label(key),
            holder.label()
        ));
    }
}

/// The labels of an action's keys.
pub fn keys_of(signals: GameSignals, action: Action) -> String {
    let keys: Vec<_> = signals.settings.read().bindings.keys(action).into_iter().map(key_label).collect();
    if keys.is_empty() { "None".into() } else { keys.join(", ") }
}

/// Opens a page over the present one. There is no menu until the WADs are here.
pub fn open_page(signals: GameSignals, page: Page) {
    if signals.graphics.read_untracked().is_none() {
        return;
    }
    let menu = signals.menu;
    let focused = menu.focused_index().unwrap_or(0);
    let first = match page {
        Page::Skill(_) => Skill::default() as usize,
        // A finger would bring up the screen's keyboard.
        Page::Save => usize::from(signals.overlay.uses_touch.get_untracked()),
        Page::Confirm(_, MenuCommand::NewGame(..)) => 0,
        // A key that is pressed twice answers No.
        Page::Confirm(..) => 1,
        _ => 0,
    };
    match page {
        Page::Load | Page::Save => {
            menu.saves.set(None);
            menu.save_name.set(String::new());
            choose(signals, MenuCommand::ListSaves);
        }
        Page::Scores => choose(signals, MenuCommand::ListScores),
        _ => {}
    }
    choose(signals, MenuCommand::PlaySound(if menu.is_open() { Sound::PISTOL } else { Sound::SWITCH }));
    menu.park_focus();
    menu.trail.update(|trail| {
        if let Some((_, cursor)) = trail.last_mut() {
            *cursor = focused;
        }
        trail.push((page, first));
    });
}

/// Goes back to the page before, or from the first page to the game.
pub fn go_back(signals: GameSignals) {
    choose(signals, MenuCommand::PlaySound(Sound::SWITCH));
    if signals.menu.trail.read_untracked().len() > 1 {
        signals.menu.park_focus();
        signals.menu.trail.write().pop();
    } else {
        signals.menu.close();
        signals.send(Command::Resume);
    }
}
