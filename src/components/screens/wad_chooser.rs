use doom_client::Command;
use doom_content::files::{WadChoice, WadOption};
use leptos::prelude::*;

use crate::components::command_button::CommandButton;

/// The screen that asks which of a zip's WADs to play, when they replace the same maps.
#[component]
pub fn WadChooser(wad_choice: WadChoice) -> impl IntoView {
    let WadChoice { zip, options } = wad_choice;
    let option = |WadOption { name, maps }| {
        let maps = match &maps[..] {
            [first, _, _, .., last] => format!("{first} to {last}"),
            few => few.join(", "),
        };
        let path = name.strip_prefix(&zip).unwrap_or(&name).trim_start_matches('/');
        let text = format!("{path}: {maps}");
        view! { <CommandButton text command=Command::ChooseWad(name) /> }
    };
    let options: Vec<_> = options.into_iter().map(option).collect();
    view! {
        <div class="doom-cover doom-ui doom-chooser" role="group" aria-label="Choose a WAD">
            <p>{format!("{zip} holds WADs that take each other's place. Which do you want to play?")}</p>
            {options}
            <CommandButton text="All together" command=Command::ChooseWad(zip) />
        </div>
    }
}
