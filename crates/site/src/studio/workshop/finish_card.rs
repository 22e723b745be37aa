//! What a player is told at the exit.

use leptos::prelude::*;
use leptos_doom::LevelResult;

use super::dialog::DialogName;
use super::editor::Editor;
use super::icon::Icon;

/// The result of a game, and the ways to go on.
#[component]
pub fn FinishCard(result: LevelResult) -> impl IntoView {
    let editor = Editor::expect();
    let seconds = result.time.as_secs();
    view! {
        <section class="finish-card card" tabindex="-1" aria-labelledby="finish-heading">
            <h2 id="finish-heading">"You reached the exit!"</h2>
            <dl class="totals">
                <div><dt>"Time"</dt><dd>{format!("{}:{:02}", seconds / 60, seconds % 60)}</dd></div>
                <div><dt>"Kills"</dt><dd>{result.kills.to_string()}</dd></div>
                <div><dt>"Secrets"</dt><dd>{result.secrets.to_string()}</dd></div>
            </dl>
            <button type="button" class="primary" on:click=move |_| editor.restart()>{Icon::Play.view()}"Play again"</button>
            <button type="button" on:click=move |_| editor.edit()>{Icon::Draw.view()}"Change this level"</button>
            <button type="button" on:click=move |_| editor.dialog.set(Some(DialogName::Share))>{Icon::Share.view()}"Share it"</button>
        </section>
    }
}
