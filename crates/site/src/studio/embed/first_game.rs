use leptos::prelude::*;
use leptos_doom::{Doom, DoomHandle};

#[component]
pub fn FirstGame() -> impl IntoView {
    let game = DoomHandle::new();
    view! {
        <Doom
            iwad="freedoom1.wad"
            map="E1M1"
            handle=game
            accept_files=true
            link_page="play/"
        />
        <p>"Health: " {game.health()}</p>
    }
}
