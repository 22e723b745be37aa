//! The ways in which a prop is tied to the game.

use doom_client::Command;
use leptos::prelude::*;

use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// Sends a command now, and again whenever the props that it is made of give another.
pub fn forward(signals: GameSignals, command: impl Fn() -> Command + Send + Sync + 'static) {
    let command = Memo::new(move |_| command());
    Effect::new(move || signals.send(command.get()));
}

/// Gives one of the game's signals a prop's value now, and again whenever the prop has another.
pub fn follow<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, prop: Signal<T>) {
    signal.set(prop.get_untracked());
    let prop = Memo::new(move |_| prop.get());
    Effect::new(move || signal.set_if_changed(prop.get()));
}

/// Writes each change of one of the game's signals to a prop that is bound both ways.
pub fn write_back<T: Copy + PartialEq + Send + Sync + 'static>(
    signal: RwSignal<T>,
    bound: Option<RwSignal<T>>,
) {
    if let Some(bound) = bound {
        Effect::watch(move || signal.get(), move |&value, _, _| bound.set_if_changed(value), false);
    }
}

/// Has the first commands of the props, which `forward_props` sends, come before those that a handle has sent already.
/// They would otherwise undo them. Effects first run in the order in which they are made.
pub fn before_early_commands(signals: GameSignals, forward_props: impl FnOnce()) {
    let early = StoredValue::new(Vec::new());
    Effect::new(move || early.set_value(std::mem::take(&mut *signals.commands.write_untracked())));
    forward_props();
    Effect::new(move || signals.commands.update(|commands| commands.append(&mut early.write_value())));
}
