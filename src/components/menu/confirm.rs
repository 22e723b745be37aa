use doom_client::menu::MenuCommand;
use leptos::prelude::*;

use super::actions::{choose, go_back};
use super::clicks::FINAL;
use super::parts::{Dialog, Item, Text};
use crate::signals::GameSignals;

/// A question that is asked before `choice` is carried out.
#[component]
pub fn ConfirmPage(question: String, choice: MenuCommand) -> AnyView {
    let signals = GameSignals::expect();
    let accept = move || {
        if matches!(choice, MenuCommand::Delete(_)) {
            signals.menu.saves.set(None);
        }
        if matches!(choice, MenuCommand::Delete(_) | MenuCommand::ResetControls) {
            go_back(signals);
        }
        choose(signals, choice.clone());
    };
    view! {
        <Dialog layout="large" title="Are you sure?">
            <Text text=question />
            <Item text="Yes" class=FINAL on_press=accept />
            <Item text="No" on_press=move || go_back(signals) />
        </Dialog>
    }
    .into_any()
}
